#include "solver.h"

#include "checked_walk.h"
#include "dead_tiles.h"
#include "marked_walk.h"

enum { MOST_STAMPS = 1 << 20 }; /* more would take too long to clear */

/* The column of points does not fit in the fastest cache, and a word found comes with its length.
 */
static bool find_points_by_length(Solver *solver) {
    const Table *table = &solver->table;
    const uint32_t *points = solver->rules.points;
    uint32_t differ = !table->complete; /* then some words have no nodes */
    for (int pass = 0; pass < 2; pass++)
        for (size_t at = NODE_WORD; at < table->fields; at += NODE_FIELDS) {
            const uint32_t word = table->nodes[at], own = points[word & SLOT_MASK];
            if (pass) differ |= solver->by_length[word >> LENGTH_SHIFT] ^ own;
            else solver->by_length[word >> LENGTH_SHIFT] = own;
        }
    return !differ;
}

static bool counts_qu(const Table *table, const Rules *rules) {
    const unsigned q = table_code(table, LONE_Q), u = table_code(table, 'u');
    return rules->min_length == 2 && q < NO_LETTER && u < NO_LETTER &&
           table->nodes[(q * CODES + u) * NODE_FIELDS + NODE_WORD];
}

Solver *solver_new(const Table *table, const char *name, const Rules *rules, Budget budget,
                   const char **fault) {
    const Kernel *kernel = kernel_named(name);
    const bool is_sound = kernel && rules->min_length >= 2 && rules->min_length <= MAX_LETTERS;
    *fault = is_sound ? NULL : "no such kernel, or impossible rules";
    if (!is_sound) return NULL;

    /* calloc leaves the queue's far pages untouched; the vectors want it aligned. */
    uint8_t *memory = calloc(1, sizeof(Solver) + _Alignof(Solver));
    if (!memory) return NULL;
    Solver *solver = (void *)(memory + -(uintptr_t)memory % _Alignof(Solver));
    const size_t blocks = table->slots / 64 + 1;
    solver->memory = memory;
    solver->table = *table;
    solver->kernel = kernel;
    solver->rules = *rules;
    values_fill(&solver->values, table, rules->scoring);
    solver->rules.scoring = &solver->values.scoring;
    solver->qu_is_a_word = counts_qu(table, rules);
    solver->budget = budget;
    solver->scores_by_length = find_points_by_length(solver);
    solver->seen = calloc(blocks, sizeof(uint64_t));
    solver->occupied = calloc(blocks / 64 + 1, sizeof(uint64_t));
    solver->words = calloc(table->slots + MOST_TO_SORT + SLACK, sizeof(uint32_t));
    solver->stamps = calloc(table->slots, 1);
    solver->best = calloc(table->slots, sizeof(uint32_t));
    if (rules->standing) {
        solver->bonus = calloc(table->slots + MOST_TO_SORT + SLACK, sizeof(uint32_t));
        solver->bonus_hits = calloc(table->slots + MAX_HITS + SLACK, sizeof(uint32_t));
        if (!solver->bonus || !solver->bonus_hits) return solver_free(solver), NULL;
    }
    if (!solver->stamps || !solver->seen || !solver->occupied || !solver->words || !solver->best)
        return solver_free(solver), NULL;
    return solver;
}

void solver_free(Solver *solver) {
    if (!solver) return;
    depth_first_free(solver->depth_first);
    rare_words_free(solver->rare);
    free(solver->large_grid);
    free(solver->bonus);
    free(solver->bonus_hits);
    free(solver->best);
    free(solver->stamps);
    free(solver->seen);
    free(solver->occupied);
    free(solver->words);
    free(solver->memory);
}

void solver_add_distinct(Solver *solver, const uint32_t *hits, size_t hit_count) {
    uint64_t *restrict seen = solver->seen;
    uint32_t *words = solver->words;
    size_t count = solver->count;
    for (size_t i = 0; i < hit_count; i++) {
        uint32_t word = hits[i], slot = word & SLOT_MASK;
        uint64_t before = seen[slot / 64], after = before | cell_bit(slot % 64);
        seen[slot / 64] = after;
        words[count] = word;
        count += before != after;
    }
    solver->count = count;
}

void solver_forget_words(Solver *solver) {
    for (size_t i = 0; i < solver->count; i++)
        solver->seen[(solver->words[i] & SLOT_MASK) / 64] = 0;
}

/* Slots are in alphabetical order, so reading the bits back sorts the words. */
static void sort_and_forget_words(Solver *solver) {
    uint64_t *restrict seen = solver->seen, *restrict occupied = solver->occupied;
    for (size_t i = 0; i < solver->count; i++) {
        uint32_t block = (solver->words[i] & SLOT_MASK) / 64;
        occupied[block / 64] |= cell_bit(block % 64);
    }
    uint32_t *out = solver->words;
    for (uint32_t group = 0; group <= solver->table.slots / 64 / 64; group++) {
        for (uint64_t blocks = occupied[group]; blocks; blocks &= blocks - 1) {
            uint32_t block = group * 64 + lowest_cell(blocks);
            /* Most blocks have one word or two, and those take no branch. */
            uint64_t bits = seen[block];
            *out++ = block * 64 + lowest_cell(bits);
            bits &= bits - 1;
            *out = block * 64 + lowest_cell(bits | cell_bit(63));
            out += bits != 0;
            while (bits &= bits - 1) *out++ = block * 64 + lowest_cell(bits);
            seen[block] = 0;
        }
        occupied[group] = 0;
    }
}

static inline uint64_t add_up(const uint32_t *points, const uint32_t *words, size_t count,
                              unsigned shift, uint32_t mask) {
    uint64_t score = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        score += points[words[i] >> shift & mask];
        __asm__("" : "+r"(score)); /* gcc's vectors would take twice as long */
    }
    return score;
}

static bool scores_by_length(const Solver *solver) {
    return solver->scores_by_length && solver->points != solver->best;
}

static void score_words(Solver *solver, unsigned wants) {
    const uint32_t *words = solver->words;
    const size_t count = solver->count;
    solver->score = scores_by_length(solver)
                        ? add_up(solver->by_length, words, count, LENGTH_SHIFT, UINT32_MAX)
                        : add_up(solver->points, words, count, 0, SLOT_MASK);
    if (!(wants & WANT_LONGEST)) return;
    uint32_t longest = 0;
    for (size_t i = 0; i < count; i++) longest = words[i] > longest ? words[i] : longest;
    solver->longest = longest >> LENGTH_SHIFT;
}

/* Where no list of the words is wanted, it is enough to stamp each with its board's number. */
static inline void score_hits(Solver *solver, const uint32_t *restrict hits, size_t hit_count,
                              const uint32_t *points, unsigned shift, uint32_t mask) {
    uint8_t *restrict stamps = solver->stamps;
    if (!++solver->stamp) memset(stamps, 0, solver->table.slots), solver->stamp = 1;
    const uint8_t now = solver->stamp;
    uint64_t score = 0, count = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < hit_count; i++) {
        uint8_t *stamp = stamps + (hits[i] & SLOT_MASK);
        const uint32_t is_new = *stamp != now;
        *stamp = now;
        count += is_new, score += points[hits[i] >> shift & mask] & -is_new;
    }
    solver->score = score, solver->count = count;
}

static void collect_words(Solver *solver, uint32_t *hits, size_t count, unsigned wants) {
    if (!(wants & (WANT_WORDS | WANT_LONGEST)) && solver->table.slots <= MOST_STAMPS) {
        if (scores_by_length(solver))
            score_hits(solver, hits, count, solver->by_length, LENGTH_SHIFT, UINT32_MAX);
        else score_hits(solver, hits, count, solver->points, 0, SLOT_MASK);
        return;
    }
    if (solver->kernel->sort && count <= MOST_TO_SORT && hits != solver->words) {
        solver->count = solver->kernel->sort(hits, count, solver->words);
        score_words(solver, wants);
        return;
    }
    solver->count = 0;
    solver_add_distinct(solver, hits, count);
    score_words(solver, wants);
    if (wants & WANT_WORDS) sort_and_forget_words(solver);
    else solver_forget_words(solver);
}

static void swap_with_bonus(Solver *solver) {
    uint32_t *const words = solver->words;
    const size_t count = solver->count;
    solver->words = solver->bonus, solver->count = solver->bonus_count;
    solver->bonus = words, solver->bonus_count = count;
}

/* The hits are parted before they are sorted, since two short sorts cost less than a long one. */
static void collect_by_standing(Solver *solver, uint32_t *hits, size_t count, unsigned wants) {
    const uint8_t *standing = solver->rules.standing;
    size_t counted = standing ? 0 : count, others = 0;
    for (size_t i = 0; standing && i < count; i++) {
        const uint32_t hit = hits[i], own = standing[hit & SLOT_MASK];
        hits[counted] = solver->bonus_hits[others] = hit;
        counted += own == COUNTED, others += own == BONUS;
    }
    if (standing && wants & WANT_BONUS) {
        swap_with_bonus(solver);
        collect_words(solver, solver->bonus_hits, others, WANT_WORDS);
        swap_with_bonus(solver);
    }
    collect_words(solver, hits, counted, wants);
}

static ptrdiff_t walk_queue(Solver *solver, const Board *board) {
    Grid *grid = &solver->grid;
    uint8_t own_code[SMALL_CELLS];
    const uint8_t *code =
        board->simple ? board->code : memset(own_code, NO_LETTER, sizeof own_code);
    if (board->simple) grid_plain(grid, board->size, &solver->rules);
    else if (!grid_of_tiles(grid, own_code, board, &solver->table, &solver->rules))
        return QUEUE_FULL;
    return solver->kernel->walk(&solver->queue, &solver->table, grid, code);
}

static Outcome solve_depth_first(Solver *solver, const Board *board, unsigned wants) {
    if (!solver->depth_first)
        solver->depth_first =
            depth_first_new(&solver->table, &solver->rules, &solver->values, solver->best);
    if (!solver->depth_first) return NO_MEMORY;
    size_t count;
    const Outcome outcome = depth_first_walk(solver->depth_first, board, wants & WANT_DEAD_TILES,
                                             &solver->budget, solver->words, &count);
    if (outcome != SOLVED) return outcome;
    collect_by_standing(solver, solver->words, count, wants);
    if (wants & WANT_DEAD_TILES) solver->dead_tiles = depth_first_dead_tiles(solver->depth_first);
    return SOLVED;
}

/* For large boards, rare letters and dead tiles, the depth-first walk's count of steps says which
 * boards are too costly. So the queue answers only where that count is surely within the limit. */
static bool solve_within_limit(Solver *solver, const Board *board, unsigned wants) {
    const bool is_large = board->count > SMALL_CELLS, wants_dead = wants & WANT_DEAD_TILES;
    if (is_large && wants_dead) return false;
    solver->queue.visits = 0;
    const ptrdiff_t hits = is_large                 ? walk_large_board(solver, board)
                           : solver->table.complete ? walk_queue(solver, board)
                                                    : walk_with_rare_words(solver, board);
    if (hits == QUEUE_FULL || may_be_too_costly(solver, board)) return false;
    collect_by_standing(solver, is_large ? solver->words : solver->queue.hits, (size_t)hits,
                        wants_dead ? wants | WANT_WORDS : wants);
    return !wants_dead || count_dead_tiles(solver, board);
}

/* The queue starts at pairs of cells, so it would miss the word "qu" on a Qu tile. */
static bool has_word_of_one_tile(const Solver *solver, const Board *board) {
    for (size_t i = 0; solver->qu_is_a_word && i < board->count; i++)
        if (board->tiles[i] == QU) return true;
    return false;
}

static bool solve_by_queue(Solver *solver, const Board *board, unsigned wants) {
    if (!solver->table.codes || (wants & WANT_PATHS && !board->a_to_z)) return false;
    if (has_word_of_one_tile(solver, board) || (board->special && wants & WANT_DEAD_TILES))
        return false;
    const bool has_chains = board->count != board_cells(board);
    if (wants & WANT_DEAD_TILES || !(board->simple || board->special || has_chains))
        return solve_within_limit(solver, board, wants);
    const ptrdiff_t hits =
        board->special ? walk_marked_board(solver, board) : walk_queue(solver, board);
    if (hits != QUEUE_FULL) collect_by_standing(solver, solver->queue.hits, (size_t)hits, wants);
    return hits != QUEUE_FULL;
}

Outcome solver_solve(Solver *solver, const Board *board, unsigned wants) {
    solver->points = board->special ? solver->best : solver->rules.points;
    solver->walked_depth_first = !solve_by_queue(solver, board, wants);
    return solver->walked_depth_first ? solve_depth_first(solver, board, wants) : SOLVED;
}
