/* The tiles on a line, or in a cell or string, as boggle/formats/boards/line.py reads them.
 *
 * Tiles are written straight to where the board will stand. An unspaced `qu` is first taken as two
 * tiles, and closed up later if only that fits. Whatever returns false or NULL here is no verdict:
 * it leaves the text to Python. */
#ifndef BOGGLE_BOARD_LINE_H
#define BOGGLE_BOARD_LINE_H

#include "../base/boards.h"
#include "json.h"

enum { MAX_UNSIZED_SIDE = 8 };

typedef struct {
    TileCode *start, *end;
    size_t tiles;
    bool is_spaced; /* then no two tiles close up */
} Row;

typedef struct {
    Size given;              /* for boards that do not show their rows; or zeros */
    const uint16_t *tile_of; /* by code point; 0 for one that is not known to be a tile */
    TileCode *out;           /* has room for a code for each byte of the text */
    bool may_close_up;       /* every q and u so far was written as just that */
    bool has_number, has_slash, has_cells; /* on the last line */
    size_t rows;
    Row row[MAX_SIDE];
} Draft;

static inline void draft_start(Draft *draft, TileCode *out) {
    draft->out = out, draft->rows = 0, draft->may_close_up = true;
}

/* Texts run up to `end`, where a byte stands that is no part of a tile. */

typedef enum { UNREAD, NO_TILES, TILES, TILES_AND_NUMBER, ROWS } LineKind;

/* Adds the line's tiles as one row, or its rows if it shows them. */
LineKind draft_line(Draft *draft, At at, At end);

/* Adds one spaced tile, to a new row or to the last. */
bool draft_tile(Draft *draft, Span text, bool starts_row);

/* Can the row be read as so many tiles? */
bool row_fits(const Draft *draft, const Row *row, size_t tiles);

/* The size of the board that the rows make, or that the one row fills; or zeros. */
Size settle_rows(Draft *draft);
Size settle_tiles(Draft *draft);

/* The size of the whole board on a line; or zeros. */
Size draft_board(Draft *draft, At at, At end);

#endif
