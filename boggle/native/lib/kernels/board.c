#include "board.h"

static bool has_marks(const TileCode *tiles, size_t count) {
    int any = 0;
    for (size_t i = 0; i < count; i++) {
        const TileCode code = tiles[i] & (JOINED - 1);
        any |= (code == ANY_LETTER) | (code == OR_MARK) | (code == AFFIX_MARK) |
               (code == VALUE_MARK) | (code == BONUS_MARK);
    }
    return any;
}

bool board_open(Board *restrict board, const Table *table, const TileCode *tiles, size_t count,
                Size size) {
    board->tiles = tiles, board->count = count, board->size = size;
    TileCode any = 0, lone_q = 0;
    size_t joined = 0;
    for (size_t i = 0; i < count; i++)
        any |= tiles[i], lone_q |= tiles[i] == LONE_Q, joined += (tiles[i] & JOINED) != 0;
    if (!count || count - joined != board_cells(board) || tiles[count - 1] & JOINED) return false;

    unsigned codes = 0;
    if (joined || count > SMALL_CELLS) codes = UNCODED;
    else if (any < TABLED_TILES)
        for (size_t i = 0; i < count; i++) codes |= board->code[i] = table->tile_code[tiles[i]];
    else
        for (size_t i = 0; i < count; i++) codes |= board->code[i] = table_code(table, tiles[i]);
    board->simple = !(codes & UNCODED);
    board->a_to_z = board->simple && any < 0x80 && !lone_q;
    board->special = !board->simple && has_marks(tiles, count);
    return true;
}
