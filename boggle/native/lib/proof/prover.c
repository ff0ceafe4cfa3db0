/* Makes a prover: checks the layout of the words, and reserves the memory. */
#include "prover.h"

enum { BYTES_A_KEY = 128 };       /* with its share of the trees */
enum { MOST_BYTES = 2000 << 20 }; /* so that the points of all keys fit 32 bits */

/* Checks every index, and that words have the letters of their pattern. Returns false if not. */
static bool is_sound(const WordPatterns *all, const Proof *proof, uint32_t number, Range *path,
                     unsigned length) {
    if (number >= proof->patterns.size / sizeof(Pattern) || length > all->cells) return false;
    const Pattern *pattern = all->patterns + number;
    if ((uint64_t)pattern->first_word + pattern->words > proof->words.size / sizeof(ProofWord))
        return false;
    for (const ProofWord *word = all->words + pattern->first_word, *end = word + pattern->words;
         word < end; word++)
        for (unsigned i = 0; i < length; i++)
            if (word->letter[i] < path[i].first || word->letter[i] >= path[i].end ||
                word->anagram > ANY_ANAGRAM)
                return false;
    for (unsigned group = 0; group < all->groups; group++) {
        path[length] = all->group[group];
        if (pattern->next[group] && !is_sound(all, proof, pattern->next[group], path, length + 1))
            return false;
    }
    return true;
}

static bool read_layout(Prover *prover, const Proof *proof) {
    const Span groups = proof->groups, places = proof->places, neighbours = proof->neighbours,
               tiles = proof->tiles;
    prover->size = proof->size, prover->by_words = proof->by_words;
    prover->words.patterns = (const void *)proof->patterns.bytes;
    prover->words.words = (const void *)proof->words.bytes;
    const unsigned cells = prover->words.cells = prover->size.rows * prover->size.columns;
    if (!cells || cells > PROOF_CELLS || places.size != cells ||
        neighbours.size != cells * sizeof(uint16_t) || groups.size > sizeof prover->words.group ||
        tiles.size > sizeof prover->tile)
        return false;
    memcpy(prover->words.group, groups.bytes, groups.size);
    memcpy(prover->words.neighbours, neighbours.bytes, neighbours.size);
    memcpy(prover->place, places.bytes, cells);
    memcpy(prover->tile, tiles.bytes, tiles.size);
    prover->words.groups = (unsigned)(groups.size / sizeof(Range));
    for (unsigned cell = 0; cell < cells; cell++)
        if (prover->place[cell] >= cells) return false;
    return true;
}

static bool reserve(Prover *prover, size_t bytes) {
    Arena *arena = &prover->forest.arena;
    prover->key_room = bytes / BYTES_A_KEY;
    const size_t for_keys = (prover->key_room + 1) * sizeof(Key);
    arena->size = (Spot)((bytes - 2 * prover->key_room * sizeof(Key)) / UNIT) + LEAST_ARENA;
    prover->keys = memory_reserve(for_keys), prover->spare_keys = memory_reserve(for_keys);
    arena->memory = memory_reserve((size_t)arena->size * UNIT);
    return prover->keys && prover->spare_keys && arena->memory &&
           memory_commit(prover->keys, for_keys) && memory_commit(arena->memory, CHUNK * UNIT);
}

Prover *prover_new(const Proof *proof, size_t bytes, const char **fault) {
    *fault = trees_run_here() ? NULL : "this CPU is too old: it cannot count bits";
    Prover *prover = *fault ? NULL : calloc(1, sizeof *prover);
    if (!prover) return NULL;
    Range path[PROOF_CELLS + 1];
    if (bytes > MOST_BYTES || (uintptr_t)proof->patterns.bytes % _Alignof(Pattern) ||
        !read_layout(prover, proof) || !is_sound(&prover->words, proof, 0, path, 0))
        *fault = "an impossible proof";
    else if (reserve(prover, bytes)) return prover;
    return prover_free(prover), NULL;
}

void prover_free(Prover *prover) {
    if (!prover) return;
    memory_release(prover->keys), memory_release(prover->spare_keys);
    memory_release(prover->forest.arena.memory);
    free(prover);
}
