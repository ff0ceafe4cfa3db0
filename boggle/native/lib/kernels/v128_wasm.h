/* WebAssembly's simd128 for v128.h. */
#include <wasm_simd128.h>

INLINE Bytes shuffle(Bytes table, Bytes at) {
    return (Bytes)wasm_i8x16_swizzle((v128_t)table, (v128_t)at);
}

INLINE Bytes shuffle_32(const Bytes table[2], Bytes at) {
    return shuffle(table[0], at) | shuffle(table[1], at ^ 16);
}

INLINE void deal_8(Lanes *a, Lanes *b) {
    const Bytes first = (Bytes)*a, second = (Bytes)*b;
    *a = (Lanes)__builtin_shufflevector(first, second, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6,
                                        22, 7, 23);
    *b = (Lanes)__builtin_shufflevector(first, second, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29,
                                        14, 30, 15, 31);
}

INLINE void deal_32(Lanes *a, Lanes *b) {
    const Lanes low = __builtin_shufflevector(*a, *b, 0, 4, 1, 5);
    *b = __builtin_shufflevector(*a, *b, 2, 6, 3, 7), *a = low;
}

INLINE unsigned bits_of(Signed filled) { return wasm_i32x4_bitmask((v128_t)filled); }

INLINE void order(Lanes *low, Lanes *high) {
    const v128_t a = (v128_t)*low, b = (v128_t)*high;
    *low = (Lanes)wasm_u32x4_min(a, b), *high = (Lanes)wasm_u32x4_max(a, b);
}

/* As a float, a single bit has 127 + its number for exponent. */
INLINE Lanes top_zeros(Lanes bit) {
    return 127 + 31 - ((Lanes)wasm_f32x4_convert_i32x4((v128_t)bit) >> 23);
}
