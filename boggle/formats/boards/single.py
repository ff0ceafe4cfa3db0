"""One board, from an argument or from Python."""

from boggle import native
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
    return only_board(item for item in read_items(blocks, "the board", size) if item)


def canonical_if_plain(boards: list[str]) -> list[str] | None:
    """The canonical forms, if the fast path takes every one of the boards."""
    text = "\n".join([*boards, ""]).encode(errors="replace")
    if not native.BUILT or text.count(b"\n") != len(boards):
        return None
    canonical, count, _ = native.extension.read_plain(text, 0, (0, 0))
    return canonical.decode().split() if count == len(boards) else None
