/* Quick ways for a small special board, each of whose spellings is one letter or Qu.
 *
 * If every tile has one spelling and may stand anywhere, a path's points depend only on its set of
 * cells. So the queue walk keeps that set beside each hit, and its worth is summed from a table for
 * each byte of the set. Any other board gets a recursive walk on the same table of nodes, which
 * adds up the worth as it goes. */
#ifndef BOGGLE_MARKED_WALK_H
#define BOGGLE_MARKED_WALK_H

#include "solver.h"

/* Leaves the hits in the solver's queue, and each word's points in its `best`. Returns the number
 * of hits, or QUEUE_FULL if the board is for the depth-first walk, as is any that is refused. */
ptrdiff_t walk_marked_board(Solver *solver, const Board *board);

#endif
