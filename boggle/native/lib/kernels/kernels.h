/* The kernels in this build, and which of them this CPU can run. */
#ifndef BOGGLE_KERNELS_H
#define BOGGLE_KERNELS_H

#include "../system/system.h"
#include "large.h"

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "the walk table is little-endian"
#endif

/* The name of the 128-bit kernel, where there is one. */
#if defined __x86_64__
#define V128 "sse4"
#elif defined __aarch64__
#define V128 "neon"
#elif defined __wasm_simd128__
#define V128 "simd128"
#endif

#define UNROLLED_FOR(...) _Pragma("GCC unroll 32") for (__VA_ARGS__)

/* Writes the distinct `hits` to `words` in order of slot, and returns how many. It overruns
 * both by less than SLACK. */
typedef size_t Sort(uint32_t *hits, size_t count, uint32_t *words);
Sort sort_v128, sort_avx2, sort_avx512;

enum { MOST_TO_SORT = 2048 }; /* for more hits than this, a set of slots is quicker */

typedef struct {
    const char *name;
    bool (*runs_here)(void);
    Walk *walk;
    LargeWalk *walk_large;
    Sort *sort; /* may be NULL */
} Kernel;

/* NULL unless there is such a kernel and it runs here. */
const Kernel *kernel_named(const char *name);

#endif
