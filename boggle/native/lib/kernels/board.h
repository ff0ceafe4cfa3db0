/* One board of a batch, with what a dictionary makes of its tiles. */
#ifndef BOGGLE_BOARD_H
#define BOGGLE_BOARD_H

#include "../table/table.h"

enum { SMALL_CELLS = 64 };
enum { OR_MARK = '|', AFFIX_MARK = '-', VALUE_MARK = '=', BONUS_MARK = ':' };

typedef struct {
    const TileCode *tiles;
    size_t count; /* of tile codes */
    Size size;
    /* At most 64 cells, each a letter, Qu or blocked, and each with a code in the table. */
    bool simple;
    bool a_to_z;               /* simple, and no cell is a lone Q or outside ASCII */
    bool special;              /* some tile has a mark */
    uint8_t code[SMALL_CELLS]; /* of a simple board's cells */
} Board;

/* A row and a column: two bytes, in that order. */
typedef uint16_t Place;

static inline Place place_of(unsigned row, unsigned column) { return (Place)(column << 8 | row); }

/* False if the tiles do not fill the size. */
bool board_open(Board *board, const Table *table, const TileCode *tiles, size_t count, Size size);

static inline unsigned board_cells(const Board *board) {
    return board->size.rows * board->size.columns;
}

#endif
