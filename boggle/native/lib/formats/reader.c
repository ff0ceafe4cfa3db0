/* A reader of boards, from the outside. */
#include "read_boards.h"

Size read_one_board(Span line, const uint16_t *tile_of, TileCode *tiles, size_t *count) {
    Draft draft;
    draft.given = (Size){0, 0}, draft.tile_of = tile_of;
    draft_start(&draft, tiles);
    const Size size = draft_board(&draft, line.bytes, line.bytes + line.size);
    *count = (size_t)(draft.out - tiles);
    for (size_t i = 0; tile_of['q'] == EITHER_Q && i < *count; i++)
        if (tiles[i] == EITHER_Q) return (Size){0, 0}; /* there is no room to write it out */
    return size;
}

void spell_either_q(Buffer *tiles, size_t start) {
    static const TileCode either[] = {LONE_Q | JOINED, '|' | JOINED, LONE_Q | JOINED, 'u'};
    const size_t first = start / sizeof(TileCode), end = tiles->size / sizeof(TileCode);
    size_t more = 0;
    for (size_t i = first; i < end; i++)
        more += ((const TileCode *)(const void *)tiles->bytes)[i] == EITHER_Q ? 3 : 0;
    if (!more || !buffer_room(tiles, more * sizeof(TileCode))) return;
    TileCode *in = (TileCode *)(void *)tiles->bytes + end, *out = in + more;
    buffer_ends_at(tiles, out);
    while (out > in)
        if (*--in == EITHER_Q) memcpy(out -= 4, either, sizeof either);
        else *--out = *in;
}

BoardReader *board_reader_new(Size given, const uint16_t *tile_of) {
    BoardReader *reader = calloc(1, sizeof *reader);
    if (reader) reader->draft.given = given, reader->draft.tile_of = tile_of;
    return reader;
}

void board_reader_free(BoardReader *reader) {
    if (!reader) return;
    for (BoardColumn i = 0; i < BOARD_COLUMNS; i++) free(board_reader_column(reader, i)->bytes);
    free(reader->scratch.bytes), free(reader);
}

uint64_t *board_reader_line(BoardReader *reader) { return &reader->line; }

void board_reader_allow(BoardReader *reader, Size size, unsigned ways) {
    if (size.rows - 1 < MAX_SIDE && size.columns - 1 < MAX_SIDE)
        reader->ways[size.rows - 1][size.columns - 1] |= (uint8_t)ways;
}

Buffer *board_reader_column(BoardReader *reader, BoardColumn column) {
    Buffer *const columns[BOARD_COLUMNS] = {
        &reader->boards.tiles, &reader->boards.starts, &reader->boards.sizes, &reader->lines,
        &reader->id_starts,    &reader->id_text,       &reader->id_kinds};
    return columns[column];
}

void board_reader_take(BoardReader *reader, Buffer columns[BOARD_COLUMNS]) {
    if (!reader->boards.starts.size) add_start(&reader->boards.starts, 0);
    for (BoardColumn i = 0; i < BOARD_COLUMNS; i++) {
        Buffer *own = board_reader_column(reader, i);
        columns[i] = *own, *own = (Buffer){0};
    }
}
