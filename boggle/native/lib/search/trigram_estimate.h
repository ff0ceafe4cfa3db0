/* A cheap guess at how rich a board is, kept up as tiles change. It lets the annealer drop
 * most bad moves without solving them.
 *
 * Each run of three letters that the board can spell adds how often the dictionary's words
 * have it, times the square root of the number of ways to spell it: a second way helps, but
 * less than a new run does. */
#ifndef BOGGLE_TRIGRAM_ESTIMATE_H
#define BOGGLE_TRIGRAM_ESTIMATE_H

#include "../base/neighbours.h"
#include "../solve/depth_first.h"

enum { TRIPLES = CODES * CODES * CODES, MOST_WAYS = 255 };

typedef struct {
    uint32_t count, cell[MOST_NEIGHBOURS];
} Touching;

typedef struct {
    int64_t sum;
    uint8_t *code;      /* by cell */
    Touching *touching; /* by cell */
    int32_t one_more_way[MOST_WAYS + 1];
    struct {
        uint32_t ways, weight;
    } triple[TRIPLES];
} Estimate;

/* Of a board with no letters yet. `by_points`, each word counts as much as it scores, which pays
 * where letters have values. NULL if memory is short. */
Estimate *estimate_new(const Table *table, const Rules *rules, Size size, bool by_points);
void estimate_free(Estimate *estimate);
void estimate_set(Estimate *estimate, uint32_t cell, uint8_t code);

#endif
