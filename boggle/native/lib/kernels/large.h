/* The queue walk of queue.h for boards too large for a set of cells.
 *
 * A path has the number of its last cell, its candidates as a set of directions, and a trail: the
 * low bytes of the numbers of the eight cells before the last. Rows lie 256 + 16 apart, so cells
 * with the same low byte are far from each other, and a step onto the trail is surely a repeat.
 * A path can cross itself further back, so a word of over SURE_TILES tiles may be a false hit.
 *
 * The walk starts from a run of cells at a time, which keeps the queue in the cache. */
#ifndef BOGGLE_LARGE_H
#define BOGGLE_LARGE_H

#include "queue.h"

enum {
    STRIDE = 256 + 16,
    LARGE_CELLS = (MAX_SIDE + 2) * STRIDE, /* with a border of NO_LETTER */
    SURE_TILES = 10,
    STARTS_AT_ONCE = 128,
    MOST_ROUNDS = 8 * MAX_LETTERS, /* more would mean a table with a loop in it */
    /* A direction is 4 * row + column in the 3x3 block round a cell; this less it is its reverse.
     */
    LAST_DIRECTION = 10,
};

/* The direction of each of the eight neighbours, in reading order. */
static inline unsigned direction_of(unsigned neighbour) { return 0xA9864210 >> 4 * neighbour & 15; }

static inline uint32_t cell_towards(uint32_t cell, unsigned direction) {
    return cell + direction / 4 * STRIDE + direction % 4 - (STRIDE + 1);
}

static inline uint32_t large_cell(unsigned row, unsigned column) {
    return (row + 1) * STRIDE + column + 1;
}

/* Four fields, which vectors load as they do a node. */
typedef struct {
    uint8_t around[8]; /* the neighbours' codes */
    uint32_t step;     /* NODE_FIELDS times its own */
    uint32_t open;     /* the directions that have a letter */
} LargeCell;

typedef struct {
    LargeCell cells[LARGE_CELLS];
    uint8_t code[LARGE_CELLS];
    uint32_t code_bit[LARGE_CELLS]; /* as in a node's mask; stale round the border */
    Size size;
    uint32_t too_short; /* a NODE_WORD counts if it is above this */
} LargeGrid;

/* Fills in the rest of a grid that has its cells' codes. */
void large_grid_link(LargeGrid *grid, Size size, const Rules *rules);

/* Queues the paths of one tile, for the board's cells from `first` up to `end` in reading order.
 * Returns how many. */
size_t large_grid_start(const LargeGrid *grid, Queue *queue, size_t first, size_t end);

/* Grows the queue's first `paths` paths. Returns the number of hits, or QUEUE_FULL. */
typedef ptrdiff_t LargeWalk(Queue *queue, const Table *table, const LargeGrid *grid, size_t paths);

LargeWalk walk_large_portable, walk_large_v128, walk_large_avx2, walk_large_avx512;

#endif
