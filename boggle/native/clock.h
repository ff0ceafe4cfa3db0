#ifndef BOGGLE_CLOCK_H
#define BOGGLE_CLOCK_H

#include <stdint.h>
#include <time.h>

static inline uint64_t clock_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

/* In a unit of its own, which the caller works out. On x86 it costs a fifth of the clock. */
static inline uint64_t clock_ticks(void) {
#ifdef __x86_64__
    return __builtin_ia32_rdtsc();
#else
    return clock_nanoseconds();
#endif
}

#endif
