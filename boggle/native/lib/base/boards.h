/* Boards as columns. boggle/columns/boards.py holds the same, and defines the codes. */
#ifndef BOGGLE_BOARDS_H
#define BOGGLE_BOARDS_H

#include "bytes.h"

enum { MAX_SIDE = 256, MAX_LETTERS = 64 };

typedef struct {
    uint32_t rows, columns;
} Size;

/* A letter's code point, or one of these. With JOINED, its tile goes on in the next code. */
typedef uint32_t TileCode;
enum { QU = 'q', LONE_Q = 'Q', BLOCKED = '.', JOINED = 1 << 30 };

typedef struct {
    const TileCode *tiles;
    const Start *starts;
    const Size *sizes;
    size_t count;
} Boards;

/* The same, while they are written. `starts` opens with a 0. */
typedef struct {
    Buffer tiles, starts, sizes;
} NewBoards;

/* Ends the board whose tiles were written last. */
static inline void end_board(NewBoards *boards, Size size) {
    add_start(&boards->starts, boards->tiles.size / sizeof(TileCode));
    buffer_add(&boards->sizes, &size, sizeof size);
}

/* Writes what a code spells: at most MAX_LETTER_BYTES. */
static inline uint8_t *put_spelling(uint8_t *out, TileCode code) {
    code &= JOINED - 1;
    if (code == QU) return *out++ = 'q', *out++ = 'u', out;
    return code == BLOCKED ? out : put_utf8(out, code == LONE_Q ? 'q' : code);
}

#endif
