#include "kernels.h"

#include <string.h>

static bool always(void) { return true; }

#ifdef __x86_64__
static bool has_sse4(void) { return this_cpu.sse4; }
static bool has_avx2(void) { return this_cpu.avx2; }

static bool has_avx512(void) {
#ifdef BOGGLE_SIMDE
    return has_avx2();
#else
    return this_cpu.avx512;
#endif
}
#endif

/* The fastest first. */
static const Kernel KERNELS[] = {
#ifdef __x86_64__
    {"avx512", has_avx512, walk_avx512, walk_large_avx512, sort_avx512},
    {"avx2", has_avx2, walk_avx2, walk_large_avx2, sort_avx2},
    {V128, has_sse4, walk_v128, walk_large_v128, sort_v128},
#elif defined V128
    {V128, always, walk_v128, walk_large_v128, sort_v128},
#endif
    {"portable", always, walk_portable, walk_large_portable, NULL},
    {NULL, NULL, NULL, NULL, NULL},
};

const Kernel *kernel_named(const char *name) {
    for (const Kernel *kernel = KERNELS; kernel->name; kernel++)
        if (!strcmp(kernel->name, name) && kernel->runs_here()) return kernel;
    return NULL;
}

const char *kernel_name(size_t number) {
    for (const Kernel *kernel = KERNELS; kernel->name; kernel++)
        if (kernel->runs_here() && !number--) return kernel->name;
    return NULL;
}
