/* The queue walk of queue.h in plain C, with 64-bit sets of cells.
 *
 * Loops take a small group at a time, and load for all of it before they store. A CPU holds
 * loads back behind stores whose addresses it does not know yet, and here those addresses
 * hang on the loads before. */
#include "queue.h"

#define INLINE static inline __attribute__((always_inline))
#define EACH(i, count) _Pragma("GCC unroll 4") for (size_t i = 0; i < count; i++)

enum { VISIT_GROUP = 4, PATH_GROUP = 2 };

/* cells_of[part][byte]: the cells whose code has its bit in that byte of a node's mask. */
static void index_cells(Scalars *restrict scalars, const Grid *grid, const uint8_t *code,
                        unsigned codes) {
    uint64_t with_code[CODES] = {0};
    for (unsigned cell = 0; cell < grid->cells; cell++) with_code[code[cell]] |= cell_bit(cell);
    for (unsigned part = 0; part < 4; part++) {
        uint64_t *cells = scalars->cells_of[part];
        cells[0] = 0;
#pragma GCC unroll 8
        for (unsigned bit = 0; bit < 8; bit++) {
            if (8 * part + bit >= codes) break;
            for (unsigned byte = 0; byte < 1u << bit; byte++)
                cells[(1u << bit) + byte] = cells[byte] | with_code[8 * part + bit];
        }
    }
}

INLINE void visit_pairs(Scalars *restrict scalars, const Grid *grid, const uint8_t *code,
                        const uint32_t *nodes, bool chains) {
    for (size_t cell = 0; cell < grid->cells; cell++)
        scalars->step[cell] = code[cell] * NODE_FIELDS;
    for (size_t at = 0; at < grid->pairs; at++) {
        const uint32_t *node =
            nodes + scalars->step[grid->first[at]] * CODES + scalars->step[grid->second[at]];
        __builtin_prefetch(node);
        scalars->visit_node[at] = node;
        scalars->visit_used[at] = grid->pair_used[at];
        scalars->visit_open[at] = grid->neighbours[grid->second[at]] & ~grid->pair_used[at];
        if (chains) scalars->visit_too_short[at] = grid->too_short[grid->second[at]];
    }
}

static inline uint64_t candidates_of(const Scalars *scalars, size_t at) {
    const uint64_t mask = scalars->visit_node[at][NODE_MASK];
    const uint64_t cells =
        scalars->cells_of[0][mask & 255] | scalars->cells_of[1][mask >> 8 & 255] |
        scalars->cells_of[2][mask >> 16 & 255] | scalars->cells_of[3][mask >> 24];
    return cells & scalars->visit_open[at];
}

static inline size_t enqueue(Scalars *scalars, size_t paths, const uint32_t *base, uint64_t used,
                             uint64_t candidates) {
    scalars->base[paths] = base;
    scalars->used[paths] = used;
    scalars->candidates[paths] = candidates;
    return paths + (candidates != 0);
}

/* Returns how many paths stay in the queue. */
INLINE size_t advance(Scalars *restrict scalars, size_t paths, const Grid *grid,
                      const uint32_t *nodes, bool chains) {
    size_t kept = 0;
    enqueue(scalars, paths, nodes + EMPTY_ROW, 0, 1); /* fills the last group */
    for (size_t at = 0; at < paths; at += PATH_GROUP) {
        const uint32_t *base[PATH_GROUP];
        uint64_t used[PATH_GROUP], rest[PATH_GROUP];
        EACH(i, PATH_GROUP) {
            const uint64_t candidates = scalars->candidates[at + i];
            const unsigned cell = lowest_cell(candidates);
            base[i] = scalars->base[at + i], used[i] = scalars->used[at + i];
            rest[i] = candidates & (candidates - 1);
            __builtin_prefetch(scalars->visit_node[at + i] = base[i] + scalars->step[cell]);
            scalars->visit_used[at + i] = used[i] | (candidates ^ rest[i]);
            scalars->visit_open[at + i] = grid->neighbours[cell] & ~used[i];
            if (chains) scalars->visit_too_short[at + i] = grid->too_short[cell];
        }
        EACH(i, PATH_GROUP) kept = enqueue(scalars, kept, base[i], used[i], rest[i]);
    }
    return kept;
}

INLINE ptrdiff_t walk(Queue *restrict queue, const Table *table, const Grid *grid,
                      const uint8_t *code, bool chains, bool keeps_cells) {
    const uint32_t too_short = grid->too_short[0];
    Scalars *const scalars = &queue->scalar;
    const uint32_t *const nodes = table->nodes;
    index_cells(scalars, grid, code, table->codes);
    visit_pairs(scalars, grid, code, nodes, chains);

    for (size_t visits = grid->pairs, paths = 0, hits = 0;;) {
        queue->visits += visits;
        /* The last group is filled with an empty node, for which stale fields do not matter. */
        EACH(i, VISIT_GROUP - 1) scalars->visit_node[visits + i] = nodes + EMPTY_ROW;
        for (size_t at = 0; at < visits; at += VISIT_GROUP) {
            uint64_t candidates[VISIT_GROUP];
            EACH(i, VISIT_GROUP) candidates[i] = candidates_of(scalars, at + i);
            EACH(i, VISIT_GROUP) {
                const uint32_t *node = scalars->visit_node[at + i], word = node[NODE_WORD];
                paths = enqueue(scalars, paths, nodes + node[NODE_BASE],
                                scalars->visit_used[at + i], candidates[i]);
                queue->hits[hits] = word;
                for (unsigned half = 0; keeps_cells && half < 2; half++)
                    queue->hit_cells[half][hits] =
                        (uint32_t)(scalars->visit_used[at + i] >> 32 * half);
                hits += word > (chains ? scalars->visit_too_short[at + i] : too_short);
            }
        }
        if (!paths) return (ptrdiff_t)hits;
        if (!queue_has_room(paths, hits)) return QUEUE_FULL;
        visits = paths;
        paths = advance(scalars, visits, grid, nodes, chains);
    }
}

/* Without chains a word may end at any cell, and a copy of the walk spares the look-up. */
ptrdiff_t walk_portable(Queue *queue, const Table *table, const Grid *grid, const uint8_t *code) {
    if (queue->keeps_cells) return walk(queue, table, grid, code, false, true);
    return grid_has_chains(grid) ? walk(queue, table, grid, code, true, false)
                                 : walk(queue, table, grid, code, false, false);
}
