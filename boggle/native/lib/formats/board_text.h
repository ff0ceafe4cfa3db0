/* Writes boards in their canonical form. boggle/rules/board.py defines it. */
#ifndef BOGGLE_BOARD_TEXT_H
#define BOGGLE_BOARD_TEXT_H

#include "../base/boards.h"

void write_boards(const Boards *boards, Buffer *starts, Buffer *text);

#endif
