#include "plain.h"

#include <string.h>

enum { LOWER_CASE = 0x20, MAX_SCORE_DIGITS = 12 };

static bool is_tile(uint8_t byte) {
    return (uint8_t)((byte | LOWER_CASE) - 'a') < 26 || byte == '.';
}

static size_t count_tiles(const uint8_t *at) {
    size_t count = 0;
    while (is_tile(at[count])) count++;
    return count;
}

/* Where the next line starts, if only a score is left on this one. */
static const uint8_t *line_end(const uint8_t *at) {
    if (*at == ':' || *at == '\t') {
        at += at[0] == ':' && at[1] == ' ' ? 2 : 1;
        const uint8_t *digits = at;
        while (*at >= '0' && *at <= '9') at++;
        if (at == digits || at - digits > MAX_SCORE_DIGITS) return NULL;
    }
    return *at == '\n' ? at + 1 : NULL;
}

static uint8_t *write_rows(uint8_t *out, const uint8_t *tiles, Size size, size_t stride) {
    for (unsigned row = 0; row < size.rows; row++, tiles += stride) {
        for (unsigned column = 0; column < size.columns; column++)
            *out++ = tiles[column] | LOWER_CASE; /* which leaves a full stop as it is */
        *out++ = '/';
    }
    out -= size.rows > 1;
    *out++ = '\n';
    return out;
}

static Size square_of(size_t tiles) {
    for (unsigned side = 3; side <= 6; side++)
        if (tiles == side * side) return (Size){side, side};
    return (Size){0, 0};
}

PlainRun plain_run(Span text, Size given, uint8_t *out) {
    /* Scans stop at a newline, so none needs a bound once the text ends in one. */
    while (text.size && text.bytes[text.size - 1] != '\n') text.size--;
    const uint8_t *line = text.bytes, *end = line + text.size;
    uint8_t *start = out;
    size_t boards = 0;
    for (; line < end; boards++) {
        size_t tiles = count_tiles(line), stride;
        const uint8_t *at = line + tiles;
        Size size;
        if (!tiles) break;
        if (*at == '/') {
            if (tiles > MAX_SIDE) break;
            size = (Size){1, (unsigned)tiles};
            for (; size.rows < MAX_SIDE && *at == '/' && count_tiles(at + 1) == tiles; size.rows++)
                at += tiles + 1;
            at += size.rows == 1;
            stride = tiles + 1;
        } else {
            size = given.rows ? given : square_of(tiles);
            if (tiles != size.rows * size.columns || tiles < 3) break;
            stride = size.columns;
        }
        const uint8_t *next = line_end(at);
        if (!next) break;
        out = write_rows(out, line, size, stride);
        line = next;
    }
    return (PlainRun){(size_t)(line - text.bytes), (size_t)(out - start), boards};
}
