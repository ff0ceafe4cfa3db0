/* Solves a batch of boards into columns of results. boggle/columns/results.py describes them. */
#ifndef BOGGLE_BATCH_H
#define BOGGLE_BATCH_H

#include "solver.h"

typedef enum {
    SCORES,
    WORD_COUNTS,
    NANOSECONDS,
    LONGEST,
    DEAD_TILES,
    WORD_STARTS,
    WORDS,
    PATH_STARTS,
    PLACES,
    BONUS_STARTS,
    BONUS_WORDS,
    RESULT_COLUMNS
} ResultColumn;

/* Solves boards until they end, or the call has had its share of time or memory. Columns that are
 * not wanted stay empty. Any outcome but SOLVED is about the board behind the last row. */
Outcome solve_batch(Solver *solver, const Boards *boards, unsigned wants,
                    Buffer results[RESULT_COLUMNS]);

#endif
