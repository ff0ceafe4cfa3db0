#define _POSIX_C_SOURCE 200809L
#include "chunk.h"

#include <string.h>

#include "../clock.h"

/* A call ends after this much, so that memory stays flat and progress is seen. */
enum { SHARE_OF_BYTES = 4 << 20, SHARE_OF_NANOSECONDS = 100 * 1000 * 1000 };

/* Cuts off and returns what `text` has before `mark`: all of it, if there is none. */
static Span cut_at(Span *text, uint8_t mark) {
    const uint8_t *found = memchr(text->bytes, mark, text->size);
    Span head = {text->bytes, found ? (size_t)(found - text->bytes) : text->size};
    size_t taken = head.size + (found != NULL);
    *text = (Span){text->bytes + taken, text->size - taken};
    return head;
}

size_t chunk_lines(Span text) {
    size_t lines = 0;
    for (; text.size; lines++) cut_at(&text, '\n');
    return lines;
}

static uint8_t *put_span(uint8_t *out, Span span) {
    if (span.size) memcpy(out, span.bytes, span.size);
    return out + span.size;
}

static void add_to_totals(Totals *totals, const Solver *solver, Size size) {
    totals->boards++;
    totals->score += solver->score;
    totals->words += solver->count;
    if (!totals->runs || memcmp(&totals->run[totals->runs - 1].size, &size, sizeof size))
        totals->run[totals->runs++] = (SizeRun){size, 0};
    totals->run[totals->runs - 1].boards++;
}

Outcome chunk_write(Solver *solver, const Chunk *chunk, Output *output, Totals *totals) {
    totals->boards = totals->score = totals->words = totals->runs = 0;
    Board board = {0};
    Span text = chunk->text;
    const uint64_t began = clock_nanoseconds();
    for (uint64_t before = began; text.size && output->size < SHARE_OF_BYTES &&
                                  before - began < SHARE_OF_NANOSECONDS &&
                                  totals->runs < MAX_SIZE_RUNS;) {
        Span own_tail = cut_at(&text, '\n');
        if (!board_parse(&board, &solver->table, cut_at(&own_tail, '\t'))) return NOT_A_BOARD;
        Outcome outcome = solver_solve(solver, &board, record_wants(chunk->fields));
        if (outcome != SOLVED) return outcome;

        size_t room = output->size + record_room(solver, &board, chunk->fields) + own_tail.size +
                      chunk->tail.size;
        if (room > output->room && !output->grow(output, room)) return NO_MEMORY;
        uint8_t *out = record_open(output->bytes + output->size, solver, &board, chunk->fields,
                                   chunk->index + totals->boards);
        uint64_t after = clock_nanoseconds();
        out = record_close(out, after - before, chunk->line ? chunk->line + totals->boards : 0);
        out = put_span(put_span(out, own_tail), chunk->tail);
        *out++ = '}';
        *out++ = '\n';
        output->size = (size_t)(out - output->bytes);
        add_to_totals(totals, solver, board.size);
        before = after;
    }
    return SOLVED;
}

static void count_words(Tally tally, const uint32_t *words, size_t count) {
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        const uint32_t slot = words[i] & SLOT_MASK;
        if (__builtin_expect(!++tally.low[slot], 0)) tally.high[slot] += UINT16_MAX + 1;
    }
}

Outcome chunk_measure(Solver *solver, Span text, bool dead_tiles, const Tally *tally,
                      Figures *figures) {
    Board board = {0};
    for (uint64_t before = clock_nanoseconds(); text.size; figures++) {
        if (!board_parse(&board, &solver->table, cut_at(&text, '\n'))) return NOT_A_BOARD;
        Outcome outcome = solver_solve(solver, &board, dead_tiles ? WANT_DEAD_TILES : WANT_SCORE);
        if (outcome != SOLVED && outcome != TOO_COSTLY) return outcome;
        *figures = (Figures){.score = -1};
        if (outcome == SOLVED) {
            uint32_t longest = 0;
            for (size_t i = 0; i < solver->count; i++)
                longest = solver->words[i] > longest ? solver->words[i] : longest;
            if (tally) count_words(*tally, solver->words, solver->count);
            *figures =
                (Figures){(int64_t)solver->score, (int64_t)solver->count, longest >> LENGTH_SHIFT,
                          dead_tiles ? depth_first_dead_tiles(solver->depth_first) : 0, 0};
        }
        uint64_t after = clock_nanoseconds();
        figures->nanoseconds =
            (int64_t)((after - before) / 10 * 10); /* as fine as a record has it */
        before = after;
    }
    return SOLVED;
}
