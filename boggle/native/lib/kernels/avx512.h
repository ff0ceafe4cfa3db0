/* What the AVX-512 walk and the AVX-512 sort share: vectors of sixteen lanes, and compressing
 * them. With BOGGLE_SIMDE the instructions are emulated, so that any CPU can test them. */
#ifndef BOGGLE_AVX512_H
#define BOGGLE_AVX512_H

#include "kernels.h"

#ifdef BOGGLE_SIMDE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#define __mmask16 simde__mmask16
#define TARGET
#define INLINE static inline
#else
#include <immintrin.h>
#define TARGET __attribute__((target("avx512f,avx512cd,avx2,bmi,bmi2,popcnt")))
#define INLINE static inline __attribute__((always_inline)) TARGET
#endif

enum { LANES = 16 };
typedef __m512i Lanes;

INLINE Lanes load(const void *from) { return _mm512_loadu_si512(from); }
INLINE void store(void *to, Lanes lanes) { _mm512_storeu_si512(to, lanes); }
INLINE Lanes splat(uint32_t value) { return _mm512_set1_epi32((int)value); }

INLINE Lanes reversed(Lanes lanes) {
    return _mm512_permutexvar_epi32(
        _mm512_set_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), lanes);
}

/* Each lane of `at` picks one of the 32 lanes of two vectors, by its low five bits. */
INLINE Lanes look_up(const Lanes table[2], Lanes at) {
    return _mm512_permutex2var_epi32(table[0], at, table[1]);
}

typedef __mmask16 Choice;

INLINE size_t count_chosen(Choice choice) { return (size_t)__builtin_popcountll(choice); }

/* In a register first: compressing straight to memory is microcoded on AMD's Zen 4. */
INLINE void store_chosen(uint32_t *to, Choice choice, Lanes lanes) {
    store(to, _mm512_maskz_compress_epi32(choice, lanes));
}

#endif
