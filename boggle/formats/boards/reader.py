"""The boards of a file, in one pass. Its start says whether it is Parquet, JSON or text."""

import re
from collections.abc import Iterable, Iterator
from io import BufferedReader
from itertools import chain

from boggle.errors import BoardError
from boggle.files.text import text_of
from boggle.formats.boards.fast import Lines
from boggle.formats.boards.items import REMARK, Found, Read, Reading, Unreadable
from boggle.formats.boards.text_form import TextForm
from boggle.formats.parquet_file import is_parquet
from boggle.limits import MAX_LINE_BYTES
from boggle.rules.board import Board

# Up to the first character that is neither in a comment nor opens an array or an object.
_START = re.compile(rf"(?:\s+|(?:#|{REMARK})[^\n]*\n?)*+([\[{{\s]*)(.?)".encode())


def read_file(file: BufferedReader, name: str, reading: Reading) -> Iterator[Read]:
    if is_parquet(file):
        from boggle.formats.boards.parquet_form import read_parquet

        return read_parquet(file, name, reading)
    return read_items(text_of(file, name, reading.encoding), name, reading)


def read_items(blocks: Iterator[bytes], name: str, reading: Reading) -> Iterator[Read]:
    """`blocks` is text as boggle.files.text gives it."""
    head = opening = first = b""
    while not first and len(head) < MAX_LINE_BYTES and (block := next(blocks, None)) is not None:
        head += block
        opening, first = start.groups() if (start := _START.match(head)) else (b"", b"")
    blocks = chain([head], blocks)
    if not opening or (opening.strip() == b"[" and first.isalpha()):  # [Week 12] is a title
        return TextForm(Lines(blocks, name, reading), reading).read()
    from boggle.formats.boards.json_form import JsonForm

    if first == b"'":  # as Python prints its lists
        blocks = (block.replace(b"'", b'"') for block in blocks)
    return JsonForm(name, reading).read(blocks)


def only_board(items: Iterable[Read]) -> Board:
    boards: list[Board] = []
    for item in items:
        if isinstance(item, Unreadable):
            raise BoardError(item.error)
        boards += [item.board] if isinstance(item, Found) else item or []
        if len(boards) > 1:
            raise BoardError("this is more than one board; give one, or use solve-batch")
    if not boards:
        raise BoardError("this board has no tiles")
    return boards[0]


def board_in_lines(text: str, reading: Reading) -> Board:
    data = text.replace("\r\n", "\n").encode(errors="replace")
    reading = reading._replace(column=None, is_one_board=True)
    return only_board(read_items(iter([data]), "the board", reading))
