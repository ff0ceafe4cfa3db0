/* Sixteen lanes of AVX-512 for walk_vector.h, walk_wide.h and walk_large.h. */
#include "kernels.h"

#ifdef __x86_64__
#include <string.h>

#include "avx512.h"

INLINE Lanes add(Lanes a, Lanes b) { return _mm512_add_epi32(a, b); }
INLINE Lanes minus(Lanes a) { return _mm512_sub_epi32(splat(0), a); }
INLINE Lanes bit_and(Lanes a, Lanes b) { return _mm512_and_si512(a, b); }
INLINE Lanes bit_or(Lanes a, Lanes b) { return _mm512_or_si512(a, b); }
INLINE Lanes bit_xor(Lanes a, Lanes b) { return _mm512_xor_si512(a, b); }
INLINE Lanes bit_and_not(Lanes a, Lanes b) { return _mm512_andnot_si512(b, a); }
INLINE Lanes shift_up(Lanes a, Lanes by) { return _mm512_sllv_epi32(a, by); }
INLINE Lanes shift_down(Lanes a, Lanes by) { return _mm512_srlv_epi32(a, by); }

INLINE Lanes all_if_zero(Lanes a) {
    return _mm512_maskz_mov_epi32(_mm512_cmpeq_epi32_mask(a, splat(0)), splat(UINT32_MAX));
}

#ifndef BOGGLE_SIMDE
INLINE Lanes leading_zeros(Lanes a) { return _mm512_lzcnt_epi32(a); }
INLINE Lanes load_bytes(const void *from) { return _mm512_cvtepu8_epi32(_mm_loadu_si128(from)); }
#else /* which lacks these two */
INLINE Lanes leading_zeros(Lanes a) {
    uint32_t lane[LANES];
    store(lane, a);
    for (unsigned i = 0; i < LANES; i++) lane[i] = lane[i] ? (uint32_t)__builtin_clz(lane[i]) : 32;
    return load(lane);
}

INLINE Lanes load_bytes(const uint8_t *from) {
    uint32_t lane[LANES];
    for (unsigned i = 0; i < LANES; i++) lane[i] = from[i];
    return load(lane);
}
#endif

INLINE Lanes bit_number(Lanes bit) { return bit_and_not(splat(31), leading_zeros(bit)); }

INLINE Choice choose_nonzero(Lanes a) { return _mm512_test_epi32_mask(a, a); }
INLINE Choice choose_above(Lanes a, Lanes bound) { return _mm512_cmpgt_epi32_mask(a, bound); }

enum { CODES_A_GROUP = 5 };

typedef struct {
    Lanes steps[2];                                /* by a cell's leading zeros */
    Lanes cells[NO_LETTER / CODES_A_GROUP + 1][2]; /* for each five bits of a mask */
} Letters;

/* Groups have fixed places here, so it is the highest code that counts. Copies of the walk for
 * fewer than 27 do not pay. */
INLINE unsigned plan_letters(Letters *letters, const uint8_t *code) {
    (void)letters;
    uint8_t codes = 0;
    for (unsigned cell = 0; cell < VECTOR_CELLS; cell++) {
        uint8_t own = (uint8_t)(code[cell] + 1) % CODES; /* 0 if no letter */
        codes = own > codes ? own : codes;
    }
    return codes <= 27 ? 27 : NO_LETTER;
}

INLINE void make_letters(Letters *letters, const uint8_t *code, unsigned codes) {
    static const Choice has_bit[4] = {0xAAAA, 0xCCCC, 0xF0F0, 0xFF00};
    for (unsigned half = 0; half < 2; half++) {
        Lanes own = load_bytes(code + half * LANES);
        letters->steps[!half] = reversed(add(own, add(own, own)));
    }
    const __m256i bytes = _mm256_loadu_si256((const void *)code);
    uint32_t with_code[CODES + CODES_A_GROUP] = {0};
    UNROLLED_FOR(unsigned i = 0; i < codes; i++)
        with_code[i] =
            (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8((char)i)));
    __asm__("" : "+m"(with_code)); /* from memory, a broadcast costs no shuffle */
    UNROLLED_FOR(unsigned first = 0; first < codes; first += CODES_A_GROUP) {
        Lanes cells = splat(0);
        UNROLLED_FOR(unsigned bit = 0; bit < 4; bit++)
            cells = _mm512_mask_or_epi32(cells, has_bit[bit], cells, splat(with_code[first + bit]));
        letters->cells[first / CODES_A_GROUP][0] = cells;
        letters->cells[first / CODES_A_GROUP][1] = bit_or(cells, splat(with_code[first + 4]));
    }
}

INLINE Lanes cells_of(const Letters *letters, Lanes mask, unsigned codes) {
    Lanes cells = look_up(letters->cells[0], mask);
    UNROLLED_FOR(unsigned first = CODES_A_GROUP; first < codes; first += CODES_A_GROUP)
        cells = bit_or(
            cells, look_up(letters->cells[first / CODES_A_GROUP], _mm512_srli_epi32(mask, first)));
    return cells;
}

typedef struct {
    Lanes bit, zeros;
} Cell;

INLINE Cell one_of(Lanes cells) {
    Lanes zeros = leading_zeros(cells);
    return (Cell){shift_down(splat(1u << 31), zeros), zeros};
}

INLINE Lanes step_of(const Letters *letters, Cell cell) {
    return look_up(letters->steps, cell.zeros);
}

INLINE Lanes neighbours_of(const Grid *grid, Cell cell) {
    return look_up((const void *)grid->neighbours_from_top, cell.zeros);
}

typedef struct {
    Lanes field[4];
} Records;

INLINE bool prefetching_pays(void) { return false; } /* sixteen loads overlap well enough */

/* Whole records, then a transpose: gathers are slow on AMD, and on Intel with Downfall's fix. */
INLINE Records load_records(const uint32_t *table, const uint32_t *at) {
    Lanes four[4];
    UNROLLED_FOR(unsigned lane = 0; lane < LANES; lane += 2) {
        uint64_t two; /* places, in one load */
        memcpy(&two, at + lane, sizeof two);
        UNROLLED_FOR(unsigned i = lane; i < lane + 2; i++, two >>= 32) {
            __m128i record = _mm_loadu_si128((const void *)(table + (uint32_t)two));
            four[i % 4] =
                i < 4 ? _mm512_castsi128_si512(record)
                      : _mm512_mask_broadcast_i32x4(four[i % 4], (Choice)(15 << i / 4 * 4), record);
        }
    }
    Lanes low01 = _mm512_unpacklo_epi32(four[0], four[1]),
          low23 = _mm512_unpacklo_epi32(four[2], four[3]);
    Lanes high01 = _mm512_unpackhi_epi32(four[0], four[1]),
          high23 = _mm512_unpackhi_epi32(four[2], four[3]);
    return (Records){{_mm512_unpacklo_epi64(low01, low23), _mm512_unpackhi_epi64(low01, low23),
                      _mm512_unpacklo_epi64(high01, high23),
                      _mm512_unpackhi_epi64(high01, high23)}};
}

#include "walk_vector.h"
#include "walk_wide.h"

#include "walk_large.h"

TARGET ptrdiff_t walk_avx512(Queue *queue, const Table *table, const Grid *grid,
                             const uint8_t *code) {
    return walk_any(queue, table, grid, code);
}

TARGET ptrdiff_t walk_large_avx512(Queue *queue, const Table *table, const LargeGrid *grid,
                                   size_t paths) {
    return walk_large(queue, table, grid, paths);
}
#endif
