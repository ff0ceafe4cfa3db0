/* The bound on a class of boards.
 *
 * A tree holds keys. Its bound is the points of the keys that have no digit left, plus a choice
 * for each cell: the most, over the letters, of the bound of the keys that start with that letter
 * in that cell. tests/prove/twin.py shows why no board scores more.
 *
 * Fixing a cell's letter adds two trees. Most of the sum never matters, since it lies under letters
 * that are not the best. So a sum starts shut, with its parts' bounds added as its value. Its
 * bound can be worked out without building it, and it is opened, one level at a time, only to be
 * a part of another sum. */
#ifndef BOGGLE_TREE_H
#define BOGGLE_TREE_H

#include <stddef.h>

#include "arena.h"

/* No board gets more than `value` from what the edge leads to. Most lead to a single key. */
typedef struct {
    uint32_t value, link;
} Edge;

/* A link's low bits say what its others are. */
enum {
    ROUGH = 0,  /* the spot of a Tree, whose bound may be under the value */
    TIGHT = 1,  /* the spot of a Tree, whose bound is not under the value */
    SINGLE = 3, /* the digits of one key, whose points are the value */
    LINK_BITS = 2,
};

typedef struct {
    uint32_t letters; /* a bit for each digit */
    uint32_t best;    /* the highest value among its edges */
    Spot edges;
} Choice;

typedef struct {
    uint32_t value;
    bool is_shut;
    uint8_t depth;  /* of the arena, which all that it opens into shares */
    uint16_t cells; /* that have a choice */
    union {
        struct {
            uint32_t points;
            Spot choices;
        };
        Edge part[2]; /* while it is shut */
    };
} Tree;

enum { DIGITS = MOST_CHOICES + 1, BUILT_TREE = offsetof(Tree, choices) + sizeof(Spot) };

typedef struct {
    Arena arena;
    uint8_t shift_at[64], cell_at[64];      /* of the digit that a bit of a key is in */
    uint64_t below[PROOF_CELLS];            /* the bits under each cell's digit */
    uint32_t digit_tops;                    /* the highest bit of each digit of a single key */
    uint32_t buckets[PROOF_CELLS * DIGITS]; /* for building; all 0 between uses */
} Forest;

static inline void *at_spot(const Forest *forest, Spot spot) { return forest->arena.memory + spot; }
static inline bool is_single(Edge edge) { return (edge.link & SINGLE) == SINGLE; }
static inline unsigned highest_bit(uint64_t bits) { return 63 - (unsigned)__builtin_clzll(bits); }
static inline unsigned count_of(uint32_t bits) { return (unsigned)__builtin_popcount(bits); }
static inline uint32_t larger(uint32_t a, uint32_t b) { return a > b ? a : b; }

#ifdef __x86_64__
#define COUNTS_BITS __attribute__((target("popcnt")))
static inline bool trees_run_here(void) { return this_cpu.popcnt; }
#else
#define COUNTS_BITS
static inline bool trees_run_here(void) { return true; }
#endif

/* The keys' points must add up to less than 2^32. `spare` has room for as many, and both are
 * overwritten. */
Edge tree_of_keys(Forest *forest, const Class *class, unsigned cells, Key *keys, Key *spare,
                  size_t count);

/* The bound of their sum; or, if that is at most `goal`, some number from it up to `goal`. */
uint32_t bound_of_sum(Forest *forest, Edge *one, Edge *other, int64_t goal);

/* The sum, with its bound as its value. */
Edge tree_sum(Forest *forest, Edge one, Edge other, unsigned depth);

/* Takes a tree apart at its highest cell. Returns the keys without the cell, and fills in those
 * with each digit. What it makes belongs to `depth`. */
Edge tree_part(Forest *forest, Edge tree, unsigned cell, unsigned depth, Edge with[DIGITS]);

#endif
