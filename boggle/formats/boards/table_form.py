"""Boards in a table with commas, semicolons or tabs between its cells."""

import csv
import re
from collections.abc import Iterator

from boggle.columns.texts import NO_ID, Id
from boggle.errors import BoardError, InputError, quoted, warn
from boggle.files.text import tidy
from boggle.formats.boards.fast import Lines
from boggle.formats.boards.items import Found, Item, Reading, Unreadable
from boggle.formats.boards.line import without_comment
from boggle.formats.boards.prose import IN_ONE, LIKE_WORDS, NINE, is_english
from boggle.formats.boards.records import SIDE, Records, board_fields, tell_fields
from boggle.formats.spreadsheets import unguarded
from boggle.limits import MAX_LINE_BYTES

MOST_TITLES = 40  # lines that are looked through for a header, or for a first board
_MOST_ROW_LINES = 600  # the largest box fits
_RESULTS = ["index", "board", "score", "word_count"]  # how the header of our own files starts
# Cells that start with #: none, a name such as #1, or a spreadsheet's #N/A or #REF!.
_HASH_CELL = re.compile(r"#(?:[,;\t]| ?[0-9]|N/?[A-Z]\b|[¡¿]?[A-Z/0]+[!?])")
_NUMBERS = re.compile(r" *[1-9][0-9]{0,4} *(?:, *[1-9][0-9]{0,4} *)*")
_BAD_QUOTES = 'a quoted cell in this row is not closed properly; inside one, write " as ""'


def _row_at(lines: Lines, start: int, delimiter: str) -> tuple[list[str], int]:
    """A row's cells, and how many lines it has. It has no cells if its quotes are wrong."""

    def text() -> Iterator[str]:
        room = MAX_LINE_BYTES
        for place in range(start, start + _MOST_ROW_LINES):
            if (line := lines.peek(place)) is None or (room := room - len(line)) < 0:
                return
            yield (line.rstrip(" ") if line.rstrip(" ").endswith('"') else line) + "\n"

    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_BYTES))
    reader = csv.reader(text(), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader, []) or [""], reader.line_num
    except csv.Error:
        return [], 1


class Table:
    def __init__(
        self, lines: Lines, reading: Reading, delimiter: str, header: list[str], columns: list[int]
    ) -> None:
        """Without a header, `header` has an empty name for each column."""
        self._lines, self._reading, self._delimiter = lines, reading, delimiter
        self._header, self._columns = header, columns
        self._names = [name.strip().lower() for name in header]
        self._id = self._names.index("id") if "id" in self._names else len(header)
        self._is_results = self._names[: len(_RESULTS)] == _RESULTS
        self._records = Records(lines.name, reading)

    def start(self) -> None:
        lines, width = self._lines, len(self._names)
        lines.table = self._delimiter.encode(), width, self._columns[0], self._id, self._is_results
        lines.is_for_c = len(self._columns) == 1 and not any(map(SIDE.fullmatch, self._names))
        if any(self._header):
            lines.skip(_row_at(lines, 0, self._delimiter)[1])
            names = [self._header[column] for column in self._columns]
            tell_fields(lines.name, "column", names, self._reading)

    def step(self, line: str) -> Item | None:
        number, width = self._lines.number, len(self._names)
        is_comment, is_wide = (
            not without_comment(line),
            line.count(self._delimiter) >= width - 1 > 0,
        )
        if (is_comment or line.startswith("#")) and not (is_wide and _HASH_CELL.match(line)):
            if is_wide or not is_comment:
                warn(f"{self._lines.name}:{number}: skipped {quoted(line)} as a comment")
            self._lines.skip(1)
            return None
        cells, count = _row_at(self._lines, 0, self._delimiter)
        self._lines.skip(count)
        if not cells:
            return Unreadable(number, line, _BAD_QUOTES)
        is_header = [tidy(cell) for cell in cells] == self._header  # where files were joined
        if is_header or not tidy("".join(cells)).strip():
            return None
        cells += [""] * (width - len(cells))
        others = [cell for column, cell in enumerate(cells) if column not in self._columns]
        if not self._is_results and any(self._delimiter in c.partition("\n")[2] for c in others):
            warn(f"{self._lines.name}:{number}: a quoted cell goes on over lines that may be rows")
        try:
            last_read = max(*self._columns, self._id if self._id < width else 0)
            if "".join(cells[width:]).strip() and (last_read or width == 1):
                raise BoardError(
                    "this row has more cells than the header; "
                    f"quote each cell that holds {self._delimiter!r}"
                )
            own = [cells[column] for column in self._columns]
            if failed := next(filter(_HASH_CELL.match, own), None):
                raise BoardError(f"the board cell holds {quoted(failed)}; mend its formula")
            board = self._records.board(own, zip(self._names, cells, strict=False), number)
            known = self._lines.ways or {NINE: IN_ONE}
            cell = "/".join(own).strip().replace("\n", "/")
            is_new = board.size not in known and board.size != self._reading.size
            if is_new and not self._is_results and is_english(cell, board.size):
                raise BoardError(f"{quoted(cell)} {LIKE_WORDS} {board.size}")
            self._lines.allow(board.size, IN_ONE)
        except BoardError as error:
            return Unreadable(number, line, str(error))
        if self._id == width or (self._is_results and not cells[self._id]):
            return Found(board, number, NO_ID)
        name = cells[self._id]
        return Found(board, number, Id.of(unguarded(name) if self._is_results else name.strip()))


def table_at(lines: Lines, place: int, reading: Reading) -> Table | None:
    """The table that starts on that line, if one does."""
    asked, line = reading.column, lines.peek(place) or ""
    numbers = (
        [int(part) for part in asked.split(",")] if asked and _NUMBERS.fullmatch(asked) else []
    )
    for delimiter in sorted(",;\t", key=line.count, reverse=True) + [" "] * bool(numbers):
        cells, count = _row_at(lines, place, delimiter)
        cells = list(map(tidy, cells))
        if columns := board_fields(cells, asked):
            is_sure = cells[columns[0]].strip().lower() == "board" and not line.startswith("#")
            # A title such as "Puzzle, week 12" has no cells below it.
            if asked or (
                len(cells) > 1
                and (is_sure or delimiter in (lines.peek(place + count) or delimiter))
            ):
                return Table(lines, reading, delimiter, cells, columns)
        elif numbers and len(cells) >= max(2, *numbers):
            return Table(lines, reading, delimiter, [""] * len(cells), [n - 1 for n in numbers])
    return None


def check_column(lines: Lines, reading: Reading) -> None:
    """Fails unless a table with the columns of --column is coming."""
    for place in range(MOST_TITLES):
        if without_comment(lines.peek(place) or "") and table_at(lines, place, reading):
            return
    raise InputError(
        f"{lines.name}: --column: there is no column {quoted(reading.column or '')}; "
        f"the file starts with {quoted(lines.peek(0) or '', 100)}"
    )
