/* Four lanes of SSE4, NEON or WebAssembly for sort_vector.h. */
#include "kernels.h"

#ifdef V128
#include "v128.h"

INLINE Lanes rotated(Lanes a, unsigned up) { return a << up | a >> (32 - up); }
INLINE Choice choose_different(Lanes a, Lanes b) { return choose(bits_of(a != b)); }

INLINE Lanes reversed(Lanes lanes) {
    return (Lanes)shuffle((Bytes)lanes,
                          (Bytes)(Lanes){0x0F0E0D0C, 0x0B0A0908, 0x07060504, 0x03020100});
}

/* Lanes 2 and then 1 apart are compared. */
INLINE void sort_lanes(Lanes *a, Lanes *b) {
    deal_32(a, b), order(a, b);
    deal_32(a, b), order(a, b);
    deal_32(a, b);
}

/* Each column becomes two rows. */
INLINE void sorted_rows(Lanes row[8]) {
    Lanes columns[8];
    UNROLLED_FOR(unsigned i = 0; i < 8; i++) columns[i] = row[i];
    transpose(columns), transpose(columns + 4);
    UNROLLED_FOR(unsigned i = 0; i < 8; i++) row[i] = columns[i / 2 + i % 2 * 4];
}

#include "sort_vector.h"

TARGET size_t sort_v128(uint32_t *hits, size_t count, uint32_t *words) {
    return sort_vector(hits, count, words);
}
#endif
