/* Builds a tree by a radix partition on each key's first cell and letter. A few keys are sorted
 * in place of that, and then need not move again. */
#include "tree.h"

enum { FEW_KEYS = 32, BUCKETS = PROOF_CELLS * DIGITS };

/* A tree while its edges are found, by rising cell and digit. */
typedef struct {
    uint32_t points, cells, choices, edges;
    uint64_t anagrams;
    Choice choice[PROOF_CELLS + 2]; /* from 1, and one more is made ready */
    Edge edge[BUCKETS];
} Draft;

static inline void start(Draft *draft) {
    draft->points = draft->cells = draft->choices = draft->edges = 0, draft->anagrams = 0;
}

/* A word that lies on the same cells in two ways counts once. */
static inline void add_word(Draft *draft, const Key *key) {
    draft->points += draft->anagrams >> key->anagram & 1 ? 0 : key->points;
    draft->anagrams |= (uint64_t)(key->anagram != ANY_ANAGRAM) << key->anagram;
}

static inline void add_edge(Draft *draft, unsigned cell, unsigned digit, Edge edge) {
    draft->choice[draft->choices + 1] = (Choice){0, 0, draft->edges * (Spot)(sizeof(Edge) / UNIT)};
    draft->choices += !(draft->cells >> cell & 1), draft->cells |= 1u << cell;
    Choice *choice = draft->choice + draft->choices;
    choice->letters |= 1u << digit, choice->best = larger(choice->best, edge.value);
    draft->edge[draft->edges++] = edge;
}

static inline Edge finish(Forest *forest, const Draft *draft) {
    if (!draft->cells) return (Edge){draft->points, SINGLE};
    Depth *room = arena_room(&forest->arena, 0, sizeof(Tree) + sizeof *draft);
    const Spot spot = take(room, BUILT_TREE), choices = take(room, draft->choices * sizeof(Choice)),
               edges = take(room, draft->edges * sizeof(Edge));
    uint32_t value = draft->points;
    for (unsigned i = 0; i < draft->choices; i++) {
        Choice choice = draft->choice[i + 1];
        choice.edges += edges, value += choice.best;
        ((Choice *)at_spot(forest, choices))[i] = choice;
    }
    enum { AT_ONCE = 4 }; /* so that the usual tree takes no loop */
    for (unsigned i = 0; i < draft->edges; i += AT_ONCE)
        memcpy((Edge *)at_spot(forest, edges) + i, draft->edge + i, AT_ONCE * sizeof(Edge));
    const Tree tree = {value, .cells = (uint16_t)draft->cells, .points = draft->points,
                       .choices = choices};
    memcpy(at_spot(forest, spot), &tree, BUILT_TREE);
    return (Edge){value, spot << LINK_BITS | TIGHT};
}

static inline bool fits_a_link(uint64_t digits) { return !(digits >> (32 - LINK_BITS)); }
static inline Edge single(const Key *key, uint64_t digits) {
    return (Edge){key->points, (uint32_t)digits << LINK_BITS | SINGLE};
}

/* The keys differ only in the bits of `left`. */
static Edge of_sorted(Forest *forest, const Key *key, const Key *end, uint64_t left) {
    Draft draft;
    start(&draft);
    for (; key < end && !(key->digits & left); key++) add_word(&draft, key);
    while (key < end) {
        const unsigned bit = highest_bit(key->digits & left), shift = forest->shift_at[bit];
        const uint64_t rest = (UINT64_C(1) << shift) - 1;
        const Key *next = key + 1;
        while (next < end && next->digits <= (key->digits | rest)) next++;
        add_edge(&draft, forest->cell_at[bit], (unsigned)((key->digits & left) >> shift),
                 next == key + 1 && fits_a_link(key->digits & rest)
                     ? single(key, key->digits & rest)
                     : of_sorted(forest, key, next, rest));
        key = next;
    }
    return finish(forest, &draft);
}

/* Counting takes more steps than inserting would, but none that cannot be predicted. Where the
 * digits that are left are few, so that a key's number fits below them, it is done in vectors. */
static inline void sort_few(const Key *restrict keys, Key *restrict sorted, unsigned count,
                            uint64_t left) {
    typedef int32_t Four __attribute__((vector_size(16)));
    if (left <= INT32_MAX / FEW_KEYS) {
        int32_t own[FEW_KEYS + 8];
        for (unsigned i = 0; i < count; i++)
            own[i] = (int32_t)((keys[i].digits & left) * FEW_KEYS + i);
        for (unsigned first = 0; first < count; first += 8) {
            Four some[2], place[2] = {{0}};
            memcpy(some, own + first, sizeof some);
            for (unsigned i = 0; i < count; i++)
                place[0] -= some[0] > own[i], place[1] -= some[1] > own[i];
            int32_t places[8];
            memcpy(places, place, sizeof places);
            for (unsigned i = first; i < count && i < first + 8; i++)
                sorted[places[i - first]] = keys[i];
        }
        return;
    }
    uint8_t taken[FEW_KEYS] = {0};
    for (unsigned i = 0; i < count; i++) {
        unsigned place = 0;
        for (unsigned j = 0; j < count; j++) place += keys[j].digits < keys[i].digits;
        sorted[place + taken[place]++] = keys[i];
    }
}

static inline Edge of_keys(Forest *forest, Key *restrict keys, Key *restrict spare, uint32_t count,
                           uint64_t left);

static inline unsigned bucket_of(const Forest *forest, uint64_t digits) {
    const unsigned bit = highest_bit(digits | 1);
    return forest->cell_at[bit] * DIGITS + (unsigned)(digits >> forest->shift_at[bit]);
}

static __attribute__((noinline)) Edge of_many(Forest *forest, Key *restrict keys,
                                              Key *restrict spare, uint32_t count, uint64_t left) {
    Draft draft;
    start(&draft);
    uint32_t *restrict const place = forest->buckets;
    struct {
        uint32_t bucket, first;
    } part[BUCKETS + 1];
    uint32_t letters[PROOF_CELLS] = {0};
    const unsigned cells = forest->cell_at[highest_bit(left | 1)] + 1u;
    if (count > cells * DIGITS / 2) {
        for (Key *key = keys; key < keys + count; key++)
            place[key->bucket = (uint16_t)bucket_of(forest, key->digits & left)]++;
        for (unsigned bucket = 0; bucket < cells * DIGITS; bucket++)
            letters[bucket / DIGITS] |= (uint32_t)(place[bucket] != 0) << bucket % DIGITS;
    } else
        for (Key *key = keys; key < keys + count; key++) {
            const unsigned bucket = bucket_of(forest, key->digits & left);
            place[key->bucket = (uint16_t)bucket]++,
                letters[bucket / DIGITS] |= 1u << bucket % DIGITS;
        }
    unsigned parts = 0;
    for (uint32_t first = 0, cell = 0; cell < cells; cell++)
        for (uint32_t rest = letters[cell]; rest; rest &= rest - 1, parts++) {
            const unsigned bucket = cell * DIGITS + (unsigned)__builtin_ctz(rest);
            part[parts].bucket = bucket, part[parts].first = first;
            first += place[bucket], place[bucket] = part[parts].first;
        }
    part[parts].first = count;
    for (const Key *key = keys; key < keys + count; key++) spare[place[key->bucket]++] = *key;
    for (unsigned i = 0; i < parts; i++) place[part[i].bucket] = 0;
    for (unsigned i = 0; i < parts; i++) {
        const uint32_t first = part[i].first, end = part[i + 1].first, bucket = part[i].bucket;
        if (bucket)
            add_edge(&draft, bucket / DIGITS, bucket % DIGITS,
                     of_keys(forest, spare + first, keys + first, end - first,
                             forest->below[bucket / DIGITS]));
        else
            for (uint32_t at = first; at < end; at++) add_word(&draft, spare + at);
    }
    return finish(forest, &draft);
}

static inline Edge of_keys(Forest *forest, Key *restrict keys, Key *restrict spare, uint32_t count,
                           uint64_t left) {
    if (count == 1 && fits_a_link(keys->digits & left)) return single(keys, keys->digits & left);
    if (count > FEW_KEYS) return of_many(forest, keys, spare, count, left);
    sort_few(keys, spare, count, left);
    return of_sorted(forest, spare, spare + count, left);
}

Edge tree_of_keys(Forest *forest, const Class *class, unsigned cells, Key *keys, Key *spare,
                  size_t count) {
    forest->digit_tops = 0;
    for (uint8_t cell = 0; cell < cells; cell++) {
        const unsigned top = class->shift[cell + 1] - 1u;
        for (unsigned bit = class->shift[cell]; bit <= top; bit++)
            forest->shift_at[bit] = class->shift[cell], forest->cell_at[bit] = cell;
        forest->below[cell] = (UINT64_C(1) << class->shift[cell]) - 1;
        forest->digit_tops |= top < 32 ? 1u << top : 1u << 31;
    }
    arena_clear(&forest->arena);
    return of_keys(forest, keys, spare, (uint32_t)count, UINT64_MAX >> (64 - class->shift[cells]));
}
