/* Solves many boards in one call: a text of canonical lines in, JSON lines or figures out. */
#ifndef BOGGLE_CHUNK_H
#define BOGGLE_CHUNK_H

#include "../formats/record.h"

typedef struct Output {
    uint8_t *bytes;
    size_t size, room;
    bool (*grow)(struct Output *output, size_t room); /* keeps what is written */
    void *context;
} Output;

typedef struct {
    Span text; /* a line may go on with a tab and more fields for its record */
    Fields fields;
    uint64_t index; /* of the first board */
    uint64_t line;  /* of the first board, if the boards stood on consecutive lines; else 0 */
    Span tail;      /* fields for every record */
} Chunk;

typedef struct {
    Size size;
    uint32_t boards;
} SizeRun;

enum { MAX_SIZE_RUNS = 1024 };

typedef struct {
    uint64_t boards, score, words;
    size_t runs;
    SizeRun run[MAX_SIZE_RUNS];
} Totals;

/* Writes records until the text ends or the call has had its share of time or memory.
 * Any outcome but SOLVED is about the board that follows those in `totals`. */
Outcome chunk_write(Solver *solver, const Chunk *chunk, Output *output, Totals *totals);

typedef struct {
    int64_t score; /* -1 if the board is too costly */
    int64_t words, longest, dead_tiles, nanoseconds;
} Figures;

/* How many boards held each slot's word: `low` plus `high`. The low counters are narrow, so that
 * they stay in the cache. */
typedef struct {
    uint16_t *low;
    uint64_t *high;
} Tally;

/* Fills `figures` for each line. `tally` may be NULL. */
Outcome chunk_measure(Solver *solver, Span text, bool dead_tiles, const Tally *tally,
                      Figures *figures);

size_t chunk_lines(Span text);

#endif
