/* The queue walk for boards with rare letters, and for those of over SMALL_CELLS cells.
 *
 * On these it meets all of the board's words and a few more: rare words through a shared code
 * (rare_words.h), and long words through a path that crosses itself (kernels/large.h). Each such
 * word is then looked for on the board. */
#ifndef BOGGLE_CHECKED_WALK_H
#define BOGGLE_CHECKED_WALK_H

#include "solver.h"

/* Each returns the number of hits, or QUEUE_FULL if the board is for the depth-first walk. The
 * first leaves them in the solver's queue, and the second in its `words`. */
ptrdiff_t walk_with_rare_words(Solver *solver, const Board *board);
ptrdiff_t walk_large_board(Solver *solver, const Board *board);

/* Whether the depth-first walk could call the board too costly, given the queue's `visits` to all
 * prefixes of words on it. From a visit or a first cell, that walk tries at most eight tiles. */
static inline bool may_be_too_costly(const Solver *solver, const Board *board) {
    const uint64_t cells = board_cells(board), longest_tile = 2 * (board->count - cells + 1);
    return longest_tile * (cells + 8 * (cells + solver->queue.visits)) > solver->budget.step_limit;
}

#endif
