#include "board.h"

#include <string.h>

Span board_next_tile(const uint8_t **at, const uint8_t *end) {
    const uint8_t *start = *at + (**at == '/'), *stop = start + 1;
    Span tile = {start, 1};
    if (*start == '(') {
        const uint8_t *close = memchr(start, ')', (size_t)(end - start));
        stop = close ? close + 1 : end;
        tile = (Span){start + 1, close ? (size_t)(close - start - 1) : 0};
    } else if (*start == 'q') {
        tile = (Span){(const uint8_t *)"qu", 2};
    } else if (*start == '.') {
        tile.size = 0;
    } else {
        while (stop < end && !starts_letter(*stop)) stop++;
        tile.size = (size_t)(stop - start);
    }
    *at = stop;
    return tile;
}

/* The usual case: every tile is one byte, so rows are found by arithmetic. */
static bool parse_simple(Board *board, const Table *table) {
    const uint8_t *text = board->text.bytes;
    size_t size = board->text.size, columns = 0, rows = 0, cell = 0;
    while (columns < size && text[columns] != '/') columns++;
    unsigned codes = 0;
    size_t at = 0;
    for (; at < size; at += columns + 1, rows++) {
        if (at + columns > size || cell + columns > SMALL_CELLS) return false;
        if (at + columns < size && text[at + columns] != '/') return false;
        for (size_t column = 0; column < columns; column++)
            codes |= board->code[cell++] = table->face_code[text[at + column]];
    }
    board->size = (Size){(unsigned)rows, (unsigned)columns};
    return cell && !(codes & UNCODED);
}

static bool parse_any(Board *board) {
    const uint8_t *at = board->text.bytes, *end = at + board->text.size;
    Size size = {0, 0};
    while (at < end) {
        unsigned columns = 0;
        for (; at < end && *at != '/'; columns++) board_next_tile(&at, end);
        if (!columns || columns > MAX_SIDE || (size.rows && columns != size.columns)) return false;
        size = (Size){size.rows + 1, columns};
        at += at < end;
    }
    board->size = size;
    return size.rows && size.rows <= MAX_SIDE;
}

bool board_parse(Board *board, const Table *table, Span text) {
    board->text = text;
    board->simple = parse_simple(board, table);
    return board->simple || parse_any(board);
}
