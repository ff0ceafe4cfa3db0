#include "trace.h"

enum { SHORT_PATH = 5 };

typedef struct {
    const Grid *grid;
    uint64_t with_face[256]; /* the cells that show a letter; at 'q', the Qu tiles */
    uint64_t near_face[256]; /* the cells that touch those */
    uint64_t onward[SMALL_CELLS];
    Place place[SMALL_CELLS];
} Tracer;

/* On a board of 64 cells this is a real cell too: a guess that meets it is left to `search`. */
enum { STUCK = SMALL_CELLS - 1 };

static void tracer_start(Tracer *tracer, const Grid *grid, const Board *board) {
    *tracer = (Tracer){.grid = grid};
    for (unsigned cell = 0; cell < board->count; cell++) {
        const TileCode face = board->tiles[cell];
        tracer->with_face[face] |= cell_bit(cell);
        tracer->near_face[face] |= tracer->onward[cell] = grid->neighbours[cell];
    }
    tracer->near_face['"'] = UINT64_MAX; /* which ends a word in its slot */
    tracer->onward[STUCK] = 0, tracer->place[STUCK] = UINT16_MAX;
    for (unsigned row = 0, cell = 0; row < board->size.rows; row++)
        for (unsigned column = 0; column < board->size.columns; column++)
            tracer->place[cell++] = place_of(row, column);
}

static unsigned search(const Tracer *tracer, Span word, Place *places) {
    uint8_t path[SMALL_CELLS];
    uint64_t fits[SMALL_CELLS], untried[SMALL_CELLS], used = 0;
    unsigned tiles = 0;
    for (size_t i = 0, next; i < word.size && tiles < SMALL_CELLS; i = next) {
        next = i + 1 + (word.bytes[i] == 'q');
        fits[tiles++] = tracer->with_face[word.bytes[i]] & tracer->near_face[word.bytes[next]];
    }
    unsigned depth = 0;
    for (uint64_t options = fits[0];;) {
        while (!options) {
            if (!depth--) return 0;
            used &= ~cell_bit(path[depth]);
            options = untried[depth];
        }
        unsigned cell = lowest_cell(options);
        path[depth] = (uint8_t)cell, places[depth] = tracer->place[cell];
        untried[depth] = options & (options - 1);
        if (++depth == tiles) return tiles;
        used |= cell_bit(cell);
        options = fits[depth] & tracer->grid->neighbours[cell] & ~used;
    }
}

/* Takes the lowest cell that touches the next letter, and never turns back. That is right for
 * most short words, and no branch in it depends on the word. Once stuck, it stays so. */
static inline bool guess(const Tracer *restrict tracer, Span word, Place *restrict path) {
    uint64_t open = UINT64_MAX, unused = UINT64_MAX;
#pragma GCC unroll 8
    for (unsigned i = 0; i < SHORT_PATH; i++) {
        uint64_t options =
            open & tracer->with_face[word.bytes[i]] & tracer->near_face[word.bytes[i + 1]];
        unsigned cell = lowest_cell(options | cell_bit(STUCK));
        path[i] = tracer->place[cell];
        unused &= ~cell_bit(cell);
        open = tracer->onward[cell] & unused;
    }
    return path[word.size - 1] != tracer->place[STUCK];
}

/* `word` lies in its slot. Writes the path's places and returns how many; 0 if there is no path. */
static inline unsigned trace(const Tracer *tracer, Span word, Place *path) {
    bool is_short =
        word.size <= SHORT_PATH && !(tracer->with_face['q'] && memchr(word.bytes, 'q', word.size));
    return is_short && guess(tracer, word, path) ? (unsigned)word.size : search(tracer, word, path);
}

static void trace_all(Buffer *starts, Buffer *places, const Solver *solver, const Board *board) {
    const size_t count = solver->count;
    Start *start = buffer_room(starts, count * sizeof *start);
    Place *first = buffer_room(places, (count * SMALL_CELLS + SHORT_PATH) * sizeof *first),
          *out = first;
    if (!start || !first) return;
    Tracer tracer;
    tracer_start(&tracer, &solver->grid, board);
    for (size_t i = 0; i < count; i++)
        __builtin_prefetch(table_entry(&solver->table, solver->words[i]));
    const size_t before = places->size / sizeof *first;
    for (size_t i = 0; i < count; i++) {
        out += trace(&tracer, table_word(&solver->table, solver->words[i]), out);
        start[i] = (Start)(before + (size_t)(out - first));
    }
    buffer_ends_at(starts, start + count), buffer_ends_at(places, out);
}

#ifdef __x86_64__
/* The same, with the instructions on bits that the AVX kernels' CPUs have. */
__attribute__((target("avx2,bmi,bmi2"), flatten)) static void
trace_all_with_bmi(Buffer *starts, Buffer *places, const Solver *solver, const Board *board) {
    trace_all(starts, places, solver, board);
}
#endif

void trace_paths(Buffer *starts, Buffer *places, const Solver *solver, const Board *board) {
#ifdef __x86_64__
    if (solver->kernel->walk == walk_avx2 || solver->kernel->walk == walk_avx512) {
        trace_all_with_bmi(starts, places, solver, board);
        return;
    }
#endif
    trace_all(starts, places, solver, board);
}
