/* Boards as text. Every board reaches the C as a line in the canonical form. */
#ifndef BOGGLE_BOARD_H
#define BOGGLE_BOARD_H

#include "table.h"

enum { MAX_SIDE = 256, SMALL_CELLS = 64 };

typedef struct {
    unsigned rows, columns;
} Size;

typedef struct {
    Span text;
    Size size;
    /* At most 64 cells, each a letter from a to z, Qu or blocked, and each with a code. */
    bool simple;
    uint8_t code[SMALL_CELLS]; /* of a simple board's cells */
} Board;

/* False if `text` is no canonical board. */
bool board_parse(Board *board, const Table *table, Span text);

/* What the next tile of a parsed board spells: nothing, if it is blocked. */
Span board_next_tile(const uint8_t **at, const uint8_t *end);

static inline unsigned board_cells(const Board *board) {
    return board->size.rows * board->size.columns;
}

static inline bool starts_letter(uint8_t byte) { return (byte & 0xC0) != 0x80; }

#endif
