/* Sums of trees. */
#include "tree.h"

#define INLINE static inline COUNTS_BITS

enum { SMALL_SUM = 40 };

/* The most that opening one tree can take. */
enum { OPENED = PROOF_CELLS * (sizeof(Choice) + DIGITS * (sizeof(Edge) + sizeof(Tree))) };

INLINE Tree *tree_at(const Forest *forest, Edge edge) {
    return at_spot(forest, edge.link >> LINK_BITS);
}

/* A single key's link is no address, which does a prefetch no harm. */
INLINE void prefetch(const Forest *forest, Edge edge) {
    __builtin_prefetch((void *)((uintptr_t)forest->arena.memory + (edge.link >> LINK_BITS) * UNIT));
}

/* `bit` is one of the tree's cells, or of the choice's letters. */
INLINE Choice *choice_at(const Forest *forest, const Tree *tree, uint32_t bit) {
    return (Choice *)at_spot(forest, tree->choices) + count_of(tree->cells & (bit - 1));
}

INLINE Edge *edge_at(const Forest *forest, const Choice *choice, uint32_t bit) {
    return (Edge *)at_spot(forest, choice->edges) + count_of(choice->letters & (bit - 1));
}

COUNTS_BITS static void open_sum(Forest *forest, Tree *tree);

INLINE const Tree *opened(Forest *forest, Edge *edge) {
    Tree *tree = tree_at(forest, *edge);
    if (tree->is_shut) open_sum(forest, tree);
    *edge = (Edge){tree->value, edge->link | TIGHT};
    return tree;
}

/* The top bit of each digit that is not 0. */
INLINE uint32_t not_zero(uint32_t digits, uint32_t tops) {
    return (((digits & ~tops) + ~tops) | digits) & tops;
}

/* Two keys that want different letters in some cell never score together. */
INLINE uint32_t bound_of_singles(const Forest *forest, Edge one, Edge other) {
    const uint32_t tops = forest->digit_tops, a = one.link >> LINK_BITS,
                   b = other.link >> LINK_BITS;
    const bool clash = not_zero(a, tops) & not_zero(b, tops) & not_zero(a ^ b, tops);
    return clash ? larger(one.value, other.value) : one.value + other.value;
}

/* A key adds its points, less what is lost by taking its letters in place of the best. */
INLINE uint32_t bound_with_single(Forest *forest, Edge *edge, Edge key) {
    const Tree *tree = opened(forest, edge);
    const uint32_t without = tree->value;
    int64_t gain = key.value;
    for (uint32_t digits = key.link >> LINK_BITS; digits;) {
        const unsigned bit = highest_bit(digits), shift = forest->shift_at[bit];
        const uint32_t cell = 1u << forest->cell_at[bit], letter = 1u << (digits >> shift);
        if (!(tree->cells & cell)) break;
        const Choice *choice = choice_at(forest, tree, cell);
        gain -= choice->best;
        if (!(choice->letters & letter)) break;
        edge = edge_at(forest, choice, letter), digits &= (1u << shift) - 1;
        if (is_single(*edge)) {
            const Edge rest = {key.value, digits << LINK_BITS};
            gain += (int64_t)bound_of_singles(forest, *edge, rest) - key.value;
            break;
        }
        if (gain + edge->value <= 0) break;
        tree = opened(forest, edge), gain += tree->value;
    }
    return without + (uint32_t)(gain > 0 ? gain : 0);
}

COUNTS_BITS static uint32_t bound_of_trees(Forest *forest, Edge *one, Edge *other, int64_t goal);

INLINE uint32_t bound_of_both(Forest *forest, Edge *one, Edge *other, int64_t goal) {
    const bool one_is_single = is_single(*one), other_is_single = is_single(*other);
    if (!one_is_single & !other_is_single) return bound_of_trees(forest, one, other, goal);
    if (one_is_single & other_is_single) return bound_of_singles(forest, *one, *other);
    return bound_with_single(forest, one_is_single ? other : one, *(one_is_single ? one : other));
}

COUNTS_BITS static uint32_t bound_of_trees(Forest *forest, Edge *one, Edge *other, int64_t goal) {
    const Tree *const a = opened(forest, one), *const b = opened(forest, other);
    int64_t value = (int64_t)a->value + b->value;
    for (uint32_t cells = a->cells & b->cells; cells && value > goal;) {
        const uint32_t cell = 1u << highest_bit(cells);
        const Choice *const ours = choice_at(forest, a, cell), *const theirs =
                                                                   choice_at(forest, b, cell);
        cells ^= cell, value -= (int64_t)ours->best + theirs->best;
        int64_t best = larger(ours->best, theirs->best);
        best = best > goal - value ? best : goal - value;
        for (uint32_t letters = ours->letters & theirs->letters; letters; letters &= letters - 1) {
            Edge *const our = edge_at(forest, ours, letters & -letters), *const their = edge_at(
                                                                             forest, theirs,
                                                                             letters & -letters);
            if (our->value + their->value <= best) continue;
            const uint32_t own = bound_of_both(forest, our, their, best);
            best = own > best ? own : best;
        }
        value += best;
    }
    return (uint32_t)value;
}

COUNTS_BITS uint32_t bound_of_sum(Forest *forest, Edge *one, Edge *other, int64_t goal) {
    const uint32_t rough = one->value + other->value;
    return rough <= goal ? rough : bound_of_both(forest, one, other, goal);
}

INLINE Edge new_sum(Forest *forest, Depth *room, unsigned depth, Edge one, Edge other) {
    const uint32_t value = one.value + other.value;
    if (is_single(one) & (one.link == other.link)) return (Edge){value, one.link};
    prefetch(forest, one), prefetch(forest, other);
    const Spot spot = take(room, sizeof(Tree));
    *(Tree *)at_spot(forest, spot) = (Tree){value, true, (uint8_t)depth, .part = {one, other}};
    return (Edge){value, spot << LINK_BITS | ROUGH};
}

/* The highest letter goes first, since its bound is then all that the others must get under.
 * One that is large and far ahead will be needed, so it is opened and not only bounded. */
INLINE uint32_t best_of(Forest *forest, Edge *edges, unsigned count) {
    for (;;) {
        uint64_t top = 0;
        uint32_t tight = 0;
        for (unsigned i = 0; i < count; i++) {
            const uint64_t rank = (uint64_t)edges[i].value << 32 | (edges[i].link & TIGHT) << 8 | i;
            top = rank > top ? rank : top;
            tight = larger(tight, edges[i].value & -(edges[i].link & TIGHT));
        }
        Edge *const edge = edges + (top & 0xFF);
        if (edge->link & TIGHT) return edge->value;
        Tree *const tree = tree_at(forest, *edge);
        if (!tree->is_shut || (tree->value > 2 * (uint64_t)tight && tree->value > SMALL_SUM))
            opened(forest, edge);
        else {
            if (tree->value > tight)
                tree->value = bound_of_both(forest, tree->part, tree->part + 1, tight);
            *edge = (Edge){tree->value, edge->link | (tree->value > tight || !tight)};
        }
    }
}

INLINE Choice add_choices(Forest *forest, Depth *room, unsigned depth, Choice one, Choice other) {
    const uint32_t letters = one.letters | other.letters;
    const Spot edges = take(room, count_of(letters) * sizeof(Edge));
    const Edge *ones = at_spot(forest, one.edges), *others = at_spot(forest, other.edges);
    Edge *out = at_spot(forest, edges);
    for (uint32_t left = letters; left; left &= left - 1) {
        const bool in_one = one.letters & left & -left, in_other = other.letters & left & -left;
        *out++ = (in_one & in_other) ? new_sum(forest, room, depth, *ones, *others)
                                     : *(in_one ? ones : others);
        ones += in_one, others += in_other;
    }
    return (Choice){letters, 0, edges};
}

/* An open tree for any edge. That of a single key is made anew. */
INLINE Tree open_copy(Forest *forest, Edge edge, unsigned depth) {
    Tree tree = {edge.value, .points = edge.value};
    const uint32_t digits = edge.link >> LINK_BITS;
    if (!is_single(edge)) return memcpy(&tree, opened(forest, &edge), BUILT_TREE), tree;
    if (!digits) return tree;
    const unsigned bit = highest_bit(digits), shift = forest->shift_at[bit];
    Depth *room = arena_room(&forest->arena, depth, sizeof(Choice) + sizeof(Edge));
    const Spot choice = take(room, sizeof(Choice)), rest = take(room, sizeof(Edge));
    *(Choice *)at_spot(forest, choice) = (Choice){1u << (digits >> shift), edge.value, rest};
    *(Edge *)at_spot(forest, rest) =
        (Edge){edge.value, (digits & ((1u << shift) - 1)) << LINK_BITS | SINGLE};
    return (Tree){edge.value, .cells = (uint16_t)(1u << forest->cell_at[bit]), .choices = choice};
}

COUNTS_BITS static void open_sum(Forest *forest, Tree *tree) {
    const unsigned depth = tree->depth;
    const Tree a = open_copy(forest, tree->part[0], depth),
               b = open_copy(forest, tree->part[1], depth);
    const uint32_t cells = a.cells | b.cells;
    Depth *room = arena_room(&forest->arena, depth, OPENED);
    tree->is_shut = false, tree->cells = (uint16_t)cells, tree->points = a.points + b.points;
    tree->choices = take(room, count_of(cells) * sizeof(Choice));
    const Choice *ones = at_spot(forest, a.choices), *others = at_spot(forest, b.choices);
    Choice *out = at_spot(forest, tree->choices);
    uint32_t value = tree->points;
    for (uint32_t left = cells; left; left &= left - 1, out++) {
        const bool in_one = a.cells & left & -left, in_other = b.cells & left & -left;
        *out = (in_one & in_other) ? add_choices(forest, room, depth, *ones, *others)
                                   : *(in_one ? ones : others);
        ones += in_one, others += in_other, value += out->best;
    }
    for (uint32_t left = a.cells & b.cells; left; left &= left - 1) {
        Choice *choice = choice_at(forest, tree, left & -left);
        value += choice->best =
            best_of(forest, at_spot(forest, choice->edges), count_of(choice->letters));
    }
    tree->value = value;
}

COUNTS_BITS Edge tree_sum(Forest *forest, Edge one, Edge other, unsigned depth) {
    if (!other.value) return one;
    Edge sum = new_sum(forest, arena_room(&forest->arena, depth, sizeof(Tree)), depth, one, other);
    if (!is_single(sum)) opened(forest, &sum);
    return sum;
}

COUNTS_BITS Edge tree_part(Forest *forest, Edge edge, unsigned cell, unsigned depth,
                           Edge with[DIGITS]) {
    for (unsigned digit = 1; digit < DIGITS; digit++) with[digit] = (Edge){0, SINGLE};
    Tree rest = open_copy(forest, edge, depth);
    if (rest.cells >> cell & 1) {
        const Choice *choice = choice_at(forest, &rest, 1u << cell);
        for (uint32_t left = choice->letters; left; left &= left - 1)
            with[__builtin_ctz(left)] = *edge_at(forest, choice, left & -left);
        rest.value -= choice->best, rest.cells ^= (uint16_t)(1u << cell);
    }
    const Spot spot = take(arena_room(&forest->arena, depth, sizeof(Tree)), sizeof(Tree));
    *(Tree *)at_spot(forest, spot) = rest;
    return (Edge){rest.value, spot << LINK_BITS | TIGHT};
}
