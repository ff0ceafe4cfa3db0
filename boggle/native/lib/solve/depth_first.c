#include "depth_first.h"

#include <stdlib.h>
#include <string.h>

#include "../base/neighbours.h"
#include "marks.h"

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
    const uint8_t *bytes;
    uint32_t size, letters;
} Spelling;

/* What a cell offers to a path beside it. Zeros if it is blocked, on the path, only for the start
 * of a word, or the border round the board. */
typedef struct {
    uint64_t filter; /* as a node's, of the bytes that it can start with */
    uint64_t steps;
} Offer;

typedef struct {
    Offer offer;
    const Spelling *spellings, *end; /* none for a wildcard */
    Marks marks;
    Place place;
    bool is_wild, is_dead;
} Cell;

typedef struct {
    uint32_t settled; /* the last walk that no longer wanted the word */
    uint32_t found;   /* and the last that found it */
    size_t path_at;   /* its place in `paths` */
} Word;

struct DepthFirst {
    const Table *table;
    const Rules *rules;
    const Values *values;
    uint32_t *best;
    Node *nodes;
    size_t node_count, node_room;
    uint32_t walk;
    Word *by_slot;
    Place *paths;
    size_t path_count, path_room;

    Cell *cells;
    size_t cell_count, cell_room;
    Spelling *spellings; /* of the cells */
    size_t spelling_count, spelling_room;
    uint8_t *text; /* of the spellings */
    size_t text_room;
    ptrdiff_t around[MOST_NEIGHBOURS]; /* a spare way leads to the cell itself */
    unsigned wildcards, dead;          /* none is dead, unless that is asked */
    bool has_choices, has_worths, by_values;

    Cell *path[MAX_WORD_BYTES + 1];
    uint16_t spelled[MAX_WORD_BYTES + 1]; /* the bytes before each tile of the path */
    uint32_t *words;
    size_t word_count;
    bool sifted;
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

DepthFirst *depth_first_new(const Table *table, const Rules *rules, const Values *values,
                            uint32_t *best) {
    DepthFirst *self = calloc(1, sizeof *self);
    if (!self) return NULL;
    self->table = table, self->rules = rules, self->values = values, self->best = best;
    self->by_slot = calloc(table->slots, sizeof(Word));
    self->nodes = with_room(self, NULL, &self->node_room, 1, sizeof(Node));
    if (!self->by_slot || !self->nodes) return depth_first_free(self), NULL;
    self->nodes[self->node_count++] = (Node){.end = table->slots, .children = NOT_GROWN};
    return self;
}

void depth_first_free(DepthFirst *self) {
    if (!self) return;
    free(self->nodes);
    free(self->by_slot);
    free(self->text);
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

static inline bool is_grown(DepthFirst *self, uint32_t at, size_t depth) {
    return self->nodes[at].children != NOT_GROWN || grow_children(self, at, depth);
}

/* The node that `spells` leads to from `at`, which is `depth` bytes down; 0 if none. */
static inline uint32_t descend(DepthFirst *self, uint32_t at, size_t depth, Spelling spells) {
    for (size_t i = 0; i < spells.size; i++) {
        if (!is_grown(self, at, depth + i)) return 0;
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
    while (node->wanted < node->end && self->by_slot[node->wanted].settled == self->walk)
        node->wanted = table_next_slot(self->table, node->wanted);
    return node->wanted < node->end;
}

/* Rules out the words that need more letters than the board has, even with its wildcards. */
static void sift_words(DepthFirst *self) {
    int32_t spare[256] = {0};
    for (const Spelling *at = self->spellings; at < self->spellings + self->spelling_count; at++)
        for (size_t i = 0; i < at->size; i++) spare[at->bytes[i]]++;
    for (uint32_t slot = 0; slot < self->table->slots; slot = table_next_slot(self->table, slot)) {
        Span word = table_word(self->table, slot);
        unsigned missing = 0;
        for (size_t i = 0; i < word.size; i++)
            missing +=
                --spare[word.bytes[i]] < 0 && (!self->wildcards || starts_letter(word.bytes[i]));
        if (missing > self->wildcards) self->by_slot[slot].settled = self->walk;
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

static inline void count_steps(DepthFirst *self, uint64_t steps) {
    if ((self->steps += steps) > self->next_pause && self->outcome == SOLVED) pause_walk(self);
}

/* Where a path stands: its node, and its length three ways. */
typedef struct {
    uint32_t node;
    uint16_t tiles, bytes, letters;
} Reach;

/* path_points in boggle/rules/scoring.py is the twin of this. */
static uint64_t path_points(const DepthFirst *self, uint32_t slot, Reach reach) {
    const uint64_t far_too_many = UINT64_C(1) << 50; /* even in thousandths */
    const Scoring *scoring = &self->values->scoring;
    const Span word = table_word(self->table, slot);
    uint64_t value = 0;
    for (unsigned i = 0; self->by_values && i < reach.tiles; i++) {
        const Marks marks = self->path[i]->marks;
        value += (uint64_t)marks.letter_bonus *
                 (marks.has_value
                      ? marks.value
                      : value_of_part(self->values, word, self->spelled[i], self->spelled[i + 1]));
    }
    const uint64_t for_length = scoring->by_length[reach.letters];
    uint64_t points = self->by_values ? value * scoring->factor[reach.letters] : for_length;
    for (unsigned i = 0; i < reach.tiles && points < far_too_many; i++)
        points *= self->path[i]->marks.word_bonus;
    return self->by_values ? points / FACTOR_UNIT + for_length : points;
}

/* Cells are tried in reading order, so only a tile with a choice can make this true. */
static bool sorts_before(const DepthFirst *self, unsigned tiles, const Place *other) {
    for (unsigned i = 0; i < tiles && i < other[0]; i++)
        if (self->path[i]->place != other[i + 1])
            return __builtin_bswap16(self->path[i]->place) < __builtin_bswap16(other[i + 1]);
    return tiles < other[0];
}

/* With room for any of its paths. */
static bool add_word(DepthFirst *self, uint32_t slot, Reach reach) {
    const size_t end = self->path_count + reach.bytes + 1;
    Place *paths = with_room(self, self->paths, &self->path_room, end, sizeof *paths);
    if (!paths) return false;
    self->by_slot[slot].found = self->walk, self->by_slot[slot].path_at = self->path_count;
    self->paths = paths, self->path_count = end;
    self->words[self->word_count++] = (uint32_t)reach.letters << LENGTH_SHIFT | slot;
    return true;
}

static void meet_word(DepthFirst *self, uint32_t slot, Reach reach) {
    Word *word = self->by_slot + slot;
    if (!self->has_choices && !self->has_worths) word->settled = self->walk;
    if (reach.letters < self->rules->min_length || reach.letters > MAX_LETTERS) return;
    for (unsigned i = 0; self->dead && word_counts(self->rules, slot) && i < reach.tiles; i++)
        self->dead -= self->path[i]->is_dead, self->path[i]->is_dead = false;

    const uint64_t points =
        self->has_worths ? path_points(self, slot, reach) : self->rules->points[slot];
    if (points > UINT32_MAX) self->outcome = TOO_MANY_POINTS;
    const bool is_kept = word->found != self->walk ? add_word(self, slot, reach)
                         : points != self->best[slot]
                             ? points > self->best[slot]
                             : sorts_before(self, reach.tiles, self->paths + word->path_at);
    if (!is_kept) return;
    self->best[slot] = (uint32_t)points;
    Place *path = self->paths + word->path_at;
    *path++ = reach.tiles;
    for (unsigned i = 0; i < reach.tiles; i++) path[i] = self->path[i]->place;
}

static inline void enter(DepthFirst *self, Cell *cell, Reach from);

static void visit(DepthFirst *self, Cell *cell, Reach reach) {
    if (self->outcome != SOLVED || !(self->dead || has_wanted_word(self, self->nodes + reach.node)))
        return;
    self->path[reach.tiles++] = cell;
    self->spelled[reach.tiles] = reach.bytes;
    if (self->nodes[reach.node].is_word) meet_word(self, self->nodes[reach.node].first, reach);
    if (cell->marks.only_ends || !is_grown(self, reach.node, reach.bytes)) return;

    const Offer own = cell->offer;
    cell->offer = (Offer){0};
    const uint64_t filter = self->nodes[reach.node].filter;
    uint64_t steps = 0;
    unsigned ways = 0;
#pragma GCC unroll 8
    for (unsigned way = 0; way < MOST_NEIGHBOURS; way++) {
        const Offer offer = cell[self->around[way]].offer;
        steps += offer.steps, ways |= (unsigned)((offer.filter & filter) != 0) << way;
    }
    count_steps(self, steps);
    for (; ways; ways &= ways - 1) enter(self, cell + self->around[__builtin_ctz(ways)], reach);
    cell->offer = own;
}

/* Goes on with every letter that some word does. `left` of its bytes are to come; 0 if all are. */
static void spell_any(DepthFirst *self, Cell *cell, Reach from, unsigned left) {
    if (!is_grown(self, from.node, from.bytes)) return;
    const uint32_t first = self->nodes[from.node].first_child;
    const uint32_t end = first + self->nodes[from.node].children;
    for (uint32_t child = first; child < end && self->outcome == SOLVED; child++) {
        const uint8_t byte = self->nodes[child].byte;
        const unsigned rest =
            left ? left - 1 : (unsigned)((byte >= 0xC0) + (byte >= 0xE0) + (byte >= 0xF0));
        const Reach reach = {child, from.tiles, (uint16_t)(from.bytes + 1),
                             (uint16_t)(from.letters + !rest)};
        if (rest) spell_any(self, cell, reach, rest);
        else count_steps(self, 1), visit(self, cell, reach);
    }
}

static inline void enter(DepthFirst *self, Cell *cell, Reach from) {
    if (cell->is_wild) spell_any(self, cell, from, 0);
    for (const Spelling *spelling = cell->spellings; spelling != cell->end; spelling++) {
        const uint32_t node = descend(self, from.node, from.bytes, *spelling);
        if (node)
            visit(self, cell,
                  (Reach){node, from.tiles, (uint16_t)(from.bytes + spelling->size),
                          (uint16_t)(from.letters + spelling->letters)});
    }
}

/* Adds the tile's spellings, whose bytes go to `text`. */
static Cell cell_of(DepthFirst *self, MarkedTile tile, uint8_t **text) {
    Spelling *const first = self->spellings + self->spelling_count, *end = first;
    Cell cell = {.marks = tile.marks, .is_wild = unjoined(*tile.letters) == ANY_LETTER};
    if (cell.is_wild) cell.offer = (Offer){UINT64_MAX, 1};
    for (const TileCode *code = tile.letters; !cell.is_wild && code < tile.end;) {
        const uint8_t *start = *text;
        while (code < tile.end && unjoined(*code++) != OR_MARK)
            *text = put_spelling(*text, code[-1]);
        if (*text == start) continue;
        *end = (Spelling){start, (uint32_t)(*text - start), 0};
        for (size_t i = 0; i < end->size; i++) end->letters += starts_letter(start[i]);
        cell.offer.filter |= UINT64_C(1) << *start % 64, cell.offer.steps += end++->letters;
    }
    cell.spellings = first, cell.end = end;
    self->spelling_count = (size_t)(end - self->spellings);
    return cell;
}

static bool make_room(DepthFirst *self, size_t codes) {
    Cell *cells = with_room(self, self->cells, &self->cell_room, self->cell_count, sizeof(Cell));
    if (cells) self->cells = memset(cells, 0, self->cell_count * sizeof(Cell));
    Spelling *spellings =
        with_room(self, self->spellings, &self->spelling_room, codes, sizeof(Spelling));
    if (spellings) self->spellings = spellings;
    uint8_t *text = with_room(self, self->text, &self->text_room, codes, MAX_LETTER_BYTES);
    if (text) self->text = text;
    return cells && spellings && text;
}

/* Returns the steps that it takes to try every cell as the first of a path. */
static uint64_t lay_out(DepthFirst *self, const Board *board, bool wants_dead) {
    const size_t stride = board->size.columns + 1;
    self->cell_count = (board->size.rows + 2) * stride + 1;
    if (!make_room(self, board->count)) return 0;
    self->spelling_count = self->wildcards = self->dead = 0;
    self->has_choices = self->has_worths = false;
    self->by_values = letters_have_values(&self->values->scoring);
    bool needs_values = false;
    uint64_t steps = 0;
    uint8_t *text = self->text;
    const TileCode *codes = board->tiles;
    for (unsigned row = 0; row < board->size.rows; row++)
        for (unsigned column = 0; column < board->size.columns; column++) {
            Cell cell = cell_of(self, take_tile(&codes), &text);
            cell.place = place_of(row, column);
            self->dead += cell.is_dead = wants_dead && cell.offer.steps;
            self->wildcards += cell.is_wild;
            self->has_choices |= cell.end - cell.spellings > 1;
            self->has_worths |= changes_points(cell.marks);
            self->by_values |= cell.marks.has_value, needs_values |= cell.marks.letter_bonus > 1;
            steps += cell.offer.steps;
            if (cell.marks.only_starts) cell.offer = (Offer){0};
            self->cells[(row + 1) * stride + column + 1] = cell;
        }
    if (needs_values && !self->by_values) self->outcome = NO_VALUES;

    ptrdiff_t *way = memset(self->around, 0, sizeof self->around);
    for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++)
            if (touches(self->rules->neighbours, down, across))
                *way++ = down * (ptrdiff_t)stride + across;
    return steps;
}

static void start_walk(DepthFirst *self) {
    if (++self->walk) return;
    memset(self->by_slot, 0, self->table->slots * sizeof(Word));
    for (size_t i = 0; i < self->node_count; i++) self->nodes[i].walk = 0;
    self->walk = 1;
}

Outcome depth_first_walk(DepthFirst *self, const Board *board, bool wants_dead,
                         const Budget *budget, uint32_t *words, size_t *count) {
    start_walk(self);
    self->words = words;
    self->word_count = self->path_count = 0;
    self->sifted = false;
    self->steps = 0;
    self->next_pause = budget->step_limit < SIFT_AFTER ? budget->step_limit : SIFT_AFTER;
    self->budget = budget;
    self->outcome = SOLVED;
    count_steps(self, lay_out(self, board, wants_dead));
    for (size_t i = 0; i < self->cell_count && self->outcome == SOLVED; i++)
        enter(self, self->cells + i, (Reach){0});
    *count = self->word_count;
    return self->outcome;
}

const Place *depth_first_path(const DepthFirst *self, uint32_t slot) {
    return self->paths + self->by_slot[slot & SLOT_MASK].path_at;
}

unsigned depth_first_dead_tiles(const DepthFirst *self) { return self->dead; }
