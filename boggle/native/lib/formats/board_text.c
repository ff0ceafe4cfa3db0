/* Writes boards in their canonical form. boggle/rules/board.py defines it. */
#include "../base/boards.h"

enum { MOST_BYTES_A_CODE = MAX_LETTER_BYTES + sizeof "()/" - 1, SHORT_ROW = 16 };

static uint8_t *put_any(uint8_t *out, const TileCode *code, const TileCode *end, Size size) {
    for (uint32_t column = 0; code < end; code++) {
        if (*code & JOINED || *code == LONE_Q) {
            *out++ = '(';
            while (*code & JOINED && code + 1 < end) out = put_spelling(out, *code++);
            out = put_spelling(out, *code);
            *out++ = ')';
        } else {
            out = put_utf8(out, *code);
        }
        if (++column == size.columns) *out++ = '/', column = 0;
    }
    return out;
}

/* Makes a byte of each code. False if any would not be a tile's canonical form. */
static bool narrow(uint8_t *restrict letters, const TileCode *codes, size_t count) {
    TileCode any = 0;
    uint8_t lone_q = 0;
    for (size_t i = 0; i < count; i++) any |= codes[i], letters[i] = (uint8_t)codes[i];
    for (size_t i = 0; i < count; i++) lone_q |= letters[i] == LONE_Q;
    return any < 0x80 && !lone_q;
}

/* A short row is copied in full and cut. */
static uint8_t *put_rows(uint8_t *out, const uint8_t *letters, Size size) {
    for (uint32_t row = 0; row < size.rows; row++, letters += size.columns) {
        memcpy(out, letters, SHORT_ROW);
        out += size.columns;
        *out++ = '/';
    }
    return out;
}

void write_boards(const Boards *boards, Buffer *starts, Buffer *text) {
    const size_t first = (size_t)boards->starts[0],
                 codes = (size_t)boards->starts[boards->count] - first;
    uint8_t *letters = malloc(codes + SHORT_ROW);
    const bool is_plain = letters && narrow(letters, boards->tiles + first, codes);
    add_start(starts, 0);
    for (size_t i = 0; i < boards->count; i++) {
        const size_t start = (size_t)boards->starts[i],
                     count = (size_t)boards->starts[i + 1] - start;
        const Size size = boards->sizes[i];
        uint8_t *out = buffer_room(text, count * MOST_BYTES_A_CODE + SHORT_ROW);
        if (!out) break;
        if (is_plain && size.columns <= SHORT_ROW && count == size.rows * size.columns)
            out = put_rows(out, letters + start - first, size);
        else out = put_any(out, boards->tiles + start, boards->tiles + start + count, size);
        buffer_ends_at(text, out - (size.rows > 1));
        add_start(starts, text->size);
    }
    free(letters);
}
