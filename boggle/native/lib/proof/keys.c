#include "keys.h"

typedef struct {
    const WordPatterns *words;
    const Class *class;
    Key *keys;
    size_t count, room;
    uint16_t cells_of[MOST_GROUPS], partly[MOST_GROUPS]; /* those that take it; only some of it */
    uint8_t path[PROOF_CELLS];
    uint64_t weight[PROOF_CELLS]; /* of the digit of each cell on the path */
} Walk;

bool class_lay_out(Class *class, unsigned cells) {
    unsigned bits = 0;
    for (unsigned cell = 0; cell < cells; cell++) {
        const unsigned letters = (unsigned)(class->range[cell].end - class->range[cell].first);
        if (letters > MOST_CHOICES) return false;
        class->shift[cell] = (uint8_t)bits;
        bits += 32 - (unsigned)__builtin_clz(letters);
    }
    class->shift[cells] = (uint8_t)bits;
    return bits <= 64;
}

static bool fits(const Walk *walk, const ProofWord *word, unsigned length) {
    for (unsigned i = 0; i < length; i++) {
        const Range range = walk->class->range[walk->path[i]];
        if (word->letter[i] < range.first || word->letter[i] >= range.end) return false;
    }
    return true;
}

static inline void lay_words(Walk *walk, const Pattern *pattern, unsigned length, uint64_t offset,
                             bool must_check) {
    const ProofWord *word = walk->words->words + pattern->first_word;
    Key *restrict out = walk->keys + walk->count;
    for (const ProofWord *end = word + pattern->words; word < end; word++) {
        if (must_check && !fits(walk, word, length)) continue;
        uint64_t digits = offset;
        for (unsigned i = 0; i < length; i++) digits += word->letter[i] * walk->weight[i];
        *out++ = (Key){digits, word->points, word->anagram, 0};
    }
    walk->count = (size_t)(out - walk->keys);
}

/* `offset` makes digits of the letters on the path. */
static void extend(Walk *walk, const Pattern *pattern, unsigned length, unsigned open,
                   unsigned used, uint64_t offset, bool must_check) {
    if (walk->count + pattern->words > walk->room) {
        walk->count = walk->room + 1;
        return;
    }
    switch (must_check ? 0 : length) { /* the compiler unrolls each */
    case 4:
        lay_words(walk, pattern, 4, offset, false);
        break;
    case 5:
        lay_words(walk, pattern, 5, offset, false);
        break;
    case 6:
        lay_words(walk, pattern, 6, offset, false);
        break;
    case 7:
        lay_words(walk, pattern, 7, offset, false);
        break;
    case 8:
        lay_words(walk, pattern, 8, offset, false);
        break;
    default:
        lay_words(walk, pattern, length, offset, must_check);
    }
    const WordPatterns *words = walk->words;
    for (unsigned group = 0; group < words->groups; group++) {
        if (!pattern->next[group]) continue;
        for (unsigned cells = open & walk->cells_of[group]; cells; cells &= cells - 1) {
            const unsigned cell = (unsigned)__builtin_ctz(cells), now_used = used | 1u << cell;
            const uint64_t weight = UINT64_C(1) << walk->class->shift[cell];
            walk->path[length] = (uint8_t)cell, walk->weight[length] = weight;
            extend(walk, words->patterns + pattern->next[group], length + 1,
                   words->neighbours[cell] & ~now_used, now_used,
                   offset + weight - weight * walk->class->range[cell].first,
                   must_check || walk->partly[group] >> cell & 1);
        }
    }
}

size_t keys_of_class(const WordPatterns *words, const Class *class, Key *keys, size_t room) {
    Walk walk = {.words = words, .class = class, .keys = keys, .room = room};
    for (unsigned group = 0; group < words->groups; group++)
        for (unsigned cell = 0; cell < words->cells; cell++) {
            const Range all = words->group[group], own = class->range[cell];
            if (own.first < all.end && all.first < own.end)
                walk.cells_of[group] |= (uint16_t)(1u << cell);
            if (own.first > all.first || own.end < all.end)
                walk.partly[group] |= (uint16_t)(1u << cell);
        }
    extend(&walk, words->patterns, 0, (1u << words->cells) - 1, 0, 0, false);
    return walk.count;
}
