/* Memory for a search that goes down and up: each depth's is given back at once. */
#ifndef BOGGLE_ARENA_H
#define BOGGLE_ARENA_H

#include "../system/system.h"
#include "keys.h"

typedef uint32_t Spot; /* a place in it, in units */
enum { UNIT = sizeof(uint32_t), CHUNK = 1 << 16, LEAST_ARENA = (PROOF_CELLS + 2) * CHUNK };

typedef struct {
    Spot first, last, at, end; /* its chunks are a list, linked by their first unit */
} Depth;

typedef struct {
    uint32_t *memory;
    Spot size, fresh, spare;
    Depth depth[PROOF_CELLS + 1];
    jmp_buf when_full;
} Arena;

static inline void arena_clear(Arena *arena) {
    arena->fresh = CHUNK, arena->spare = 0; /* 0 is no spot */
    memset(arena->depth, 0, sizeof arena->depth);
}

static __attribute__((noinline, unused)) void arena_grow(Arena *arena, Depth *depth) {
    Spot chunk = arena->spare;
    if (chunk) arena->spare = arena->memory[chunk];
    else if (arena->fresh + CHUNK > arena->size ||
             !memory_commit(arena->memory + arena->fresh, CHUNK * UNIT))
        longjmp(arena->when_full, 1);
    else chunk = arena->fresh, arena->fresh += CHUNK;
    if (depth->last) arena->memory[depth->last] = chunk;
    else depth->first = chunk;
    *depth = (Depth){depth->first, chunk, chunk + 1, chunk + CHUNK};
}

/* Makes sure of room for so many bytes, for `take`. */
static inline Depth *arena_room(Arena *arena, unsigned number, size_t bytes) {
    Depth *depth = arena->depth + number;
    if (depth->at + bytes / UNIT > depth->end) arena_grow(arena, depth);
    return depth;
}

static inline Spot take(Depth *depth, size_t bytes) {
    const Spot spot = depth->at;
    depth->at += (Spot)(bytes / UNIT);
    return spot;
}

static inline void arena_give_back(Arena *arena, unsigned number) {
    Depth *depth = arena->depth + number;
    if (!depth->first) return;
    if (depth->last != depth->first) {
        arena->memory[depth->last] = arena->spare;
        arena->spare = arena->memory[depth->first];
    }
    *depth = (Depth){depth->first, depth->first, depth->first + 1, depth->first + CHUNK};
}

#endif
