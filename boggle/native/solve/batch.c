#define _POSIX_C_SOURCE 200809L
#include "batch.h"

#include "../clock.h"
#include "trace.h"

/* A call ends after this much, so that memory stays flat and progress is seen. */
enum { SHARE_OF_BYTES = 2 << 20, SHARE_OF_NANOSECONDS = 100 * 1000 * 1000 };
enum { UNTIMED_BOARDS = 64 }; /* between looks at the clock, where no times are wanted */

static void add_words(Buffer *column, const Solver *solver) {
    const uint32_t *restrict words = solver->words;
    const size_t count = solver->count;
    uint32_t *restrict out = buffer_room(column, count * sizeof *out);
    if (!out) return;
    for (size_t i = 0; i < count; i++) out[i] = words[i] & SLOT_MASK;
    buffer_ends_at(column, out + count);
}

static void add_walked_paths(Buffer *starts, Buffer *places, const Solver *solver) {
    for (size_t i = 0; i < solver->count; i++) {
        const Place *path = depth_first_path(solver->depth_first, solver->words[i]);
        buffer_add(places, path + 1, path[0] * sizeof *path);
        add_start(starts, places->size / sizeof *path);
    }
}

static void add_row(Buffer *results, const Solver *solver, const Board *board, unsigned wants) {
    add_number(results + SCORES, solver->score);
    add_number(results + WORD_COUNTS, solver->count);
    if (wants & WANT_LONGEST) add_number(results + LONGEST, solver->longest);
    if (wants & WANT_DEAD_TILES)
        add_number(results + DEAD_TILES, depth_first_dead_tiles(solver->depth_first));
    if (wants & WANT_WORDS) {
        add_words(results + WORDS, solver);
        add_start(results + WORD_STARTS, results[WORDS].size / sizeof(uint32_t));
    }
    if (!(wants & WANT_PATHS)) return;
    if (solver->walked_depth_first)
        add_walked_paths(results + PATH_STARTS, results + PLACES, solver);
    else trace_paths(results + PATH_STARTS, results + PLACES, solver, board);
}

Outcome solve_batch(Solver *solver, const Boards *boards, unsigned wants,
                    Buffer results[RESULT_COLUMNS]) {
    Board board = {0};
    if (wants & WANT_WORDS) add_start(results + WORD_STARTS, 0);
    if (wants & WANT_PATHS) add_start(results + PATH_STARTS, 0);
    const uint64_t began = clock_nanoseconds();
    uint64_t now = began;
    for (size_t i = 0; i < boards->count && now - began < SHARE_OF_NANOSECONDS &&
                       results[WORDS].size + 2 * results[PLACES].size < SHARE_OF_BYTES;
         i++) {
        const Start start = boards->starts[i], end = boards->starts[i + 1];
        if (!board_open(&board, &solver->table, boards->tiles + start, (size_t)(end - start),
                        boards->sizes[i]))
            return NOT_A_BOARD;
        const Outcome outcome = solver_solve(solver, &board, wants);
        if (outcome != SOLVED) return outcome;
        add_row(results, solver, &board, wants);

        const uint64_t before = now;
        if (wants & WANT_TIMES || solver->walked_depth_first || (i + 1) % UNTIMED_BOARDS == 0)
            now = clock_nanoseconds();
        /* As fine as it is written, so that a report is the same with or without a file. */
        if (wants & WANT_TIMES) add_number(results + NANOSECONDS, (now - before) / 10 * 10);
    }
    return SOLVED;
}
