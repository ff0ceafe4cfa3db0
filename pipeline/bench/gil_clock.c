/* Preloaded into Python, this adds up the CPU time that threads spend with the GIL released. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <time.h>

int64_t nanoseconds_without_gil; /* guarded by the GIL, as are `save` and `restore` */
static void *(*save)(void);
static void (*restore)(void *);
static _Thread_local int64_t released_at;

static int64_t thread_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

void *PyEval_SaveThread(void) {
    if (!save) {
        *(void **)&save = dlsym(RTLD_NEXT, "PyEval_SaveThread");
        *(void **)&restore = dlsym(RTLD_NEXT, "PyEval_RestoreThread");
    }
    released_at = thread_time();
    return save();
}

void PyEval_RestoreThread(void *thread) {
    restore(thread);
    if (released_at) nanoseconds_without_gil += thread_time() - released_at;
    released_at = 0;
}
