/* Scores boards, one to a work group, in OpenCL 1.2.
 *
 * This is the queue walk of native/lib/kernels/queue.h with a stack for the queue, which keeps it small
 * enough for local memory. In a round each lane pops a path, steps it to one of its candidate cells,
 * and pushes back what can go on. Words go into a hash set, so that each scores once. A board that
 * would overflow the stack or the set, or that takes too many rounds, is left to the CPU.
 *
 * program.py defines Cells (uint or ulong), MOST_CELLS, LANES, STACK, BINS and BAG.
 *
 * A node is its children's codes as a mask, their base, its word (letters << 24 | number, or 0 if
 * none counts) and that word's points. A tile is up to six codes of five bits, the first lowest,
 * with a 1 above the last. */

#define NO_LETTER 31
#define GROUPS 7 /* of five bits, in a node's mask */
#define MOST_ROUNDS 20000
#define AS_ROLLED 0xFFFF
#define GAMMA 0x9E3779B97F4A7C15UL
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)

/* What becomes of a board's figures. */
#define COLUMNS 0 /* all are written */
#define SIFT 1    /* the boards within the bounds are listed */
#define TALLY 2   /* those are listed, and the others are counted */

#define LEFT_TO_CPU 0x80000000u /* in the list, beside a board's place */

static ulong mix(ulong bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9UL;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBUL;
    return bits ^ bits >> 31;
}

/* A work item rolls a board. boggle/rules/rolling.py defines the roll. */
__kernel void roll(__global const uint *faces, __global const uint2 *dice, uint dice_count,
                   __global const ushort *overlays, uint overlay_count, ulong seed, ulong first,
                   uint count, uint cells, __global uint *boards) {
    if (get_global_id(0) >= count) return;
    const ulong number = first + get_global_id(0);
    const uint in_bag = (cells + dice_count - 1) / dice_count * dice_count;
    const size_t overlay = overlay_count ? number % overlay_count * cells : 0;
    __global uint *board = boards + get_global_id(0) * cells;
    uchar bag[BAG];
    for (uint at = 0, die = 0; at < in_bag; at++, die = die + 1 == dice_count ? 0 : die + 1)
        bag[at] = die;
    ulong state = mix(mix(seed + GAMMA) + number * GAMMA);
    for (uint cell = 0; cell < cells; cell++) {
        const ulong bits = mix(state += GAMMA), left = in_bag - cell;
        const uint drawn = cell + (uint)mul_hi(bits, left);
        const uint2 die = dice[bag[drawn]]; /* its first face, and how many it has */
        bag[drawn] = bag[cell];
        const uint planted = overlay_count ? overlays[overlay + cell] : AS_ROLLED;
        const uint up = die.x + (uint)mul_hi(bits * left, (ulong)die.y);
        board[cell] = faces[planted == AS_ROLLED ? up : planted];
    }
}

typedef struct {
    Cells used[STACK], candidates[STACK];
    Cells cells_of[GROUPS][32], with_code[32], around[MOST_CELLS];
    ulong points[LANES];
    uint base[STACK], tile[MOST_CELLS];
    uint top, words, longest, is_left, is_listed;
} Shared;

static void push(__local Shared *shared, uint base, Cells used, Cells candidates) {
    const uint at = atomic_inc(&shared->top);
    shared->base[at] = base, shared->used[at] = used, shared->candidates[at] = candidates;
}

/* The cells whose first letter the mask has. */
static Cells cells_in(__local const Shared *shared, uint mask) {
    Cells cells = 0;
    for (uint group = 0; group < GROUPS; group++)
        cells |= shared->cells_of[group][mask >> 5 * group & 31];
    return cells;
}

/* Where a tile leads from the children at `base`, which has one for its first letter. */
static uint4 follow(__global const uint4 *restrict nodes, uint base, uint tile) {
    uint4 node = nodes[base + (tile & 31)];
    while ((tile >>= 5) > 1)
        node = node.x >> (tile & 31) & 1 ? nodes[node.y + (tile & 31)] : (uint4)(0);
    return node;
}

/* The set has 1 << bits places. */
static bool is_new(__local uint *seen, uint bits, uint word) {
    for (uint at = word * 2654435761u >> (32 - bits);; at = (at + 1) & ((1u << bits) - 1)) {
        const uint there = atomic_cmpxchg(seen + at, 0u, word);
        if (!there || there == word) return !there;
    }
}

/* `figures` is a score, a word count and the longest word's letters; `least` and `most` bound them.
 * `list` opens with its length, and the number of boards that had too many words for `seen`.
 * `bins` counts the scores, and behind them the word counts. */
__kernel __attribute__((reqd_work_group_size(LANES, 1, 1))) void
solve(__global const uint4 *restrict nodes, uint root, __global const ulong *neighbours, uint cells,
      __global const uint *boards, uint count, uint mode, long4 least, long4 most,
      __global long *columns, __global uint *list, __global uint *bins, __global uint *tally,
      __local uint *seen, uint seen_bits) {
    __local Shared memory;
    __local Shared *const shared = &memory;
    const uint lane = get_local_id(0), places = 1u << seen_bits;
    /* In a round, a lane pushes at most one path more than it pops, and finds at most one word. */
    const uint most_paths = STACK - LANES, most_words = places - places / 8 - LANES;
    for (uint cell = lane; cell < cells; cell += LANES) shared->around[cell] = (Cells)neighbours[cell];

    for (uint board = get_group_id(0); board < count; board += get_num_groups(0)) {
        for (uint cell = lane; cell < cells; cell += LANES)
            shared->tile[cell] = boards[(size_t)board * cells + cell];
        for (uint at = lane; at < places; at += LANES) seen[at] = 0;
        if (!lane) shared->top = shared->words = shared->longest = shared->is_left = 0;
        SYNC;
        Cells mine = 0; /* a lane stands for a code, and then for five bits of a mask */
        for (uint cell = 0; cell < cells; cell++)
            mine |= (Cells)((shared->tile[cell] & 31) == lane) << cell;
        shared->with_code[lane] = lane == NO_LETTER ? 0 : mine;
        for (uint cell = lane; cell < cells; cell += LANES) {
            const uint tile = shared->tile[cell];
            if (!tile) atomic_or(&shared->is_left, 1); /* it has no codes */
            else if ((tile & 31) != NO_LETTER) push(shared, root, 0, (Cells)1 << cell);
        }
        SYNC;
        for (uint group = 0; group < GROUPS; group++) {
            Cells some = 0;
            for (uint bit = 0; bit < 5; bit++)
                if (lane >> bit & 1 && 5 * group + bit < 32) some |= shared->with_code[5 * group + bit];
            shared->cells_of[group][lane] = some;
        }
        uint paths = shared->is_left ? 0 : shared->top, rounds = 0, longest = 0;
        ulong points = 0;
        bool stops;
        /* The loop's one test follows its last barrier: PoCL 3.1 miscompiles a `break` between two. */
        do {
            const uint taken = min(paths, (uint)LANES), at = paths - taken + lane;
            const bool has_path = lane < taken;
            const uint base = has_path ? shared->base[at] : 0;
            const Cells used = has_path ? shared->used[at] : 0;
            const Cells candidates = has_path ? shared->candidates[at] : 0;
            SYNC;
            if (!lane) shared->top = paths - taken;
            SYNC;
            if (has_path) {
                const uint cell = 8 * sizeof(Cells) - 1 - (uint)clz(candidates);
                const Cells bit = (Cells)1 << cell;
                const uint4 node = follow(nodes, base, shared->tile[cell]);
                const Cells onward = cells_in(shared, node.x) & shared->around[cell] & ~used;
                if (candidates != bit) push(shared, base, used, candidates ^ bit);
                if (onward) push(shared, node.y, used | bit, onward);
                if (node.z && is_new(seen, seen_bits, node.z)) {
                    points += node.w, longest = max(longest, node.z >> 24);
                    atomic_inc(&shared->words);
                }
            }
            SYNC;
            paths = shared->top;
            stops = !paths || paths > most_paths || shared->words > most_words || ++rounds == MOST_ROUNDS;
            SYNC;
        } while (!stops);

        shared->points[lane] = points;
        atomic_max(&shared->longest, longest);
        SYNC;
        if (!lane) {
            long4 figures = (long4)(0, shared->words, shared->longest, 0);
            for (uint other = 0; other < LANES; other++) figures.x += shared->points[other];
            const bool is_left = paths || shared->is_left;
            const bool is_within = mode != COLUMNS && all(figures >= least) && all(figures <= most);
            shared->is_listed = is_left || is_within;
            if (is_left || is_within) list[2 + atomic_inc(list)] = board | (is_left ? LEFT_TO_CPU : 0);
            else if (mode == TALLY) atomic_inc(bins + figures.x), atomic_inc(bins + BINS + figures.y);
            if (paths && shared->words > most_words) atomic_inc(list + 1);
            if (mode == COLUMNS)
                columns[board] = figures.x, columns[count + board] = figures.y, columns[2 * count + board] = figures.z;
        }
        SYNC;
        if (mode == TALLY && !shared->is_listed)
            for (uint at = lane; at < places; at += LANES)
                if (seen[at]) atomic_inc(tally + (seen[at] & 0xFFFFFF));
        SYNC;
    }
}
