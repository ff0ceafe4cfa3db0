/* The kernels in this build, and which of them this CPU can run. */
#ifndef BOGGLE_KERNELS_H
#define BOGGLE_KERNELS_H

#include "queue.h"

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "the walk table is little-endian"
#endif

#ifdef __x86_64__
#define HAVE_AVX2
#endif

typedef struct {
    const char *name;
    bool (*runs_here)(void);
    Walk *walk; /* for the grids that a vector kernel can take */
} Kernel;

extern const Kernel KERNELS[]; /* ends with a NULL name */

/* NULL unless there is such a kernel and it runs here. */
const Kernel *kernel_named(const char *name);

#endif
