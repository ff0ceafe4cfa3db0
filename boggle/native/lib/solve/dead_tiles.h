/* Counts the tiles of a small board that lie on none of its words, once those are known. */
#ifndef BOGGLE_DEAD_TILES_H
#define BOGGLE_DEAD_TILES_H

#include "solver.h"

/* Sets `dead_tiles` from the solver's `words`. False if the words have too many paths to
 * follow. */
bool count_dead_tiles(Solver *solver, const Board *board);

#endif
