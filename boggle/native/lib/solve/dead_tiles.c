/* A few words cover most of a board. So a word's paths are followed only if one of its letters is
 * on a tile that is still dead, and that tile touches the letters before and after it.
 *
 * Letters are told apart by their marks: the bytes of their UTF-8, less any lead byte. */
#include "dead_tiles.h"

enum { MOST_EFFORT = 1 << 18, FIRST_LEAD_BYTE = 0xC0, SHORT_WORD = 6 };

typedef struct {
    uint64_t with_mark[256]; /* the tiles that hold it */
    uint64_t near_mark[256]; /* those whose marks can stand next to it on a path */
    const uint64_t *neighbours;
    Span spells[SMALL_CELLS];
    uint8_t spellings[SMALL_CELLS * MAX_LETTER_BYTES];
    uint64_t dead;
    ptrdiff_t effort;
} Cover;

static bool is_mark(uint8_t byte) { return byte < FIRST_LEAD_BYTE; }

static void cover_start(Cover *cover, const Board *board) {
    memset(cover->with_mark, 0, sizeof cover->with_mark);
    memset(cover->near_mark, 0, sizeof cover->near_mark);
    cover->dead = 0, cover->effort = MOST_EFFORT;
    const TileCode *code = board->tiles;
    uint8_t *out = cover->spellings;
    for (unsigned tile = 0; tile < board_cells(board); tile++) {
        const uint8_t *start = out;
        do out = put_spelling(out, *code);
        while (*code++ & JOINED);
        cover->spells[tile] = (Span){start, (size_t)(out - start)};
        const bool has_one_mark = out - start <= 1 + (out > start && !is_mark(*start));
        for (const uint8_t *at = start; at < out; at++) {
            if (!is_mark(*at)) continue;
            cover->dead |= cell_bit(tile);
            cover->with_mark[*at] |= cell_bit(tile);
            cover->near_mark[*at] |= cover->neighbours[tile] | (has_one_mark ? 0 : cell_bit(tile));
        }
    }
    cover->near_mark['"'] = UINT64_MAX; /* which ends a word in its slot */
}

/* No path of the word has a tile outside these. */
static uint64_t possible_tiles(const Cover *cover, Span word) {
    uint64_t tiles = 0, last = 0, near_last = UINT64_MAX;
    for (size_t i = 0; i < word.size; i++) {
        const uint8_t mark = word.bytes[i];
        if (!is_mark(mark)) continue;
        tiles |= last & cover->near_mark[mark];
        last = cover->with_mark[mark] & near_last, near_last = cover->near_mark[mark];
    }
    return tiles | last;
}

/* The same for a short word of ASCII in its slot, with no branch on its length. */
static uint64_t possible_tiles_of_short(const Cover *cover, const uint8_t *word) {
    uint64_t tiles = 0, near_last = UINT64_MAX;
#pragma GCC unroll 8
    for (unsigned i = 0; i < SHORT_WORD; i++) {
        tiles |= cover->with_mark[word[i]] & near_last & cover->near_mark[word[i + 1]];
        near_last = cover->near_mark[word[i]];
    }
    return tiles;
}

/* Follows every way to spell `rest` that starts in `open` and goes on in `unused`. */
static void follow(Cover *cover, Span rest, uint64_t open, uint64_t unused, uint64_t path) {
    const uint8_t mark = rest.bytes[!is_mark(rest.bytes[0])];
    if (--cover->effort < 0) return;
    for (open &= unused & cover->with_mark[mark]; open; open &= open - 1) {
        const unsigned tile = lowest_cell(open);
        const Span spells = cover->spells[tile];
        size_t same = 0;
        while (same < spells.size && same < rest.size && spells.bytes[same] == rest.bytes[same])
            same++;
        if (same < spells.size) continue;
        const uint64_t bit = cell_bit(tile);
        if (same == rest.size) cover->dead &= ~(path | bit);
        else
            follow(cover, (Span){rest.bytes + same, rest.size - same}, cover->neighbours[tile],
                   unused ^ bit, path | bit);
    }
}

bool count_dead_tiles(Solver *solver, const Board *board) {
    Cover cover;
    cover.neighbours = solver->grid.touching;
    cover_start(&cover, board);
    for (size_t i = 0; i < solver->count; i++)
        __builtin_prefetch(table_entry(&solver->table, solver->words[i]));
    for (size_t i = 0; i < solver->count && cover.dead; i++) {
        const Span word = table_word(&solver->table, solver->words[i]);
        const uint64_t tiles = board->a_to_z && word.size <= SHORT_WORD
                                   ? possible_tiles_of_short(&cover, word.bytes)
                                   : possible_tiles(&cover, word);
        if (tiles & cover.dead) follow(&cover, word, tiles, tiles, 0);
    }
    solver->dead_tiles = (unsigned)__builtin_popcountll(cover.dead);
    return cover.effort >= 0 || !cover.dead;
}
