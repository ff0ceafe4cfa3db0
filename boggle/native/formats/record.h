/* Writes a solved board as a line of JSON. boggle/engines/python_engine.py is the twin of this. */
#ifndef BOGGLE_RECORD_H
#define BOGGLE_RECORD_H

#include "../solve/solver.h"

typedef struct {
    bool words, paths;
} Fields;

static inline Want record_wants(Fields fields) {
    return fields.paths ? WANT_PATHS : fields.words ? WANT_WORDS : WANT_SCORE;
}

/* The most bytes that record_open and record_close write for the solver's last board. */
size_t record_room(const Solver *solver, const Board *board, Fields fields);

/* Writes the fields up to the time, which it is part of. Returns the end. */
uint8_t *record_open(uint8_t *out, const Solver *solver, const Board *board, Fields fields,
                     uint64_t index);

/* Writes the time, and the line unless it is 0. The caller adds other fields and the brace. */
uint8_t *record_close(uint8_t *out, uint64_t nanoseconds, uint64_t line);

#endif
