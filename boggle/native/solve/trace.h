/* Finds a word's first path on a small board that is known to hold it. */
#ifndef BOGGLE_TRACE_H
#define BOGGLE_TRACE_H

#include "../kernels/queue.h"

enum { SHORT_PATH = 5, MOST_TRACED_SIDE = 10 };

/* Rows and columns of one digit make every place the same size as text. */
static inline bool can_trace(const Board *board) {
    return board->simple && board->size.rows <= MOST_TRACED_SIDE &&
           board->size.columns <= MOST_TRACED_SIDE;
}

typedef struct {
    const Grid *grid;
    uint64_t with_face[256]; /* the cells that show a letter; at 'q', the Qu tiles */
    uint64_t near_face[256]; /* the cells that touch those */
    uint64_t onward[SMALL_CELLS];
} Tracer;

void tracer_start(Tracer *tracer, const Grid *grid, const Board *board);

/* `word` lies in its slot. Writes the path's cells and returns how many; 0 if there is no path. */
unsigned tracer_trace(const Tracer *tracer, Span word, uint8_t path[SMALL_CELLS]);

#endif
