/* Solves one board at a time: picks the walk, removes repeats, scores and sorts.
 * A Solver is scratch space for one thread. */
#ifndef BOGGLE_SOLVER_H
#define BOGGLE_SOLVER_H

#include "depth_first.h"
#include "rare_words.h"
#include "../kernels/kernels.h"

struct Solver {
    Queue queue;
    Grid grid;
    Table table;
    Rules rules;
    Values values;
    bool qu_is_a_word;
    Budget budget;
    const Kernel *kernel;
    DepthFirst *depth_first; /* made when first needed */
    LargeGrid *large_grid;   /* likewise */
    RareWords *rare;         /* made when it pays */
    size_t cells_without_rare;
    uint64_t *seen;         /* a bit for each slot; all clear between boards */
    uint64_t *occupied;     /* a bit for each word of `seen` */
    uint8_t *stamps, stamp; /* by slot, and that of the last board */
    /* A short cut to the points, where all words of a length have the same. */
    bool scores_by_length;
    uint32_t by_length[MAX_LETTERS + 1];
    uint32_t *best; /* by slot: the points of the words of the last special board */
    void *memory;

    /* The last board's answer. `words` holds NODE_WORDs, if they or the longest are wanted. For
     * WANT_WORDS they are sorted, and may have lost their lengths. */
    uint32_t *words;
    const uint32_t *points; /* by slot: `best`, or those of the rules */
    size_t count, longest;
    uint64_t score;
    unsigned dead_tiles;
    bool walked_depth_first;
    /* For WANT_BONUS: the bonus words, sorted, and room for their hits. */
    uint32_t *bonus, *bonus_hits;
    size_t bonus_count;
};

Outcome solver_solve(Solver *solver, const Board *board, unsigned wants);

/* Adds the hits that are not yet `seen` to `words`, and sets their bits. `hits` may be the words.
 */
void solver_add_distinct(Solver *solver, const uint32_t *hits, size_t hit_count);

/* Clears the bits of `words`. */
void solver_forget_words(Solver *solver);

#endif
