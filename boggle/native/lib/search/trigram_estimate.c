#include "trigram_estimate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_COUNTED = 9, MOST_SAMPLED = 40000, ROOT_SCALE = 1 << 12 };
enum { MEAN_WEIGHT = 16, MOST_WEIGHT = 1 << 13 }; /* of a word; their sums fit 32 bits */

/* A path spells both ways, so a triple and its reverse are one. */
static inline size_t triple_of(unsigned a, unsigned b, unsigned c) {
    return (b * CODES + (a < c ? a : c)) * CODES + (a < c ? c : a);
}

static double mean_points(const Table *table, const Rules *rules) {
    double sum = 1;
    for (uint32_t slot = 0; slot < table->slots; slot++) sum += rules->points[slot];
    return sum / table->slots;
}

static void weigh_triples(Estimate *estimate, const Table *table, const Rules *rules,
                          bool by_points) {
    const uint32_t stride = table->slots / MOST_SAMPLED + 1;
    const double scale = by_points ? MEAN_WEIGHT / mean_points(table, rules) : 0;
    for (uint32_t slot = 0, n = 0; slot < table->slots; slot = table_next_slot(table, slot), n++) {
        if (n % stride || !word_counts(rules, slot)) continue;
        const uint32_t weight =
            by_points ? (uint32_t)fmin(scale * rules->points[slot], MOST_WEIGHT) : 1;
        const Span word = table_word(table, slot);
        unsigned code[MAX_WORD_BYTES], letters = 0;
        for (const uint8_t *at = word.bytes, *end = at + word.size; at < end;) {
            const TileCode tile = take_utf8(&at, end);
            at += tile == QU && at < end && *at == 'u';
            code[letters++] = table_code(table, tile);
        }
        for (unsigned i = 2; i < letters && letters <= LONGEST_COUNTED; i++)
            if (code[i - 2] < NO_LETTER && code[i - 1] < NO_LETTER && code[i] < NO_LETTER)
                estimate->triple[triple_of(code[i - 2], code[i - 1], code[i])].weight += weight;
    }
}

Estimate *estimate_new(const Table *table, const Rules *rules, Size size, bool by_points) {
    const uint32_t cells = size.rows * size.columns;
    Estimate *estimate = calloc(1, sizeof *estimate);
    if (!estimate) return NULL;
    estimate->code = malloc(cells);
    estimate->touching = calloc(cells, sizeof(Touching));
    if (!estimate->code || !estimate->touching) return estimate_free(estimate), NULL;
    memset(estimate->code, NO_LETTER, cells); /* triples with it weigh nothing */
    for (uint32_t cell = 0; cell < cells; cell++) {
        Touching *touching = estimate->touching + cell;
        touching->count = cells_touching(size, rules->neighbours, cell, touching->cell);
    }
    for (unsigned ways = 0; ways <= MOST_WAYS; ways++)
        estimate->one_more_way[ways] = (int32_t)(ROOT_SCALE * (sqrt(ways + 1) - sqrt(ways)));
    weigh_triples(estimate, table, rules, by_points);
    return estimate;
}

void estimate_free(Estimate *estimate) {
    if (estimate) free(estimate->code), free(estimate->touching), free(estimate);
}

static inline int64_t worth(const Estimate *estimate, size_t triple, uint32_t ways) {
    return (int64_t)estimate->triple[triple].weight *
           estimate->one_more_way[ways < MOST_WAYS ? ways : MOST_WAYS];
}

static inline int64_t recount(Estimate *estimate, size_t before, size_t after) {
    const int64_t lost = worth(estimate, before, --estimate->triple[before].ways);
    return worth(estimate, after, estimate->triple[after].ways++) - lost;
}

void estimate_set(Estimate *estimate, uint32_t cell, uint8_t now) {
    const uint8_t *code = estimate->code, was = code[cell];
    const Touching near = estimate->touching[cell];
    int64_t gain = 0;
    for (uint32_t i = 0; i < near.count; i++) {
        const unsigned next = code[near.cell[i]];
        const Touching *far = estimate->touching + near.cell[i];
        for (uint32_t j = 0; j < i; j++) /* the cell is in the middle */
            gain += recount(estimate, triple_of(next, was, code[near.cell[j]]),
                            triple_of(next, now, code[near.cell[j]]));
        for (uint32_t j = 0; j < far->count; j++) /* or at an end */
            if (far->cell[j] != cell)
                gain += recount(estimate, triple_of(was, next, code[far->cell[j]]),
                                triple_of(now, next, code[far->cell[j]]));
    }
    estimate->sum += gain;
    estimate->code[cell] = now;
}
