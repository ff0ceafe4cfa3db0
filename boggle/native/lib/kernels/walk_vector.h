/* The queue walk of queue.h, a vector of paths at a time, for up to 31 cells: a set of them is
 * then a positive 32-bit number, which one comparison tells from an empty one. Such a grid
 * is narrow, if it has no chains and its cells touch all around.
 *
 * A kernel's file defines these and then includes this one:
 *   LANES, Lanes, INLINE
 *   load, store, splat, add, minus, bit_and, bit_or, bit_xor, bit_and_not,
 *   shift_up, shift_down, all_if_zero, bit_number
 *   Choice: choose_nonzero, choose_above, count_chosen, store_chosen
 *   Cell: one_of (a set of cells), neighbours_of
 *   Letters: plan_letters (how many bits of a mask, `codes`, must be read), then make_letters,
 *            step_of (3 times the code at a cell), cells_of (a node's mask)
 *   Records: load_records (four fields from each of a vector of places), prefetching_pays
 * One that looks up bytes, sixteen masks at a time, defines BY_BYTES. In place of cells_of it has
 * keep_cells_of, which takes a round's masks in a loop of its own. It also has shape_of, and
 * directions_of for walk_large.h.
 */

INLINE void visit_pairs(Queue *restrict queue, const Grid *grid, const Letters *letters) {
    for (size_t at = 0; at < grid->pairs; at += LANES) {
        Cell first = one_of(load(grid->first_bit + at)),
             second = one_of(load(grid->second_bit + at));
        Lanes row = shift_up(step_of(letters, first), splat(CODE_BITS));
        store(queue->vector.visit_node + at, add(row, step_of(letters, second)));
        store(queue->vector.visit_used + at, bit_or(first.bit, second.bit));
        store(queue->vector.visit_open + at, load(grid->pair_open + at));
    }
    store(queue->vector.visit_node + grid->pairs, splat(EMPTY_ROW));
}

/* Queues the paths that have candidates behind the first `paths`, and returns the new count. */
INLINE size_t push(Queue *restrict queue, size_t paths, Lanes base, Lanes used, Lanes candidates) {
    Choice grow = choose_above(candidates, splat(0));
    store_chosen(queue->vector.base + paths, grow, base);
    store_chosen(queue->vector.used + paths, grow, used);
    store_chosen(queue->vector.candidates + paths, grow, candidates);
    return paths + count_chosen(grow);
}

/* Returns how many paths stay in the queue. */
INLINE size_t advance(Queue *restrict queue, size_t paths, const Grid *grid, const Letters *letters,
                      const uint32_t *nodes) {
    /* The last vector's spare lanes go to an empty node. */
    store(queue->vector.base + paths, splat(EMPTY_ROW));
    store(queue->vector.candidates + paths, splat(0));
    const bool prefetch = prefetching_pays();
#ifdef BY_BYTES
    const Shape shape = shape_of(grid);
#else
    const Grid *shape = grid;
#endif
    size_t kept = 0;
    for (size_t at = 0; at < paths; at += LANES) {
        Lanes base = load(queue->vector.base + at), used = load(queue->vector.used + at);
        Lanes candidates = load(queue->vector.candidates + at);
        Cell cell = one_of(candidates);
        Lanes rest = bit_xor(candidates, cell.bit), now_used = bit_or(used, cell.bit);
        store(queue->vector.visit_node + at, add(base, step_of(letters, cell)));
        store(queue->vector.visit_used + at, now_used);
        store(queue->vector.visit_open + at, bit_and_not(neighbours_of(shape, cell), now_used));

        if (prefetch)
            UNROLLED_FOR(unsigned i = 0; i < LANES; i++)
                __builtin_prefetch(nodes + queue->vector.visit_node[at + i]);

        kept = push(queue, kept, base, used, rest);
    }
    return kept;
}

/* With AVX2 or WebAssembly, choosing has too long a chain to stand behind the loads of `visit`. */
#ifdef __wasm__
enum { NOTES_HITS_LATE = true };
#else
enum { NOTES_HITS_LATE = LANES == 8 };
#endif

/* Adds the words that count among those of the visits from `at`, and returns the new count. */
INLINE size_t note_hits(Queue *restrict queue, size_t hits, size_t at, Lanes word, Lanes too_short,
                        bool keeps_cells) {
    Choice words = choose_above(word, too_short);
    store_chosen(queue->hits + hits, words, word);
    if (keeps_cells)
        store_chosen(queue->hit_cells[0] + hits, words, load(queue->vector.visit_used + at));
    return hits + count_chosen(words);
}

/* Leaves each visit's base in place of its node, and its candidates in place of its open cells.
 * Returns the number of hits. With NOTES_HITS_LATE, the visits' words wait behind those. */
INLINE size_t visit(Queue *restrict queue, size_t visits, size_t hits, const uint32_t *nodes,
                    Lanes too_short, const Letters *letters, unsigned codes, bool keeps_cells) {
    for (size_t at = 0; at < visits; at += LANES) {
        Records node = load_records(nodes, queue->vector.visit_node + at);
#ifdef BY_BYTES
        store(queue->vector.visit_mask + at, node.field[NODE_MASK]);
#else
        Lanes open = load(queue->vector.visit_open + at);
        store(queue->vector.visit_open + at,
              bit_and(cells_of(letters, node.field[NODE_MASK], codes), open));
#endif
        store(queue->vector.visit_node + at, node.field[NODE_BASE]);

        if (NOTES_HITS_LATE) store(queue->hits + hits + at, node.field[NODE_WORD]);
        else hits = note_hits(queue, hits, at, node.field[NODE_WORD], too_short, keeps_cells);
    }
#ifdef BY_BYTES
    keep_cells_of(letters, queue->vector.visit_mask, codes, queue->vector.visit_open, visits);
#endif
    return hits;
}

/* A loop of its own: behind the loads of `visit`, its chain would be too long to overlap. */
INLINE size_t enqueue(Queue *restrict queue, size_t visits, size_t paths) {
    for (size_t at = 0; at < visits; at += LANES)
        paths = push(queue, paths, load(queue->vector.visit_node + at),
                     load(queue->vector.visit_used + at), load(queue->vector.visit_open + at));
    return paths;
}

INLINE ptrdiff_t walk_codes(Queue *restrict queue, const Table *table, const Grid *grid,
                            const uint8_t *code, Letters *restrict letters, unsigned codes,
                            bool keeps_cells) {
    const Lanes too_short = splat(grid->too_short[0]);
    make_letters(letters, code, codes);
    visit_pairs(queue, grid, letters);
    for (size_t visits = grid->pairs, paths = 0, hits = 0;;) {
        queue->visits += visits;
        hits = visit(queue, visits, hits, table->nodes, too_short, letters, codes, keeps_cells);
        for (size_t at = 0, first = hits; NOTES_HITS_LATE && at < visits; at += LANES)
            hits = note_hits(queue, hits, at, load(queue->hits + first + at), too_short,
                             keeps_cells);
        visits = enqueue(queue, visits, paths);
        if (!visits) return (ptrdiff_t)hits;
        if (!queue_has_room(visits, hits)) return QUEUE_FULL;
        paths = advance(queue, visits, grid, letters, table->nodes);
    }
}

/* cells_of costs by the code, so there are copies of the walk for boards that need fewer. */
INLINE ptrdiff_t walk_vector(Queue *queue, const Table *table, const Grid *grid,
                             const uint8_t *code) {
    Letters letters;
    const unsigned needed = plan_letters(&letters, code);
    if (queue->keeps_cells) return walk_codes(queue, table, grid, code, &letters, NO_LETTER, true);
    if (needed <= 21) return walk_codes(queue, table, grid, code, &letters, 21, false);
    if (needed <= 24) return walk_codes(queue, table, grid, code, &letters, 24, false);
    if (needed <= 27) return walk_codes(queue, table, grid, code, &letters, 27, false);
    return walk_codes(queue, table, grid, code, &letters, NO_LETTER, false);
}
