/* Sorts a board's hits and drops the repeats, with a bitonic network.
 *
 * Marking words in a set makes each load wait on the stores before it, and reading the set
 * back mispredicts at every other word. A network does more work, and has neither cost.
 * It sorts blocks of eight vectors in registers, then merges them. Keys past the end count as
 * infinite, and are never touched.
 *
 * A kernel's file defines these and then includes this one:
 *   LANES, Lanes, INLINE, load, store, splat, reversed, rotated
 *   Choice: choose_different, count_chosen, store_chosen
 *   order         leaves the lesser of each lane in one vector, and the greater in the other
 *   sort_lanes    sorts two bitonic vectors, each within itself
 *   sorted_rows   makes sorted rows of eight rows whose columns are sorted; with four lanes,
 *                 sorted pairs of rows
 */

enum { ROWS = 8, BLOCK = ROWS * LANES };

/* Sorts each run of `run` rows, which is bitonic. */
INLINE void sort_bitonic(Lanes row[ROWS], unsigned run) {
    UNROLLED_FOR(unsigned apart = run / 2; apart; apart /= 2)
        UNROLLED_FOR(unsigned i = 0; i < ROWS; i++)
            if (!(i & apart)) order(row + i, row + i + apart);
    UNROLLED_FOR(unsigned i = 0; i < ROWS; i += 2) sort_lanes(row + i, row + i + 1);
}

/* Merges sorted runs of `half` rows in pairs. */
INLINE void merge_rows(Lanes row[ROWS], unsigned half) {
    Lanes before[ROWS];
    UNROLLED_FOR(unsigned i = 0; i < ROWS; i++) before[i] = row[i];
    UNROLLED_FOR(unsigned i = 0; i < ROWS; i++)
        if (i & half) row[i] = reversed(before[i ^ (half - 1)]);
    sort_bitonic(row, 2 * half);
}

INLINE void sort_block(uint32_t *keys) {
    static const uint8_t network[19][2] = {{0, 2}, {1, 3}, {4, 6}, {5, 7}, {0, 4}, {1, 5}, {2, 6},
                                           {3, 7}, {0, 1}, {2, 3}, {4, 5}, {6, 7}, {2, 4}, {3, 5},
                                           {1, 4}, {3, 6}, {1, 2}, {3, 4}, {5, 6}};
    Lanes row[ROWS];
    UNROLLED_FOR(unsigned i = 0; i < ROWS; i++) /* the slot goes to the top */
        row[i] = rotated(load(keys + i * LANES), 32 - LENGTH_SHIFT);
    UNROLLED_FOR(unsigned i = 0; i < 19; i++) order(row + network[i][0], row + network[i][1]);
    sorted_rows(row);
    if (LANES > 4) merge_rows(row, 1);
    merge_rows(row, 2), merge_rows(row, 4);
    UNROLLED_FOR(unsigned i = 0; i < ROWS; i++) store(keys + i * LANES, row[i]);
}

/* Compares two blocks key by key; `mirrored`, the first of one with the last of the other. */
INLINE void order_blocks(uint32_t *low, uint32_t *high, bool mirrored) {
    UNROLLED_FOR(unsigned i = 0; i < ROWS; i++) {
        uint32_t *other = high + (mirrored ? ROWS - 1 - i : i) * LANES;
        Lanes a = load(low + i * LANES), b = mirrored ? reversed(load(other)) : load(other);
        order(&a, &b);
        store(low + i * LANES, a);
        store(other, b); /* left reversed: a row's lanes are sorted last, whichever way round */
    }
}

INLINE void finish_block(uint32_t *keys) {
    Lanes row[ROWS];
    UNROLLED_FOR(unsigned i = 0; i < ROWS; i++) row[i] = load(keys + i * LANES);
    sort_bitonic(row, ROWS);
    UNROLLED_FOR(unsigned i = 0; i < ROWS; i++) store(keys + i * LANES, row[i]);
}

INLINE size_t sort_vector(uint32_t *hits, size_t count, uint32_t *words) {
    const size_t blocks = (count + BLOCK - 1) / BLOCK;
    /* Filling up with a copy of one hit adds only repeats. */
    const Lanes filler = splat(hits[0]);
    UNROLLED_FOR(unsigned i = 0; i < ROWS; i++) store(hits + count + i * LANES, filler);

    for (size_t i = 0; i < blocks; i++) sort_block(hits + i * BLOCK);
    for (size_t half = 1; half < blocks; half *= 2) {
        for (size_t i = half; i < blocks; i = (i + 1) | half)
            order_blocks(hits + (i ^ (2 * half - 1)) * BLOCK, hits + i * BLOCK, true);
        for (size_t apart = half / 2; apart; apart /= 2)
            for (size_t i = apart; i < blocks; i = (i + 1) | apart)
                order_blocks(hits + (i - apart) * BLOCK, hits + i * BLOCK, false);
        for (size_t i = 0; i < blocks; i++) finish_block(hits + i * BLOCK);
    }

    /* The last of each key stays. No key is 0, so the very last differs from what follows. */
    size_t kept = 0;
    hits[blocks * BLOCK] = 0;
    for (const uint32_t *at = hits; at < hits + blocks * BLOCK; at += LANES) {
        Lanes keys = load(at);
        Choice last = choose_different(keys, load(at + 1));
        store_chosen(words + kept, last, rotated(keys, LENGTH_SHIFT));
        kept += count_chosen(last);
    }
    return kept;
}
