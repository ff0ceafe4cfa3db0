#include "marked_walk.h"

#include "marks.h"

/* A tile's worth is its value, above a bit of its own if it has a word bonus. So worths add up. */
enum { BONUS_BITS = 8, BONUS_SETS = 1 << BONUS_BITS };
enum { MOST_VISITS = 1 << 21 };

typedef struct {
    uint32_t codes; /* that it can spell, as in a node's mask */
    /* Its worth is `fixed`, and `times` the value of what it spells. */
    uint32_t fixed, times;
    bool only_starts, only_ends;
    uint32_t near[MOST_NEIGHBOURS]; /* a spare way leads to the tile itself */
} Tile;

typedef struct {
    Solver *solver;
    unsigned count;
    Tile tiles[SMALL_CELLS];
    uint32_t offers[SMALL_CELLS]; /* a tile's codes, if a path may go on to it */
    uint64_t bonus[BONUS_SETS];   /* of each set of those bits */
    bool by_values, needs_recursion;
    unsigned q, u; /* their codes, if qu has a value of its own; else NO_LETTER */
    size_t hits;
    ptrdiff_t visits_left; /* once it is below zero, no answer holds */
} Marked;

/* False if some spelling has no code. */
static bool read_codes(uint32_t *codes, MarkedTile tile, const Table *table) {
    *codes = 0;
    if (unjoined(*tile.letters) == ANY_LETTER) {
        *codes = ((1u << table->codes) - 1) & ~(1u << table_code(table, QU) % CODES);
        return table->complete;
    }
    for (const TileCode *at = tile.letters; at < tile.end; at += 2) {
        TileCode letter = unjoined(*at);
        if (letter == LONE_Q && at + 1 < tile.end && unjoined(at[1]) == 'u') letter = QU, at++;
        const uint8_t code = table_code(table, letter);
        if (code == UNCODED || (at + 1 < tile.end && unjoined(at[1]) != OR_MARK)) return false;
        *codes |= (uint32_t)(code != NO_LETTER) << code;
    }
    return true;
}

static bool read_tiles(Marked *self, const Board *board) {
    const Solver *solver = self->solver;
    const TileCode *codes = board->tiles;
    uint64_t most = 0;
    uint32_t sets = 1, all_codes = 0;
    bool needs_values = false;
    self->bonus[0] = 1, self->needs_recursion = false;
    self->by_values = letters_have_values(solver->rules.scoring);
    for (Tile *tile = self->tiles; tile < self->tiles + self->count; tile++) {
        const MarkedTile marked = take_tile(&codes);
        const Marks marks = marked.marks;
        if (!read_codes(&tile->codes, marked, &solver->table)) return false;
        const uint32_t times = (uint32_t)marks.letter_bonus << BONUS_BITS;
        tile->fixed = marks.value * times, tile->times = marks.has_value ? 0 : times;
        tile->only_starts = marks.only_starts, tile->only_ends = marks.only_ends;
        most += (uint64_t)times * (marks.has_value ? marks.value : solver->values.highest);
        all_codes |= tile->codes;
        self->needs_recursion |=
            marks.only_starts || marks.only_ends || tile->codes & (tile->codes - 1);
        self->by_values |= marks.has_value, needs_values |= marks.letter_bonus > 1;
        if (marks.word_bonus == 1) continue;
        if (sets == BONUS_SETS) return false;
        for (unsigned set = 0; set < sets; set++)
            self->bonus[sets + set] = self->bonus[set] * marks.word_bonus;
        tile->fixed |= sets, sets *= 2;
    }
    const unsigned qu = table_code(&solver->table, QU);
    const bool joins = solver->rules.scoring->qu >= 0 && qu < NO_LETTER;
    self->q = joins ? table_code(&solver->table, LONE_Q) % CODES : NO_LETTER;
    self->u = joins ? table_code(&solver->table, 'u') % CODES : NO_LETTER;
    self->needs_recursion |= all_codes >> self->q & 1; /* its value depends on the next tile */
    return most <= UINT32_MAX - BONUS_SETS && (self->by_values || !needs_values) &&
           !(solver->qu_is_a_word && all_codes >> qu % CODES & 1);
}

static inline uint32_t worth_of(const Marked *self, const Tile *tile, unsigned code) {
    return tile->fixed + tile->times * self->solver->values.by_code[code];
}

/* From a path that ends with `code` on `cell`, where its node has this mask and base. */
static void go_on(Marked *self, unsigned cell, unsigned code, uint32_t mask, uint32_t base,
                  uint32_t worth) {
    Solver *solver = self->solver;
    const Tile *last = self->tiles + cell;
    const uint32_t own = self->offers[cell];
    const uint32_t too_short = (solver->rules.min_length << LENGTH_SHIFT) - 1;
    self->offers[cell] = 0;
    unsigned ways = 0;
    UNROLLED_FOR(unsigned way = 0; way < MOST_NEIGHBOURS; way++)
        ways |= (unsigned)((self->offers[last->near[way]] & mask) != 0) << way;
    for (; ways; ways &= ways - 1) {
        const unsigned next = last->near[lowest_cell(ways)];
        const Tile *tile = self->tiles + next;
        for (uint32_t codes = tile->codes & mask; codes; codes &= codes - 1) {
            if (--self->visits_left < 0 || self->hits == MAX_HITS) self->visits_left = -1;
            if (self->visits_left < 0) return;
            const unsigned letter = lowest_cell(codes);
            const uint32_t *node = solver->table.nodes + base + letter * NODE_FIELDS;
            uint32_t sum = worth + worth_of(self, tile, letter);
            if (code == self->q && letter == self->u) /* the q has the value of both */
                sum = worth + tile->fixed +
                      last->times *
                          ((uint32_t)solver->rules.scoring->qu - solver->values.by_code[code]);
            solver->queue.hits[self->hits] = node[NODE_WORD];
            solver->queue.hit_cells[0][self->hits] = sum;
            self->hits += node[NODE_WORD] > too_short;
            if (node[NODE_MASK] && !tile->only_ends)
                go_on(self, next, letter, node[NODE_MASK], node[NODE_BASE], sum);
        }
    }
    self->offers[cell] = own;
}

/* Each of the two walks leaves a hit's worth in place of the first half of its cells. */
static void walk_recursively(Marked *self, Size size) {
    for (unsigned cell = 0; cell < self->count; cell++) {
        Tile *tile = self->tiles + cell;
        unsigned way = cells_touching(size, self->solver->rules.neighbours, cell, tile->near);
        while (way < MOST_NEIGHBOURS) tile->near[way++] = cell;
        self->offers[cell] = tile->only_starts ? 0 : tile->codes;
    }
    for (unsigned cell = 0; cell < self->count; cell++) {
        const Tile *tile = self->tiles + cell;
        for (uint32_t codes = tile->only_ends ? 0 : tile->codes; codes; codes &= codes - 1) {
            const unsigned code = lowest_cell(codes); /* its row of pairs has every child */
            go_on(self, cell, code, UINT32_MAX, code * CODES * NODE_FIELDS,
                  worth_of(self, tile, code));
        }
    }
}

static inline void sum_worths(const Marked *self, const uint8_t *code, unsigned bytes) {
    uint32_t sums[SMALL_CELLS / 8][256];
    for (unsigned byte = 0; byte < bytes; byte++) {
        sums[byte][0] = 0;
        UNROLLED_FOR(unsigned bit = 0; bit < 8; bit++) {
            const unsigned cell = 8 * byte + bit;
            if (cell >= self->count) break;
            const uint32_t worth = worth_of(self, self->tiles + cell, code[cell]);
            for (unsigned set = 0; set < 1u << bit; set++)
                sums[byte][(1u << bit) + set] = sums[byte][set] + worth;
        }
    }
    Queue *queue = &self->solver->queue;
    for (size_t i = 0; i < self->hits; i++) {
        uint32_t sum = 0;
        for (unsigned byte = 0; byte < bytes; byte++)
            sum += sums[byte][queue->hit_cells[byte / 4][i] >> byte % 4 * 8 & 255];
        queue->hit_cells[0][i] = sum;
        __builtin_prefetch(self->solver->best + (queue->hits[i] & SLOT_MASK)); /* for keep_best */
    }
}

static void walk_by_queue(Marked *self, Size size) {
    Solver *solver = self->solver;
    uint8_t code[SMALL_CELLS] = {0};
    for (unsigned cell = 0; cell < self->count; cell++)
        code[cell] = (uint8_t)lowest_cell(self->tiles[cell].codes | 1u << NO_LETTER);
    grid_plain(&solver->grid, size, &solver->rules);
    solver->queue.visits = 0, solver->queue.keeps_cells = true;
    const ptrdiff_t hits =
        solver->kernel->walk(&solver->queue, &solver->table, &solver->grid, code);
    solver->queue.keeps_cells = false;
    self->visits_left = hits < 0 ? -1 : self->visits_left - (ptrdiff_t)solver->queue.visits;
    if (self->visits_left < 0) return;
    self->hits = (size_t)hits;
    if (self->count < VECTOR_CELLS) sum_worths(self, code, 4);
    else sum_worths(self, code, 8);
}

/* False if a word has too many points. */
static bool keep_best(const Marked *self) {
    const Queue *queue = &self->solver->queue;
    const Scoring *scoring = self->solver->rules.scoring;
    uint32_t *restrict best = self->solver->best;
    uint64_t any = 0;
    for (size_t i = 0; i < self->hits; i++) best[queue->hits[i] & SLOT_MASK] = 0;
    for (size_t i = 0; i < self->hits; i++) {
        const uint32_t slot = queue->hits[i] & SLOT_MASK, letters = queue->hits[i] >> LENGTH_SHIFT;
        const uint32_t worth = queue->hit_cells[0][i];
        const uint64_t bonus = self->bonus[worth % BONUS_SETS], base = scoring->by_length[letters];
        const uint64_t points =
            self->by_values
                ? (worth >> BONUS_BITS) * bonus * scoring->factor[letters] / FACTOR_UNIT + base
                : base * bonus;
        any |= points;
        best[slot] = (uint32_t)points > best[slot] ? (uint32_t)points : best[slot];
    }
    return any <= UINT32_MAX;
}

ptrdiff_t walk_marked_board(Solver *solver, const Board *board) {
    Marked self;
    self.solver = solver, self.count = board_cells(board), self.hits = 0;
    if (self.count > SMALL_CELLS || !read_tiles(&self, board)) return QUEUE_FULL;
    /* The depth-first walk says which boards are too costly. It has the same visits, and those of
     * one tile. Each takes at most a step, and two for each code of the board's tiles. */
    const uint64_t visits = solver->budget.step_limit / (2 * board->count + 1);
    self.visits_left =
        (ptrdiff_t)(visits < MOST_VISITS ? visits : MOST_VISITS) - CODES * (ptrdiff_t)self.count;
    if (self.needs_recursion) walk_recursively(&self, board->size);
    else walk_by_queue(&self, board->size);
    return self.visits_left >= 0 && keep_best(&self) ? (ptrdiff_t)self.hits : QUEUE_FULL;
}
