"""Tables: whether the first row is a header, and which cells hold the words."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, takewhile

from boggle.errors import quoted
from boggle.formats.words.list_file import SAMPLE, Entry, Line, ListFile
from boggle.formats.words.plain import has_article, is_number, is_word, most, word_a_line

Row = Sequence[str]

# Names of a column of words: those that mean nothing else, and everyday words that may be one.
WORD_NAMES = ["word", "words", "headword", "wordlist", "word_list", "ortho", "lemma", "mot", "mots"]
WORD_NAMES += ["wort", "palabra", "palabras", "parola", "palavra", "woord", "kelime", "слово"]
_NAMES = [*WORD_NAMES, "spelling", "term", "entry", "token"]
HEADINGS = {*_NAMES, "name", "text", "answer", "translation", "english", "french", "german"}
HEADINGS |= {"spanish", "italian", "dutch", "portuguese"}
# Names of columns that say something about the words.
_FACTS = {"id", "rank", "count", "freq", "frequency", "length", "score", "points", "level", "pos"}
_FACTS |= {"type", "tag", "class", "category", "definition", "meaning", "note", "notes", "clue"}
_FACTS |= {"reason", "severity", "language", "example", "hint"}


def rows_of(lines: Iterable[Line], delimiter: str, file: ListFile) -> Iterator[tuple[int, Row]]:
    """Each with its first line."""
    numbers: list[int] = []

    def texts() -> Iterator[str]:
        for number, line in lines:
            numbers.append(number)
            yield line + "\n"

    strict = delimiter != "\t"  # few programs that write tabs escape their quotes
    try:
        for row in csv.reader(texts(), delimiter=delimiter, skipinitialspace=True, strict=strict):
            if len(numbers) > 1 and any("\n" in cell and "\t" in cell for cell in row):
                raise csv.Error("a quote is not closed")
            yield numbers[0], [cell.strip() for cell in row]
            numbers.clear()
    except csv.Error as error:
        raise file.fault(numbers[0], f"this is not valid CSV ({error}); mend its quotes") from None


def named_place(header: Row, column: str | None) -> int | None:
    """Of the column that was asked for, or else of one with a usual name for words."""
    if column in header:
        return header.index(column)
    names = [cell.lower() for cell in header]
    wanted = [column.lower()] if column else _NAMES
    return next((names.index(name) for name in wanted if name in names), None)


def _columns(rows: Sequence[Row]) -> dict[int, list[str]]:
    places = range(max(map(len, rows), default=0))
    columns = {at: [row[at] for row in rows if at < len(row) and row[at]] for at in places}
    return {at: cells for at, cells in columns.items() if cells}


def _only_words(rows: Sequence[Row]) -> bool:
    """A column that repeats itself says something about the words, as parts of speech do."""
    columns = _columns(rows).values()
    return all(most(map(is_word, cells)) and len(set(cells)) == len(cells) for cells in columns)


def _is_header(number: int, first: Row, body: Sequence[Row], file: ListFile) -> bool:
    if file.column and not file.column.isdecimal():
        return named_place(first, file.column) is not None
    if any(is_number(cell) or has_article(cell) for cell in first):
        return False
    columns = _columns(body)
    if any(name and most(map(is_number, columns.get(at, ()))) for at, name in enumerate(first)):
        return True
    names = {name.lower() for name in first if name} - _FACTS
    is_sure, is_plain = not names.isdisjoint(WORD_NAMES), not _only_words(body)
    if file.is_chosen:
        if len(names) == 1 and names <= HEADINGS and (is_sure or is_plain):
            return True
        of_words = [at for at, cells in columns.items() if most(map(is_word, cells))]
        if is_sure and len(columns) > 1 and of_words == [named_place(first, None)]:
            return True  # beside sentences or dates
        is_doubtful = bool(names & HEADINGS) and (file.is_csv or is_plain)
    else:
        is_doubtful = named_place(first, None) is not None
        if names <= HEADINGS or (is_doubtful and is_plain) or (is_sure and len(first) == 2):
            return True
    if is_doubtful and body and not file.column:
        raise file.top_doubt(number, ", ".join(first), "header")
    return False


def word_place(number: int, header: Row, body: Sequence[Row], file: ListFile) -> int:
    if (place := named_place(header, file.column)) is not None:
        return place
    if file.column:
        width = max(map(len, [header, *body]))
        if file.column in map(str, range(1, width + 1)):
            return int(file.column) - 1
        names = ", ".join(map(quoted, (header or body[0])[:12]))
        problem = f"there is no column {quoted(file.column)}; the first row has {names}"
        advice = f"give --column a name from the header, or a number from 1 to {width}"
        raise file.fault(number, f"{problem}; {advice}")
    facts = {at for at, name in enumerate(header) if name.lower() in _FACTS}
    columns = {at: cells for at, cells in _columns(body).items() if any(map(is_word, cells))}
    first, *later = sorted(columns.keys() - facts) or list(columns) or [0]
    for other in later:
        if most(map(is_word, columns[other])):
            one, two = (quoted(header[at]) if header[at:] else at + 1 for at in (first, other))
            problem = f"columns {one} and {two} both hold words"
            raise file.doubt(number, problem, f"{one}, {two} or all")
    return first


def _is_caption(row: Row) -> bool:
    return " " in row[0] or (row[0][:1].isupper() and not any(row[1:]))


def table_entries(
    rows: Iterator[tuple[int, Row]], file: ListFile, has_commas: bool = True
) -> Iterator[Entry]:
    """Commas may only part words, where tabs and spaces mean columns."""
    rows = (row for row in rows if any(row[1]))
    if not (start := list(islice(rows, SAMPLE))):
        return
    header: Row = ()
    number, sample = start[0][0], [row for _, row in start]
    for at in sorted({len(list(takewhile(_is_caption, sample[:-1]))), 0}, reverse=True):
        if _is_header(start[at][0], sample[at], sample[at + 1 :], file):
            for line, row in start[:at]:
                file.mark("skipped a title of", line, row[0])
            (number, header), start, sample = start[at], start[at + 1 :], sample[at + 1 :]
            break
    rows = chain(start, rows)
    is_grid = has_commas and len(_columns(sample)) > 2
    if not (header or file.column):
        if file.is_chosen and (has_commas or _only_words(sample)):
            yield from word_a_line(((at, ",".join(row)) for at, row in rows), file)
            return
        if len(sample) == 1 or (is_grid and _only_words(sample)):
            cells = ((at, cell) for at, row in rows for cell in row if not is_number(cell))
            yield from word_a_line(cells, file)
            return
    place = word_place(number, header, sample, file)
    if not file.column:
        name = quoted(header[place]) if header[place:] else place + 1
        file.notes.append(f"took the words from column {name}")
    for number, row in rows:
        if place < len(row) and row[place]:
            if " " in row[place] and not file.is_chosen:
                file.mark("skipped a phrase on", number, row[place])
            yield number, row[place]
        else:
            file.mark("found no word in that column on", number, ",".join(row))
