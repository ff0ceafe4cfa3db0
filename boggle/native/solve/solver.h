/* Solves one board at a time: picks the walk, removes repeats, scores and sorts.
 * A Solver is scratch space for one thread. */
#ifndef BOGGLE_SOLVER_H
#define BOGGLE_SOLVER_H

#include "depth_first.h"
#include "../kernels/kernels.h"

typedef struct {
    unsigned min_length;              /* from 2: the queue starts at pairs of cells */
    uint32_t points[MAX_LETTERS + 1]; /* by the number of letters */
} Rules;

typedef enum { WANT_SCORE, WANT_WORDS, WANT_PATHS, WANT_DEAD_TILES } Want;

typedef struct {
    Queue queue;
    Grid grid;
    Table table;
    Rules rules;
    Budget budget;
    const Kernel *kernel;
    DepthFirst *depth_first; /* made when first needed */
    uint64_t *seen;          /* a bit for each slot; all clear between boards */
    uint64_t *occupied;      /* a bit for each word of `seen` */
    void *memory;

    /* The last board's answer. `words` holds NODE_WORDs. For WANT_WORDS and WANT_PATHS they
     * are sorted, and may have lost their lengths. */
    uint32_t *words;
    size_t count;
    uint64_t score;
    bool walked_depth_first;
} Solver;

Solver *solver_new(const Table *table, const Kernel *kernel, const Rules *rules, Budget budget);
void solver_free(Solver *solver);
Outcome solver_solve(Solver *solver, const Board *board, Want want);

#endif
