/* The fast paths of the board readers: one for text, one for tables and one for JSON.
 *
 * The grammar's home is boggle/formats/boards/. Each of these takes boards until it meets one whose
 * reading is in any doubt, and returns the bytes that it has read. Python then reads that one, or
 * says what is wrong with it. Tests hold the two together. A zero byte follows every text. */
#ifndef BOGGLE_READ_BOARDS_H
#define BOGGLE_READ_BOARDS_H

#include "board_line.h"

struct BoardReader {
    NewBoards boards;
    Buffer lines, id_starts, id_text, id_kinds; /* the ids stay empty for text */
    uint64_t line;                              /* where the reading stands */
    Buffer scratch;
    Draft draft;
    uint8_t ways[MAX_SIDE][MAX_SIDE]; /* that are allowed, by size */
};

enum { MOST_BOARD_BYTES = 1 << 19 }; /* of one line or value; Python knows the true limit */

/* Starts a board of at most so many bytes. False if memory is short. */
static inline bool start_board(BoardReader *reader, size_t bytes) {
    draft_start(&reader->draft, buffer_room(&reader->boards.tiles, bytes * sizeof(TileCode)));
    return reader->draft.out != NULL;
}

static inline bool is_allowed(const BoardReader *reader, Size size, unsigned ways) {
    return (reader->ways[size.rows - 1][size.columns - 1] & ways) == ways;
}

/* Writes out each EITHER_Q of the last board, which starts at that byte. */
void spell_either_q(Buffer *tiles, size_t start);

static inline void keep_board(BoardReader *reader, Size size) {
    if (!reader->boards.starts.size) add_start(&reader->boards.starts, 0);
    const size_t start = reader->boards.tiles.size;
    buffer_ends_at(&reader->boards.tiles, reader->draft.out);
    if (reader->draft.tile_of['q'] == EITHER_Q) spell_either_q(&reader->boards.tiles, start);
    end_board(&reader->boards, size);
    add_number(&reader->lines, reader->line);
}

static inline void keep_id(BoardReader *reader, IdKind kind, Span text) {
    if (!reader->id_starts.size) add_start(&reader->id_starts, 0);
    buffer_add(&reader->id_text, text.bytes, text.size);
    add_start(&reader->id_starts, reader->id_text.size);
    buffer_add(&reader->id_kinds, &(uint8_t){(uint8_t)kind}, 1);
}

#endif
