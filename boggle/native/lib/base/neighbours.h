/* Which cells touch. `neighbours` in boggle/rules/board.py is the twin of this. */
#ifndef BOGGLE_NEIGHBOURS_H
#define BOGGLE_NEIGHBOURS_H

#include "../boggle.h"

enum { MOST_NEIGHBOURS = 8 };

/* Does a cell touch the one that lies so far away? Each distance is -1, 0 or 1. */
static inline bool touches(Neighbours which, int down, int across) {
    return (down || across) && (which == ALL_AROUND || !down || !across);
}

/* Writes the cells that touch `cell`, in reading order, and returns how many. */
static inline unsigned cells_touching(Size size, Neighbours which, uint32_t cell,
                                      uint32_t near[MOST_NEIGHBOURS]) {
    const uint32_t own_row = cell / size.columns, own_column = cell % size.columns;
    unsigned count = 0;
    for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++) {
            const uint32_t row = own_row + (uint32_t)down, column = own_column + (uint32_t)across;
            if (touches(which, down, across) && row < size.rows && column < size.columns)
                near[count++] = row * size.columns + column;
        }
    return count;
}

#endif
