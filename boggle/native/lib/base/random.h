/* SplitMix64 (Steele, Lea and Flood). boggle/rules/rolling.py is the twin of this. */
#ifndef BOGGLE_RANDOM_H
#define BOGGLE_RANDOM_H

#include <stdint.h>

#define GOLDEN_GAMMA UINT64_C(0x9E3779B97F4A7C15)

static inline uint64_t random_mix(uint64_t bits) {
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* The state that starts stream `number` of `seed`. */
static inline uint64_t random_stream(uint64_t seed, uint64_t number) {
    return random_mix(random_mix(seed + GOLDEN_GAMMA) + number * GOLDEN_GAMMA);
}

static inline uint64_t random_next(uint64_t *state) { return random_mix(*state += GOLDEN_GAMMA); }

/* A number below `count`, taken from `bits`; what is left in them serves again. */
static inline uint32_t random_take(uint64_t *bits, uint32_t count) {
    __extension__ unsigned __int128 product = (unsigned __int128)*bits * count;
    *bits = (uint64_t)product;
    return (uint32_t)(product >> 64);
}

#endif
