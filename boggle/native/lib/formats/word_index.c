#include "word_index.h"

#include "json.h"

enum { FIRST_BITS = 16 };

static size_t place_count(const WordIndex *index) { return (size_t)1 << (64 - index->shift); }

static Span word_of(const WordIndex *index, uint32_t number) {
    const Start *starts = (const Start *)(const void *)index->starts.bytes + number;
    return (Span){index->text.bytes + starts[0], (size_t)(starts[1] - starts[0])};
}

static uint64_t key_of(Span word) {
    uint64_t key = 0;
    if (word.size <= SHORT_WORD) {
        for (size_t i = word.size; i--;) key = key << 8 | word.bytes[i];
        return short_key(key, word.size);
    }
    for (size_t i = 0; i < word.size; i++) key = (key ^ word.bytes[i]) * GOLDEN_GAMMA;
    return key >> 8 | UINT64_C(0xFF) << 56;
}

/* The word's place, or the free one where it belongs. */
static IndexPlace *find(const WordIndex *index, Span word, uint64_t key) {
    for (size_t at = first_place(index, key);; at = (at + 1) & (place_count(index) - 1)) {
        IndexPlace *place = index->places + at;
        if (!place->key || (place->key == key && word.size <= SHORT_WORD)) return place;
        if (place->key != key) continue;
        const Span known = word_of(index, place->number);
        if (known.size == word.size && !memcmp(known.bytes, word.bytes, word.size)) return place;
    }
}

static void place_word(WordIndex *index, uint32_t number) {
    const Span word = word_of(index, number);
    const uint64_t key = key_of(word);
    *find(index, word, key) = (IndexPlace){key, number};
}

/* In order of number, so that the frequent words, which were met first, get their first places. */
static bool resize(WordIndex *index, unsigned bits) {
    IndexPlace *places = calloc((size_t)1 << bits, sizeof *places);
    if (!places) return false;
    free(index->places);
    index->places = places, index->shift = 64 - bits;
    for (uint32_t number = 0; number < index->count; number++) place_word(index, number);
    return true;
}

WordIndex *word_index_new(void) {
    WordIndex *index = calloc(1, sizeof *index);
    if (!index) return NULL;
    add_start(&index->starts, 0);
    if (!index->starts.failed && buffer_room(&index->text, 1) && resize(index, FIRST_BITS))
        return index;
    return word_index_free(index), NULL;
}

void word_index_free(WordIndex *index) {
    if (index) free(index->places), free(index->starts.bytes), free(index->text.bytes), free(index);
}

uint32_t word_index_count(const WordIndex *index) { return index->count; }

void word_index_spell_all(const WordIndex *index, Buffer *starts, Buffer *text) {
    buffer_add(starts, index->starts.bytes, index->starts.size);
    buffer_add(text, index->text.bytes, index->text.size);
}

uint32_t word_index_number(WordIndex *index, Span word) {
    const IndexPlace *place = find(index, word, key_of(word));
    if (place->key) return place->number;
    if (!word.size || skip_plain_text(word.bytes) < word.bytes + word.size ||
        index->text.size + word.size > INT32_MAX || !buffer_room(&index->text, word.size) ||
        !buffer_room(&index->starts, sizeof(Start)) ||
        (index->count >= place_count(index) / 2 && !resize(index, 64 - index->shift + 1)))
        return NO_WORD;
    buffer_add(&index->text, word.bytes, word.size);
    add_start(&index->starts, index->text.size);
    place_word(index, index->count);
    return index->count++;
}
