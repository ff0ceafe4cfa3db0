#ifndef _WIN32
#define _DEFAULT_SOURCE
#include "system.h"

#include <stdlib.h>
#include <time.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

uint64_t clock_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

/* The prover reads its trees all over, and huge pages save it a tenth of the time. */
void *memory_reserve(size_t bytes) {
    void *memory = malloc(bytes);
#ifdef MADV_HUGEPAGE
    enum { PAGE = 1 << 12 };
    const size_t ahead = -(uintptr_t)memory % PAGE;
    if (memory && bytes > ahead) madvise((uint8_t *)memory + ahead, bytes - ahead, MADV_HUGEPAGE);
#endif
    return memory;
}

bool memory_commit(void *part, size_t bytes) { return (void)part, (void)bytes, true; }

void memory_release(void *memory) { free(memory); }
#endif
