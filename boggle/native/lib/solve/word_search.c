#include "word_search.h"

#include "../base/neighbours.h"

typedef struct {
    WordSearch *search;
    unsigned letters;
    TileCode letter[MAX_LETTERS + 1]; /* q as LONE_Q, and a zero behind the last */
    size_t path[MAX_LETTERS];
} Attempt;

/* How many of the letters a tile spells; 0 if it does not fit. */
static inline unsigned spelled_by(TileCode tile, const TileCode *letter) {
    if (tile != QU) return tile == letter[0];
    return letter[0] == LONE_Q && letter[1] == 'u' ? 2 : 0;
}

/* With `cell` behind its first `tiles` cells, the path would spell `spelled` letters. */
static bool goes_on(Attempt *attempt, size_t cell, unsigned tiles, unsigned spelled) {
    if (--attempt->search->effort < 0) return false;
    for (unsigned i = 0; i < tiles; i++)
        if (attempt->path[i] == cell) return false;
    if (spelled == attempt->letters) return true;
    attempt->path[tiles] = cell;
    const Board *board = attempt->search->board;
    uint32_t near[MOST_NEIGHBOURS];
    const unsigned count =
        cells_touching(board->size, attempt->search->neighbours, (uint32_t)cell, near);
    for (unsigned i = 0; i < count; i++) {
        const unsigned more = spelled_by(board->tiles[near[i]], attempt->letter + spelled);
        if (more && goes_on(attempt, near[i], tiles + 1, spelled + more)) return true;
    }
    return false;
}

bool word_is_on_board(WordSearch *search, Span word) {
    Attempt attempt;
    attempt.search = search, attempt.letters = 0;
    for (const uint8_t *at = word.bytes, *end = at + word.size; at < end;) {
        if (attempt.letters == MAX_LETTERS) return false;
        const uint32_t letter = take_utf8(&at, end);
        attempt.letter[attempt.letters++] = letter == 'q' ? LONE_Q : letter;
    }
    attempt.letter[attempt.letters] = 0;
    search->effort -= (ptrdiff_t)(search->end - search->first) / 8 + 1; /* eight cells a step */
    for (size_t cell = search->first; cell < search->end; cell++) {
        const unsigned spelled = spelled_by(search->board->tiles[cell], attempt.letter);
        if (spelled && goes_on(&attempt, cell, 0, spelled)) return true;
    }
    return false;
}
