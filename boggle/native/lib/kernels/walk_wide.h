/* The vector walk for any grid of up to 64 cells. It follows walk_vector.h, which is
 * included first. A set of cells takes two vectors, and what belongs to a cell is looked up,
 * four fields at a time, as a node is. */

enum { CELL_STEP, CELL_LOW_NEIGHBOURS, CELL_HIGH_NEIGHBOURS, CELL_TOO_SHORT, CELL_FIELDS };

/* Returns how many paths stay in the queue. */
INLINE size_t advance_wide(WideVectors *restrict wide, size_t paths) {
    store(wide->base + paths, splat(EMPTY_ROW));
    for (unsigned half = 0; half < 2; half++) store(wide->candidates[half] + paths, splat(0));
    size_t kept = 0;
    for (size_t at = 0; at < paths; at += LANES) {
        Lanes base = load(wide->base + at), used[2], rest[2];
        Lanes low = load(wide->candidates[0] + at), high = load(wide->candidates[1] + at);
        Lanes in_high = all_if_zero(low);
        Lanes cell[2] = {bit_and(low, minus(low)), bit_and(bit_and(high, minus(high)), in_high)};
        Lanes number =
            bit_or(bit_number(bit_or(cell[0], cell[1])), bit_and(in_high, splat(VECTOR_CELLS)));
        store(wide->visit_cell + at, shift_up(number, splat(2))); /* times CELL_FIELDS */
        store(wide->visit_node + at, base);
        rest[0] = bit_xor(low, cell[0]), rest[1] = bit_xor(high, cell[1]);
        for (unsigned half = 0; half < 2; half++) {
            used[half] = load(wide->used[half] + at);
            store(wide->visit_used[half] + at, bit_or(used[half], cell[half]));
        }

        Choice stay = choose_nonzero(bit_or(rest[0], rest[1]));
        store_chosen(wide->base + kept, stay, base);
        for (unsigned half = 0; half < 2; half++) {
            store_chosen(wide->used[half] + kept, stay, used[half]);
            store_chosen(wide->candidates[half] + kept, stay, rest[half]);
        }
        kept += count_chosen(stay);
    }
    return kept;
}

INLINE void look_up_cells(WideVectors *restrict wide, size_t visits) {
    for (size_t at = 0; at < visits; at += LANES) {
        Records cell = load_records(wide->cells[0], wide->visit_cell + at);
        store(wide->visit_node + at, add(load(wide->visit_node + at), cell.field[CELL_STEP]));
        store(wide->visit_cell + at, cell.field[CELL_TOO_SHORT]);
        for (unsigned half = 0; half < 2; half++)
            store(wide->visit_open[half] + at, bit_and_not(cell.field[CELL_LOW_NEIGHBOURS + half],
                                                           load(wide->visit_used[half] + at)));
    }
}

INLINE size_t visit_wide(WideVectors *restrict wide, size_t visits, uint32_t *hits,
                         const uint32_t *nodes, const Letters letters[2], const unsigned codes[2]) {
    size_t count = 0;
    for (size_t at = 0; at < visits; at += LANES) {
        Records node = load_records(nodes, wide->visit_node + at);
#ifdef BY_BYTES
        store(wide->visit_mask + at, node.field[NODE_MASK]);
#else
        UNROLLED_FOR(unsigned half = 0; half < 2; half++)
            store(wide->visit_open[half] + at,
                  bit_and(cells_of(letters + half, node.field[NODE_MASK], codes[half]),
                          load(wide->visit_open[half] + at)));
#endif
        store(wide->visit_node + at, node.field[NODE_BASE]);

        Choice words = choose_above(node.field[NODE_WORD], load(wide->visit_cell + at));
        store_chosen(hits + count, words, node.field[NODE_WORD]);
        count += count_chosen(words);
    }
#ifdef BY_BYTES
    UNROLLED_FOR(unsigned half = 0; half < 2; half++)
        keep_cells_of(letters + half, wide->visit_mask, codes[half], wide->visit_open[half],
                      visits);
#endif
    return count;
}

INLINE size_t enqueue_wide(WideVectors *restrict wide, size_t visits, size_t paths) {
    for (size_t at = 0; at < visits; at += LANES) {
        Lanes candidates[2] = {load(wide->visit_open[0] + at), load(wide->visit_open[1] + at)};
        Choice grow = choose_nonzero(bit_or(candidates[0], candidates[1]));
        store_chosen(wide->base + paths, grow, load(wide->visit_node + at));
        for (unsigned half = 0; half < 2; half++) {
            store_chosen(wide->used[half] + paths, grow, load(wide->visit_used[half] + at));
            store_chosen(wide->candidates[half] + paths, grow, candidates[half]);
        }
        paths += count_chosen(grow);
    }
    return paths;
}

/* The first visits are the pairs. Returns how many. */
INLINE size_t start_wide(WideVectors *restrict wide, const Grid *grid, const uint8_t *code) {
    for (unsigned cell = 0; cell < SMALL_CELLS; cell++) { /* spare lanes may look any of them up */
        wide->cells[cell][CELL_STEP] = code[cell] * NODE_FIELDS;
        wide->cells[cell][CELL_LOW_NEIGHBOURS] = (uint32_t)grid->neighbours[cell];
        wide->cells[cell][CELL_HIGH_NEIGHBOURS] = (uint32_t)(grid->neighbours[cell] >> 32);
        wide->cells[cell][CELL_TOO_SHORT] = grid->too_short[cell];
    }
    for (size_t at = 0; at < grid->pairs; at++) {
        wide->visit_node[at] = code[grid->first[at]] * (CODES * NODE_FIELDS);
        wide->visit_cell[at] = grid->second[at] * CELL_FIELDS;
        wide->visit_used[0][at] = (uint32_t)grid->pair_used[at];
        wide->visit_used[1][at] = (uint32_t)(grid->pair_used[at] >> 32);
    }
    store(wide->visit_node + grid->pairs, splat(EMPTY_ROW));
    store(wide->visit_cell + grid->pairs, splat(0));
    return grid->pairs;
}

INLINE ptrdiff_t walk_wide_codes(Queue *restrict queue, const Table *table, const Grid *grid,
                                 const uint8_t *code, Letters *restrict letters, unsigned low_codes,
                                 unsigned high_codes) {
    WideVectors *wide = &queue->wide;
    const unsigned codes[2] = {low_codes, high_codes};
    UNROLLED_FOR(unsigned half = 0; half < 2; half++)
        make_letters(letters + half, code + half * VECTOR_CELLS, codes[half]);
    for (size_t visits = start_wide(wide, grid, code), paths = 0, hits = 0;;) {
        queue->visits += visits;
        look_up_cells(wide, visits);
        hits += visit_wide(wide, visits, queue->hits + hits, table->nodes, letters, codes);
        visits = enqueue_wide(wide, visits, paths);
        if (!visits) return (ptrdiff_t)hits;
        if (!queue_has_room(visits, hits)) return QUEUE_FULL;
        paths = advance_wide(wide, visits);
    }
}

INLINE ptrdiff_t walk_wide(Queue *queue, const Table *table, const Grid *grid,
                           const uint8_t *code) {
    Letters letters[2];
    const unsigned low = plan_letters(letters, code),
                   high = plan_letters(letters + 1, code + VECTOR_CELLS);
    /* 27 codes are enough for a to z and Qu. On 6x6, the second half is four cells. */
    if (low > 27 || high > 27)
        return walk_wide_codes(queue, table, grid, code, letters, NO_LETTER, NO_LETTER);
    if (high <= 15) return walk_wide_codes(queue, table, grid, code, letters, 27, 15);
    return walk_wide_codes(queue, table, grid, code, letters, 27, 27);
}

/* A kernel's walk, for any grid. */
INLINE ptrdiff_t walk_any(Queue *queue, const Table *table, const Grid *grid,
                          const uint8_t *given) {
    const uint8_t cells = (uint8_t)grid->cells;
    uint8_t code[SMALL_CELLS];
    /* NO_LETTER past the last cell; gcc would not vectorize a condition. */
    for (uint8_t cell = 0; cell < SMALL_CELLS; cell++)
        code[cell] = (given[cell] | (uint8_t)-(cell >= cells)) & NO_LETTER;
    if (grid->is_narrow) return walk_vector(queue, table, grid, code);
    return queue->keeps_cells ? walk_portable(queue, table, grid, code)
                              : walk_wide(queue, table, grid, code);
}
