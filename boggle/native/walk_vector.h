/* The queue walk of queue.h, a vector of paths at a time, with 32-bit sets of cells.
 *
 * A kernel's file defines these and then includes this one:
 *   LANES, Lanes, INLINE
 *   load, store, splat, add, minus, and, or, xor, and_not, shift_up, shift_down
 *   Choice: choose_nonzero, choose_above, count_chosen, store_chosen
 *   Letters: make_letters, step_of (3 times the code at a cell), cells_of (a node's mask)
 *   Nodes: load_nodes
 */

typedef struct {
    size_t paths, hits;
} Ends;

INLINE Lanes neighbours_of(Lanes cell, const Grid *grid) {
    const Lanes columns = splat(grid->size.columns);
    Lanes left = and(shift_down(cell, splat(1)), splat(grid->not_last_column));
    Lanes right = and(add(cell, cell), splat(grid->not_first_column));
    Lanes row = or(cell, or(left, right));
    return or(row, or(shift_up(row, columns), shift_down(row, columns)));
}

INLINE void visit_pairs(Queue *restrict queue, const Grid *grid, const Letters *letters) {
    for (size_t at = 0; at < grid->pairs; at += LANES) {
        Lanes first = load(grid->first_bit + at), second = load(grid->second_bit + at);
        Lanes row = shift_up(step_of(letters, first), splat(5));
        store(queue->vector.visit_node + at, add(row, step_of(letters, second)));
        store(queue->vector.visit_used + at, or(first, second));
        store(queue->vector.visit_open + at, load(grid->pair_open + at));
    }
    store(queue->vector.visit_node + grid->pairs, splat(EMPTY_ROW));
}

/* Returns how many paths stay in the queue. */
INLINE size_t advance(Queue *restrict queue, size_t paths, const Grid *grid,
                      const Letters *letters) {
    /* The last vector's spare lanes go to an empty node. */
    store(queue->vector.base + paths, splat(EMPTY_ROW));
    store(queue->vector.candidates + paths, splat(0));
    size_t kept = 0;
    for (size_t at = 0; at < paths; at += LANES) {
        Lanes base = load(queue->vector.base + at), used = load(queue->vector.used + at);
        Lanes candidates = load(queue->vector.candidates + at);
        Lanes cell = and(candidates, minus(candidates)), rest = xor(candidates, cell);
        Lanes now_used = or(used, cell);
        store(queue->vector.visit_node + at, add(base, step_of(letters, cell)));
        store(queue->vector.visit_used + at, now_used);
        store(queue->vector.visit_open + at, and_not(neighbours_of(cell, grid), now_used));

        Choice stay = choose_nonzero(rest);
        store_chosen(queue->vector.base + kept, stay, base);
        store_chosen(queue->vector.used + kept, stay, used);
        store_chosen(queue->vector.candidates + kept, stay, rest);
        kept += count_chosen(stay);
    }
    return kept;
}

INLINE Ends visit(Queue *restrict queue, size_t visits, Ends end, const uint32_t *nodes,
                  Lanes too_short, const Letters *letters, unsigned codes) {
    for (size_t at = 0; at < visits; at += LANES) {
        Nodes node = load_nodes(nodes, queue->vector.visit_node + at);
        Lanes open = load(queue->vector.visit_open + at);
        Lanes candidates = and(cells_of(letters, node.mask, codes), open);

        Choice grow = choose_nonzero(candidates);
        store_chosen(queue->vector.base + end.paths, grow, node.base);
        store_chosen(queue->vector.used + end.paths, grow, load(queue->vector.visit_used + at));
        store_chosen(queue->vector.candidates + end.paths, grow, candidates);
        end.paths += count_chosen(grow);

        Choice words = choose_above(node.word, too_short);
        store_chosen(queue->hits + end.hits, words, node.word);
        end.hits += count_chosen(words);
    }
    return end;
}

INLINE ptrdiff_t walk_codes(Queue *restrict queue, const Table *table, const Grid *grid,
                            const uint8_t *code, unsigned codes) {
    const Lanes too_short = splat(grid->least_word[0] - 1);
    Letters letters;
    make_letters(&letters, code, grid->cells, codes);
    visit_pairs(queue, grid, &letters);
    Ends end = {0, 0};
    for (size_t visits = grid->pairs;;) {
        end = visit(queue, visits, end, table->nodes, too_short, &letters, codes);
        if (!end.paths) return (ptrdiff_t)end.hits;
        if (!queue_has_room(end.paths, end.hits)) return QUEUE_FULL;
        visits = end.paths;
        end.paths = advance(queue, visits, grid, &letters);
    }
}

/* cells_of costs by the code, so a to z with Qu gets a copy of the walk to itself. */
INLINE ptrdiff_t walk_vector(Queue *queue, const Table *table, const Grid *grid,
                             const uint8_t *code) {
    enum { ENGLISH_CODES = 27 };
    return table->codes <= ENGLISH_CODES ? walk_codes(queue, table, grid, code, ENGLISH_CODES)
                                         : walk_codes(queue, table, grid, code, NO_LETTER);
}
