/* Not __builtin_cpu_supports: its library is missing from some toolchains. */
#include "system.h"

#ifdef __x86_64__
#include <cpuid.h>

enum { AVX_REGISTERS = 0x06, AVX512_REGISTERS = 0xE6 };

typedef struct {
    unsigned a, b, c, d;
} Leaf;

Cpu this_cpu;

/* All 0 if the CPU has no such leaf. */
static Leaf leaf(unsigned number) {
    Leaf found = {0};
    __get_cpuid_count(number, 0, &found.a, &found.b, &found.c, &found.d);
    return found;
}

static unsigned registers_that_the_system_saves(void) {
    unsigned low = 0, high;
    if (leaf(1).c & bit_OSXSAVE) __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}

static bool has_all(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

__attribute__((constructor)) static void ask_the_cpu(void) {
    const Leaf basic = leaf(1), extended = leaf(7);
    const unsigned saved = registers_that_the_system_saves();
    this_cpu.popcnt = has_all(basic.c, bit_POPCNT);
    this_cpu.sse4 = has_all(basic.c, bit_SSSE3 | bit_SSE4_1);
    this_cpu.avx2 = has_all(basic.c, bit_POPCNT | bit_AVX) && has_all(saved, AVX_REGISTERS) &&
                    has_all(extended.b, bit_AVX2 | bit_BMI | bit_BMI2);
    this_cpu.avx512 = this_cpu.avx2 && has_all(saved, AVX512_REGISTERS) &&
                      has_all(extended.b, bit_AVX512F | bit_AVX512CD);
    this_cpu.is_intel = leaf(0).b == signature_INTEL_ebx;
    this_cpu.gfni = has_all(extended.c, bit_GFNI);
}
#endif
