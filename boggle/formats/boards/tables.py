"""Decides from a file's first lines whether it is a table, and which column has the boards."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from boggle.errors import BoardError, InputError, quoted
from boggle.files.text import tidy
from boggle.formats.boards.csv_form import Table
from boggle.formats.boards.items import Found, Item, Reading, Unreadable
from boggle.formats.boards.shapes import is_side, with_shape
from boggle.formats.boards.text_form import board_in_text
from boggle.limits import MAX_LINE_BYTES
from boggle.rules.board import Size

Line = tuple[int, str]  # with its number

BOARD_NAMES = ("board", "grid", "letters", "tiles", "puzzle", "boards")  # the likeliest first
_OTHER_NAMES = {"id", "name", "title", "date", "note", "notes", "score", "level", "seed", "words"}
_DELIMITERS = ",;\t"
_COMMENT = re.compile(r"\s*#(?![,;\t]| of )")  # the headings # and "# of words" are none
_QUOTED_CELL = re.compile(r'(?:^|[,;\t]) *"')
_NUMBER = re.compile(r"[-#]?[0-9][0-9.,:/)-]*")
_NUMBERED = re.compile(
    r"(row|r|tile|t|cell|c|letter|l|die|d)[ _]?[0-9]+(?:[ _]?c(?:ol)?[ _]?[0-9]+)?"
)
_MOST_HEADER_LINES = 20
_ROWS_TRIED = 20


class Choice(NamedTuple):
    table: Table
    top: int  # the number of its first line; any above are titles
    first_row: int
    assumed: str = ""  # what to tell


def _cells(text: str, delimiter: str) -> list[str]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_BYTES))
    text = tidy(text).strip(" ")
    rows = csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict="\n" in text)
    with suppress(csv.Error):
        return [cell.strip() for cell in next(rows)]
    return []


def _is_open(text: str) -> bool:
    """Does it end inside a quoted cell?"""
    return text.count('"') % 2 == 1 and bool(_QUOTED_CELL.search(text))


def may_be_header(text: str, reading: Reading) -> bool:
    known = {*BOARD_NAMES, *_OTHER_NAMES, (reading.column or "").lower()} - {""}
    cells = [cell.lower() for delimiter in _DELIMITERS for cell in _cells(text, delimiter)]
    return _is_open(text) or not known.isdisjoint(cells)


def _size_in(cell: str, reading: Reading) -> Size | None:
    with suppress(BoardError):
        return board_in_text(cell, reading).size
    return None


def _rows_at(lines: Sequence[Line], place: int) -> list[tuple[str, int]]:
    """The line as a row, with its last line's number; first with the lines that close it."""
    number, text = lines[place]
    whole = text
    for last, more in lines[place + 1 : place + _MOST_HEADER_LINES] if _is_open(text) else ():
        if not _is_open(whole := f"{whole}\n{more}"):
            return [(whole, last), (text, number)]
    return [(text, number)]


def _named(lines: Sequence[Line], wanted: list[str], until: float) -> Choice | None:
    """The first header, up to line `until`, that has all of the names."""
    for place, (number, line) in enumerate(lines):
        if number > until:
            break
        for text, last in _rows_at(lines, place) if not _COMMENT.match(line) else ():
            for delimiter in _DELIMITERS if wanted[0] in text.lower() else "":
                names = [cell.lower() for cell in _cells(text, delimiter)]
                if set(wanted) <= set(names):
                    columns = tuple(map(names.index, wanted))
                    return Choice(Table(delimiter, names, columns), number, last + 1)
    return None


def _whole_rows(lines: Sequence[Line]) -> Iterator[Line]:
    """A row whose quoted cell goes on over lines is one line here."""
    done = 0
    for place, (number, _) in enumerate(lines):
        if number > done:
            text, done = _rows_at(lines, place)[0]
            yield number, text


class _Rows(NamedTuple):
    """Lines that all have as many cells."""

    delimiter: str
    top: int
    cells: list[list[str]]

    @classmethod
    def of(cls, lines: Sequence[Line], delimiter: str) -> "_Rows | None":
        rows = islice(_whole_rows(lines), 2 * _ROWS_TRIED)
        split = [(number, _cells(text, delimiter)) for number, text in rows]
        split = [(number, cells) for number, cells in split if any(cells)]
        # Among equals the later wins, since titles come first.
        widths = Counter(len(cells) for _, cells in reversed(split))
        if not split or (width := widths.most_common(1)[0][0]) < 2:
            return None
        # A spreadsheet pads a title with empty cells.
        full = [n for n, cells in split if len(cells) == width and sum(map(bool, cells)) > 1]
        below = [cells for number, cells in split if full and number >= full[0]]
        alike = [cells for cells in below if len(cells) == width]
        return (
            cls(delimiter, full[0], alike[:_ROWS_TRIED]) if len(alike) > len(below) * 0.7 else None
        )

    def choice(self, columns: Sequence[int], has_header: bool, assumed: str = "") -> Choice:
        names = [cell.lower() if has_header else "" for cell in self.cells[0]]
        table = Table(self.delimiter, names, tuple(columns))
        return Choice(table, self.top, self.top + has_header, assumed)

    def names(self, columns: Sequence[int], has_header: bool) -> str:
        return ", ".join(quoted(self.cells[0][c]) if has_header else str(c + 1) for c in columns)

    def has_header(self, column: int, reading: Reading) -> bool:
        top, *body = self.cells
        sizes = {_size_in(cells[column], reading) for cells in body} - {None}
        size = _size_in(top[column], reading)
        is_no_name = size is not None and size.cells > 9 and "_" not in top[column]
        is_data = size in sizes or is_no_name or any(map(_NUMBER.fullmatch, top))
        return bool(body) and not is_data


def _by_number(lines: Sequence[Line], wanted: list[str], reading: Reading) -> Choice | None:
    columns = [int(name) - 1 for name in wanted]
    for delimiter in _DELIMITERS + " ":
        rows = _Rows.of(lines, delimiter)
        if rows and all(0 <= column < len(rows.cells[0]) for column in columns):
            if len(columns) == 1:
                return rows.choice(columns, rows.has_header(columns[0], reading))
            return rows.choice(columns, may_be_header(delimiter.join(rows.cells[0]), reading))
    return None


def _asked_for(
    lines: Sequence[Line], content: Sequence[Line], reading: Reading, name: str
) -> Choice:
    asked = (reading.column or "").strip().lower()
    several = [part.strip() for part in asked.split(",")]
    choice = _named(lines, [asked], float("inf")) or _named(lines, several, float("inf"))
    if not choice and all(part.isdecimal() and len(part) < 6 for part in several):
        choice = _by_number(content, several, reading)
    if choice:
        return choice
    raise InputError(
        f"{name}: --column: there is no column {quoted(reading.column or '')}; "
        f"the file starts with {quoted(content[0][1], 100)}"
    )


def _without_board_column(rows: _Rows, name: str) -> Choice | None:
    """A header may name a column for each row or tile; or it shows that this is no plain text."""
    names = [cell.lower() for cell in rows.cells[0]]
    kinds = [(match := _NUMBERED.fullmatch(each)) and match[1] for each in names]
    if (
        len(parts := [column for column, kind in enumerate(kinds) if kind]) > 1
        and len(set(kinds) - {None}) == 1
    ):
        span = f"{rows.names(parts[:1], True)} to {rows.names(parts[-1:], True)}"
        return rows.choice(parts, True, f"each board is read from the columns {span}")
    known = [each for each in BOARD_NAMES if each in names]
    if (
        len(rows.cells) > 1
        and known
        and (_OTHER_NAMES.intersection(names) or any(map(is_side, names)))
    ):
        column = [names.index(known[0])]
        return rows.choice(
            column, True, f"boards are read from the column {rows.names(column, True)}"
        )
    if (
        len(rows.cells) > 1
        and len(_OTHER_NAMES.intersection(names))
        and len(set(map(len, names))) > 1
    ):
        raise InputError(
            f"{name}: none of the columns {rows.names(range(len(names)), True):.200} "
            "holds whole boards; name those of the rows, as in --column top,middle,bottom"
        )
    return None


def _inferred(rows: _Rows, reading: Reading, name: str) -> Choice | None:
    top, body = rows.cells[0], rows.cells[1:] or rows.cells
    ways = [{reading, with_shape(zip(top, cells, strict=True), reading)} for cells in body]
    columns = [
        column
        for column in range(len(top))
        if sum(
            any(_size_in(cells[column], way) for way in readings)
            for cells, readings in zip(body, ways, strict=True)
        )
        > len(body) / 2
    ]
    if not columns:
        return None if rows.delimiter == " " else _without_board_column(rows, name)
    has_header = rows.has_header(columns[0], reading)
    others = [cell for cells in body for column, cell in enumerate(cells) if column not in columns]
    is_text = columns[0] == 0 and all(_NUMBER.fullmatch(cell) or not cell for cell in others)
    if is_text and (rows.delimiter == " " or not has_header) and (len(columns) == 1 or not others):
        return None  # boards with their scores, or rows that are boards themselves
    names = [cell.lower() for cell in top]
    named = [names.index(each) for each in BOARD_NAMES if has_header and each in names]
    columns = [column for column in named if column in columns][:1] or columns
    if len(columns) > 1:
        shown = rows.names(columns, has_header)
        raise InputError(
            f"{name}: the columns {shown:.200} all hold boards; choose one with --column"
        )
    which = f"{'the ' * has_header}column {rows.names(columns, has_header)}"
    return rows.choice(columns, has_header, f"boards are read from {which}")


def find_table(
    lines: Sequence[Line], as_text: Sequence[Item], reading: Reading, name: str
) -> Choice | None:
    """`as_text` is what the lines give if they are no table."""
    content = [line for line in lines if line[1].strip() and not _COMMENT.match(line[1])]
    if not content:
        return None
    if reading.column is not None:
        return _asked_for(lines, content, reading, name)
    first_board = next((item.line for item in as_text if isinstance(item, Found)), float("inf"))
    if choice := _named(lines, ["board"], first_board):
        # BOARD may also be the first row of a grid. Then no board stands below it.
        table, below = choice.table, [text for n, text in content if n >= choice.first_row][:5]
        cells = [
            cell for text in below for cell in _cells(text, table.delimiter)[table.boards[0] :][:1]
        ]
        if choice.top < first_board or any(_size_in(cell, reading) for cell in cells):
            return choice
    reads_as_text = not any(isinstance(item, Unreadable) for item in as_text)
    if reads_as_text and any("/" in text for _, text in content):  # rows of separated tiles
        return None
    if reads_as_text:
        content = [(number, text.partition("#")[0]) for number, text in content]
    for delimiter in _DELIMITERS + " " * (not reads_as_text):
        if not any(delimiter in text for _, text in content):
            continue
        rows = _Rows.of(content, delimiter)
        above = [
            item for item in as_text if rows and isinstance(item, Found) and item.line < rows.top
        ]
        if rows and len(above) < 2 and (choice := _inferred(rows, reading, name)):
            # One board above a header is its title, such as September. Above rows, it is a board.
            return choice if not above or choice.first_row > choice.top else None
    return None
