/* Eight lanes of AVX2 for walk_vector.h, walk_wide.h and walk_large.h. */
#include "kernels.h"

#ifdef __x86_64__
#include "avx2.h"

INLINE Lanes add(Lanes a, Lanes b) { return _mm256_add_epi32(a, b); }
INLINE Lanes minus(Lanes a) { return _mm256_sub_epi32(splat(0), a); }
INLINE Lanes bit_and(Lanes a, Lanes b) { return _mm256_and_si256(a, b); }
INLINE Lanes bit_or(Lanes a, Lanes b) { return _mm256_or_si256(a, b); }
INLINE Lanes bit_xor(Lanes a, Lanes b) { return _mm256_xor_si256(a, b); }
INLINE Lanes bit_and_not(Lanes a, Lanes b) { return _mm256_andnot_si256(b, a); }
INLINE Lanes shift_up(Lanes a, Lanes by) { return _mm256_sllv_epi32(a, by); }
INLINE Lanes shift_down(Lanes a, Lanes by) { return _mm256_srlv_epi32(a, by); }

INLINE Lanes all_if_zero(Lanes a) { return _mm256_cmpeq_epi32(a, splat(0)); }

/* As a float, a single bit has 127 + its number for exponent. */
INLINE Lanes exponent_of(Lanes bit) {
    return _mm256_srli_epi32(_mm256_castps_si256(_mm256_cvtepi32_ps(bit)), 23);
}

INLINE Lanes bit_number(Lanes bit) { return bit_and(add(exponent_of(bit), splat(1)), splat(31)); }

_Alignas(32) uint8_t chosen_first[1 << LANES][LANES];

__attribute__((constructor)) static void fill_permutations(void) {
    for (unsigned bits = 0; bits < 1 << LANES; bits++)
        for (unsigned lane = 0, count = 0; lane < LANES; lane++)
            if (bits >> lane & 1) chosen_first[bits][count++] = (uint8_t)lane;
}

INLINE Choice choose_nonzero(Lanes a) { return choose_negative(bit_or(a, minus(a))); }
INLINE Choice choose_above(Lanes a, Lanes bound) {
    return choose_negative(_mm256_cmpgt_epi32(a, bound));
}

enum { GROUPS = (NO_LETTER + 2) / 3 };

/* A mask is read in groups of three bits: the first at code 0, and each of the others at
 * the next code that the board has. */
typedef struct {
    Lanes low_steps, high_steps; /* of cells 0-15 and 16-31, as bytes */
    Lanes cells[GROUPS], shift[GROUPS];
    uint32_t first[GROUPS];
} Letters;

INLINE unsigned plan_letters(Letters *letters, const uint8_t *code) {
    Lanes bits = splat(0);
    UNROLLED_FOR(unsigned at = 0; at < VECTOR_CELLS; at += LANES)
        bits = bit_or(bits, shift_up(splat(1), load_bytes(code + at)));
    bits = bit_or(bits, _mm256_permute2x128_si256(bits, bits, 1));
    bits = bit_or(bits, _mm256_shuffle_epi32(bits, 0x4E));
    bits = bit_or(bits, _mm256_shuffle_epi32(bits, 0xB1));
    uint32_t left = (uint32_t)_mm256_cvtsi256_si32(bits) & ~(1u << NO_LETTER | 7);
    unsigned codes = 3;
    letters->first[0] = 0;
    UNROLLED_FOR(unsigned group = 1; group < GROUPS; group++) {
        codes += left ? 3 : 0;
        letters->first[group] = _tzcnt_u32(left); /* 32 is no cell's code */
        left &= ~((left & -left) * 7);
    }
    return codes;
}

INLINE void make_letters(Letters *letters, const uint8_t *code, unsigned codes) {
    const Lanes bytes = load(code);
    const Lanes steps = _mm256_add_epi8(bytes, _mm256_add_epi8(bytes, bytes));
    letters->low_steps = _mm256_permute2x128_si256(steps, steps, 0x00);
    letters->high_steps = _mm256_permute2x128_si256(steps, steps, 0x11);
    UNROLLED_FOR(unsigned group = 0; 3 * group < codes; group++) {
        letters->shift[group] = splat(letters->first[group]);
        Lanes above = _mm256_sub_epi8(bytes, _mm256_shuffle_epi8(letters->shift[group], splat(0)));
        Lanes with[3];
        UNROLLED_FOR(unsigned bit = 0; bit < 3; bit++) {
            Lanes same = _mm256_cmpeq_epi8(above, _mm256_set1_epi8((char)bit));
            with[bit] = splat((uint32_t)_mm256_movemask_epi8(same));
        }
        letters->cells[group] = bit_or(_mm256_blend_epi32(splat(0), with[0], 0xAA),
                                       bit_or(_mm256_blend_epi32(splat(0), with[1], 0xCC),
                                              _mm256_blend_epi32(splat(0), with[2], 0xF0)));
    }
}

typedef struct {
    Lanes bit;
} Cell;

INLINE Cell one_of(Lanes cells) { return (Cell){bit_and(cells, minus(cells))}; }

/* Shifts are quicker here than a look-up in the grid, and right because the grid is narrow. */
INLINE Lanes neighbours_of(const Grid *grid, Cell cell) {
    const Lanes columns = splat(grid->size.columns);
    Lanes left = bit_and(shift_down(cell.bit, splat(1)), splat(grid->not_last_column));
    Lanes right = bit_and(add(cell.bit, cell.bit), splat(grid->not_first_column));
    Lanes row = bit_or(cell.bit, bit_or(left, right));
    return bit_or(row, bit_or(shift_up(row, columns), shift_down(row, columns)));
}

/* A shuffle gives zero for an index byte with its top bit set, so the offsets send each cell
 * to one half alone. */
INLINE Lanes step_of(const Letters *letters, Cell cell) {
    Lanes exponent = exponent_of(cell.bit);
    Lanes low = _mm256_add_epi8(exponent, splat(0x80808000 | ((0x70 - 127) & 0xFF)));
    Lanes high = _mm256_add_epi8(exponent, splat(0x80808000 | ((-16 - 127) & 0xFF)));
    return _mm256_max_epu8(_mm256_shuffle_epi8(letters->low_steps, low),
                           _mm256_shuffle_epi8(letters->high_steps, high));
}

INLINE Lanes cells_of(const Letters *letters, Lanes mask, unsigned codes) {
    Lanes cells = permute(letters->cells[0], mask);
    UNROLLED_FOR(unsigned group = 1; 3 * group < codes; group++)
        cells =
            bit_or(cells, permute(letters->cells[group], shift_down(mask, letters->shift[group])));
    return cells;
}

typedef struct {
    Lanes field[4];
} Records;

/* It saves a twentieth on Cascade Lake and nothing on Zen 3. It costs as much on Ice Lake, which
 * looks further ahead by itself, and was the first with GFNI. */
INLINE bool prefetching_pays(void) { return this_cpu.is_intel && !this_cpu.gfni; }

/* Whole records, then a transpose: far cheaper than three gathers. */
INLINE Records load_records(const uint32_t *table, const uint32_t *at) {
    Lanes pair[4];
    UNROLLED_FOR(unsigned i = 0; i < 4; i++)
        pair[i] =
            _mm256_loadu2_m128i((const void *)(table + at[i + 4]), (const void *)(table + at[i]));
    Lanes low01 = _mm256_unpacklo_epi32(pair[0], pair[1]),
          low23 = _mm256_unpacklo_epi32(pair[2], pair[3]);
    Lanes high01 = _mm256_unpackhi_epi32(pair[0], pair[1]),
          high23 = _mm256_unpackhi_epi32(pair[2], pair[3]);
    return (Records){{_mm256_unpacklo_epi64(low01, low23), _mm256_unpackhi_epi64(low01, low23),
                      _mm256_unpacklo_epi64(high01, high23),
                      _mm256_unpackhi_epi64(high01, high23)}};
}

#include "walk_vector.h"
#include "walk_wide.h"

#include "walk_large.h"

TARGET ptrdiff_t walk_avx2(Queue *queue, const Table *table, const Grid *grid,
                           const uint8_t *code) {
    return walk_any(queue, table, grid, code);
}

TARGET ptrdiff_t walk_large_avx2(Queue *queue, const Table *table, const LargeGrid *grid,
                                 size_t paths) {
    return walk_large(queue, table, grid, paths);
}
#endif
