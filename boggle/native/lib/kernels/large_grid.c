/* Lays a large board out for the walk of large.h. */
#include "large.h"

void large_grid_link(LargeGrid *grid, Size size, const Rules *rules) {
    grid->size = size, grid->too_short = (rules->min_length << LENGTH_SHIFT) - 1;
    memset(grid->code, NO_LETTER, size.columns + 2);
    memset(grid->code + (size.rows + 1) * STRIDE, NO_LETTER, size.columns + 2);
    for (unsigned row = 0; row < size.rows; row++)
        grid->code[large_cell(row, 0) - 1] = grid->code[large_cell(row, size.columns)] = NO_LETTER;
    uint32_t touching = 0;
    for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++)
            if (touches(rules->neighbours, down, across))
                touching |= 1u << (4 * (down + 1) + across + 1);

    for (unsigned row = 0; row < size.rows; row++)
        for (uint32_t at = large_cell(row, 0); at < large_cell(row, size.columns); at++) {
            LargeCell *cell = grid->cells + at;
            uint32_t open = 0;
#pragma GCC unroll 8
            for (unsigned i = 0; i < 8; i++) {
                const uint8_t code = grid->code[cell_towards(at, direction_of(i))];
                cell->around[i] = code;
                open |= (uint32_t)(code != NO_LETTER) << direction_of(i);
            }
            cell->step = grid->code[at] * NODE_FIELDS, cell->open = open & touching;
            grid->code_bit[at] = 1u << grid->code[at];
        }
}

size_t large_grid_start(const LargeGrid *grid, Queue *queue, size_t first, size_t end) {
    LargePaths *large = &queue->large;
    const unsigned columns = grid->size.columns;
    size_t paths = 0;
    for (unsigned row = (unsigned)first / columns, column = (unsigned)first % columns; first < end;
         first++) {
        const uint32_t at = large_cell(row, column);
        large->base[paths] = grid->cells[at].step * CODES; /* its row of pairs */
        large->cell[paths] = at;
        large->trail[0][paths] = large->trail[1][paths] = (at & 255) * 0x01010101;
        large->candidates[paths] = grid->cells[at].open;
        paths += grid->cells[at].open && grid->code[at] != NO_LETTER;
        if (++column == columns) column = 0, row++;
    }
    return paths;
}
