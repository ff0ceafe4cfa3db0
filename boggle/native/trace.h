/* Finds a word's first path on a simple board that is known to hold it. */
#ifndef BOGGLE_TRACE_H
#define BOGGLE_TRACE_H

#include "queue.h"

typedef struct {
    const Grid *grid;
    uint64_t with_face[256]; /* the cells that show a letter; at 'q', the Qu tiles */
} Tracer;

void tracer_start(Tracer *tracer, const Grid *grid, const Board *board);

/* Writes the path's cells and returns how many; 0 if there is no path. */
unsigned tracer_trace(const Tracer *tracer, Span word, uint8_t path[SMALL_CELLS]);

#endif
