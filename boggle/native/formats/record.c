#include "record.h"

#include <string.h>

#include "../solve/trace.h"

enum { FIXED_ROOM = 320, PLACE_ROOM = sizeof "[255,255]," - 1 };

#define PUT(out, literal) ((uint8_t *)memcpy(out, literal, sizeof literal - 1) + sizeof literal - 1)

static uint8_t *put_number(uint8_t *out, uint64_t number) {
    unsigned digits = 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10) digits++;
    for (unsigned i = digits; i--; number /= 10) out[i] = (uint8_t)('0' + number % 10);
    return out + digits;
}

/* Writes "word", with its quotes and comma. */
static inline uint8_t *put_word(uint8_t *out, const uint8_t *entry) {
    size_t size = entry[0] + 4u;
    /* The size becomes the opening quote in a register, which spares a store. */
    typedef uint8_t Slot __attribute__((vector_size(SLOT_BYTES)));
    Slot slot;
    memcpy(&slot, entry, sizeof slot);
    slot = (slot & ~(Slot){0xFF}) | (Slot){'"'};
    memcpy(out, &slot, sizeof slot);
    if (__builtin_expect(size > SLOT_BYTES, 0))
        for (size_t at = SLOT_BYTES; at < size; at += SLOT_BYTES)
            memcpy(out + at, entry + at, SLOT_BYTES);
    return out + size;
}

/* Turns the comma behind the last of `count` items into `bracket`. */
static uint8_t *close_list(uint8_t *out, size_t count, uint8_t bracket) {
    out -= count > 0;
    *out = bracket;
    return out + 1;
}

static uint8_t *put_words(uint8_t *out, const Solver *solver) {
    const Table table = solver->table;
    const uint32_t *slot = solver->words, *end = slot + solver->count;
    out = PUT(out, ",\"words\":[");
#pragma GCC unroll 4
    for (; slot < end; slot++) out = put_word(out, table_entry(&table, *slot));
    return close_list(out, solver->count, ']');
}

static uint8_t *put_place(uint8_t *out, unsigned row, unsigned column) {
    out = put_number(PUT(out, "["), row);
    return PUT(put_number(PUT(out, ","), column), "],");
}

static uint8_t *put_deep_paths(uint8_t *out, const Solver *solver) {
    for (size_t i = 0; i < solver->count; i++) {
        const uint16_t *path = depth_first_path(solver->depth_first, solver->words[i]);
        out = PUT(put_word(out, table_entry(&solver->table, solver->words[i])) - 1, ":[");
        for (unsigned step = 1; step <= path[0]; step++)
            out = put_place(out, path[step] >> 8, path[step] & 0xFF);
        out = PUT(close_list(out, path[0], ']'), ",");
    }
    return out;
}

static uint8_t *put_traced_paths(uint8_t *out, const Solver *solver, const Board *board) {
    uint8_t place[SMALL_CELLS][8] = {{0}}, path[SMALL_CELLS] = {0};
    const size_t place_size = sizeof "[0,0]," - 1;
    for (unsigned row = 0, cell = 0; row < board->size.rows; row++)
        for (unsigned column = 0; column < board->size.columns; column++, cell++)
            memcpy(place[cell],
                   (uint8_t[]){'[', (uint8_t)('0' + row), ',', (uint8_t)('0' + column), ']', ','},
                   place_size);
    Tracer tracer;
    tracer_start(&tracer, &solver->grid, board);
    for (size_t i = 0; i < solver->count; i++) {
        unsigned tiles = tracer_trace(&tracer, table_word(&solver->table, solver->words[i]), path);
        out = PUT(put_word(out, table_entry(&solver->table, solver->words[i])) - 1, ":[");
        /* A short path is written in full and cut, to spare a branch. */
#pragma GCC unroll 8
        for (unsigned step = 0; step < SHORT_PATH; step++)
            memcpy(out + step * place_size, place[path[step]], 8);
        for (unsigned step = SHORT_PATH; step < tiles; step++)
            memcpy(out + step * place_size, place[path[step]], 8);
        out += tiles * place_size;
        out = PUT(close_list(out, tiles, ']'), ",");
    }
    return out;
}

size_t record_room(const Solver *solver, const Board *board, Fields fields) {
    /* The worst case is quick to work out, but too much to ask for very many words. */
    size_t text = solver->count * (MAX_WORD_BYTES + 8);
    if (solver->count > 1024) {
        text = 0;
        for (size_t i = 0; i < solver->count && (fields.words || fields.paths); i++)
            text += table_word(&solver->table, solver->words[i]).size + 8;
    }
    return FIXED_ROOM + board->text.size + text * (fields.words + fields.paths * (1u + PLACE_ROOM));
}

uint8_t *record_open(uint8_t *out, const Solver *solver, const Board *board, Fields fields,
                     uint64_t index) {
    out = PUT(put_number(PUT(out, "{\"index\":"), index), ",\"board\":\"");
    out = (uint8_t *)memcpy(out, board->text.bytes, board->text.size) + board->text.size;
    out = put_number(PUT(out, "\",\"score\":"), solver->score);
    out = put_number(PUT(out, ",\"word_count\":"), solver->count);
    if (fields.words) out = put_words(out, solver);
    if (fields.paths) {
        out = PUT(out, ",\"paths\":{");
        out = solver->walked_depth_first ? put_deep_paths(out, solver)
                                         : put_traced_paths(out, solver, board);
        out = close_list(out, solver->count, '}');
    }
    return out;
}

uint8_t *record_close(uint8_t *out, uint64_t nanoseconds, uint64_t line) {
    out = put_number(PUT(out, ",\"solve_us\":"), nanoseconds / 1000);
    *out++ = '.';
    *out++ = (uint8_t)('0' + nanoseconds / 100 % 10);
    *out++ = (uint8_t)('0' + nanoseconds / 10 % 10);
    return line ? put_number(PUT(out, ",\"line\":"), line) : out;
}
