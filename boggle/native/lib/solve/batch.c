/* Solves boards that stand in columns, into columns of results. */
#include "../system/system.h"
#include "trace.h"

/* A call ends after this much, so that memory stays flat and progress is seen. */
enum { SHARE_OF_BYTES = 2 << 20, SHARE_OF_NANOSECONDS = 100 * 1000 * 1000 };
enum { BOARDS_A_LOOK = 64 }; /* at the clock, unless they are slow ones */
enum { USUAL_WORDS = 192 };

static void add_words(Buffer *starts, Buffer *column, const uint32_t *restrict words,
                      size_t count) {
    uint32_t *restrict out = buffer_room(column, count * sizeof *out);
    if (!out) return;
    for (size_t i = 0; i < count; i++) out[i] = words[i] & SLOT_MASK;
    buffer_ends_at(column, out + count);
    add_start(starts, column->size / sizeof *out);
    /* A batch does not fit in the cache, and the next walk can hide the wait. */
    for (size_t i = 0; i < USUAL_WORDS; i += 16) __builtin_prefetch(out + count + i, 1, 0);
}

static void add_points(Buffer *column, const uint32_t *points, const uint32_t *words,
                       size_t count) {
    uint32_t *out = buffer_room(column, count * sizeof *out);
    if (!out) return;
    for (size_t i = 0; i < count; i++) out[i] = points[words[i] & SLOT_MASK];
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
    if (wants & WANT_DEAD_TILES) add_number(results + DEAD_TILES, solver->dead_tiles);
    if (wants & WANT_WORDS)
        add_words(results + WORD_STARTS, results + WORDS, solver->words, solver->count);
    if (wants & WANT_BONUS)
        add_words(results + BONUS_STARTS, results + BONUS_WORDS, solver->bonus,
                  solver->bonus_count);
    if (wants & WANT_POINTS)
        add_points(results + POINTS, solver->points, solver->words, solver->count);
    if (wants & WANT_POINTS && wants & WANT_BONUS)
        add_points(results + BONUS_POINTS, solver->points, solver->bonus, solver->bonus_count);
    if (!(wants & WANT_PATHS)) return;
    if (solver->walked_depth_first)
        add_walked_paths(results + PATH_STARTS, results + PLACES, solver);
    else trace_paths(results + PATH_STARTS, results + PLACES, solver, board);
}

/* To ten nanoseconds, as they are written, so that a report is the same with or without a file. */
static void ticks_to_times(Buffer *column, uint64_t ticks, uint64_t nanoseconds) {
    const double tens_a_tick = ticks ? (double)nanoseconds / 10 / (double)ticks : 0;
    int64_t *times = (void *)column->bytes;
    for (size_t i = 0; i < column->size / sizeof *times; i++)
        times[i] = times[i] > 0 ? (int64_t)((double)times[i] * tens_a_tick) * 10 : 0;
}

static bool open_board(Board *board, const Solver *solver, const Boards *boards, size_t number) {
    const Start start = boards->starts[number], end = boards->starts[number + 1];
    return board_open(board, &solver->table, boards->tiles + start, (size_t)(end - start),
                      boards->sizes[number]);
}

Outcome solve_batch(Solver *solver, const Boards *boards, unsigned wants,
                    Buffer results[RESULT_COLUMNS]) {
    Board board = {0};
    Outcome outcome = SOLVED;
    if (wants & WANT_WORDS) add_start(results + WORD_STARTS, 0);
    if (wants & WANT_BONUS) add_start(results + BONUS_STARTS, 0);
    if (wants & WANT_PATHS) add_start(results + PATH_STARTS, 0);
    const uint64_t began = clock_nanoseconds(), first_tick = clock_ticks();
    uint64_t tick = first_tick;
    for (size_t i = 0; i < boards->count; i++) {
        if (!open_board(&board, solver, boards, i)) return NOT_A_BOARD;
        if ((outcome = solver_solve(solver, &board, wants)) != SOLVED) break;
        add_row(results, solver, &board, wants);
        if (wants & WANT_TIMES) {
            const uint64_t before = tick;
            add_number(results + NANOSECONDS, (tick = clock_ticks()) - before);
        }
        const bool looks =
            solver->walked_depth_first || board.count > SMALL_CELLS || (i + 1) % BOARDS_A_LOOK == 0;
        if (results[WORDS].size + results[BONUS_WORDS].size + 5 * results[PLACES].size >=
                SHARE_OF_BYTES ||
            (looks && clock_nanoseconds() - began >= SHARE_OF_NANOSECONDS))
            break;
    }
    if (wants & WANT_TIMES)
        ticks_to_times(results + NANOSECONDS, clock_ticks() - first_tick,
                       clock_nanoseconds() - began);
    return outcome;
}

Outcome solve_words(Solver *solver, const Boards *boards, const uint32_t **words, size_t *count) {
    Board board = {0};
    if (!open_board(&board, solver, boards, 0)) return NOT_A_BOARD;
    const Outcome outcome = solver_solve(solver, &board, WANT_WORDS);
    uint32_t *found = solver->words;
    const size_t many = outcome == SOLVED ? solver->count : 0;
    for (size_t i = 0; i < many; i++) found[i] &= SLOT_MASK;
    *words = found, *count = many;
    return outcome;
}
