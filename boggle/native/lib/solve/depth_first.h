/* The depth-first walk, for all that the queue cannot take. It serves any size, tiles and
 * alphabet, and boards that would overflow the queue.
 *
 * It works on bytes. Its trie is grown from the sorted word text as boards reach into it.
 * It leaves a branch once no word in it is still wanted. A found word is not, unless a later path
 * could be a better one. It counts its steps exactly as boggle/solver/engines/reference.py does,
 * so that both call the same boards too costly. */
#ifndef BOGGLE_DEPTH_FIRST_H
#define BOGGLE_DEPTH_FIRST_H

#include "../kernels/board.h"
#include "../table/scoring.h"

static inline bool word_counts(const Rules *rules, uint32_t slot) {
    return !rules->standing || rules->standing[slot] == COUNTED;
}

typedef struct DepthFirst DepthFirst;

/* The walk of a special board leaves the points of its words in `best`, which is by slot. */
DepthFirst *depth_first_new(const Table *table, const Rules *rules, const Values *values,
                            uint32_t *best);
void depth_first_free(DepthFirst *self);

/* Writes each word once to `words`, as a NODE_WORD. depth_first_dead_tiles needs `wants_dead`, with
 * which no branch is left early until every tile is on a word. */
Outcome depth_first_walk(DepthFirst *self, const Board *board, bool wants_dead,
                         const Budget *budget, uint32_t *words, size_t *count);

/* The best path of a word of the last walk: a number of tiles, then their places. */
const Place *depth_first_path(const DepthFirst *self, uint32_t slot);

/* How many tiles of the last walk lie on no word that counts. Blocked cells are no tiles. */
unsigned depth_first_dead_tiles(const DepthFirst *self);

#endif
