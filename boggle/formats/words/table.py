"""Tables, with or without a header: which column holds the words, and its cells."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from boggle.errors import DictionaryError, quoted
from boggle.formats.words.plain import word_a_line
from boggle.formats.words.reading import Entry, Line, Reading, SomeLines
from boggle.formats.words.shapes import (
    FACT_NAMES,
    HEADINGS,
    SPACE,
    WORD_NAMES,
    has_few_values,
    is_number,
    is_word,
    mostly,
)

Row = Sequence[str]

_DEFINITION = re.compile("(?:an?|the|to) ", re.IGNORECASE)
_MOST_LINES_IN_A_ROW = 30  # a quote that is open for longer was no quote
_MOST_COLUMNS_WEIGHED = 40


def _quoted_cells(text: str, separator: str) -> list[str] | None:
    try:
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return None


def rows_of(lines: Iterable[Line], separator: str) -> Iterator[tuple[int, Row]]:
    lines = iter(lines)
    ahead: deque[Line] = deque()
    while numbered := ahead.popleft() if ahead else next(lines, None):
        number, line = numbered
        if line.lstrip().startswith("#"):
            continue
        cells = None
        if separator == SPACE:
            cells = line.partition("#")[0].split()
        elif '"' in line:
            cells = _quoted_cells(line, separator)
            if cells is None and separator != "\t":
                ahead.extend(islice(lines, _MOST_LINES_IN_A_ROW - len(ahead)))
                end = next((at for at, (_, text) in enumerate(ahead) if text.count('"') % 2), -1)
                joined = " ".join([line, *(text for _, text in islice(ahead, end + 1))])
                if cells := _quoted_cells(joined, separator):
                    for _ in range(end + 1):
                        ahead.popleft()
        cells = [cell.partition("#")[0].strip(' \t"') for cell in cells or line.split(separator)]
        if any(cells):
            yield number, cells


def _columns(rows: Sequence[Row]) -> list[list[str]]:
    """The cells that are not empty."""
    width = min(max(map(len, rows), default=0), _MOST_COLUMNS_WEIGHED)
    return [[row[at] for row in rows if at < len(row) and row[at]] for at in range(width)]


def named_place(header: Row, column: str | None) -> int | None:
    """Of the column that was asked for, or else of one with a usual name for words."""
    if column in header:
        return header.index(column)
    names = [cell.lower() for cell in header]
    wanted = [column.lower()] if column else WORD_NAMES
    return next((names.index(name) for name in wanted if name in names), None)


def _are_headings(row: Row) -> bool:
    return HEADINGS.issuperset(map(str.lower, row))


def has_header(rows: Sequence[Row], column: str | None) -> bool:
    first, body = rows[0], _columns(rows[1:])
    if column and not column.isdecimal() and named_place(first, column) is not None:
        return True
    if any(is_number(cell) or len(cell.split()) > 4 or _DEFINITION.match(cell) for cell in first):
        return False
    pairs = list(zip(first, body, strict=False))
    if any(name and cells and all(map(is_number, cells)) for name, cells in pairs):
        return True
    if len(pairs) > 1 and _are_headings(first) and not _are_headings(rows[1]):
        return True
    place = named_place(first, None)
    if place is None or not body or any(name in cells for name, cells in pairs):
        return False
    return len(first) < 3 or not is_all_words(rows[1:]) or first[place] == first[0]


def is_all_words(rows: Sequence[Row]) -> bool:
    """Whether no column is of another kind than the first."""
    if len(rows) == 1:
        cells = [cell for cell in rows[0] if cell]
        return sum(map(is_word, cells)) > len(cells) * 2 / 3
    columns = [cells for cells in _columns(rows) if cells]
    return (
        len(columns) > 2
        and all(mostly(map(is_word, cells)) and not has_few_values(cells) for cells in columns[:8])
        and len({mostly(map(str.isupper, cells)) for cells in columns[:3]}) == 1
    )


def choose_column(header: Row | None, body: Sequence[Row], reading: Reading) -> int:
    """Notes the choice, unless the user made it."""
    column, columns = reading.column, _columns(body)
    place = named_place(header, column) if header else None
    if column is not None:
        width = max(map(len, [header or (), *body]))
        if place is None and column.isdecimal() and len(column) < 9 and 1 <= int(column) <= width:
            place = int(column) - 1
        if place is None:
            names = ", ".join(map(quoted, (header or (body[0] if body else ()))[:12]))
            raise DictionaryError(
                f"{reading.name}: there is no column {quoted(column)}; the first row has {names}; "
                f"give --column a name from the header, or a number from 1 to {width}"
            )
        return place
    wordy = [at for at, cells in enumerate(columns) if mostly(map(is_word, cells))]
    varied = [at for at in wordy if len(body) < 6 or not has_few_values(columns[at])]
    facts = {at for at, name in enumerate(header or ()) if name.lower() in FACT_NAMES}
    if place is None:
        place = min(varied or wordy, key=facts.__contains__, default=0)
    chosen = quoted(header[place]) if header and place < len(header) else place + 1
    note = f"took the words from column {chosen}" + (", under a header" if header else "")
    if set(wordy) - {place}:
        note += " (--column chooses another, or all)"
    reading.notes.append(note)
    return place


def table_words(
    lines: Iterable[Line], separator: str, sample: Sequence[Row], reading: Reading
) -> Iterator[Entry]:
    """`sample` is the first rows of `lines`."""
    header = sample[0] if has_header(sample, reading.column) else None
    place = choose_column(header, sample[bool(header) :], reading)
    short = SomeLines()
    for number, row in islice(rows_of(lines, separator), bool(header), None):
        if len(row) == 1 and (place == 0 or (not header and reading.column is None)):
            # A line that was added in another form.
            yield from word_a_line([(number, row[0])], replace(reading, notes=[]))
        elif place >= len(row):
            short.add(number, separator.join(row))
        elif row[place]:
            yield number, row[place]
    reading.note_lines("found no such column on", short)
