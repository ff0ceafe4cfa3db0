/* The walk of large.h, a vector of paths at a time. It follows walk_vector.h, which is included
 * first. */

enum { LARGE_STEP = 2, LARGE_OPEN = 3 }; /* of a LargeCell's fields */

/* Not zero in the lanes where a byte of `bytes` is. */
INLINE Lanes has_zero_byte(Lanes bytes) {
    return bit_and(bit_and_not(add(bytes, splat(0u - 0x01010101)), bytes), splat(0x80808080));
}

/* Returns how many paths stay in the queue. */
INLINE size_t advance_large(LargePaths *restrict large, size_t paths) {
    store(large->base + paths, splat(EMPTY_ROW));
    store(large->cell + paths, splat(large_cell(0, 0)));
    store(large->candidates + paths, splat(1));
    size_t kept = 0;
    for (size_t at = 0; at < paths; at += LANES) {
        Lanes base = load(large->base + at), cell = load(large->cell + at);
        Lanes candidates = load(large->candidates + at);
        Lanes near = load(large->trail[0] + at), far = load(large->trail[1] + at);
        Lanes bit = bit_and(candidates, minus(candidates)), rest = bit_xor(candidates, bit);
        Lanes direction = bit_number(bit), rows = bit_and(direction, splat(12));
        Lanes down = add(shift_up(rows, splat(6)), shift_up(rows, splat(2))); /* times STRIDE */
        Lanes next = add(add(cell, splat(0u - (STRIDE + 1))), add(down, bit_xor(direction, rows)));

        Lanes mark = bit_and(next, splat(255));
        mark = bit_or(mark, shift_up(mark, splat(8)));
        mark = bit_or(mark, shift_up(mark, splat(16)));
        Lanes is_new = all_if_zero(
            bit_or(has_zero_byte(bit_xor(near, mark)), has_zero_byte(bit_xor(far, mark))));
        store(large->visit_node + at,
              bit_or(bit_and(base, is_new), bit_and_not(splat(EMPTY_ROW), is_new)));
        store(large->visit_cell + at, shift_up(next, splat(2))); /* in fields */
        store(large->visit_open + at, shift_down(splat(1 << LAST_DIRECTION), direction));
        store(large->visit_trail[0] + at,
              bit_or(shift_up(near, splat(8)), bit_and(cell, splat(255))));
        store(large->visit_trail[1] + at,
              bit_or(shift_up(far, splat(8)), shift_down(near, splat(24))));

        Choice stay = choose_above(rest, splat(0));
        store_chosen(large->base + kept, stay, base);
        store_chosen(large->cell + kept, stay, cell);
        store_chosen(large->trail[0] + kept, stay, near);
        store_chosen(large->trail[1] + kept, stay, far);
        store_chosen(large->candidates + kept, stay, rest);
        kept += count_chosen(stay);
    }
    return kept;
}

/* A visit comes with the way back in place of its open directions. */
INLINE void look_up_large(LargePaths *restrict large, size_t visits, const LargeGrid *grid) {
    for (size_t at = 0; at < visits; at += LANES) {
        Records cell = load_records((const void *)grid->cells, large->visit_cell + at);
        store(large->visit_node + at, add(load(large->visit_node + at), cell.field[LARGE_STEP]));
        store(large->visit_open + at,
              bit_and_not(cell.field[LARGE_OPEN], load(large->visit_open + at)));
        store(large->visit_around[0] + at, cell.field[0]);
        store(large->visit_around[1] + at, cell.field[1]);
    }
}

INLINE size_t visit_large(LargePaths *restrict large, size_t visits, uint32_t *hits,
                          const uint32_t *nodes, Lanes too_short) {
    size_t count = 0;
    for (size_t at = 0; at < visits; at += LANES) {
        Records node = load_records(nodes, large->visit_node + at);
#ifdef BY_BYTES
        Lanes directions = directions_of(node.field[NODE_MASK], load(large->visit_around[0] + at),
                                         load(large->visit_around[1] + at));
#else
        Lanes directions = splat(0);
        UNROLLED_FOR(unsigned i = 0; i < 8; i++) {
            Lanes codes = shift_down(load(large->visit_around[i / 4] + at), splat(i % 4 * 8));
            Lanes has = shift_down(node.field[NODE_MASK], bit_and(codes, splat(255)));
            directions =
                bit_or(directions, shift_up(bit_and(has, splat(1)), splat(direction_of(i))));
        }
#endif
        store(large->visit_open + at, bit_and(directions, load(large->visit_open + at)));
        store(large->visit_node + at, node.field[NODE_BASE]);

        Choice words = choose_above(node.field[NODE_WORD], too_short);
        store_chosen(hits + count, words, node.field[NODE_WORD]);
        count += count_chosen(words);
    }
    return count;
}

INLINE size_t enqueue_large(LargePaths *restrict large, size_t visits, size_t paths) {
    for (size_t at = 0; at < visits; at += LANES) {
        Lanes candidates = load(large->visit_open + at);
        Choice grow = choose_above(candidates, splat(0));
        store_chosen(large->base + paths, grow, load(large->visit_node + at));
        store_chosen(large->cell + paths, grow, shift_down(load(large->visit_cell + at), splat(2)));
        for (unsigned half = 0; half < 2; half++)
            store_chosen(large->trail[half] + paths, grow, load(large->visit_trail[half] + at));
        store_chosen(large->candidates + paths, grow, candidates);
        paths += count_chosen(grow);
    }
    return paths;
}

INLINE ptrdiff_t walk_large(Queue *restrict queue, const Table *table, const LargeGrid *grid,
                            size_t paths) {
    LargePaths *large = &queue->large;
    size_t hits = 0;
    for (unsigned round = 0; paths; round++) {
        if (!queue_has_room(paths, hits) || round > MOST_ROUNDS) return QUEUE_FULL;
        queue->visits += paths;
        const size_t kept = advance_large(large, paths);
        look_up_large(large, paths, grid);
        hits += visit_large(large, paths, queue->hits + hits, table->nodes, splat(grid->too_short));
        paths = enqueue_large(large, paths, kept);
    }
    return (ptrdiff_t)hits;
}
