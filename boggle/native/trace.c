#include "trace.h"

#include <string.h>

void tracer_start(Tracer *tracer, const Grid *grid, const Board *board) {
    tracer->grid = grid;
    memset(tracer->with_face, 0, sizeof tracer->with_face);
    unsigned cell = 0;
    for (size_t i = 0; i < board->text.size; i++)
        if (board->text.bytes[i] != '/') tracer->with_face[board->text.bytes[i]] |= cell_bit(cell++);
}

unsigned tracer_trace(const Tracer *tracer, Span word, uint8_t path[SMALL_CELLS]) {
    uint64_t fits[SMALL_CELLS], untried[SMALL_CELLS], used = 0;
    unsigned tiles = 0;
    for (size_t i = 0; i < word.size && tiles < SMALL_CELLS; i += word.bytes[i] == 'q' ? 2 : 1)
        fits[tiles++] = tracer->with_face[word.bytes[i]];

    unsigned depth = 0;
    for (uint64_t options = fits[0];;) {
        while (!options) {
            if (!depth--) return 0;
            used &= ~cell_bit(path[depth]);
            options = untried[depth];
        }
        unsigned cell = lowest_cell(options);
        path[depth] = (uint8_t)cell;
        untried[depth] = options & (options - 1);
        if (++depth == tiles) return tiles;
        used |= cell_bit(cell);
        options = fits[depth] & tracer->grid->neighbours[cell] & ~used;
    }
}
