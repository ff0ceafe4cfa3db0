/* A second walk table, for the words that the artifact's table leaves out: those with a rare
 * letter, which is one that has no code.
 *
 * Here each rare letter shares the code of another letter. So a walk meets every rare word that is
 * on the board, and some that are not. */
#ifndef BOGGLE_RARE_WORDS_H
#define BOGGLE_RARE_WORDS_H

#include "../table/table.h"

typedef struct {
    const uint8_t *codes; /* of its letters; only while the table is made */
    uint32_t word;        /* a NODE_WORD of the artifact's table */
    bool next_is_alike;   /* the next has the same codes */
} RareWord;

typedef struct {
    Table table; /* in place of a slot, its nodes have the index of the first of alike `words` */
    RareWord *words;
    TileCode letters[CODES]; /* the rare letter that shares each code, or 0 */
} RareWords;

/* NULL if there are too many such letters or words, or memory is short. */
RareWords *rare_words_new(const Table *table);
void rare_words_free(RareWords *rare);

/* The code of a tile of one letter, or Qu, in the second table; NO_LETTER if no word has it. */
uint8_t rare_words_code(const RareWords *rare, TileCode tile);

#endif
