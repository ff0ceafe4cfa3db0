/* Looks for one word at a time, on a board of any size whose tiles are not JOINED. */
#ifndef BOGGLE_WORD_SEARCH_H
#define BOGGLE_WORD_SEARCH_H

#include "../kernels/board.h"

typedef struct {
    const Board *board;
    Neighbours neighbours;
    size_t first, end; /* a path may start on the cells from `first` up to `end` */
    ptrdiff_t effort;  /* what is left; once it is below zero, no answer holds */
} WordSearch;

bool word_is_on_board(WordSearch *search, Span word);

#endif
