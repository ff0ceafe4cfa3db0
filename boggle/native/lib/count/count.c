/* Counting in columns. With an object for each item, counting a board's figures would cost more
 * than solving it does. */
#include "../base/bytes.h"
#include "../base/random.h"

Counted *count_values(const int64_t *values, size_t count, size_t *distinct) {
    size_t room = 1, found = 0;
    while (room <= count) room *= 2;
    Counted *places = calloc(room, sizeof *places); /* one with no count is free */
    if (!places) return NULL;
    for (size_t i = 0; i < count; i++) {
        size_t at = random_mix((uint64_t)values[i]) & (room - 1);
        while (places[at].count && places[at].value != values[i]) at = (at + 1) & (room - 1);
        places[at] = (Counted){values[i], places[at].count + 1};
    }
    for (size_t at = 0; at < room; at++)
        if (places[at].count) places[found++] = places[at];
    *distinct = found;
    return places;
}

uint64_t sum_of_values(const uint64_t *values, size_t count) {
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++) sum += values[i];
    return sum;
}

void places_within(const uint64_t *values, size_t count, uint64_t least, uint64_t most,
                   uint64_t first, Buffer *places) {
    for (size_t i = 0; i < count; i++)
        if (least <= values[i] && values[i] <= most) add_number(places, first + i);
}

/* Counting in bytes first stays in the cache. */
bool count_words(uint64_t *restrict counts, size_t room, const uint32_t *restrict words,
                 size_t count) {
    uint8_t *restrict low = count > room ? calloc(room, 1) : NULL;
    size_t i = 0;
    if (!low)
        for (; i < count && words[i] < room; i++) counts[words[i]]++;
    for (; i < count && words[i] < room; i++)
        if (__builtin_expect(!++low[words[i]], 0)) counts[words[i]] += UINT8_MAX + 1;
    for (size_t word = 0; low && word < room; word++) counts[word] += low[word];
    free(low);
    return i == count;
}

bool add_counts(uint64_t *counts, size_t room, const uint64_t *more, size_t count) {
    if (count > room) return false;
    for (size_t i = 0; i < count; i++) counts[i] += more[i];
    return true;
}

bool renumber_words(const uint32_t *words, size_t count, size_t room, Buffer *renumbered,
                    Buffer *distinct) {
    uint32_t *seen = calloc(room, sizeof *seen), met = 0; /* a new number, plus one */
    uint32_t *out = buffer_room(renumbered, count * sizeof *out);
    size_t i = 0;
    for (; seen && out && i < count && words[i] < room; i++) {
        if (!seen[words[i]]) seen[words[i]] = ++met, buffer_add(distinct, words + i, sizeof *words);
        out[i] = seen[words[i]] - 1;
    }
    renumbered->size = i * sizeof *out, renumbered->failed |= !seen;
    free(seen);
    return i == count || renumbered->failed;
}
