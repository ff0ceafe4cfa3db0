#include "checked_walk.h"

#include "word_search.h"

enum { EFFORT_A_CELL = 256 };
enum { SLOTS_A_CELL = 64 }; /* reading so many takes about as long as a cell walked depth first */

/* The table is made once the boards that lacked it have cost as much as making it will. */
static bool has_rare_words(Solver *solver, const Board *board) {
    if (solver->cells_without_rare <= solver->table.slots / SLOTS_A_CELL &&
        (solver->cells_without_rare += board->count) > solver->table.slots / SLOTS_A_CELL)
        solver->rare = rare_words_new(&solver->table);
    return solver->rare;
}

static inline uint8_t code_in(const Solver *solver, const RareWords *rare, TileCode tile) {
    const uint8_t code =
        tile < TABLED_TILES ? solver->table.tile_code[tile] : table_code(&solver->table, tile);
    return code != UNCODED ? code : rare ? rare_words_code(rare, tile) : NO_LETTER;
}

static void keep_if_on_board(Solver *solver, WordSearch *search, uint32_t word) {
    const uint32_t slot = word & SLOT_MASK;
    if (solver->seen[slot / 64] & cell_bit(slot % 64) || search->effort < 0 ||
        !word_is_on_board(search, table_word(&solver->table, slot)))
        return;
    solver->seen[slot / 64] |= cell_bit(slot % 64);
    solver->words[solver->count++] = word;
}

static void keep_rare_hits(Solver *solver, WordSearch *search, size_t hits) {
    for (size_t i = 0; i < hits && search->effort >= 0; i++) {
        const RareWord *rare = solver->rare->words + (solver->queue.hits[i] & SLOT_MASK);
        do keep_if_on_board(solver, search, rare->word);
        while (rare++->next_is_alike);
    }
}

static void keep_large_hits(Solver *solver, WordSearch *search, size_t hits) {
    uint32_t *hit = solver->queue.hits;
    size_t sure = 0;
    for (size_t i = 0; i < hits; i++)
        if (hit[i] >> LENGTH_SHIFT > SURE_TILES) keep_if_on_board(solver, search, hit[i]);
        else hit[sure++] = hit[i];
    solver_add_distinct(solver, hit, sure);
}

static WordSearch search_of(const Solver *solver, const Board *board) {
    return (WordSearch){board, solver->rules.neighbours, 0, board->count,
                        (ptrdiff_t)board->count * EFFORT_A_CELL};
}

static ptrdiff_t walk_small(Solver *solver, const Board *board, const RareWords *rare) {
    uint8_t code[SMALL_CELLS];
    memset(code, NO_LETTER, sizeof code);
    for (size_t cell = 0; cell < board->count; cell++)
        code[cell] = code_in(solver, rare, board->tiles[cell]);
    return solver->kernel->walk(&solver->queue, rare ? &rare->table : &solver->table, &solver->grid,
                                code);
}

ptrdiff_t walk_with_rare_words(Solver *solver, const Board *board) {
    if (board->count != board_cells(board) || !has_rare_words(solver, board)) return QUEUE_FULL;
    grid_plain(&solver->grid, board->size, &solver->rules);
    ptrdiff_t hits = walk_small(solver, board, solver->rare);
    if (hits == QUEUE_FULL) return QUEUE_FULL;
    WordSearch search = search_of(solver, board);
    solver->count = 0;
    keep_rare_hits(solver, &search, (size_t)hits);
    solver_forget_words(solver);
    if (search.effort < 0 || (hits = walk_small(solver, board, NULL)) == QUEUE_FULL ||
        (size_t)hits + solver->count > MAX_HITS)
        return QUEUE_FULL;
    memcpy(solver->queue.hits + hits, solver->words, solver->count * sizeof *solver->words);
    return hits + (ptrdiff_t)solver->count;
}

/* Adds the words of one table. */
static bool walk_large(Solver *solver, const Board *board, const RareWords *rare) {
    LargeGrid *grid = solver->large_grid;
    const TileCode *tile = board->tiles;
    for (unsigned row = 0; row < board->size.rows; row++)
        for (unsigned column = 0; column < board->size.columns; column++)
            grid->code[large_cell(row, column)] = code_in(solver, rare, *tile++);
    large_grid_link(grid, board->size, &solver->rules);

    WordSearch search = search_of(solver, board);
    for (; search.first < board->count; search.first = search.end) {
        search.end = search.first + STARTS_AT_ONCE;
        if (search.end > board->count) search.end = board->count;
        const size_t paths = large_grid_start(grid, &solver->queue, search.first, search.end);
        const ptrdiff_t hits = solver->kernel->walk_large(
            &solver->queue, rare ? &rare->table : &solver->table, grid, paths);
        if (hits == QUEUE_FULL || may_be_too_costly(solver, board)) return false;
        (rare ? keep_rare_hits : keep_large_hits)(solver, &search, (size_t)hits);
        if (search.effort < 0) return false;
    }
    return true;
}

ptrdiff_t walk_large_board(Solver *solver, const Board *board) {
    const bool complete = solver->table.complete;
    if (board->count != board_cells(board) || board->size.rows > MAX_SIDE ||
        board->size.columns > MAX_SIDE || !(complete || has_rare_words(solver, board)))
        return QUEUE_FULL;
    if (!solver->large_grid && !(solver->large_grid = calloc(1, sizeof(LargeGrid))))
        return QUEUE_FULL;
    solver->count = 0;
    const bool walked =
        walk_large(solver, board, NULL) && (complete || walk_large(solver, board, solver->rare));
    solver_forget_words(solver);
    return walked ? (ptrdiff_t)solver->count : QUEUE_FULL;
}
