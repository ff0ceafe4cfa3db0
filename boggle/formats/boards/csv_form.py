"""Boards in a column of a table."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from boggle.columns.texts import NO_ID, Id
from boggle.errors import BoardError, quoted, warn
from boggle.files.text import tidy
from boggle.formats.boards.items import Found, Item, Reading, Unreadable
from boggle.formats.boards.json_values import board_in_cells
from boggle.formats.boards.shapes import Shapes, is_side
from boggle.formats.boards.text_form import board_in_text
from boggle.formats.spreadsheets import unguarded
from boggle.limits import MAX_LINE_BYTES
from boggle.rules.board import Board

if TYPE_CHECKING:
    from boggle.native._native import BoardReader

_UNCLOSED = "unexpected end of data"  # how the csv module says that a quote is still open
# A spreadsheet's #REF!, #N/A and their like.
_FAILED_FORMULA = re.compile(r"#(?:[¡¿]?[\w/]+[!?]|N/?[A-Z])(?=[,;\t]|$)")
# Cells may start with # too: a name such as #1, and the headings # and "# of words".
_COMMENT = re.compile(rf"\s*(?!{_FAILED_FORMULA.pattern})#(?![0-9])")
_RESULTS = ["index", "board", "score", "word_count"]  # how the header of our own files starts
_MOST_ROW_LINES = 600  # the largest box fits
_BAD_QUOTES = 'a quoted cell in this row is not closed properly; inside one, write " as ""'
_EXTRA_CELLS = "this row has more cells than the header"


class Table(NamedTuple):
    delimiter: str
    names: list[str]  # in lower case; empty ones if there is no header
    boards: tuple[int, ...]  # the column of the boards; or those of their rows, or of their tiles


class CsvForm:
    def __init__(self, file: str, table: Table, reading: Reading) -> None:
        self._file, self._reading = file, reading
        self._delimiter, self._names, self._columns = table
        self._width = len(table.names)
        self._id_column = table.names.index("id") if "id" in table.names else None
        self._shapes = Shapes(file)
        self._sides = [(name, at) for at, name in enumerate(table.names) if is_side(name)]
        self._is_results = table.names[: len(_RESULTS)] == _RESULTS
        self._open: list[tuple[int, str]] = []  # the lines of a row with a quote still open
        self._open_size = 0

    def read_fast(self, reader: "BoardReader", block: bytes, at: int, line: int) -> tuple[int, int]:
        if self._open or self._sides or len(self._columns) > 1:
            return at, line
        columns = (
            self._width,
            self._columns[0],
            self._width if self._id_column is None else self._id_column,
        )
        return reader.read_table(
            block, at, line, (self._delimiter.encode(), *columns, self._is_results)
        )

    def split(self, raw: str) -> list[str]:
        """Unicode's other line breaks are part of a cell."""
        return [raw]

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
            return [raw] if self._width == 1 else raw.split(self._delimiter.strip(" ") or None)
        text = "\n".join(line for _, line in self._open)
        text = text.rstrip(" ") if text.rstrip(" ").endswith('"') else text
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
        has_extra = bool("".join(cells[self._width :]).strip())
        sides = [(name, cells[at]) for name, at in self._sides]
        read = partial(self._item, number, raw, cells, has_extra)
        if isinstance(item := self._shapes.read(read, sides, self._reading), Unreadable):
            heading = self._names[self._columns[0]]
            # The header comes again where files were joined.
            if not heading or tidy(cells[self._columns[0]]).strip().lower() != heading:
                yield item
            return
        if has_extra and (self._columns[0] or self._id_column):
            warn(f"{self._file}:{number}: {_EXTRA_CELLS}, so its board or id may be the wrong cell")
        others = [cell for column, cell in enumerate(cells) if column not in self._columns]
        may_be_rows = any(self._delimiter in cell.partition("\n")[2] for cell in others)
        if may_be_rows and not self._is_results:
            warn(f"{self._file}:{number}: a quoted cell goes on over lines that may be rows")
        yield item

    def _item(
        self, number: int, raw: str, cells: list[str], has_extra: bool, reading: Reading
    ) -> Item:
        try:
            if self._columns[-1] == self._width - 1 and has_extra:
                raise BoardError(f"{_EXTRA_CELLS}; quote each cell that holds {self._delimiter!r}")
            board = self._board([cells[column] for column in self._columns], reading)
        except BoardError as error:
            return Unreadable(number, raw, str(error))
        return Found(board, number, self._id(cells))

    def _board(self, cells: list[str], reading: Reading) -> Board:
        if not "".join(cells).strip():
            raise BoardError("the board cell of this row is empty")
        if failed := next(filter(_FAILED_FORMULA.match, cells), None):
            raise BoardError(f"the board cell holds {quoted(failed)}; mend its formula")
        if len(cells) == 1:
            return board_in_text(cells[0], reading)
        return board_in_cells(cells, reading)

    def _id(self, cells: list[str]) -> Id:
        if self._id_column is None:
            return NO_ID
        text = cells[self._id_column]
        if not self._is_results:
            return Id.of(text.strip())
        return Id.of(unguarded(text)) if text else NO_ID
