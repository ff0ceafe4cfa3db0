/* The walk of large.h in plain C. As in walk_portable.c, the loops are split so that no store's
 * address hangs on the load of a node. */
#include "large.h"

static const uint64_t EACH_BYTE = UINT64_MAX / 255;

/* A path's head is one number, to spare stores: a set of directions, its cell, and its base. A
 * visit's has its node for the base. */
enum { CELL_SHIFT = 12, NODE_SHIFT = 32, DIRECTIONS = (1 << CELL_SHIFT) - 1 };

static inline uint64_t head_of(uint32_t node, uint32_t cell, uint32_t directions) {
    return (uint64_t)node << NODE_SHIFT | cell << CELL_SHIFT | directions;
}

static inline uint32_t cell_of(uint64_t head) { return (uint32_t)head >> CELL_SHIFT; }

/* The first paths come in the vectors' form, in the same memory. */
static void take_first_paths(Queue *queue, size_t paths) {
    LargeScalar first[STARTS_AT_ONCE];
    const LargePaths *large = &queue->large;
    for (size_t at = 0; at < paths; at++)
        first[at] = (LargeScalar){head_of(large->base[at], large->cell[at], large->candidates[at]),
                                  (uint64_t)large->trail[1][at] << 32 | large->trail[0][at]};
    memcpy(queue->large_scalar.paths, first, paths * sizeof *first);
}

/* Returns how many paths stay in the queue. */
static size_t advance(LargeScalars *restrict large, size_t paths, const LargeGrid *grid,
                      const uint32_t *nodes) {
    uint32_t towards[LAST_DIRECTION + 1], onward[LAST_DIRECTION + 1];
    for (unsigned direction = 0; direction <= LAST_DIRECTION; direction++)
        towards[direction] = cell_towards(0, direction),
        onward[direction] = ~(1u << LAST_DIRECTION >> direction);
    size_t kept = 0;
    for (size_t at = 0; at < paths; at++) {
        const uint64_t head = large->paths[at].head, trail = large->paths[at].trail;
        const unsigned direction = lowest_cell(head);
        const uint32_t next = cell_of(head) + towards[direction];
        const LargeCell *cell = grid->cells + next;
        const uint64_t apart = trail ^ (next & 255) * EACH_BYTE, rest = head & (head - 1);
        const uint32_t if_new = -(uint32_t) !((apart - EACH_BYTE) & ~apart & EACH_BYTE << 7);
        const uint32_t node = ((uint32_t)(head >> NODE_SHIFT) + cell->step) & if_new;
        __builtin_prefetch(nodes + node);
        large->visits[at].head =
            head_of(node | (EMPTY_ROW & ~if_new), next, cell->open & onward[direction]);
        large->visits[at].trail = trail << 8 | (cell_of(head) & 255);
        large->paths[kept].head = rest, large->paths[kept].trail = trail;
        kept += (rest & DIRECTIONS) != 0;
    }
    return kept;
}

typedef uint32_t Four __attribute__((vector_size(16)));

/* Leaves each visit's candidates in place of its open directions. */
static void find_candidates(LargeScalars *restrict large, size_t visits, const LargeGrid *grid,
                            const uint32_t *nodes) {
    for (size_t at = 0; at < visits; at++) {
        const uint64_t head = large->visits[at].head;
        const uint32_t mask = nodes[(head >> NODE_SHIFT) + NODE_MASK];
        /* Each row of the block round the cell, and a fourth cell that does not count. */
        const uint32_t *bits = grid->code_bit + cell_of(head) - (STRIDE + 1);
        Four closed = {0};
#pragma GCC unroll 3
        for (unsigned row = 0; row < 3; row++) {
            Four four;
            memcpy(&four, bits + row * STRIDE, sizeof four);
            closed |= (Four)((four & mask) == 0) & (Four){1, 2, 4, 0} << 4 * row;
        }
        uint64_t halves[2];
        memcpy(halves, &closed, sizeof halves);
        const uint64_t both = halves[0] | halves[1];
        large->visits[at].head = head & ~(uint64_t)(uint32_t)(both | both >> 32);
    }
}

ptrdiff_t walk_large_portable(Queue *queue, const Table *table, const LargeGrid *grid,
                              size_t paths) {
    LargeScalars *large = &queue->large_scalar;
    const uint32_t *const nodes = table->nodes, too_short = grid->too_short;
    take_first_paths(queue, paths);
    size_t hits = 0;
    for (unsigned round = 0; paths; round++) {
        if (!queue_has_room(paths, hits) || round > MOST_ROUNDS) return QUEUE_FULL;
        const size_t visits = paths;
        queue->visits += visits;
        paths = advance(large, visits, grid, nodes);
        find_candidates(large, visits, grid, nodes);
        for (size_t at = 0; at < visits; at++) {
            const LargeScalar visit = large->visits[at];
            const uint32_t *node = nodes + (visit.head >> NODE_SHIFT), word = node[NODE_WORD];
            large->paths[paths].head =
                (uint64_t)node[NODE_BASE] << NODE_SHIFT | (uint32_t)visit.head;
            large->paths[paths].trail = visit.trail, queue->hits[hits] = word;
            paths += (visit.head & DIRECTIONS) != 0, hits += word > too_short;
        }
    }
    return (ptrdiff_t)hits;
}
