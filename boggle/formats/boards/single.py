"""One board, from an argument or from Python."""

from collections.abc import Sequence
from typing import Any

from boggle.columns.boards import BoardBatch
from boggle.errors import BoardError
from boggle.files.text import tidy
from boggle.formats.boards.fast import FastReader, learn_letters
from boggle.formats.boards.items import Reading
from boggle.limits import MAX_LINE_BYTES
from boggle.rules.board import Board


def parse_board(board: object, reading: Reading) -> Board:
    """From text in any one-board form, or from a list of tiles or rows."""
    return reading.spelling.typed_board(_as_written(board, reading))


def _as_written(board: object, reading: Reading) -> Board:
    if not isinstance(board, str | list | tuple):
        raise BoardError(f"a board is a Boggle, a string or an array, not {type(board).__name__}")
    if len(board) > MAX_LINE_BYTES:
        raise BoardError("this board is past the limit of 1 MB")
    if isinstance(board, str) and tidy(board).lstrip().startswith(("[", "{")):
        from boggle.formats.boards.reader import board_in_lines

        return board_in_lines(tidy(board), reading)
    from boggle.formats.boards.records import board_in  # slow to import

    return board_in(board, reading)


def batch_if_plain(boards: Sequence[Any], reading: Reading, line: int = 0) -> BoardBatch | None:
    """If they are all strings, and the fast path takes every one."""
    try:
        joined = "\n".join([*boards, ""])
        text = joined.encode()
    except (TypeError, UnicodeError):
        return None
    if (fast := FastReader(reading)).c is None:
        return None
    learn_letters(joined, reading.spelling)
    read, next_line = fast.c.read_text(text, 0, line, True)
    return next(fast.take(), None) if (read, next_line) == (len(text), line + len(boards)) else None
