"""Boards in the `board` column of a table."""

import csv
import json
import re
from collections import deque
from collections.abc import Iterator
from typing import Self

from boggle.boards.items import Found, Item, Unreadable
from boggle.boards.text_form import board_in_text
from boggle.errors import BoardError, warn
from boggle.files.lines import tidy
from boggle.limits import MAX_LINE_BYTES
from boggle.rules.board import Size

_UNCLOSED = "unexpected end of data"  # how the csv module says that a quote is still open
_COMMENT = re.compile(r"\s*#(?![0-9])")  # #1 is a name
_MOST_ROW_LINES = 600  # the largest box fits
_BAD_QUOTES = 'a quoted cell in this row is not closed properly; inside one, write " as ""'


class CsvForm:
    is_between_boards = False  # its lines never take the fast path

    def __init__(self, file: str, delimiter: str, names: list[str], size: Size | None) -> None:
        self._file = file
        self._delimiter = delimiter
        self._width = len(names)
        self._board_column = names.index("board")
        self._id_column = names.index("id") if "id" in names else None
        self._size = size
        self._open: list[tuple[int, str]] = []  # the lines of a row with a quote still open
        self._open_size = 0
        csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_BYTES))

    @classmethod
    def from_header(cls, file: str, raw: str, size: Size | None) -> Self | None:
        if "board" not in raw.lower() or _COMMENT.match(raw):
            return None
        for delimiter in ",;\t":
            names = [name.strip(' "').lower() for name in tidy(raw).split(delimiter)]
            if "board" in names:
                cells = next(csv.reader([tidy(raw)], delimiter=delimiter, skipinitialspace=True))
                exact = [name.strip().lower() for name in cells]
                return cls(file, delimiter, exact, size) if "board" in exact else None
        return None

    def feed(self, number: int, raw: str) -> Iterator[Item]:
        return self._read(deque([(number, raw)]), at_end=False)

    def finish(self) -> Iterator[Item]:
        return self._read(deque(), at_end=True)

    def _read(self, waiting: deque[tuple[int, str]], at_end: bool) -> Iterator[Item]:
        while waiting or (at_end and self._open):
            try:
                if (
                    not waiting
                    or self._open_size > MAX_LINE_BYTES
                    or len(self._open) > _MOST_ROW_LINES
                ):
                    raise csv.Error
                cells = self._cells_if_whole(*waiting.popleft())
            except csv.Error:
                # The row's first line is at fault, and those behind it are read afresh.
                first, *later = self._take_open()
                waiting.extendleft(reversed(later))
                yield Unreadable(*first, _BAD_QUOTES)
                continue
            if cells is not None:
                yield from self._row(*self._take_open()[0], cells)

    def _take_open(self) -> list[tuple[int, str]]:
        lines, self._open, self._open_size = self._open, [], 0
        return lines

    def _cells_if_whole(self, number: int, raw: str) -> list[str] | None:
        self._open.append((number, raw))
        self._open_size += len(raw) + 1
        if len(self._open) > 1 and raw.count('"') % 2 == 0:
            return None
        if len(self._open) == 1 and _COMMENT.match(raw):
            return []
        if '"' not in raw:
            return [raw] if self._width == 1 else raw.split(self._delimiter)
        text = "\n".join(line for _, line in self._open).rstrip(" ")
        rows = csv.reader([text], delimiter=self._delimiter, skipinitialspace=True, strict=True)
        try:
            return next(rows)
        except csv.Error as error:
            if str(error) != _UNCLOSED:
                raise
        return None

    def _row(self, number: int, raw: str, cells: list[str]) -> Iterator[Item]:
        if not tidy("".join(cells)).strip(" \t,;"):
            return
        cells += [""] * (self._width - len(cells))
        text = cells[self._board_column]
        if tidy(text).strip().lower() == "board":  # the header again: files were joined
            return
        try:
            if not text.strip():
                raise BoardError("the board cell of this row is empty")
            if self._board_column == self._width - 1 and "".join(cells[self._width :]).strip():
                raise BoardError("this row has more cells than the header; quote the board")
            board = board_in_text(text, self._size)
        except BoardError as error:
            yield Unreadable(number, raw, str(error))
            return
        others = cells[: self._board_column] + cells[self._board_column + 1 :]
        if any(self._delimiter in cell.partition("\n")[2] for cell in others):
            warn(f"{self._file}:{number}: a quoted cell goes on over lines that may be rows")
        name = None if self._id_column is None else json.dumps(cells[self._id_column].strip())
        yield Found(board, number, name)
