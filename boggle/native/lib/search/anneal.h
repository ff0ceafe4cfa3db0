/* One run of simulated annealing.
 *
 * A step changes one tile or swaps two, and solves the board. A worse board is kept with
 * probability (new / old) ^ (1 / T), while T falls from `hot` to `cold`. Most moves are dropped
 * unsolved, on the word of trigram_estimate.h, and are no steps. A cool run keeps proposing boards
 * that it has seen, so it remembers their values. A run depends on its plan alone, never on the
 * clock or on other runs. */
#ifndef BOGGLE_ANNEAL_H
#define BOGGLE_ANNEAL_H

#include "../solve/solver.h"

typedef struct {
    Size size;
    const Span *faces; /* the tile codes of each */
    uint32_t face_count;
    const uint16_t *proposals; /* faces, each as often as it should be proposed */
    uint32_t proposal_count;
    const uint16_t *start; /* a face for each cell */
    uint32_t pinned;       /* cells with this face never change; may be no face */
    /* If `dice` is not 0, only boards that `sets` of each die can show are tried. */
    uint32_t dice, sets;
    const uint8_t *shows; /* [die * face_count + face] */
    bool by_words;
    bool by_letters; /* a board's value depends on which letters its words have */
    uint64_t seed, run, steps;
    double hot, cold;
} Plan;

typedef struct {
    Span board; /* a 16-bit face for each cell; empty, if this only tells how far the run is */
    uint64_t steps, score, words;
} Progress;

/* Hears of each board that beats the run's best and `floor`, which it may raise, and of the
 * steps now and then. Returns false to stop the run. */
typedef bool Listener(void *context, const Progress *progress, int64_t *floor);

/* NOT_A_BOARD if the dice cannot show the start. A board that is too costly counts as 0. */
Outcome anneal(Solver *solver, const Plan *plan, Listener *listener, void *context);

#endif
