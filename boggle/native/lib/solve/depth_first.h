/* The depth-first walk, for all that the queue cannot take. It serves any size, tiles and
 * alphabet, and boards that would overflow the queue.
 *
 * It works on bytes. Its trie is grown from the sorted word text as boards reach into it.
 * It leaves a branch once no word in it is still wanted, and it counts its steps exactly
 * as boggle/solver/engines/reference.py does, so that both call the same boards too costly. */
#ifndef BOGGLE_DEPTH_FIRST_H
#define BOGGLE_DEPTH_FIRST_H

#include "../kernels/board.h"

static inline bool word_counts(const Rules *rules, uint32_t slot) {
    return !rules->standing || rules->standing[slot] == COUNTED;
}

typedef struct DepthFirst DepthFirst;

DepthFirst *depth_first_new(const Table *table);
void depth_first_free(DepthFirst *self);

/* Writes each word once to `words`, as a NODE_WORD. With `every_path` no branch is left
 * early, which depth_first_dead_tiles needs. */
Outcome depth_first_walk(DepthFirst *self, const Board *board, const Rules *rules, bool every_path,
                         const Budget *budget, uint32_t *words, size_t *count);

/* The first path of a word of the last walk: a number of tiles, then their places. */
const Place *depth_first_path(const DepthFirst *self, uint32_t slot);

/* How many tiles of the last walk lie on no word that counts. Blocked cells are no tiles. */
unsigned depth_first_dead_tiles(const DepthFirst *self);

#endif
