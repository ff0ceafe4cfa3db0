/* The queue walk of queue.h in plain C, with 64-bit sets of cells. */
#include "queue.h"

/* cells_of[part][byte]: the cells whose code has its bit in that byte of a node's mask. */
static void index_cells(uint64_t cells_of[4][256], unsigned codes, unsigned cells,
                        const uint8_t *code) {
    uint64_t with_code[CODES] = {0};
    for (unsigned cell = 0; cell < cells; cell++) with_code[code[cell]] |= cell_bit(cell);
    for (unsigned part = 0; part < 4; part++) {
        const uint64_t *with = with_code + 8 * part;
        uint64_t low[8] = {0, with[0], with[1], with[0] | with[1]};
        for (unsigned i = 0; i < 4; i++) low[4 + i] = low[i] | with[2];
        uint64_t high[32] = {0};
        unsigned count = 1;
        for (unsigned bit = 3; bit < 8 && 8 * part + bit < codes; bit++, count *= 2)
            for (unsigned i = 0; i < count; i++) high[count + i] = high[i] | with[bit];
        for (unsigned i = 0; i < count; i++)
            for (unsigned j = 0; j < 8; j++) cells_of[part][8 * i + j] = high[i] | low[j];
    }
}

ptrdiff_t walk_portable(Queue *queue, const Table *table, const Grid *grid, const uint8_t *code) {
    uint64_t(*cells_of)[256] = queue->scalar.cells_of;
    Path *const paths = queue->scalar.paths, *path_end = paths;
    Visit *const visits = queue->scalar.visits, *visit_end = visits;
    uint32_t *hit = queue->hits, step[SMALL_CELLS];
    const uint32_t *const nodes = table->nodes;

    index_cells(cells_of, table->codes, grid->cells, code);
    for (unsigned cell = 0; cell < grid->cells; cell++) step[cell] = code[cell] * NODE_FIELDS;
    for (unsigned pair = 0; pair < grid->pairs; pair++) {
        unsigned first = grid->first[pair], second = grid->second[pair];
        *visit_end++ = (Visit){cell_bit(first) | cell_bit(second),
                               step[first] * CODES + step[second], second};
    }

    for (;;) {
        for (const Visit *visit = visits; visit < visit_end; visit++) {
            const uint32_t *node = nodes + visit->node;
            const uint8_t *mask = (const uint8_t *)&node[NODE_MASK];
            uint64_t used = visit->used;
            uint64_t candidates = (cells_of[0][mask[0]] | cells_of[1][mask[1]] |
                                   cells_of[2][mask[2]] | cells_of[3][mask[3]]) &
                                  grid->neighbours[visit->cell] & ~used;
            uint32_t word = node[NODE_WORD], least = grid->least_word[visit->cell];
            *path_end = (Path){used, candidates, node[NODE_BASE]};
            path_end += candidates != 0;
            *hit = word;
            hit += word >= least;
        }
        if (path_end == paths) return hit - queue->hits;
        if (!queue_has_room((size_t)(path_end - paths), (size_t)(hit - queue->hits)))
            return QUEUE_FULL;

        Path *kept = paths;
        visit_end = visits;
        for (const Path *next = paths; next < path_end; next++) {
            Path path = *next;
            unsigned cell = lowest_cell(path.candidates);
            uint64_t rest = path.candidates & (path.candidates - 1);
            *visit_end++ = (Visit){path.used | (path.candidates ^ rest), path.base + step[cell], cell};
            *kept = (Path){path.used, rest, path.base};
            kept += rest != 0;
        }
        path_end = kept;
    }
}
