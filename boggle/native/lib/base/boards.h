/* Writing boards, tile by tile. */
#ifndef BOGGLE_BOARDS_H
#define BOGGLE_BOARDS_H

#include "bytes.h"

/* Ends the board whose tiles were written last. */
static inline void end_board(NewBoards *boards, Size size) {
    add_start(&boards->starts, boards->tiles.size / sizeof(TileCode));
    buffer_add(&boards->sizes, &size, sizeof size);
}

static inline uint8_t *put_face(uint8_t *out, Span face) {
    if (face.size == sizeof(TileCode)) memcpy(out, face.bytes, sizeof(TileCode));
    else memcpy(out, face.bytes, face.size);
    return out + face.size;
}

/* The bytes of the longest of the faces; 0 if one of them is not whole tile codes. */
size_t widest_face(const Span *faces, size_t count);

/* Writes what a code spells: at most MAX_LETTER_BYTES. */
static inline uint8_t *put_spelling(uint8_t *out, TileCode code) {
    code &= JOINED - 1;
    if (code == QU) return *out++ = 'q', *out++ = 'u', out;
    return code == BLOCKED ? out : put_utf8(out, code == LONE_Q ? 'q' : code);
}

#endif
