/* What letters are worth. Game.values_in in boggle/rules/games.py is the twin of this. */
#ifndef BOGGLE_SCORING_H
#define BOGGLE_SCORING_H

#include "table.h"

typedef struct {
    Scoring scoring;
    uint32_t tabled[TABLED_TILES];    /* the values of the first letters */
    uint32_t by_code[CODES], highest; /* of a table's codes */
} Values;

void values_fill(Values *values, const Table *table, const Scoring *scoring);

static inline bool letters_have_values(const Scoring *scoring) {
    return scoring->letter_count || scoring->qu >= 0;
}

/* Of the word's letters from byte `from` up to byte `to`. */
uint32_t value_of_part(const Values *values, Span word, size_t from, size_t to);

#endif
