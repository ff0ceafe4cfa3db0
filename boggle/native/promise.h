/* A cheap guess at how rich a board is, kept up as tiles change. It lets the annealer drop
 * most bad moves without solving them.
 *
 * Each run of three letters that the board can spell adds how often the dictionary's words
 * have it, times the square root of the number of ways to spell it: a second way helps, but
 * less than a new run does. */
#ifndef BOGGLE_PROMISE_H
#define BOGGLE_PROMISE_H

#include "board.h"

enum { TRIPLES = CODES * CODES * CODES, MOST_WAYS = 255 };

typedef struct {
    uint32_t count, cell[8];
} Touching;

typedef struct {
    int64_t sum;
    uint8_t *code;      /* by cell */
    Touching *touching; /* by cell */
    int32_t one_more_way[MOST_WAYS + 1];
    struct {
        uint32_t ways, weight;
    } triple[TRIPLES];
} Promise;

/* Of a board with no letters yet. NULL if memory is short. */
Promise *promise_new(const Table *table, Size size);
void promise_free(Promise *promise);
void promise_set(Promise *promise, uint32_t cell, uint8_t code);

#endif
