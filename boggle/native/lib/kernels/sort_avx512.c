/* Sixteen lanes of AVX-512 for sort_vector.h. */
#include "kernels.h"

#ifdef __x86_64__
#include "avx512.h"

INLINE Lanes rotated(Lanes a, unsigned up) { return _mm512_rolv_epi32(a, splat(up)); }
INLINE Choice choose_different(Lanes a, Lanes b) { return (Choice)~_mm512_cmpeq_epi32_mask(a, b); }

/* The greater is a ^ b ^ least: Intel has one port for a maximum, and two for this. */
INLINE void order(Lanes *low, Lanes *high) {
    Lanes least = _mm512_min_epu32(*low, *high);
    *high = _mm512_ternarylogic_epi32(*low, *high, least, 0x96);
    *low = least;
}

/* Deals two vectors out anew. `order` has the 32 lanes that go to the first, then the second. */
INLINE void deal(Lanes *a, Lanes *b, const uint32_t order[2 * LANES]) {
    const Lanes both[2] = {*a, *b};
    *a = look_up(both, load(order)), *b = look_up(both, load(order + LANES));
}

static const uint32_t ZIP[] = {0, 16, 1, 17, 2,  18, 3,  19, 4,  20, 5,  21, 6,  22, 7,  23,
                               8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31};

/* A zip brings the lanes that lie half a vector apart face to face, and the fifth puts all back. */
INLINE void sort_lanes(Lanes *a, Lanes *b) {
    UNROLLED_FOR(unsigned apart = LANES / 2; apart; apart /= 2) deal(a, b, ZIP), order(a, b);
    deal(a, b, ZIP);
}

/* Three rounds of zips are a transpose, which leaves two columns in each row. The last round
 * also turns the second of them round, so that the row is bitonic. */
INLINE void sorted_rows(Lanes row[8]) {
    static const uint32_t zip_and_turn[] = {0,  16, 1,  17, 2,  18, 3,  19, 23, 7,  22,
                                            6,  21, 5,  20, 4,  8,  24, 9,  25, 10, 26,
                                            11, 27, 31, 15, 30, 14, 29, 13, 28, 12};
    UNROLLED_FOR(unsigned apart = 4; apart; apart /= 2)
        UNROLLED_FOR(unsigned i = 0; i < 8; i++)
            if (!(i & apart)) deal(row + i, row + i + apart, apart > 1 ? ZIP : zip_and_turn);
    UNROLLED_FOR(unsigned i = 0; i < 8; i += 2) sort_lanes(row + i, row + i + 1);
}

#include "sort_vector.h"

TARGET size_t sort_avx512(uint32_t *hits, size_t count, uint32_t *words) {
    return sort_vector(hits, count, words);
}
#endif
