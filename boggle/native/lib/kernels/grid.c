/* Lays a board out for the queue walk. */
#include "queue.h"

static void link_tiles(Grid *grid, Size size, Neighbours which) {
    if (grid->tiled.rows == size.rows && grid->tiled.columns == size.columns) return;
    grid->tiled = size;
    for (unsigned tile = 0; tile < size.rows * size.columns; tile++) {
        uint32_t near[MOST_NEIGHBOURS];
        grid->touching[tile] = 0;
        for (unsigned i = cells_touching(size, which, tile, near); i--;)
            grid->touching[tile] |= cell_bit(near[i]);
    }
}

/* Tile t has the cells from head[t] up to head[t + 1]. */
static void link_cells(Grid *restrict grid, Size size, const uint8_t *head, const Rules *rules) {
    const unsigned tiles = size.rows * size.columns;
    link_tiles(grid, size, rules->neighbours);
    uint64_t heads[SMALL_CELLS]; /* of the tiles that touch each: a chain moves the later ones up */
    memcpy(heads, grid->touching, sizeof heads);
    for (unsigned tile = 0; tile < tiles; tile++)
        for (unsigned cell = head[tile] + 1u; cell < head[tile + 1]; cell++)
            for (unsigned i = 0; i < tiles; i++) heads[i] += heads[i] & -cell_bit(cell);

    unsigned pairs = 0;
    for (unsigned tile = 0; tile < tiles; tile++) {
        const unsigned first = head[tile], tail = head[tile + 1] - 1u;
        for (unsigned cell = first; cell < tail; cell++) {
            grid->neighbours[cell] = cell_bit(cell + 1);
            grid->too_short[cell] = INT32_MAX;
        }
        grid->neighbours[tail] = heads[tile];
        grid->too_short[tail] = (rules->min_length << LENGTH_SHIFT) - 1;

        for (uint64_t next = grid->neighbours[first]; next; next &= next - 1, pairs++) {
            grid->first[pairs] = (uint8_t)first;
            grid->second[pairs] = (uint8_t)lowest_cell(next);
            grid->pair_used[pairs] = cell_bit(first) | (next & -next);
        }
    }
    grid->cells = head[tiles];
    grid->pairs = pairs;
}

static void make_vector_masks(Grid *grid) {
    for (unsigned pair = 0; pair < grid->pairs + MAX_LANES; pair++) {
        bool real = pair < grid->pairs;
        uint32_t first = real ? 1u << grid->first[pair] : 0;
        grid->first_bit[pair] = first;
        grid->second_bit[pair] = real ? 1u << grid->second[pair] : 0;
        grid->pair_open[pair] = real ? (uint32_t)grid->neighbours[grid->second[pair]] & ~first : 0;
    }
    grid->not_first_column = grid->not_last_column = 0;
    for (unsigned cell = 0; cell < grid->cells; cell++) {
        unsigned column = cell % grid->size.columns;
        grid->neighbours_from_top[VECTOR_CELLS - 1 - cell] = (uint32_t)grid->neighbours[cell];
        if (column > 0) grid->not_first_column |= 1u << cell;
        if (column + 1 < grid->size.columns) grid->not_last_column |= 1u << cell;
    }
}

void grid_plain(Grid *grid, Size size, const Rules *rules) {
    if (grid->size.rows == size.rows && grid->size.columns == size.columns) return;
    uint8_t head[SMALL_CELLS + 1];
    for (uint8_t cell = 0; cell <= SMALL_CELLS; cell++) head[cell] = cell;
    grid->size = size;
    link_cells(grid, size, head, rules);
    grid->is_narrow = grid->cells < VECTOR_CELLS && rules->neighbours == ALL_AROUND;
    if (grid->is_narrow) make_vector_masks(grid);
}

bool grid_of_tiles(Grid *grid, uint8_t *code, const Board *board, const Table *table,
                   const Rules *rules) {
    if (board->count > SMALL_CELLS) return false;
    const uint8_t cells = (uint8_t)board->count;
    uint8_t head[SMALL_CELLS + 1] = {0};
    unsigned tiles = 0;
    for (uint8_t cell = 0; cell < cells; cell++) {
        code[cell] = table_code(table, board->tiles[cell] & (JOINED - 1));
        if (code[cell] == UNCODED) return false;
        if (!(board->tiles[cell] & JOINED)) head[++tiles] = (uint8_t)(cell + 1);
    }
    grid->size = (Size){0, 0}, grid->is_narrow = false;
    link_cells(grid, board->size, head, rules);
    return true;
}
