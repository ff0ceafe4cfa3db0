/* What a proof keeps between classes of boards. */
#ifndef BOGGLE_PROVER_H
#define BOGGLE_PROVER_H

#include "tree.h"

struct Prover {
    WordPatterns words;
    Size size;
    uint8_t place[PROOF_CELLS]; /* of each cell, in reading order */
    TileCode tile[UINT8_MAX];   /* of each letter */
    bool by_words;
    Key *keys, *spare_keys;
    size_t key_room;
    Forest forest;
};

#endif
