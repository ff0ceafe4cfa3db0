/* SSE4.1 for v128.h. */
#include <smmintrin.h>

INLINE Bytes shuffle(Bytes table, Bytes at) {
    return (Bytes)_mm_shuffle_epi8((__m128i)table, (__m128i)at);
}

/* A shuffle gives 0 for an index of 128 or more, and the sum sends 16 there. */
INLINE Bytes shuffle_32(const Bytes table[2], Bytes at) {
    const __m128i past = _mm_set1_epi8(128 - 16);
    return shuffle(table[0], (Bytes)_mm_adds_epu8((__m128i)at, past)) |
           shuffle(table[1], (Bytes)_mm_adds_epu8((__m128i)(at ^ 16), past));
}

#define DEAL(bits)                                                                                 \
    INLINE void deal_##bits(Lanes *a, Lanes *b) {                                                  \
        const __m128i first = (__m128i)*a, second = (__m128i)*b;                                   \
        *a = (Lanes)_mm_unpacklo_epi##bits(first, second);                                         \
        *b = (Lanes)_mm_unpackhi_epi##bits(first, second);                                         \
    }
DEAL(8) DEAL(32)

INLINE unsigned bits_of(Signed filled) { return (unsigned)_mm_movemask_ps((__m128)filled); }

INLINE void order(Lanes *low, Lanes *high) {
    const __m128i a = (__m128i)*low, b = (__m128i)*high;
    *low = (Lanes)_mm_min_epu32(a, b), *high = (Lanes)_mm_max_epu32(a, b);
}

/* As a float, a single bit has 127 + its number for exponent. */
INLINE Lanes top_zeros(Lanes bit) {
    return 127 + 31 - ((Lanes)_mm_cvtepi32_ps((__m128i)bit) >> 23);
}
