/* What the AVX2 walk and the AVX2 sort share: vectors of eight lanes, and compressing them. */
#ifndef BOGGLE_AVX2_H
#define BOGGLE_AVX2_H

#include <immintrin.h>

#include "kernels.h"

#define TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define INLINE static inline __attribute__((always_inline)) TARGET

enum { LANES = 8 };
typedef __m256i Lanes;

INLINE Lanes load(const void *from) { return _mm256_loadu_si256(from); }
INLINE void store(void *to, Lanes lanes) { _mm256_storeu_si256(to, lanes); }
INLINE Lanes load_bytes(const void *from) { return _mm256_cvtepu8_epi32(_mm_loadl_epi64(from)); }
INLINE Lanes splat(uint32_t value) { return _mm256_set1_epi32((int)value); }

/* The empty asm keeps the source in a register: from memory, this is half as fast on Zen 3. */
INLINE Lanes permute(Lanes source, Lanes order) {
    __asm__ volatile("" : "+x"(source));
    return _mm256_permutevar8x32_epi32(source, order);
}

/* AVX2 cannot compress, so a table has the permutation for each choice of lanes. */
extern uint8_t chosen_first[1 << LANES][LANES];

typedef struct {
    Lanes order;
    size_t count;
} Choice;

/* The lanes whose top bit is set. */
INLINE Choice choose_negative(Lanes signs) {
    size_t bits = (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(signs));
    return (Choice){load_bytes(chosen_first[bits]), (size_t)__builtin_popcountll(bits)};
}

INLINE size_t count_chosen(Choice choice) { return choice.count; }

INLINE void store_chosen(uint32_t *to, Choice choice, Lanes lanes) {
    store(to, permute(lanes, choice.order));
}

#endif
