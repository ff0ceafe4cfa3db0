/* The fast path of the readers of results, in JSON lines and in CSV. It takes only records whose
 * reading is beyond doubt, and lists the rest for boggle/formats/results/ to decide. A test holds
 * the two together. */
#ifndef BOGGLE_READ_RESULTS_H
#define BOGGLE_READ_RESULTS_H

#include "word_index.h"

typedef enum {
    READ_SCORES,
    READ_WORD_COUNTS,
    READ_NANOSECONDS, /* of the records that have a time */
    READ_BOARD_STARTS,
    READ_BOARDS,
    READ_WORDS, /* numbers in the index */
    READ_LEFT,  /* for each record that is left: its first line from 0, its start and its end */
    READ_COLUMNS
} ReadColumn;

typedef struct {
    Buffer column[READ_COLUMNS];
    size_t lines, with_words;
} Records;

/* What a column of a table holds. */
typedef enum { OTHER_CELL, BOARD_CELL, SCORE_CELL, COUNT_CELL, TIME_CELL, WORDS_CELL } Role;

/* `text` ends in a newline, and a zero byte follows. It is JSON lines, unless `roles` has one for
 * each column of a table. */
void read_results(Span text, Span roles, uint8_t delimiter, WordIndex *index, Records *records);

#endif
