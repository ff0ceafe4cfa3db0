/* Branch and bound over a class of boards: finds those that reach a target.
 *
 * Cells are fixed one by one, from the highest number down. Fixing one adds the keys that have its
 * letter to those that do not use it, which lowers the bound. A branch ends when that is under the
 * target. A board that is left is solved, since the bound may count a word twice. */
#ifndef BOGGLE_PROVER_H
#define BOGGLE_PROVER_H

#include "../solve/solver.h"
#include "tree.h"

typedef struct {
    WordPatterns words;
    Size size;
    uint8_t place[PROOF_CELLS]; /* of each cell, in reading order */
    TileCode tile[UINT8_MAX];   /* of each letter */
    bool by_words;
    Key *keys, *spare_keys;
    size_t key_room;
    Forest forest;
} Prover;

typedef struct {
    uint64_t target;
    uint32_t bar; /* the target in the units of the words' points */
    size_t most_boards;
} Goal;

typedef struct {
    bool is_too_large; /* for the prover's memory; then nothing else here counts */
    uint32_t bound;
    Buffer boards; /* a letter for each cell of each, in reading order; at most one too many */
} Closing;

/* Reserves about so many bytes, which are touched only as they are needed. */
bool prover_reserve(Prover *prover, size_t bytes);
void prover_release(Prover *prover);

/* The solver's budget says when to stop. */
Outcome close_class(Prover *prover, Solver *solver, Class class, Goal goal, Closing *closing);

#endif
