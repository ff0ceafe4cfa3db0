"""Boards in the `board` column of a table."""

import csv
import json
import re
from collections import deque
from collections.abc import Iterator
from typing import Self

from boggle.boards.items import Found, Item, Unreadable
from boggle.boards.text_form import board_in_text
from boggle.errors import BoardError, quoted, warn
from boggle.files.lines import tidy
from boggle.limits import MAX_LINE_BYTES
from boggle.rules.board import Size

_UNCLOSED = "unexpected end of data"  # how the csv module says that a quote is still open
_COMMENT = re.compile(r"\s*#(?: |$)")
_SPREADSHEET_ERROR = re.compile(r"\s*#(?:N/A|[A-Z/0]+[!?])")
_MOST_ROW_LINES = 600  # the largest box fits
_BAD_QUOTES = 'a quoted cell in this row is not closed properly; inside one, write " as ""'
_EXTRA_CELLS = "this row has more cells than the header"


def _names(cells: list[str]) -> list[str]:
    return [tidy(cell).strip().lower() for cell in cells]


class CsvForm:
    is_between_boards = False  # its lines never take the fast path

    def __init__(self, file: str, delimiter: str, names: list[str], size: Size | None) -> None:
        self._file = file
        self._delimiter = delimiter
        self._size = size
        self._open: list[tuple[int, str]] = []  # the lines of a row with a quote still open
        self._open_size = 0
        self._take_header(names)

    def _take_header(self, names: list[str]) -> None:
        self._width = len(names)
        self._board_column = names.index("board")
        self._id_column = names.index("id") if "id" in names else None

    @classmethod
    def from_header(cls, file: str, number: int, raw: str, size: Size | None) -> Self | None:
        """`raw` may hold line breaks inside quotes, and its last cell may go on in later lines."""
        if "board" not in raw.lower() or _COMMENT.match(raw):
            return None
        csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_BYTES))
        text = tidy(raw)
        for delimiter in ",;\t":
            try:
                names = _names(next(csv.reader([text], delimiter=delimiter, skipinitialspace=True)))
            except csv.Error:
                continue
            if "board" in names:
                table = cls(file, delimiter, names, size)
                if text.count('"') % 2:
                    list(table.feed(number, text))  # which gives no board
                return table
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

    def _is_comment(self, raw: str) -> bool:
        """A first cell may start with # too: a name, a tag, or a formula that failed."""
        if not raw.lstrip().startswith("#") or _SPREADSHEET_ERROR.match(raw):
            return False
        return bool(_COMMENT.match(raw)) or not 0 < self._board_column <= raw.count(self._delimiter)

    def _cells_if_whole(self, number: int, raw: str) -> list[str] | None:
        self._open.append((number, raw))
        self._open_size += len(raw) + 1
        if len(self._open) > 1 and raw.count('"') % 2 == 0:
            return None
        if len(self._open) == 1 and self._is_comment(raw):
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
        if _names([text]) == ["board"]:  # a header of several lines, or of a file joined on
            self._take_header(_names(cells))
            return
        has_extra = bool("".join(cells[self._width :]).strip())
        try:
            if not text.strip():
                raise BoardError("the board cell of this row is empty")
            if _SPREADSHEET_ERROR.match(text):
                raise BoardError(f"the board cell holds {quoted(text)}; mend its formula")
            if self._board_column == self._width - 1 and has_extra:
                raise BoardError(f"{_EXTRA_CELLS}; quote each cell that holds {self._delimiter!r}")
            board = board_in_text(text, self._size)
        except BoardError as error:
            yield Unreadable(number, raw, str(error))
            return
        if has_extra and self._board_column > 0:
            warn(f"{self._file}:{number}: {_EXTRA_CELLS}; took {quoted(text)} as the board")
        others = cells[: self._board_column] + cells[self._board_column + 1 :]
        if any(self._delimiter in cell.partition("\n")[2] for cell in others):
            warn(f"{self._file}:{number}: a quoted cell goes on over lines that may be rows")
        name = None if self._id_column is None else json.dumps(cells[self._id_column].strip())
        yield Found(board, number, name)
