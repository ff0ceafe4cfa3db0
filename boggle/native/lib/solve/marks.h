/* Reads a tile's marks from its codes, as in `-ing=9:2l:3w`. boggle/rules/tiles.py writes them. */
#ifndef BOGGLE_MARKS_H
#define BOGGLE_MARKS_H

#include "../kernels/board.h"

typedef struct {
    uint32_t value; /* in place of its letters' values */
    uint8_t letter_bonus, word_bonus;
    bool has_value, only_starts, only_ends;
} Marks;

typedef struct {
    const TileCode *letters, *end; /* of its spellings, with OR_MARK between them */
    Marks marks;
} MarkedTile;

static inline TileCode unjoined(TileCode code) { return code & (JOINED - 1); }

static inline bool changes_points(Marks marks) {
    return marks.has_value || marks.letter_bonus > 1 || marks.word_bonus > 1;
}

/* Takes one tile of an open board. */
static inline MarkedTile take_tile(const TileCode **codes) {
    const TileCode *at = *codes, *stop = at;
    while (*stop++ & JOINED) {
    }
    *codes = stop;
    MarkedTile tile = {at, stop, {.letter_bonus = 1, .word_bonus = 1}};
    if (stop == at + 1) return tile;

    Marks *marks = &tile.marks;
    tile.letters = at += marks->only_ends = unjoined(*at) == AFFIX_MARK;
    while (at < stop && unjoined(*at) != AFFIX_MARK && unjoined(*at) != VALUE_MARK &&
           unjoined(*at) != BONUS_MARK)
        at++;
    tile.end = at;
    at += marks->only_starts = at < stop && unjoined(*at) == AFFIX_MARK;
    marks->has_value = at < stop && unjoined(*at) == VALUE_MARK;
    for (at += marks->has_value; at < stop && unjoined(*at) != BONUS_MARK; at++)
        marks->value = 10 * marks->value + unjoined(*at) - '0';
    for (; stop - at >= 3; at += 3)
        *(unjoined(at[2]) == 'l' ? &marks->letter_bonus : &marks->word_bonus) =
            (uint8_t)(at[1] - '0');
    return tile;
}

#endif
