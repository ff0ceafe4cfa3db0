"""One board, from an argument or from Python."""

from collections.abc import Sequence
from typing import Any

from boggle import native
from boggle.columns.boards import BoardBatch
from boggle.errors import BoardError
from boggle.files.lines import tidy
from boggle.formats.boards.text_form import board_in_text, only_board
from boggle.limits import MAX_LINE_BYTES
from boggle.rules.board import Board, Size


def parse_board(board: object, size: Size | None = None) -> Board:
    """From text in any one-board form, or from a list of tiles or rows."""
    if isinstance(board, list | tuple):
        from boggle.formats.boards.json_values import board_in_value

        return board_in_value(board, size)
    if not isinstance(board, str):
        raise BoardError(f"a board is a Boggle or a string, not {type(board).__name__}")
    if len(board) > MAX_LINE_BYTES:
        raise BoardError("this board is past the limit of 1 MB")
    text = tidy(board).strip()
    if "\n" not in text and not text.startswith(("[", "{")):
        return board_in_text(text, size)
    from boggle.formats.boards.reader import read_items  # only this needs the other forms

    blocks = iter([text.replace("\r\n", "\n").encode(errors="replace")])
    return only_board(item for item in read_items(blocks, "the board", size) if item is not None)


def batch_if_plain(boards: Sequence[Any], size: Size | None, line: int = 0) -> BoardBatch | None:
    """If they are all strings, and the fast path takes every one."""
    try:
        text = "\n".join([*boards, ""]).encode()
    except (TypeError, UnicodeError):
        return None
    if not native.BUILT:
        return None
    columns, read = native.extension.read_lines(text, 0, size or (0, 0), line)
    batch = BoardBatch(*columns)
    return batch if read == len(text) and len(batch) == len(boards) else None
