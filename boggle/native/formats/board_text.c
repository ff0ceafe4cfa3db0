#include "board_text.h"

enum { MOST_BYTES_A_CODE = MAX_LETTER_BYTES + sizeof "()/" - 1 };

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

static uint8_t *put_board(uint8_t *restrict out, const TileCode *code, size_t count, Size size) {
    TileCode odd = count != size.rows * size.columns;
    for (size_t i = 0; i < count; i++) odd |= code[i] >> 7 | (code[i] == LONE_Q);
    if (odd) return put_any(out, code, code + count, size);
    for (uint32_t row = 0; row < size.rows; row++, *out++ = '/')
        for (uint8_t *end = out + size.columns; out != end;) {
            *out++ = (uint8_t)*code++;
            __asm__(""); /* rows are too short for the vector loop that the compiler would make */
        }
    return out;
}

void write_boards(const Boards *boards, Buffer *starts, Buffer *text) {
    add_start(starts, 0);
    for (size_t i = 0; i < boards->count; i++) {
        const size_t count = (size_t)(boards->starts[i + 1] - boards->starts[i]);
        uint8_t *out = buffer_room(text, count * MOST_BYTES_A_CODE);
        if (!out) return;
        out = put_board(out, boards->tiles + boards->starts[i], count, boards->sizes[i]);
        buffer_ends_at(text, out - (boards->sizes[i].rows > 1));
        add_start(starts, text->size);
    }
}
