/* Four lanes of SSE4, NEON or WebAssembly for walk_vector.h, walk_wide.h and walk_large.h. */
#include "kernels.h"

#ifdef V128
#include "v128.h"

#define BY_BYTES

INLINE Lanes add(Lanes a, Lanes b) { return a + b; }
INLINE Lanes minus(Lanes a) { return -a; }
INLINE Lanes bit_and(Lanes a, Lanes b) { return a & b; }
INLINE Lanes bit_or(Lanes a, Lanes b) { return a | b; }
INLINE Lanes bit_xor(Lanes a, Lanes b) { return a ^ b; }
INLINE Lanes bit_and_not(Lanes a, Lanes b) { return a & ~b; }
INLINE Lanes shift_up(Lanes a, Lanes by) { return a << by; }
INLINE Lanes shift_down(Lanes a, Lanes by) { return a >> by; }
INLINE Lanes all_if_zero(Lanes a) { return (Lanes)(a == 0); }
INLINE Lanes bit_number(Lanes bit) { return ~top_zeros(bit) & 31; }

INLINE Choice choose_nonzero(Lanes a) { return choose(bits_of(a != 0)); }
INLINE Choice choose_above(Lanes a, Lanes bound) {
    return choose(bits_of((Signed)a > (Signed)bound));
}

enum { NIBBLES = CODES / 4 };

typedef struct {
    Bytes steps[2];          /* cell 31 first, with 0 for it */
    Bytes cells[NIBBLES][4]; /* by each nibble of a mask, each byte of its cells */
    uint32_t with_code[CODES], lettered, last_code; /* that of cell 24 */
} Letters;

INLINE unsigned plan_letters(Letters *letters, const uint8_t *code) {
    uint32_t *with = letters->with_code;
    UNROLLED_FOR(unsigned at = 0; at < CODES; at += LANES) store(with + at, splat(0));
    UNROLLED_FOR(unsigned cell = 0; cell < VECTOR_CELLS; cell++) with[code[cell]] |= 1u << cell;
    letters->lettered = ~with[NO_LETTER], with[NO_LETTER] = 0;
    letters->last_code = code[24];
    return with[27] | with[28] | with[29] | with[30] ? NO_LETTER : 27;
}

INLINE void make_letters(Letters *letters, const uint8_t *code, unsigned codes) {
    const Bytes count = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    UNROLLED_FOR(unsigned half = 0; half < 2; half++)
        letters->steps[1 - half] = shuffle((Bytes)load(code + 16 * half), 15 - count) * NODE_FIELDS;
    letters->steps[0] &= (Bytes)(count != 0);
    for (unsigned nibble = 0; 4 * nibble < codes; nibble++) {
        const uint32_t *with = letters->with_code + 4 * nibble;
        const Lanes low = {0, with[0], with[1], with[0] | with[1]};
        const Lanes high = {0, with[2], with[3], with[2] | with[3]};
        UNROLLED_FOR(uint8_t byte = 0; byte < 4; byte++)
            letters->cells[nibble][byte] = shuffle((Bytes)low, (count & 3) * 4 + byte) |
                                           shuffle((Bytes)high, (count & 12) + byte);
    }
}

typedef struct {
    Lanes bit;
} Cell;

INLINE Cell one_of(Lanes cells) { return (Cell){cells & -cells}; }

/* A copy stays in registers, where the grid would be read again after every store. */
typedef struct {
    uint32_t columns, not_first_column, not_last_column;
} Shape;

INLINE Shape shape_of(const Grid *grid) {
    return (Shape){grid->size.columns, grid->not_first_column, grid->not_last_column};
}

/* Right because the grid is narrow. */
INLINE Lanes neighbours_of(Shape shape, Cell cell) {
    const Lanes row = cell.bit | (cell.bit >> 1 & shape.not_last_column) |
                      ((cell.bit + cell.bit) & shape.not_first_column);
    return row | row << shape.columns | row >> shape.columns;
}

/* A lane's upper bytes look up cell 31, which a narrow grid lacks. */
INLINE Lanes step_of(const Letters *letters, Cell cell) {
    return (Lanes)shuffle_32(letters->steps, (Bytes)top_zeros(cell.bit));
}

/* Turns four vectors of first, second, third and fourth bytes into sixteen lanes. */
INLINE void zip_bytes(Lanes row[4]) {
    deal_8(row, row + 2), deal_8(row + 1, row + 3);
    deal_8(row, row + 1), deal_8(row + 2, row + 3);
}

/* The reverse of that, from memory. */
INLINE void load_by_byte(const uint32_t *from, Lanes row[4]) {
#ifdef __aarch64__
    const uint8x16x4_t bytes = vld4q_u8((const uint8_t *)from);
    UNROLLED_FOR(unsigned i = 0; i < 4; i++) row[i] = (Lanes)bytes.val[i];
#else
    const Bytes by_byte = {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15};
    UNROLLED_FOR(unsigned i = 0; i < 4; i++)
        row[i] = (Lanes)shuffle((Bytes)load(from + i * LANES), by_byte);
    transpose(row);
#endif
}

INLINE void keep_bytes_of(const Letters *restrict letters, const uint32_t *masks, unsigned codes,
                          uint32_t *open, size_t visits, unsigned bytes) {
    for (size_t at = 0; at < visits; at += 4 * LANES) {
        Lanes mask[4], cells[4] = {{0}};
        load_by_byte(masks + at, mask);
        UNROLLED_FOR(unsigned nibble = 0; 4 * nibble < codes; nibble++) {
            const Bytes both = (Bytes)mask[nibble / 2], index = nibble % 2 ? both >> 4 : both & 15;
            UNROLLED_FOR(unsigned byte = 0; byte < bytes; byte++)
                cells[byte] |= (Lanes)shuffle(letters->cells[nibble][byte], index);
        }
        if (bytes == 3) { /* on 5x5 the fourth byte has one cell, and needs no tables */
            const Bytes its_byte = (Bytes)mask[letters->last_code / 8];
            cells[3] =
                (Lanes)((Bytes)((its_byte & (uint8_t)(1 << letters->last_code % 8)) != 0) & 1);
        }
        zip_bytes(cells);
        UNROLLED_FOR(unsigned i = 0; i < 4; i++)
            store(open + at + i * LANES, load(open + at + i * LANES) & cells[i]);
    }
}

/* Leaves in each set of `open` cells those that have a letter of its mask. Inlined, its tables
 * would take the registers of the other loops. */
static __attribute__((noinline)) TARGET void keep_cells_of(const Letters *letters,
                                                           const uint32_t *masks, unsigned codes,
                                                           uint32_t *open, size_t visits) {
    if (codes > 27) keep_bytes_of(letters, masks, NO_LETTER, open, visits, 4);
    else if (letters->lettered >> 25) keep_bytes_of(letters, masks, 27, open, visits, 4);
    else if (letters->lettered >> 16) keep_bytes_of(letters, masks, 27, open, visits, 3);
    else if (letters->lettered >> 8) keep_bytes_of(letters, masks, 27, open, visits, 2);
    else keep_bytes_of(letters, masks, 27, open, visits, 1);
}

/* The sum of the `weights` of those of a lane's four codes that are in its mask. */
INLINE Lanes weigh_codes(Lanes mask, Lanes codes, uint32_t weights) {
    const Lanes own_lane = {0, 0x04040404, 0x08080808, 0x0C0C0C0C};
    const Bytes byte = shuffle((Bytes)mask, (Bytes)((codes >> 3 & 0x03030303) | own_lane));
    const Bytes bit = shuffle((Bytes){1, 2, 4, 8, 16, 32, 64, 128}, (Bytes)codes & 7);
    return ((Lanes)((byte & bit) == bit) & weights) * 0x01010101 >> 24;
}

/* The neighbours' directions are 0, 1, 2, 4 and 6, 8, 9, 10. */
INLINE Lanes directions_of(Lanes mask, Lanes first_codes, Lanes last_codes) {
    return weigh_codes(mask, first_codes, 0x10040201) | weigh_codes(mask, last_codes, 0x10080401)
                                                            << 6;
}

typedef struct {
    Lanes field[4];
} Records;

INLINE bool prefetching_pays(void) { return false; }

INLINE Records load_records(const uint32_t *table, const uint32_t *at) {
    Records records;
    UNROLLED_FOR(unsigned i = 0; i < 4; i++) records.field[i] = load(table + at[i]);
    transpose(records.field);
    return records;
}

#include "walk_vector.h"
#include "walk_wide.h"

#include "walk_large.h"

TARGET ptrdiff_t walk_v128(Queue *queue, const Table *table, const Grid *grid,
                           const uint8_t *code) {
    return walk_any(queue, table, grid, code);
}

TARGET ptrdiff_t walk_large_v128(Queue *queue, const Table *table, const LargeGrid *grid,
                                 size_t paths) {
    return walk_large(queue, table, grid, paths);
}
#endif
