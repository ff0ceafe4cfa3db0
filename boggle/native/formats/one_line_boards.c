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

/* Skips rows joined by slashes. Zeros unless they make a board. */
static Size skip_rows(const uint8_t **at) {
    const size_t columns = skip_row(at);
    if (!columns || columns > MAX_SIDE || **at != '/') return (Size){0, 0};
    uint32_t rows = 1;
    for (; **at == '/'; rows++) {
        ++*at;
        size_t tiles = skip_row(at);
        if (!tiles && rows == 1) break;
        if (tiles != columns || rows == MAX_SIDE) return (Size){0, 0};
    }
    return (Size){rows, (uint32_t)columns};
}

/* Setting the bit leaves a full stop as it is. */
static TileCode *put_tiles(TileCode *out, const uint8_t *at, const uint8_t *end) {
    for (; at < end; at++) {
        if (*at == '(') {
            while (*++at != ')')
                *out++ = JOINED | ((*at | LOWER_CASE) == 'q' ? LONE_Q : *at | LOWER_CASE);
            out[-1] ^= JOINED;
        } else {
            *out = *at | LOWER_CASE;
            out += *at != '/';
        }
    }
    return out;
}

static Size square_of(size_t tiles) {
    for (unsigned side = 3; side <= 6; side++)
        if (tiles == side * side) return (Size){side, side};
    return (Size){0, 0};
}

size_t read_one_line_boards(Span text, Size given, NewBoards *boards) {
    /* Scans stop at a newline, so none needs a bound once the text ends in one. */
    while (text.size && text.bytes[text.size - 1] != '\n') text.size--;
    const uint8_t *line = text.bytes, *end = line + text.size;
    TileCode *restrict out = buffer_room(&boards->tiles, text.size * sizeof *out);
    while (out && line < end) {
        const size_t tiles = count_tiles(line);
        const uint8_t *next = line_end(line + tiles), *at = line;
        Size size = given.rows ? given : square_of(tiles);
        if (next) {
            if (tiles != size.rows * size.columns || tiles < 3) break;
            for (size_t i = 0; i < tiles; i++) *out++ = line[i] | LOWER_CASE;
        } else {
            if (!(size = skip_rows(&at)).rows || !(next = line_end(at))) break;
            out = put_tiles(out, line, at);
        }
        buffer_ends_at(&boards->tiles, out);
        end_board(boards, size);
        line = next;
    }
    return (size_t)(line - text.bytes);
}
