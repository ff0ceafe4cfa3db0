#include "depth_first.h"

#include <stdlib.h>
#include <string.h>

enum {
    SIFT_AFTER = 1 << 20, /* steps; reference.py has the same number */
    ASK_EVERY = 1 << 22,
    NOT_GROWN = UINT16_MAX,
};

/* The words from slot `first` up to slot `end` start with this node's bytes. */
typedef struct {
    uint64_t filter; /* bit (byte % 64) of each child */
    uint32_t first, end;
    uint32_t wanted; /* on walk `walk`, every word before this slot is settled */
    uint32_t walk;
    uint32_t first_child;
    uint16_t children;
    uint8_t byte;
    bool is_word;
} Node;

typedef struct {
    Span spells;
    uint32_t letters;
    Place place;
    bool closed, on_word; /* closed: blocked, on the path, or the border round the board */
} Cell;

struct DepthFirst {
    const Table *table;
    Node *nodes;
    size_t node_count, node_room;
    uint32_t walk;
    uint32_t *settled; /* by slot: the last walk that found the word or ruled it out */
    size_t *path_at;   /* by slot: its place in `paths` */
    Place *paths;
    size_t path_count, path_room;
    Cell *cells;
    size_t cell_count, cell_room;
    uint8_t *spellings; /* of the cells */
    size_t spelling_room;

    ptrdiff_t around[8];
    Cell *path[MAX_WORD_BYTES + 1];
    uint32_t *words;
    size_t word_count;
    const Rules *rules;
    bool every_path, sifted;
    uint64_t steps, next_pause;
    const Budget *budget;
    Outcome outcome;
};

/* `items`, moved if need be to where `needed` fit; NULL if there is no such reach. */
static void *with_room(DepthFirst *self, void *items, size_t *room, size_t needed,
                       size_t item_size) {
    if (needed <= *room) return items;
    void *moved = realloc(items, 2 * needed * item_size);
    if (moved) *room = 2 * needed;
    else self->outcome = NO_MEMORY;
    return moved;
}

DepthFirst *depth_first_new(const Table *table) {
    DepthFirst *self = calloc(1, sizeof *self);
    if (!self) return NULL;
    self->table = table;
    self->settled = calloc(table->slots, sizeof *self->settled);
    self->path_at = calloc(table->slots, sizeof *self->path_at);
    self->nodes = with_room(self, NULL, &self->node_room, 1, sizeof(Node));
    if (!self->settled || !self->path_at || !self->nodes) return depth_first_free(self), NULL;
    self->nodes[self->node_count++] = (Node){.end = table->slots, .children = NOT_GROWN};
    return self;
}

void depth_first_free(DepthFirst *self) {
    if (!self) return;
    free(self->nodes);
    free(self->settled);
    free(self->path_at);
    free(self->paths);
    free(self->cells);
    free(self->spellings);
    free(self);
}

static bool grow_children(DepthFirst *self, uint32_t parent, size_t depth) {
    Node *nodes =
        with_room(self, self->nodes, &self->node_room, self->node_count + 256, sizeof(Node));
    if (!nodes) return false;
    self->nodes = nodes;
    Node *node = nodes + parent, *child = NULL;
    node->first_child = (uint32_t)self->node_count;
    node->children = 0;
    for (uint32_t slot = node->first; slot < node->end; slot = table_next_slot(self->table, slot)) {
        Span word = table_word(self->table, slot);
        if (word.size <= depth || (child && word.bytes[depth] <= child->byte)) continue;
        if (child) child->end = slot;
        child = nodes + self->node_count++;
        *child = (Node){.first = slot,
                        .end = node->end,
                        .children = NOT_GROWN,
                        .byte = word.bytes[depth],
                        .is_word = word.size == depth + 1};
        node->filter |= UINT64_C(1) << child->byte % 64;
        node->children++;
    }
    return true;
}

/* The node that `spells` leads to from `at`, which is `depth` bytes down; 0 if none. */
static inline uint32_t descend(DepthFirst *self, uint32_t at, size_t depth, Span spells) {
    for (size_t i = 0; i < spells.size; i++) {
        if (self->nodes[at].children == NOT_GROWN && !grow_children(self, at, depth + i)) return 0;
        const Node *node = self->nodes + at;
        if (!(node->filter >> spells.bytes[i] % 64 & 1)) return 0;
        at = node->first_child;
        for (unsigned count = node->children; count > 1; count -= count / 2)
            at += self->nodes[at + count / 2].byte <= spells.bytes[i] ? count / 2 : 0;
        if (self->nodes[at].byte != spells.bytes[i]) return 0;
    }
    return at;
}

static bool has_wanted_word(DepthFirst *self, Node *node) {
    if (node->walk != self->walk) node->walk = self->walk, node->wanted = node->first;
    while (node->wanted < node->end && self->settled[node->wanted] == self->walk)
        node->wanted = table_next_slot(self->table, node->wanted);
    return node->wanted < node->end;
}

/* Rules out the words that need more of some byte than the board has. */
static void sift_words(DepthFirst *self) {
    int32_t spare[256] = {0};
    for (const Cell *cell = self->cells; cell < self->cells + self->cell_count; cell++)
        for (size_t i = 0; i < cell->spells.size; i++) spare[cell->spells.bytes[i]]++;
    for (uint32_t slot = 0; slot < self->table->slots; slot = table_next_slot(self->table, slot)) {
        Span word = table_word(self->table, slot);
        for (size_t i = 0; i < word.size; i++)
            if (--spare[word.bytes[i]] < 0) self->settled[slot] = self->walk;
        for (size_t i = 0; i < word.size; i++) spare[word.bytes[i]]++;
    }
}

static void pause_walk(DepthFirst *self) {
    const Budget *budget = self->budget;
    if (self->steps > budget->step_limit) self->outcome = TOO_COSTLY;
    else if (budget->should_stop && budget->should_stop(budget->context)) self->outcome = STOPPED;
    else if (!self->sifted) sift_words(self), self->sifted = true;
    self->next_pause = self->steps + ASK_EVERY;
    if (self->next_pause > budget->step_limit) self->next_pause = budget->step_limit;
}

static void meet_word(DepthFirst *self, uint32_t slot, unsigned tiles, unsigned letters) {
    bool is_new = self->settled[slot] != self->walk;
    self->settled[slot] = self->walk;
    if (letters < self->rules->min_length || letters > MAX_LETTERS) return;
    if (self->every_path && word_counts(self->rules, slot))
        for (unsigned i = 0; i < tiles; i++) self->path[i]->on_word = true;
    if (!is_new) return;
    Place *paths =
        with_room(self, self->paths, &self->path_room, self->path_count + tiles + 1, sizeof *paths);
    if (!paths) return;
    self->paths = paths;
    self->path_at[slot] = self->path_count;
    paths[self->path_count++] = (uint16_t)tiles;
    for (unsigned i = 0; i < tiles; i++) paths[self->path_count++] = self->path[i]->place;
    self->words[self->word_count++] = letters << LENGTH_SHIFT | slot;
}

/* Where a path stands: its node, and its length three ways. */
typedef struct {
    uint32_t node;
    uint16_t tiles, bytes, letters;
} Reach;

static void explore(DepthFirst *self, Cell *cell, Reach reach);

static inline void try_cell(DepthFirst *self, Cell *cell, Reach from) {
    if (cell->closed || self->outcome != SOLVED) return;
    if ((self->steps += cell->letters) > self->next_pause) pause_walk(self);
    uint32_t node = descend(self, from.node, from.bytes, cell->spells);
    if (node && (self->every_path || has_wanted_word(self, self->nodes + node)))
        explore(self, cell,
                (Reach){node, (uint16_t)(from.tiles + 1),
                        (uint16_t)(from.bytes + cell->spells.size),
                        (uint16_t)(from.letters + cell->letters)});
}

static void explore(DepthFirst *self, Cell *cell, Reach reach) {
    self->path[reach.tiles - 1] = cell;
    if (self->nodes[reach.node].is_word)
        meet_word(self, self->nodes[reach.node].first, reach.tiles, reach.letters);
    cell->closed = true;
    for (unsigned way = 0; way < 8; way++) try_cell(self, cell + self->around[way], reach);
    cell->closed = false;
}

static bool lay_out(DepthFirst *self, const Board *board) {
    const size_t stride = board->size.columns + 1, count = (board->size.rows + 2) * stride + 1;
    Cell *cells = with_room(self, self->cells, &self->cell_room, count, sizeof(Cell));
    if (!cells) return false;
    self->cells = cells;
    self->cell_count = count;
    for (size_t i = 0; i < count; i++) cells[i] = (Cell){.closed = true};

    uint8_t *out =
        with_room(self, self->spellings, &self->spelling_room, board->count, MAX_LETTER_BYTES);
    if (!out) return false;
    self->spellings = out;
    const TileCode *code = board->tiles;
    for (unsigned row = 0; row < board->size.rows; row++)
        for (unsigned column = 0; column < board->size.columns; column++) {
            const uint8_t *start = out;
            do out = put_spelling(out, *code);
            while (*code++ & JOINED);
            const Span spells = {start, (size_t)(out - start)};
            Cell cell = {spells, 0, place_of(row, column), !spells.size, false};
            for (size_t i = 0; i < spells.size; i++) cell.letters += starts_letter(spells.bytes[i]);
            cells[(row + 1) * stride + column + 1] = cell;
        }
    /* In reading order, so that the first path to a word is the one that sorts first. */
    const ptrdiff_t down = (ptrdiff_t)stride;
    const ptrdiff_t around[8] = {-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1};
    memcpy(self->around, around, sizeof around);
    return true;
}

static void start_walk(DepthFirst *self) {
    if (++self->walk) return;
    memset(self->settled, 0, self->table->slots * sizeof *self->settled);
    for (size_t i = 0; i < self->node_count; i++) self->nodes[i].walk = 0;
    self->walk = 1;
}

Outcome depth_first_walk(DepthFirst *self, const Board *board, const Rules *rules, bool every_path,
                         const Budget *budget, uint32_t *words, size_t *count) {
    start_walk(self);
    self->words = words;
    self->word_count = self->path_count = 0;
    self->rules = rules;
    self->every_path = every_path;
    self->sifted = false;
    self->steps = 0;
    self->next_pause = budget->step_limit < SIFT_AFTER ? budget->step_limit : SIFT_AFTER;
    self->budget = budget;
    self->outcome = SOLVED;
    if (lay_out(self, board))
        for (size_t i = 0; i < self->cell_count; i++) try_cell(self, self->cells + i, (Reach){0});
    *count = self->word_count;
    return self->outcome;
}

const Place *depth_first_path(const DepthFirst *self, uint32_t slot) {
    return self->paths + self->path_at[slot & SLOT_MASK];
}

unsigned depth_first_dead_tiles(const DepthFirst *self) {
    unsigned dead = 0;
    for (size_t i = 0; i < self->cell_count; i++)
        dead += self->cells[i].spells.size && !self->cells[i].on_word;
    return dead;
}
