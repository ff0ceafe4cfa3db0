/* Finds the words' first paths on a small board that is known to hold them. */
#ifndef BOGGLE_TRACE_H
#define BOGGLE_TRACE_H

#include "solver.h"

/* Adds a path for each word of the solver's last board, which is `a_to_z`. */
void trace_paths(Buffer *starts, Buffer *places, const Solver *solver, const Board *board);

#endif
