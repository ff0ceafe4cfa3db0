/* What the 128-bit walk and sort share: vectors of four lanes, on SSE4, NEON or WebAssembly.
 *
 * Arithmetic is the compiler's. The header for each kind of CPU adds only these:
 *   shuffle       a table's bytes, by indexes below 16
 *   shuffle_32    the same of two tables, by any index: 0 past their end
 *   deal_8, deal_32   zip two vectors in pieces of that size; the low halves go first
 *   bits_of       a bit for each lane that a comparison has filled
 *   order         as in sort_vector.h
 *   top_zeros     the zeros above a single bit; 32 or more if there is none. Bit 31 may give -256
 */
#ifndef BOGGLE_V128_H
#define BOGGLE_V128_H

#ifdef __x86_64__
#define TARGET __attribute__((target("sse4.1")))
#else
#define TARGET
#endif
#define INLINE static inline __attribute__((always_inline)) TARGET

enum { LANES = 4 };
typedef uint32_t Lanes __attribute__((vector_size(16)));
typedef int32_t Signed __attribute__((vector_size(16)));
typedef uint8_t Bytes __attribute__((vector_size(16)));
typedef uint32_t Stored __attribute__((vector_size(16), aligned(1), may_alias));

#if defined __x86_64__
#include "v128_sse4.h"
#elif defined __aarch64__
#include "v128_neon.h"
#else
#include "v128_wasm.h"
#endif

INLINE Lanes load(const void *from) { return *(const Stored *)from; }
INLINE void store(void *to, Lanes lanes) { *(Stored *)to = lanes; }
INLINE Lanes splat(uint32_t value) { return (Lanes){value, value, value, value}; }

INLINE void transpose(Lanes row[4]) {
    deal_32(row, row + 2), deal_32(row + 1, row + 3);
    deal_32(row, row + 1), deal_32(row + 2, row + 3);
}

typedef struct {
    Bytes order;
    size_t count;
} Choice;

/* None of these CPUs can compress, so a table has the shuffle for each choice of lanes. */
INLINE Choice choose(unsigned bits) {
    enum { A = 0x03020100, B = 0x07060504, C = 0x0B0A0908, D = 0x0F0E0D0C };
    static const Lanes chosen[16] = {{A},    {A},       {B},       {A, B},      {C},    {A, C},
                                     {B, C}, {A, B, C}, {D},       {A, D},      {B, D}, {A, B, D},
                                     {C, D}, {A, C, D}, {B, C, D}, {A, B, C, D}};
    static const uint8_t count[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return (Choice){(Bytes)chosen[bits], count[bits]};
}

INLINE size_t count_chosen(Choice choice) { return choice.count; }

INLINE void store_chosen(uint32_t *to, Choice choice, Lanes lanes) {
    store(to, (Lanes)shuffle((Bytes)lanes, choice.order));
}

#endif
