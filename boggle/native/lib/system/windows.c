#ifdef _WIN32
#include "system.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

uint64_t clock_nanoseconds(void) {
    enum { A_SECOND = 1000000000 };
    LARGE_INTEGER now, rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    return (uint64_t)(now.QuadPart / rate.QuadPart * A_SECOND +
                      now.QuadPart % rate.QuadPart * A_SECOND / rate.QuadPart);
}

void *memory_reserve(size_t bytes) {
    return VirtualAlloc(NULL, bytes, MEM_RESERVE, PAGE_READWRITE);
}

bool memory_commit(void *part, size_t bytes) {
    return VirtualAlloc(part, bytes, MEM_COMMIT, PAGE_READWRITE) != NULL;
}

void memory_release(void *memory) {
    if (memory) VirtualFree(memory, 0, MEM_RELEASE);
}
#endif
