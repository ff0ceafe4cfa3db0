/* Every way to lay a word on a class of boards, as keys.
 *
 * A class gives each cell a range of letters. A key has a digit for each cell, cell 0 lowest:
 * 0 if the word does not use the cell, else its letter's place in the range, from 1.
 *
 * Letters are numbered group by group, and words are stored by their pattern of groups. Paths are
 * walked over the small trie of those patterns, and each path then serves all words of a pattern.
 */
#ifndef BOGGLE_KEYS_H
#define BOGGLE_KEYS_H

#include "../base/bytes.h"

/* boggle/commands/prove/words.py has the same numbers. */
enum { PROOF_CELLS = 16, MOST_GROUPS = 4, MOST_CHOICES = 31, ANY_ANAGRAM = 63 };

typedef struct {
    uint8_t letter[PROOF_CELLS];
    uint8_t points;  /* in the proof's units, rounded up */
    uint8_t anagram; /* its number among words of the same letters, or ANY_ANAGRAM */
} ProofWord;

typedef struct {
    uint32_t next[MOST_GROUPS]; /* 0 for none; the root is pattern 0 */
    uint32_t first_word, words;
} Pattern;

typedef struct {
    uint8_t first, end;
} Range;

typedef struct {
    const Pattern *patterns;
    const ProofWord *words;
    Range group[MOST_GROUPS];
    unsigned groups, cells;
    uint16_t neighbours[PROOF_CELLS]; /* cells are numbered as boggle.h says */
} WordPatterns;

typedef struct {
    Range range[PROOF_CELLS];
    uint16_t not_below[PROOF_CELLS]; /* higher cells, whose letter this one's is never before */
    uint8_t shift[PROOF_CELLS + 1];  /* where each digit starts */
} Class;

typedef struct __attribute__((packed, aligned(4))) {
    uint64_t digits;
    uint8_t points, anagram;
    uint16_t bucket; /* for whoever sorts them */
} Key;

/* Fills in `shift`. False if the digits do not fit a key. */
bool class_lay_out(Class *class, unsigned cells);

/* Returns how many keys there are; or, if that is over `room`, some number that is. */
size_t keys_of_class(const WordPatterns *words, const Class *class, Key *keys, size_t room);

#endif
