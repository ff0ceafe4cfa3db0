/* The queue walk for a small board whose only marks are bonuses and values.
 *
 * There a path's points depend only on its set of cells. So the walk keeps that set beside each
 * hit, and its worth is summed from a table for each byte of the set. */
#ifndef BOGGLE_BONUS_WALK_H
#define BOGGLE_BONUS_WALK_H

#include "solver.h"

/* Leaves the hits in the solver's queue, and each word's points in its `best`. Returns the number
 * of hits, or QUEUE_FULL if the board is for the depth-first walk. */
ptrdiff_t walk_with_bonuses(Solver *solver, const Board *board);

#endif
