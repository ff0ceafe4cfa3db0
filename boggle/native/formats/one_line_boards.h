/* The fast path of the board reader: runs of plain one-line boards.
 * The grammar's home is boggle/formats/boards/. This takes only lines whose reading is
 * beyond doubt and leaves the rest to it; a test holds the two together. */
#ifndef BOGGLE_ONE_LINE_BOARDS_H
#define BOGGLE_ONE_LINE_BOARDS_H

#include "../boards.h"

/* Adds the board of each line of `text`, up to the first that is not plain or has no newline, and
 * returns the bytes read. `size` is that of boards that do not show their rows, or zeros. */
size_t read_one_line_boards(Span text, Size size, NewBoards *boards);

#endif
