#include "bonus_walk.h"

#include "checked_walk.h"
#include "marks.h"

/* A cell's worth is its value, above a bit of its own if it has a word bonus. So worths add up. */
enum { BONUS_BITS = 8, BONUS_SETS = 1 << BONUS_BITS };

typedef struct {
    TileCode tiles[SMALL_CELLS]; /* without their marks */
    uint32_t worth[SMALL_CELLS];
    uint64_t bonus[BONUS_SETS]; /* of each set of those bits */
    bool by_values;
} Worths;

/* A letter, Qu or BLOCKED; or 0, if the tile spells more than that. */
static TileCode plain_code(MarkedTile tile) {
    const TileCode first = unjoined(*tile.letters);
    if (tile.marks.only_starts || tile.marks.only_ends || first == ANY_LETTER) return 0;
    if (tile.end == tile.letters + 1) return first;
    return tile.end == tile.letters + 2 && first == LONE_Q && unjoined(tile.letters[1]) == 'u' ? QU
                                                                                               : 0;
}

static uint32_t value_of_code(const Values *values, TileCode code) {
    if (code < TABLED_TILES && code != QU && code != LONE_Q) return values->tabled[code];
    uint8_t text[MAX_LETTER_BYTES];
    const Span letters = {text, (size_t)(put_spelling(text, code) - text)};
    return value_of_part(values, letters, 0, letters.size);
}

static bool read_worths(Worths *worths, const Board *board, const Values *values) {
    const TileCode *codes = board->tiles;
    uint64_t total = 0;
    unsigned sets = 1;
    bool needs_values = false;
    worths->bonus[0] = 1, worths->by_values = letters_have_values(&values->scoring);
    for (unsigned cell = 0; cell < board_cells(board); cell++) {
        const MarkedTile tile = take_tile(&codes);
        const Marks marks = tile.marks;
        const TileCode code = worths->tiles[cell] = plain_code(tile);
        /* Where qu has a value, that of a lone Q depends on the tile after it. */
        if (!code || (code == LONE_Q && values->scoring.qu >= 0)) return false;
        const uint32_t value =
            (marks.has_value ? marks.value : value_of_code(values, code)) * marks.letter_bonus;
        total += value, worths->worth[cell] = value << BONUS_BITS;
        worths->by_values |= marks.has_value, needs_values |= marks.letter_bonus > 1;
        if (marks.word_bonus == 1) continue;
        if (sets == BONUS_SETS) return false;
        for (unsigned set = 0; set < sets; set++)
            worths->bonus[sets + set] = worths->bonus[set] * marks.word_bonus;
        worths->worth[cell] |= sets, sets *= 2;
    }
    return total <= UINT32_MAX >> BONUS_BITS && (worths->by_values || !needs_values);
}

/* False if a word has too many points. */
static inline bool keep_best(Solver *solver, const Worths *worths, size_t count, unsigned bytes) {
    uint32_t sums[SMALL_CELLS / 8][256];
    for (unsigned byte = 0; byte < bytes; byte++) {
        sums[byte][0] = 0;
#pragma GCC unroll 8
        for (unsigned bit = 0; bit < 8; bit++) {
            if (8 * byte + bit >= solver->grid.cells) break;
            for (unsigned set = 0; set < 1u << bit; set++)
                sums[byte][(1u << bit) + set] = sums[byte][set] + worths->worth[8 * byte + bit];
        }
    }
    const Queue *queue = &solver->queue;
    const Scoring *scoring = &solver->values.scoring;
    uint32_t *restrict best = solver->best;
    uint64_t any = 0;
    for (size_t i = 0; i < count; i++) best[queue->hits[i] & SLOT_MASK] = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t slot = queue->hits[i] & SLOT_MASK, letters = queue->hits[i] >> LENGTH_SHIFT;
        uint32_t sum = 0;
        for (unsigned byte = 0; byte < bytes; byte++)
            sum += sums[byte][queue->hit_cells[byte / 4][i] >> byte % 4 * 8 & 255];
        const uint64_t bonus = worths->bonus[sum % BONUS_SETS], base = scoring->by_length[letters];
        const uint64_t points =
            worths->by_values
                ? (sum >> BONUS_BITS) * bonus * scoring->factor[letters] / FACTOR_UNIT + base
                : base * bonus;
        any |= points;
        best[slot] = (uint32_t)points > best[slot] ? (uint32_t)points : best[slot];
    }
    return any <= UINT32_MAX;
}

ptrdiff_t walk_with_bonuses(Solver *solver, const Board *board) {
    const unsigned cells = board_cells(board);
    Worths worths;
    Board plain = {0};
    if (cells > SMALL_CELLS || !read_worths(&worths, board, &solver->values) ||
        !board_open(&plain, &solver->table, worths.tiles, cells, board->size) || !plain.simple ||
        has_word_of_one_tile(solver, &plain))
        return QUEUE_FULL;
    grid_plain(&solver->grid, plain.size, &solver->rules);
    solver->queue.visits = 0, solver->queue.keeps_cells = true;
    const ptrdiff_t hits =
        solver->kernel->walk(&solver->queue, &solver->table, &solver->grid, plain.code);
    solver->queue.keeps_cells = false;
    if (hits == QUEUE_FULL || may_be_too_costly(solver, &plain)) return QUEUE_FULL;
    const bool fits = cells < VECTOR_CELLS ? keep_best(solver, &worths, (size_t)hits, 4)
                                           : keep_best(solver, &worths, (size_t)hits, 8);
    return fits ? hits : QUEUE_FULL;
}
