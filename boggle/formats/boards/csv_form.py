"""Boards in the `board` column of a table."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import Self

from boggle.columns.texts import NO_ID, Id
from boggle.errors import BoardError, quoted, warn
from boggle.files.lines import tidy
from boggle.formats.boards.items import Found, Item, Unreadable
from boggle.formats.boards.text_form import board_in_text
from boggle.formats.spreadsheets import unguarded
from boggle.limits import MAX_LINE_BYTES
from boggle.rules.board import Size

_UNCLOSED = "unexpected end of data"  # how the csv module says that a quote is still open
# A spreadsheet's #REF!, #N/A and their like.
_FAILED_FORMULA = re.compile(r"#(?:[¡¿]?[\w/]+[!?]|N/?[A-Z])(?=[,;\t]|$)")
# Cells may start with # too: a name such as #1, and the headings # and "# of words".
_COMMENT = re.compile(rf"\s*(?!{_FAILED_FORMULA.pattern})#(?![0-9])")
_COMMENT_ABOVE = re.compile(r"\s*#(?![,;\t]| of )")
_QUOTED_CELL = re.compile(r'(?:^|[,;\t]) *"')
_RESULTS = ["index", "board", "score", "word_count"]  # how the header of our own files starts
_MOST_ROW_LINES = 600  # the largest box fits
_BAD_QUOTES = 'a quoted cell in this row is not closed properly; inside one, write " as ""'
_EXTRA_CELLS = "this row has more cells than the header"


def header_may_go_on(text: str) -> bool:
    """Does it end inside a quoted cell?"""
    is_open = text.count('"') % 2 == 1 and _QUOTED_CELL.search(text)
    return bool(is_open) and not _COMMENT_ABOVE.match(text)


class CsvForm:
    is_between_boards = False  # its lines never take the fast path

    def __init__(self, file: str, delimiter: str, names: list[str], size: Size | None) -> None:
        self._file = file
        self._delimiter = delimiter
        self._width = len(names)
        self._board_column = names.index("board")
        self._id_column = names.index("id") if "id" in names else None
        self._size = size
        self._is_results = names[: len(_RESULTS)] == _RESULTS
        self._open: list[tuple[int, str]] = []  # the lines of a row with a quote still open
        self._open_size = 0

    @classmethod
    def from_header(cls, file: str, raw: str, size: Size | None) -> Self | None:
        """`raw` may be several lines, if its quotes are in order."""
        if "board" not in raw.lower() or _COMMENT_ABOVE.match(raw):
            return None
        csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_BYTES))
        for delimiter in ",;\t":
            rows = csv.reader(
                [tidy(raw)], delimiter=delimiter, skipinitialspace=True, strict="\n" in raw
            )
            with suppress(csv.Error):
                if "board" in (names := [name.strip().lower() for name in next(rows)]):
                    return cls(file, delimiter, names, size)
        return None

    @property
    def is_inside_a_cell(self) -> bool:
        return bool(self._open)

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
            if 0 < self._width - 1 == raw.count(self._delimiter) and "# " not in raw:
                warn(f"{self._file}:{number}: skipped as a comment; if it is a row, remove the #")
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
        has_extra = bool("".join(cells[self._width :]).strip())
        try:
            if not text.strip():
                raise BoardError("the board cell of this row is empty")
            if _FAILED_FORMULA.match(text):
                raise BoardError(f"the board cell holds {quoted(text)}; mend its formula")
            if self._board_column == self._width - 1 and has_extra:
                raise BoardError(f"{_EXTRA_CELLS}; quote each cell that holds {self._delimiter!r}")
            board = board_in_text(text, self._size)
        except BoardError as error:
            yield Unreadable(number, raw, str(error))
            return
        if has_extra and (self._board_column or self._id_column):
            warn(f"{self._file}:{number}: {_EXTRA_CELLS}, so its board or id may be the wrong cell")
        others = cells[: self._board_column] + cells[self._board_column + 1 :]
        may_be_rows = any(self._delimiter in cell.partition("\n")[2] for cell in others)
        if may_be_rows and not self._is_results:
            warn(f"{self._file}:{number}: a quoted cell goes on over lines that may be rows")
        yield Found(board, number, self._id(cells))

    def _id(self, cells: list[str]) -> Id:
        if self._id_column is None:
            return NO_ID
        text = cells[self._id_column]
        if not self._is_results:
            return Id.of(text.strip())
        return Id.of(unguarded(text)) if text else NO_ID
