/* Sixteen lanes of AVX-512 for walk_vector.h and walk_wide.h.
 * With BOGGLE_SIMDE the instructions are emulated, so that any CPU can test it. */
#include "kernels.h"

#if defined(BOGGLE_SIMDE)
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#define __mmask16 simde__mmask16
#define TARGET
#define INLINE static inline
#elif defined(HAVE_AVX512)
#include <immintrin.h>
#define TARGET __attribute__((target("avx512f,avx512cd,avx2,bmi,bmi2,popcnt")))
#define INLINE static inline __attribute__((always_inline)) TARGET
#endif

#ifdef HAVE_AVX512
enum { LANES = 16 };
typedef __m512i Lanes;

INLINE Lanes load(const void *from) { return _mm512_loadu_si512(from); }
INLINE void store(void *to, Lanes lanes) { _mm512_storeu_si512(to, lanes); }
INLINE Lanes splat(uint32_t value) { return _mm512_set1_epi32((int)value); }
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

INLINE Lanes leading_zeros(Lanes a) {
#ifdef BOGGLE_SIMDE /* which lacks this one */
    uint32_t lane[LANES];
    store(lane, a);
    for (unsigned i = 0; i < LANES; i++) lane[i] = lane[i] ? (uint32_t)__builtin_clz(lane[i]) : 32;
    return load(lane);
#else
    return _mm512_lzcnt_epi32(a);
#endif
}

INLINE Lanes bit_number(Lanes bit) { return bit_and_not(splat(31), leading_zeros(bit)); }

typedef __mmask16 Choice;

INLINE Choice choose_nonzero(Lanes a) { return _mm512_test_epi32_mask(a, a); }
INLINE Choice choose_above(Lanes a, Lanes bound) { return _mm512_cmpgt_epi32_mask(a, bound); }
INLINE size_t count_chosen(Choice choice) { return (size_t)__builtin_popcount(choice); }

/* In a register first: compressing straight to memory is microcoded on AMD's Zen 4. */
INLINE void store_chosen(uint32_t *to, Choice choice, Lanes lanes) {
    store(to, _mm512_maskz_compress_epi32(choice, lanes));
}

typedef struct {
    Lanes steps[2];                   /* of cells 0-15 and 16-31 */
    Lanes cells[(NO_LETTER + 3) / 4]; /* for each four bits of a mask */
} Letters;

INLINE void make_letters(Letters *letters, const uint8_t *code, unsigned codes) {
    static const Choice has_bit[4] = {0xAAAA, 0xCCCC, 0xF0F0, 0xFF00};
    const __m256i bytes = _mm256_loadu_si256((const void *)code);
    uint32_t steps[VECTOR_CELLS];
    for (unsigned cell = 0; cell < VECTOR_CELLS; cell++)
        steps[cell] = code[cell] % CODES * NODE_FIELDS;
    letters->steps[0] = load(steps), letters->steps[1] = load(steps + LANES);
#pragma GCC unroll 8
    for (unsigned first = 0; first < codes; first += 4) {
        Lanes cells = splat(0);
#pragma GCC unroll 4
        for (unsigned bit = 0; bit < 4; bit++) {
            __m256i same = _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8((char)(first + bit)));
            cells = _mm512_mask_or_epi32(cells, has_bit[bit], cells,
                                         splat((uint32_t)_mm256_movemask_epi8(same)));
        }
        letters->cells[first / 4] = cells;
    }
}

INLINE Lanes step_of(const Letters *letters, Lanes cell) {
    return _mm512_permutex2var_epi32(letters->steps[0], bit_number(cell), letters->steps[1]);
}

INLINE Lanes cells_of(const Letters *letters, Lanes mask, unsigned codes) {
    Lanes cells = _mm512_permutexvar_epi32(mask, letters->cells[0]);
#pragma GCC unroll 8
    for (unsigned first = 4; first < codes; first += 4)
        cells = bit_or(cells, _mm512_permutexvar_epi32(_mm512_srli_epi32(mask, first),
                                                       letters->cells[first / 4]));
    return cells;
}

typedef struct {
    Lanes field[4];
} Records;

/* Whole records, then a transpose: gathers are slow on AMD, and on Intel with Downfall's fix. */
INLINE Records load_records(const uint32_t *table, const uint32_t *at) {
    Lanes four[4];
#pragma GCC unroll 4
    for (unsigned i = 0; i < 4; i++) {
        four[i] = _mm512_castsi128_si512(_mm_loadu_si128((const void *)(table + at[i])));
        four[i] =
            _mm512_inserti32x4(four[i], _mm_loadu_si128((const void *)(table + at[i + 4])), 1);
        four[i] =
            _mm512_inserti32x4(four[i], _mm_loadu_si128((const void *)(table + at[i + 8])), 2);
        four[i] =
            _mm512_inserti32x4(four[i], _mm_loadu_si128((const void *)(table + at[i + 12])), 3);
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

TARGET ptrdiff_t walk_avx512(Queue *queue, const Table *table, const Grid *grid,
                             const uint8_t *code) {
    return walk_any(queue, table, grid, code);
}
#endif
