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
    return reading.spelling.fold_board(_as_written(board, reading))


def _as_written(board: object, reading: Reading) -> Board:
    if isinstance(board, list | tuple):
        from boggle.formats.boards.json_values import board_in_value

        return board_in_value(board, reading)
    if not isinstance(board, str):
        raise BoardError(f"a board is a Boggle or a string, not {type(board).__name__}")
    if len(board) > MAX_LINE_BYTES:
        raise BoardError("this board is past the limit of 1 MB")
    from boggle.formats.boards.text_form import board_in_text, only_board  # slow to import

    text = tidy(board).strip()
    if "\n" not in text and not text.startswith(("[", "{")):
        return board_in_text(text, reading)
    from boggle.formats.boards.reader import read_items  # only this needs the other forms

    blocks = iter([text.replace("\r\n", "\n").encode(errors="replace")])
    return only_board(item for item in read_items(blocks, "the board", reading) if item is not None)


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
