/* A trie of letter codes, which is laid out as the nodes of a walk table. */
#ifndef BOGGLE_TRIE_H
#define BOGGLE_TRIE_H

#include "table.h"

/* The caller sets the first two lines, and leaves zeros in the rest. */
typedef struct {
    double odds[CODES]; /* how often a path goes on to each code */
    uint8_t q, u, qu;   /* their codes; NO_LETTER or more for one that has none */

    Buffer nodes, parents;
    unsigned depth; /* of the word before, whose prefixes follow by length */
    struct {
        uint32_t node;
        uint8_t next_code;
        double visits;
    } path[MAX_LETTERS + 1];
} Trie;

/* Words with the same prefix must come in a row, the shortest first. `value` is the NODE_WORD. */
void trie_add(Trie *trie, const uint8_t *codes, unsigned count, uint32_t value);

/* Releases the trie, and gives the table's nodes. */
Buffer trie_lay_out(Trie *trie);

#endif
