/* The fast path of the board reader: runs of plain one-line boards.
 * The grammar's home is boggle/formats/boards/. This takes only lines whose reading is
 * beyond doubt and leaves the rest to it; a test holds the two together. */
#ifndef BOGGLE_ONE_LINE_BOARDS_H
#define BOGGLE_ONE_LINE_BOARDS_H

#include "../solve/board.h"

typedef struct {
    size_t read, written, boards;
} PlainRun;

/* Writes the canonical form of each line of `text`, up to the first that is not
 * plain or has no newline. `out` has room for twice `text.size`. `size` is the
 * size of boards that do not show their rows, or zeros. */
PlainRun plain_run(Span text, Size size, uint8_t *out);

#endif
