#include "deep.h"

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
    uint16_t place;
    bool closed, on_word; /* closed: blocked, on the path, or the border round the board */
} Cell;

struct Deep {
    const Table *table;
    Node *nodes;
    size_t node_count, node_room;
    uint32_t walk;
    uint32_t *settled; /* by slot: the last walk that found the word or ruled it out */
    size_t *path_at;   /* by slot: its place in `paths` */
    uint16_t *paths;
    size_t path_count, path_room;
    Cell *cells;
    size_t cell_count, cell_room;

    ptrdiff_t around[8];
    Cell *path[MAX_WORD_BYTES + 1];
    uint32_t *words;
    size_t word_count;
    unsigned min_length;
    bool every_path, sifted;
    uint64_t steps, next_pause;
    const Budget *budget;
    Outcome outcome;
};

/* `items`, moved if need be to where `needed` fit; NULL if there is no such place. */
static void *with_room(Deep *deep, void *items, size_t *room, size_t needed, size_t item_size) {
    if (needed <= *room) return items;
    void *moved = realloc(items, 2 * needed * item_size);
    if (moved) *room = 2 * needed;
    else deep->outcome = NO_MEMORY;
    return moved;
}

Deep *deep_new(const Table *table) {
    Deep *deep = calloc(1, sizeof *deep);
    if (!deep) return NULL;
    deep->table = table;
    deep->settled = calloc(table->slots, sizeof *deep->settled);
    deep->path_at = calloc(table->slots, sizeof *deep->path_at);
    deep->nodes = with_room(deep, NULL, &deep->node_room, 1, sizeof(Node));
    if (!deep->settled || !deep->path_at || !deep->nodes) return deep_free(deep), NULL;
    deep->nodes[deep->node_count++] = (Node){.end = table->slots, .children = NOT_GROWN};
    return deep;
}

void deep_free(Deep *deep) {
    if (!deep) return;
    free(deep->nodes);
    free(deep->settled);
    free(deep->path_at);
    free(deep->paths);
    free(deep->cells);
    free(deep);
}

static bool grow_children(Deep *deep, uint32_t parent, size_t depth) {
    Node *nodes =
        with_room(deep, deep->nodes, &deep->node_room, deep->node_count + 256, sizeof(Node));
    if (!nodes) return false;
    deep->nodes = nodes;
    Node *node = nodes + parent, *child = NULL;
    node->first_child = (uint32_t)deep->node_count;
    node->children = 0;
    for (uint32_t slot = node->first; slot < node->end; slot = table_next_slot(deep->table, slot)) {
        Span word = table_word(deep->table, slot);
        if (word.size <= depth || (child && word.bytes[depth] <= child->byte)) continue;
        if (child) child->end = slot;
        child = nodes + deep->node_count++;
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
static inline uint32_t descend(Deep *deep, uint32_t at, size_t depth, Span spells) {
    for (size_t i = 0; i < spells.size; i++) {
        if (deep->nodes[at].children == NOT_GROWN && !grow_children(deep, at, depth + i)) return 0;
        const Node *node = deep->nodes + at;
        if (!(node->filter >> spells.bytes[i] % 64 & 1)) return 0;
        at = node->first_child;
        for (unsigned count = node->children; count > 1; count -= count / 2)
            at += deep->nodes[at + count / 2].byte <= spells.bytes[i] ? count / 2 : 0;
        if (deep->nodes[at].byte != spells.bytes[i]) return 0;
    }
    return at;
}

static bool has_wanted_word(Deep *deep, Node *node) {
    if (node->walk != deep->walk) node->walk = deep->walk, node->wanted = node->first;
    while (node->wanted < node->end && deep->settled[node->wanted] == deep->walk)
        node->wanted = table_next_slot(deep->table, node->wanted);
    return node->wanted < node->end;
}

/* Rules out the words that need more of some byte than the board has. */
static void sift_words(Deep *deep) {
    int32_t spare[256] = {0};
    for (const Cell *cell = deep->cells; cell < deep->cells + deep->cell_count; cell++)
        for (size_t i = 0; i < cell->spells.size; i++) spare[cell->spells.bytes[i]]++;
    for (uint32_t slot = 0; slot < deep->table->slots; slot = table_next_slot(deep->table, slot)) {
        Span word = table_word(deep->table, slot);
        for (size_t i = 0; i < word.size; i++)
            if (--spare[word.bytes[i]] < 0) deep->settled[slot] = deep->walk;
        for (size_t i = 0; i < word.size; i++) spare[word.bytes[i]]++;
    }
}

static void pause_walk(Deep *deep) {
    const Budget *budget = deep->budget;
    if (deep->steps > budget->step_limit) deep->outcome = TOO_COSTLY;
    else if (budget->should_stop && budget->should_stop(budget->context)) deep->outcome = STOPPED;
    else if (!deep->sifted) sift_words(deep), deep->sifted = true;
    deep->next_pause = deep->steps + ASK_EVERY;
    if (deep->next_pause > budget->step_limit) deep->next_pause = budget->step_limit;
}

static void meet_word(Deep *deep, uint32_t slot, unsigned tiles, unsigned letters) {
    bool is_new = deep->settled[slot] != deep->walk;
    deep->settled[slot] = deep->walk;
    if (letters < deep->min_length || letters > MAX_LETTERS) return;
    if (deep->every_path)
        for (unsigned i = 0; i < tiles; i++) deep->path[i]->on_word = true;
    if (!is_new) return;
    uint16_t *paths =
        with_room(deep, deep->paths, &deep->path_room, deep->path_count + tiles + 1, sizeof *paths);
    if (!paths) return;
    deep->paths = paths;
    deep->path_at[slot] = deep->path_count;
    paths[deep->path_count++] = (uint16_t)tiles;
    for (unsigned i = 0; i < tiles; i++) paths[deep->path_count++] = deep->path[i]->place;
    deep->words[deep->word_count++] = letters << LENGTH_SHIFT | slot;
}

/* Where a path stands: its node, and its length three ways. */
typedef struct {
    uint32_t node;
    uint16_t tiles, bytes, letters;
} Place;

static void explore(Deep *deep, Cell *cell, Place place);

static inline void try_cell(Deep *deep, Cell *cell, Place from) {
    if (cell->closed || deep->outcome != SOLVED) return;
    if ((deep->steps += cell->letters) > deep->next_pause) pause_walk(deep);
    uint32_t node = descend(deep, from.node, from.bytes, cell->spells);
    if (node && (deep->every_path || has_wanted_word(deep, deep->nodes + node)))
        explore(deep, cell,
                (Place){node, (uint16_t)(from.tiles + 1),
                        (uint16_t)(from.bytes + cell->spells.size),
                        (uint16_t)(from.letters + cell->letters)});
}

static void explore(Deep *deep, Cell *cell, Place place) {
    deep->path[place.tiles - 1] = cell;
    if (deep->nodes[place.node].is_word)
        meet_word(deep, deep->nodes[place.node].first, place.tiles, place.letters);
    cell->closed = true;
    for (unsigned way = 0; way < 8; way++) try_cell(deep, cell + deep->around[way], place);
    cell->closed = false;
}

static bool lay_out(Deep *deep, const Board *board) {
    const size_t stride = board->size.columns + 1, count = (board->size.rows + 2) * stride + 1;
    Cell *cells = with_room(deep, deep->cells, &deep->cell_room, count, sizeof(Cell));
    if (!cells) return false;
    deep->cells = cells;
    deep->cell_count = count;
    for (size_t i = 0; i < count; i++) cells[i] = (Cell){.closed = true};

    const uint8_t *at = board->text.bytes, *end = at + board->text.size;
    for (unsigned row = 0; row < board->size.rows; row++)
        for (unsigned column = 0; column < board->size.columns; column++) {
            Span spells = board_next_tile(&at, end);
            Cell cell = {spells, spells.size > 0, (uint16_t)(row << 8 | column), !spells.size,
                         false};
            for (size_t i = 1; i < spells.size; i++) cell.letters += starts_letter(spells.bytes[i]);
            cells[(row + 1) * stride + column + 1] = cell;
        }
    /* In reading order, so that the first path to a word is the one that sorts first. */
    const ptrdiff_t down = (ptrdiff_t)stride;
    const ptrdiff_t around[8] = {-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1};
    memcpy(deep->around, around, sizeof around);
    return true;
}

static void start_walk(Deep *deep) {
    if (++deep->walk) return;
    memset(deep->settled, 0, deep->table->slots * sizeof *deep->settled);
    for (size_t i = 0; i < deep->node_count; i++) deep->nodes[i].walk = 0;
    deep->walk = 1;
}

Outcome deep_walk(Deep *deep, const Board *board, unsigned min_length, bool every_path,
                  const Budget *budget, uint32_t *words, size_t *count) {
    start_walk(deep);
    deep->words = words;
    deep->word_count = deep->path_count = 0;
    deep->min_length = min_length;
    deep->every_path = every_path;
    deep->sifted = false;
    deep->steps = 0;
    deep->next_pause = budget->step_limit < SIFT_AFTER ? budget->step_limit : SIFT_AFTER;
    deep->budget = budget;
    deep->outcome = SOLVED;
    if (lay_out(deep, board))
        for (size_t i = 0; i < deep->cell_count; i++) try_cell(deep, deep->cells + i, (Place){0});
    *count = deep->word_count;
    return deep->outcome;
}

const uint16_t *deep_path(const Deep *deep, uint32_t slot) {
    return deep->paths + deep->path_at[slot & SLOT_MASK];
}

unsigned deep_dead_tiles(const Deep *deep) {
    unsigned dead = 0;
    for (size_t i = 0; i < deep->cell_count; i++)
        dead += deep->cells[i].spells.size && !deep->cells[i].on_word;
    return dead;
}
