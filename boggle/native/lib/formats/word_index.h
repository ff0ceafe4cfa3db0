/* The hash table that numbers the words of a results file.
 *
 * A word of up to seven bytes, as nearly all are, is its own key, so looking it up is one
 * multiplication and one comparison. */
#ifndef BOGGLE_WORD_INDEX_H
#define BOGGLE_WORD_INDEX_H

#include "../base/bytes.h"
#include "../base/random.h"

typedef struct {
    uint64_t key; /* 0 if the place is free */
    uint32_t number;
} IndexPlace;

struct WordIndex {
    IndexPlace *places;
    unsigned shift; /* 64 less the bits of a place's number */
    uint32_t count;
    Buffer starts, text; /* the words, by number */
};

enum { SHORT_WORD = 7, NO_WORD = INT32_MAX };

/* NO_WORD unless it is plain text, or if memory is short. A newline lies somewhere behind it. */
uint32_t word_index_number(WordIndex *index, Span word);

static inline uint64_t short_key(uint64_t bytes, size_t size) {
    return (bytes & ((UINT64_C(1) << 8 * size) - 1)) | (uint64_t)(size + 1) << 56;
}

static inline size_t first_place(const WordIndex *index, uint64_t key) {
    return (size_t)(key * GOLDEN_GAMMA >> index->shift);
}

/* Numbers the word at `*at`, which ends before the first `mark` or at `end`, and moves there. */
static inline uint32_t take_word(WordIndex *index, const uint8_t **at, const uint8_t *end,
                                 uint8_t mark) {
    const uint8_t *start = *at;
    if (__builtin_expect(end - start >= 8, 1)) {
        const uint64_t ones = UINT64_MAX / 255;
        uint64_t bytes;
        memcpy(&bytes, start, sizeof bytes);
        const uint64_t other = bytes ^ mark * ones, marks = (other - ones) & ~other & ones << 7;
        if (__builtin_expect(marks != 0, 1)) {
            const size_t size = (size_t)__builtin_ctzll(marks) / 8;
            const uint64_t key = short_key(bytes, size);
            const IndexPlace *place = index->places + first_place(index, key);
            *at += size;
            if (__builtin_expect(place->key == key, 1)) return place->number;
            return word_index_number(index, (Span){start, size});
        }
    }
    while (*at < end && **at != mark) ++*at;
    return word_index_number(index, (Span){start, (size_t)(*at - start)});
}

#endif
