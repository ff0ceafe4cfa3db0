#include "solver.h"

#include <stdlib.h>
#include <string.h>

Solver *solver_new(const Table *table, const Kernel *kernel, const Rules *rules, Budget budget) {
    /* calloc leaves the queue's far pages untouched; the vectors want it aligned. */
    uint8_t *memory = calloc(1, sizeof(Solver) + _Alignof(Solver));
    if (!memory) return NULL;
    Solver *solver = (void *)(memory + -(uintptr_t)memory % _Alignof(Solver));
    const size_t blocks = table->slots / 64 + 1;
    solver->memory = memory;
    solver->table = *table;
    solver->kernel = kernel;
    solver->rules = *rules;
    solver->budget = budget;
    solver->seen = calloc(blocks, sizeof(uint64_t));
    solver->occupied = calloc(blocks / 64 + 1, sizeof(uint64_t));
    solver->words = calloc(table->slots + SLACK, sizeof(uint32_t));
    if (!solver->seen || !solver->occupied || !solver->words) return solver_free(solver), NULL;
    return solver;
}

void solver_free(Solver *solver) {
    if (!solver) return;
    deep_free(solver->deep);
    free(solver->seen);
    free(solver->occupied);
    free(solver->words);
    free(solver->memory);
}

/* Keeps the first of each word, and leaves their bits set. `hits` may be the words. */
static void keep_distinct(Solver *solver, const uint32_t *hits, size_t hit_count) {
    uint64_t *restrict seen = solver->seen;
    uint32_t *words = solver->words;
    size_t count = 0;
    for (size_t i = 0; i < hit_count; i++) {
        uint32_t word = hits[i], slot = word & SLOT_MASK;
        uint64_t before = seen[slot / 64], after = before | cell_bit(slot % 64);
        seen[slot / 64] = after;
        words[count] = word;
        count += before != after;
    }
    solver->count = count;
}

static void score_words(Solver *solver) {
    uint64_t score = 0;
    for (size_t i = 0; i < solver->count; i++) {
        score += solver->rules.points[solver->words[i] >> LENGTH_SHIFT];
        solver->seen[(solver->words[i] & SLOT_MASK) / 64] = 0;
    }
    solver->score = score;
}

/* Slots are in alphabetical order, so reading the bits back sorts the words. */
static void score_and_sort_words(Solver *solver) {
    uint64_t *restrict seen = solver->seen, *restrict occupied = solver->occupied, score = 0;
    for (size_t i = 0; i < solver->count; i++) {
        uint32_t block = (solver->words[i] & SLOT_MASK) / 64;
        score += solver->rules.points[solver->words[i] >> LENGTH_SHIFT];
        occupied[block / 64] |= cell_bit(block % 64);
    }
    solver->score = score;
    uint32_t *out = solver->words;
    for (uint32_t group = 0; group <= solver->table.slots / 64 / 64; group++) {
        for (uint64_t blocks = occupied[group]; blocks; blocks &= blocks - 1) {
            uint32_t block = group * 64 + lowest_cell(blocks);
            for (uint64_t bits = seen[block]; bits; bits &= bits - 1)
                *out++ = block * 64 + lowest_cell(bits);
            seen[block] = 0;
        }
        occupied[group] = 0;
    }
}

static ptrdiff_t walk_queue(Solver *solver, const Board *board) {
    Grid *grid = &solver->grid;
    uint8_t own_code[SMALL_CELLS];
    const uint8_t *code = board->simple ? board->code : memset(own_code, NO_LETTER, sizeof own_code);
    if (board->simple) grid_plain(grid, board->size, solver->rules.min_length);
    else if (!grid_of_tiles(grid, own_code, board, &solver->table, solver->rules.min_length))
        return QUEUE_FULL;
    Walk *walk = grid->size.rows && grid->cells <= VECTOR_CELLS ? solver->kernel->walk : walk_portable;
    return walk(&solver->queue, &solver->table, grid, code);
}

Outcome solver_solve(Solver *solver, const Board *board, Want want) {
    bool needs_deep = want == WANT_DEAD_TILES || (want == WANT_PATHS && !board->simple);
    ptrdiff_t hits = needs_deep ? QUEUE_FULL : walk_queue(solver, board);
    solver->walked_deep = hits == QUEUE_FULL;
    if (solver->walked_deep) {
        if (!solver->deep && !(solver->deep = deep_new(&solver->table))) return NO_MEMORY;
        size_t count;
        Outcome outcome = deep_walk(solver->deep, board, solver->rules.min_length,
                                    want == WANT_DEAD_TILES, &solver->budget, solver->words, &count);
        if (outcome != SOLVED) return outcome;
        keep_distinct(solver, solver->words, count);
    } else {
        keep_distinct(solver, solver->queue.hits, (size_t)hits);
    }
    if (want == WANT_WORDS || want == WANT_PATHS) score_and_sort_words(solver);
    else score_words(solver);
    return SOLVED;
}
