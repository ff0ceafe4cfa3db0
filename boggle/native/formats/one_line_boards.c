#include "one_line_boards.h"

enum { LOWER_CASE = 0x20, MAX_SCORE_DIGITS = 12 };

static bool is_letter(uint8_t byte) { return (uint8_t)((byte | LOWER_CASE) - 'a') < 26; }
static bool is_tile(uint8_t byte) { return is_letter(byte) || byte == '.'; }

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

/* Skips the tiles of a row, which may stand in parentheses, and counts them. */
static size_t skip_row(const uint8_t **at) {
    for (size_t tiles = 0;; tiles++) {
        size_t run = count_tiles(*at), letters = 0;
        *at += run, tiles += run;
        if (**at != '(') return tiles;
        const uint8_t *inside = *at + 1;
        while (is_letter(inside[letters])) letters++;
        /* Only tiles that the canonical form writes so: not (a), and not (qu). */
        bool after_q = (inside[0] | LOWER_CASE) == 'q';
        bool has_shorthand =
            letters == 1 ? !after_q : letters == 2 && after_q && (inside[1] | LOWER_CASE) == 'u';
        if (!letters || letters > MAX_LETTERS || inside[letters] != ')' || has_shorthand)
            return tiles;
        *at = inside + letters + 1;
    }
}

/* Skips rows joined by slashes. False unless they make a board. */
static bool skip_rows(const uint8_t **at) {
    const size_t columns = skip_row(at);
    if (!columns || columns > MAX_SIDE || **at != '/') return false;
    for (size_t rows = 1; **at == '/'; rows++) {
        ++*at;
        size_t tiles = skip_row(at);
        if (!tiles && rows == 1) return true;
        if (tiles != columns || rows == MAX_SIDE) return false;
    }
    return true;
}

/* Setting the bit leaves slashes, full stops and parentheses as they are. */
static uint8_t *write_lower(uint8_t *out, const uint8_t *text, size_t size) {
    for (size_t i = 0; i < size; i++) out[i] = text[i] | LOWER_CASE;
    return out + size;
}

static uint8_t *write_rows(uint8_t *out, const uint8_t *tiles, Size size) {
    for (unsigned row = 0; row < size.rows; row++, tiles += size.columns) {
        for (unsigned column = 0; column < size.columns; column++)
            *out++ = tiles[column] | LOWER_CASE;
        *out++ = '/';
    }
    return out - (size.rows > 1);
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
        const size_t tiles = count_tiles(line);
        const uint8_t *next = line_end(line + tiles), *at = line;
        if (next) {
            Size size = given.rows ? given : square_of(tiles);
            if (tiles != size.rows * size.columns || tiles < 3) break;
            out = write_rows(out, line, size);
        } else {
            if (!skip_rows(&at) || !(next = line_end(at))) break;
            out = write_lower(out, line, (size_t)(at - line));
        }
        *out++ = '\n';
        line = next;
    }
    return (PlainRun){(size_t)(line - text.bytes), (size_t)(out - start), boards};
}
