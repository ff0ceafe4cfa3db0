/* Eight lanes of AVX2 for sort_vector.h. */
#include "kernels.h"

#ifdef __x86_64__
#include "avx2.h"

INLINE Lanes rotated(Lanes a, int up) {
    return _mm256_or_si256(_mm256_slli_epi32(a, up), _mm256_srli_epi32(a, 32 - up));
}

INLINE Choice choose_different(Lanes a, Lanes b) {
    return choose_negative(_mm256_xor_si256(_mm256_cmpeq_epi32(a, b), splat(UINT32_MAX)));
}

INLINE void order(Lanes *low, Lanes *high) {
    Lanes least = _mm256_min_epu32(*low, *high);
    *high = _mm256_max_epu32(*low, *high);
    *low = least;
}

INLINE Lanes reversed(Lanes lanes) {
    return permute(lanes, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0));
}

/* Each of these deals two vectors out anew, in pieces of its size. */
INLINE void deal_32(Lanes *a, Lanes *b) {
    Lanes low = _mm256_unpacklo_epi32(*a, *b);
    *b = _mm256_unpackhi_epi32(*a, *b), *a = low;
}

INLINE void deal_64(Lanes *a, Lanes *b) {
    Lanes low = _mm256_unpacklo_epi64(*a, *b);
    *b = _mm256_unpackhi_epi64(*a, *b), *a = low;
}

INLINE void deal_128(Lanes *a, Lanes *b) {
    Lanes low = _mm256_inserti128_si256(*a, _mm256_castsi256_si128(*b), 1);
    *b = _mm256_permute2x128_si256(*a, *b, 0x31), *a = low;
}

/* Lanes 4, 2 and then 1 apart are compared. */
INLINE void sort_lanes(Lanes *a, Lanes *b) {
    deal_128(a, b), order(a, b);
    deal_32(a, b), order(a, b);
    deal_32(a, b), order(a, b);
    deal_32(a, b), deal_128(a, b);
}

/* A transpose. */
INLINE void sorted_rows(Lanes row[8]) {
    UNROLLED_FOR(unsigned i = 0; i < 8; i += 2) deal_32(row + i, row + i + 1);
    UNROLLED_FOR(unsigned i = 0; i < 8; i++)
        if (!(i & 2)) deal_64(row + i, row + i + 2);
    UNROLLED_FOR(unsigned i = 0; i < 4; i++) deal_128(row + i, row + i + 4);
}

#include "sort_vector.h"

TARGET size_t sort_avx2(uint32_t *hits, size_t count, uint32_t *words) {
    return sort_vector(hits, count, words);
}
#endif
