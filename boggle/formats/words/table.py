"""Tables: whether the first row is a header, and which cells hold the words."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from boggle.errors import quoted
from boggle.formats.words.list_file import SAMPLE, Entry, Line, ListFile

Row = Sequence[str]

# Headers and keys that stand over words, the surest first.
WORD_NAMES = (
    *("word", "words", "headword", "wordlist", "word_list", "spelling", "ortho", "lemma"),
    *("term", "entry", "token", "mot", "mots", "wort", "palabra", "palabras", "parola"),
    *("palavra", "woord", "kelime", "слово"),
)
# Headers of columns that say something about the words.
_FACT_NAMES = frozenset(
    {"id", "rank", "count", "freq", "frequency", "length", "score", "points", "level", "pos"}
    | {"type", "tag", "class", "category", "definition", "meaning", "note", "notes", "clue"}
    | {"reason", "severity", "language", "example", "hint"}
)
HEADINGS = _FACT_NAMES | {*WORD_NAMES, "name", "text", "answer", "translation"}
HEADINGS |= {"english", "french", "german", "spanish", "italian", "dutch", "portuguese"}

is_number = re.compile(r"[-+(]?\d[\d.,]*(?:[eE][-+]?\d+)?[%):]?").fullmatch
is_word = re.compile(r"[^\W\d_][^\s\d\[\]()/=:.]*").fullmatch  # it may have an apostrophe
_has_letter = re.compile(r"[^\W\d_]").search
_is_note = re.compile(r"(?i)^(?:an?|the|to) |\S+ \S+ \S|[\[(.,]").search


def rows_of(lines: Iterable[Line], delimiter: str, file: ListFile) -> Iterator[tuple[int, Row]]:
    """Each with its first line, and without empty cells at its end."""
    numbers: list[int] = []

    def texts() -> Iterator[str]:
        for number, line in lines:
            numbers.append(number)
            yield line + "\n"

    # Few programs that write tabs escape their quotes.
    reader = csv.reader(
        texts(), delimiter=delimiter, skipinitialspace=True, strict=delimiter != "\t"
    )
    try:
        for row in reader:
            if len(numbers) > 1 and any("\n" in cell and "\t" in cell for cell in row):
                raise csv.Error("a quote is not closed")
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            yield numbers[0], cells
            numbers.clear()
    except csv.Error as error:
        raise file.fault(numbers[0], f"this is not valid CSV ({error}); mend its quotes") from None


def named_place(header: Row, column: str | None) -> int | None:
    """Of the column that was asked for, or else of one with a usual name for words."""
    if column in header:
        return header.index(column)
    names = [cell.lower() for cell in header]
    wanted = [column.lower()] if column else WORD_NAMES
    return next((names.index(name) for name in wanted if name in names), None)


def _cells(rows: Sequence[Row], place: int) -> list[str]:
    return [row[place] for row in rows if place < len(row) and row[place]]


def _are_side_by_side(rows: Sequence[Row]) -> bool:
    """A column that repeats itself says something about the words, as parts of speech do."""
    width = max(map(len, rows), default=0)
    columns = (_cells(rows, place) for place in range(width))
    return width > 2 and all(
        all(map(is_word, cells)) and len(set(cells)) == len(cells) for cells in columns
    )


def has_header(rows: Sequence[Row], file: ListFile) -> bool:
    first, body = rows[0], rows[1:]
    if file.column and not file.column.isdecimal():
        return named_place(first, file.column) is not None
    if any(map(is_number, first)):
        return False
    for place, name in enumerate(first):
        if name and (cells := _cells(body, place)) and all(map(is_number, cells)):
            return True
    is_named = named_place(first, None) is not None
    if HEADINGS.issuperset(name.lower() for name in first if name):
        return is_named or not file.is_chosen
    if not body:
        return False
    if file.is_chosen:
        return first[0].lower() in ("word", "words")
    return is_named and not any(map(_is_note, first)) and not _are_side_by_side(rows)


def _asked_place(header: Row, body: Sequence[Row], column: str, file: ListFile) -> int:
    width = max(map(len, [header, *body]))
    if (place := named_place(header, column)) is not None:
        return place
    if column in map(str, range(1, width + 1)):
        return int(column) - 1
    names = ", ".join(map(quoted, (header or body[0])[:12]))
    raise file.fault(
        0,
        f"there is no column {quoted(column)}; the first row has {names}; "
        f"give --column a name from the header, or a number from 1 to {width}",
    )


def word_place(header: Row, body: Sequence[Row], file: ListFile, number: int = 0) -> int:
    if file.column:
        return _asked_place(header, body, file.column, file)
    if (place := named_place(header, None)) is not None:
        return place
    facts = {at for at, name in enumerate(header) if name.lower() in _FACT_NAMES}
    width = max(map(len, [header, *body]))
    lettered = [at for at in range(width) if any(map(_has_letter, _cells(body, at)))]
    first, *later = [at for at in lettered if at not in facts] or lettered or [0]
    for other in later:
        if not any(map(_is_note, _cells(body, other))):
            one, two = (quoted(header[at]) if header[at:] else at + 1 for at in (first, other))
            problem = f"columns {one} and {two} both hold words"
            raise file.doubt(number, problem, f"{one}, {two} or all")
    return first


def table_entries(
    rows: Iterator[tuple[int, Row]], file: ListFile, is_grid: bool = False
) -> Iterator[Entry]:
    """`is_grid` says that its columns are meant as such, as with tabs."""
    rows = (row for row in rows if row[1])
    if not (start := list(islice(rows, SAMPLE))):
        return
    number, sample = start[0][0], [row for _, row in start]
    header = sample.pop(0) if has_header(sample, file) else ()
    rest = chain(start[bool(header) :], rows)
    if file.is_chosen:
        takes_all = not any(map(_is_note, chain.from_iterable(sample)))
    else:
        takes_all = len(sample) == 1 or (not is_grid and _are_side_by_side(sample))
    if takes_all and not (header or file.column):
        if not file.is_chosen and sample[1:] and named_place(sample[0], None) is not None:
            raise file.doubt(number, "this line may be a header or words", "NAME or all")
        yield from ((at, cell) for at, row in rest for cell in row if cell and not is_number(cell))
        return
    place = word_place(header, sample, file, number)
    if not file.column:
        name = quoted(header[place]) if header[place:] else place + 1
        file.notes.append(f"took the words from column {name}")
    for number, row in rest:
        if place < len(row) and row[place]:
            if " " in row[place] and not file.is_chosen:
                file.mark("skipped a phrase on", number, row[place])
            yield number, row[place]
        else:
            file.mark("found no word in that column on", number, ",".join(row))
