/* Branch and bound over a class of boards: finds those that reach a target.
 *
 * Cells are fixed one by one, from the highest number down. Fixing one adds the keys that have its
 * letter to those that do not use it, which lowers the bound. A branch ends when that is under the
 * target. A board that is left is solved, since the bound may count a word twice. */
#include "../solve/solver.h"
#include "prover.h"

/* A sum this far over the bar seldom comes under it, so it is built without being bounded first. */
static const double FAR_OVER = 1.3;

typedef struct {
    Prover *prover;
    Solver *solver;
    const Class *class;
    Goal goal;
    Buffer *boards;
    uint8_t letter[PROOF_CELLS];
    unsigned until_asking;
    Outcome outcome;
} Search;

static bool try_board(Search *search) {
    const Prover *prover = search->prover;
    const unsigned cells = prover->words.cells;
    TileCode tiles[PROOF_CELLS];
    Board board = {0};
    for (unsigned place = 0; place < cells; place++)
        tiles[place] = prover->tile[search->letter[place]];
    search->outcome = board_open(&board, &search->solver->table, tiles, cells, prover->size)
                          ? solver_solve(search->solver, &board, 0)
                          : NOT_A_BOARD;
    if (search->outcome != SOLVED) return false;
    if ((prover->by_words ? search->solver->count : search->solver->score) >= search->goal.target)
        buffer_add(search->boards, search->letter, cells);
    return search->boards->size <= search->goal.most_boards * cells && !search->boards->failed;
}

/* Asking may be slow, so it is done by the work: a tree's bound is a measure of its size. */
static bool should_stop(Search *search, uint32_t work) {
    enum { WORK_BETWEEN_ASKING = 1 << 17, LEAST_WORK = 100 };
    const Budget *budget = &search->solver->budget;
    if ((search->until_asking += work + LEAST_WORK) < WORK_BETWEEN_ASKING) return false;
    search->until_asking = 0;
    if (!budget->should_stop || !budget->should_stop(budget->context)) return false;
    return search->outcome = STOPPED, true;
}

/* `open` cells are still to be fixed. Returns false to end the search. */
static bool branch(Search *search, Edge tree, unsigned open) {
    if (should_stop(search, tree.value)) return false;
    if (!open) return try_board(search);
    Forest *forest = &search->prover->forest;
    const unsigned cell = open - 1, depth = search->prover->words.cells - open;
    const uint32_t bar = search->goal.bar;
    const Range range = search->class->range[cell];
    Edge with[DIGITS], rest = tree_part(forest, tree, cell, depth, with);
    uint8_t first = range.first;
    for (unsigned other = open; other < open + depth; other++) {
        const uint8_t its = search->letter[search->prover->place[other]];
        if (search->class->not_below[cell] >> other & 1 && its > first) first = its;
    }
    for (uint8_t letter = first; letter < range.end; letter++) {
        Edge *own = with + letter - range.first + 1;
        const bool is_near = rest.value + own->value < FAR_OVER * bar;
        if (is_near && bound_of_sum(forest, &rest, own, (int64_t)bar - 1) < bar) continue;
        arena_give_back(&forest->arena, depth + 1);
        const Edge sum = tree_sum(forest, rest, *own, depth + 1);
        search->letter[search->prover->place[cell]] = letter;
        if (sum.value >= bar && !branch(search, sum, cell)) return false;
    }
    return true;
}

/* False if the trees outgrow the arena. */
static __attribute__((noinline)) bool search_keys(Search *search, size_t count, uint32_t *bound) {
    Prover *const prover = search->prover;
    if (!memory_commit(prover->spare_keys, (count + 1) * sizeof(Key))) return false;
    if (setjmp(prover->forest.arena.when_full)) return false;
    const Edge tree = tree_of_keys(&prover->forest, search->class, prover->words.cells,
                                   prover->keys, prover->spare_keys, count);
    if ((*bound = tree.value) >= search->goal.bar) branch(search, tree, prover->words.cells);
    return true;
}

bool class_is_sound(const Prover *prover, Span ranges, Span not_below) {
    const unsigned cells = prover->words.cells;
    const Range *range = (const void *)ranges.bytes;
    if (ranges.size != cells * sizeof *range || not_below.size != cells * sizeof(uint16_t))
        return false;
    for (unsigned cell = 0; cell < cells; cell++)
        if (range[cell].first >= range[cell].end) return false;
    return true;
}

Outcome close_class(Prover *prover, Solver *solver, Span ranges, Span not_below, Goal goal,
                    Closing *closing) {
    Class class = {0};
    memcpy(class.range, ranges.bytes, ranges.size);
    memcpy(class.not_below, not_below.bytes, not_below.size);
    Search search = {prover, solver, &class, goal, &closing->boards, .outcome = SOLVED};
    const unsigned cells = prover->words.cells;
    const bool fits = class_lay_out(&class, cells);
    const size_t keys =
        fits ? keys_of_class(&prover->words, &class, prover->keys, prover->key_room) : SIZE_MAX;
    closing->bound = UINT32_MAX;
    closing->is_too_large = keys > prover->key_room || !search_keys(&search, keys, &closing->bound);
    /* One board cannot be split. */
    if (closing->is_too_large && fits && class.shift[cells] == cells) {
        for (unsigned cell = 0; cell < cells; cell++)
            search.letter[prover->place[cell]] = class.range[cell].first;
        closing->is_too_large = false;
        try_board(&search);
    }
    return closing->boards.failed ? NO_MEMORY : search.outcome;
}
