/* NEON for v128.h. */
#include <arm_neon.h>

INLINE Bytes shuffle(Bytes table, Bytes at) {
    return (Bytes)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)at);
}

INLINE Bytes shuffle_32(const Bytes table[2], Bytes at) {
    const uint8x16x2_t both = {{(uint8x16_t)table[0], (uint8x16_t)table[1]}};
    return (Bytes)vqtbl2q_u8(both, (uint8x16_t)at);
}

#define DEAL(bits, Type)                                                                           \
    INLINE void deal_##bits(Lanes *a, Lanes *b) {                                                  \
        const Type first = (Type)*a, second = (Type)*b;                                            \
        *a = (Lanes)vzip1q_u##bits(first, second), *b = (Lanes)vzip2q_u##bits(first, second);      \
    }
DEAL(8, uint8x16_t) DEAL(32, uint32x4_t)

INLINE unsigned bits_of(Signed filled) {
    return vaddvq_u32((uint32x4_t)(filled & (Signed){1, 2, 4, 8}));
}

INLINE void order(Lanes *low, Lanes *high) {
    const uint32x4_t a = (uint32x4_t)*low, b = (uint32x4_t)*high;
    *low = (Lanes)vminq_u32(a, b), *high = (Lanes)vmaxq_u32(a, b);
}

INLINE Lanes top_zeros(Lanes bit) { return (Lanes)vclzq_u32((uint32x4_t)bit); }
