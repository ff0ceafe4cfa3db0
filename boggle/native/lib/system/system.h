/* All that differs between systems and CPUs. The compiler is gcc or clang, on Windows too. */
#ifndef BOGGLE_SYSTEM_H
#define BOGGLE_SYSTEM_H

#ifdef _WIN32
#define __USE_MINGW_SETJMP_NON_SEH /* longjmp has nothing to unwind */
#endif

#ifndef __wasm__ /* which has none; only the prover jumps */
#include <setjmp.h>
#endif
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __x86_64__
/* What both the CPU and the system allow. It is filled in when the code is loaded. */
typedef struct {
    bool popcnt;
    bool sse4;   /* 4.1, with SSSE3 */
    bool avx2;   /* with BMI, BMI2 and POPCNT */
    bool avx512; /* F and CD, with the above */
    bool is_intel, gfni;
} Cpu;
extern __attribute__((visibility("hidden"))) Cpu this_cpu;
#endif

uint64_t clock_nanoseconds(void);

/* In a unit of its own, which the caller works out. On x86 it costs a fifth of the clock. */
static inline uint64_t clock_ticks(void) {
#ifdef __x86_64__
    return __builtin_ia32_rdtsc();
#else
    return clock_nanoseconds();
#endif
}

/* A large block that costs nothing until it is used; or NULL. Windows charges for memory that is
 * never touched, so each part must be committed before its first use. */
void *memory_reserve(size_t bytes);
bool memory_commit(void *part, size_t bytes);
void memory_release(void *memory);

#endif
