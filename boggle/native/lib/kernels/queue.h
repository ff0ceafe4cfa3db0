/* The queue walk, which every kernel runs.
 *
 * A recursive walk loses its time to branches that cannot be predicted. This one
 * has none that depend on the board. A queue holds paths that can grow: the base
 * of their trie node, the cells they use, and their candidates, which are the
 * free neighbours whose letters the node has children for. A round has two steps:
 *
 *   advance: each path takes one of its candidates and becomes a visit;
 *            it stays in the queue if it has more.
 *   visit:   load the child, work out its candidates, queue it if it has any,
 *            and note its word if it has one.
 *
 * "If" is always a store, and a step of the write position by 0 or 1. The first
 * visits are the board's pairs of touching cells, which the table indexes directly.
 */
#ifndef BOGGLE_QUEUE_H
#define BOGGLE_QUEUE_H

#include "../base/neighbours.h"
#include "board.h"

enum {
    VECTOR_CELLS = 32,
    MAX_PAIRS = SMALL_CELLS * 8,
    MAX_PATHS = 1 << 14,
    MAX_HITS = 1 << 17,
    MAX_LANES = 16,
    SLACK = 144, /* room for the overrun of a vector, or of a block of the sort */
    QUEUE_FULL = -1,
};

/* Which cells touch which. A tile of several letters is a chain of one-letter
 * cells, entered at its head and left at its tail, where alone a word may end. */
typedef struct {
    Size size; /* zeros if there are chains, so that such a grid is never used again */
    unsigned cells, pairs;
    bool is_narrow;                 /* fit for walk_vector.h */
    Size tiled;                     /* the size that the next is for */
    uint64_t touching[SMALL_CELLS]; /* by tile, where `neighbours` is by cell */
    uint64_t neighbours[SMALL_CELLS];
    uint32_t too_short[SMALL_CELLS]; /* a NODE_WORD counts at a cell if it is above this */
    uint8_t first[MAX_PAIRS], second[MAX_PAIRS];
    uint64_t pair_used[MAX_PAIRS];
    /* The same for the vector kernels, as masks, with zeros behind the last pair. */
    _Alignas(64) uint32_t first_bit[MAX_PAIRS], second_bit[MAX_PAIRS], pair_open[MAX_PAIRS];
    uint32_t neighbours_from_top[VECTOR_CELLS]; /* cell 31 first; idle lanes read that one */
    uint32_t not_first_column, not_last_column;
} Grid;

/* Arrays must not lie a multiple of 4 KiB apart, nor of 16 pages: they would fight for the same
 * places in the cache and the TLB. */
enum { ROOM = MAX_PATHS + 1024 + SLACK };

typedef struct {
    _Alignas(64) uint32_t base[ROOM], used[ROOM], candidates[ROOM];
    uint32_t visit_node[ROOM], visit_used[ROOM], visit_open[ROOM], visit_mask[ROOM];
} Vectors;

/* Sets of cells in two halves. */
typedef struct {
    _Alignas(64) uint32_t cells[SMALL_CELLS][4];
    uint32_t base[ROOM], used[2][ROOM], candidates[2][ROOM];
    uint32_t visit_node[ROOM], visit_cell[ROOM], visit_used[2][ROOM], visit_open[2][ROOM];
    uint32_t visit_mask[ROOM];
} WideVectors;

typedef struct {
    uint64_t cells_of[4][256];
    uint32_t step[SMALL_CELLS];
    const uint32_t *base[ROOM], *visit_node[ROOM];
    uint64_t used[ROOM], candidates[ROOM], visit_used[ROOM], visit_open[ROOM];
    uint32_t visit_too_short[ROOM];
} Scalars;

/* For large.h. */
typedef struct {
    _Alignas(64) uint32_t base[ROOM], cell[ROOM], trail[2][ROOM], candidates[ROOM];
    uint32_t visit_node[ROOM], visit_cell[ROOM], visit_trail[2][ROOM], visit_open[ROOM];
    uint32_t visit_around[2][ROOM];
} LargePaths;

typedef struct {
    uint64_t head, trail;
} LargeScalar;

typedef struct {
    LargeScalar paths[ROOM], visits[ROOM];
} LargeScalars;

typedef struct {
    union {
        Vectors vector;
        WideVectors wide;
        Scalars scalar;
        LargePaths large;
        LargeScalars large_scalar;
    };
    uint32_t hits[MAX_HITS + SLACK]; /* the NODE_WORD of each word met, repeats and all */
    uint64_t visits;                 /* every walk adds its own */
    /* If asked, a walk without chains keeps each hit's set of cells, in two halves. A narrow grid
     * may leave the second as it was. */
    bool keeps_cells;
    uint32_t hit_cells[2][MAX_HITS + SLACK];
} Queue;

static inline bool grid_has_chains(const Grid *grid) { return !grid->size.rows; }

/* A round at most doubles the paths, and each of its visits may be a hit. */
static inline bool queue_has_room(size_t paths, size_t hits) {
    return paths <= MAX_PATHS / 2 && hits + paths <= MAX_HITS;
}

/* Returns the number of hits, or QUEUE_FULL. `code` has SMALL_CELLS entries. */
typedef ptrdiff_t Walk(Queue *queue, const Table *table, const Grid *grid, const uint8_t *code);

Walk walk_portable, walk_v128, walk_avx2, walk_avx512;

/* Makes `grid` the plain grid of that size, of at most SMALL_CELLS cells. The rules must be the
 * same at every call. */
void grid_plain(Grid *grid, Size size, const Rules *rules);

/* Lays out a board that is not simple. False if it takes over SMALL_CELLS cells or a letter has no
 * code. */
bool grid_of_tiles(Grid *grid, uint8_t *code, const Board *board, const Table *table,
                   const Rules *rules);

static inline unsigned lowest_cell(uint64_t cells) { return (unsigned)__builtin_ctzll(cells); }
static inline uint64_t cell_bit(unsigned cell) { return UINT64_C(1) << cell; }

#endif
