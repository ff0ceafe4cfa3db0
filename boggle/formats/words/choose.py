"""Decides a word list's form from its first lines, and hands all of it to that form's reader."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from boggle.errors import counted, quoted
from boggle.files.compression import suffix_of
from boggle.files.paths import StrPath
from boggle.formats.words import plain, table
from boggle.formats.words.affix_file import affix_file_of
from boggle.formats.words.hunspell import expanded, looks_like_stems, stems_only
from boggle.formats.words.json_form import is_json, json_words
from boggle.formats.words.reading import (
    COMMENTS,
    EVERY_COLUMN,
    Entry,
    Line,
    Reading,
    without_comments,
)
from boggle.formats.words.shapes import (
    DELIMITERS,
    HEADINGS,
    SPACE,
    has_linking_word,
    is_annotated,
    is_marker,
    is_number,
    is_run_of_words,
    is_word,
    mostly,
    separator_of,
)
from boggle.formats.words.titles import title_lines

_PLAIN_RUN = 8  # words on a line, which are too many for a phrase
_SAMPLE_LINES = 1000
_SAMPLE_WIDTH = 2000  # a list may be one line of many MB


def _separator(texts: Sequence[str], column: str | None) -> str:
    """What most lines have after their first cell."""
    for delimiter in DELIMITERS:  # a header tells, even where the first cells have spaces
        names = [cell.strip(' "') for cell in texts[0].split(delimiter)]
        is_header = len(names) > 1 and table.named_place(names, column) is not None
        if is_header and mostly(delimiter in text for text in texts[1:]):
            return delimiter
    counts = Counter(map(separator_of, texts))
    delimiter = max(DELIMITERS, key=counts.__getitem__)
    if counts[delimiter] * 2 >= len(texts):
        return delimiter
    for delimiter in ",;":  # the first cell may be a phrase, before a count or among many words
        if mostly(re.search(rf"[^\W\d]{delimiter} ?[\d.]+$", text) for text in texts):
            return delimiter
        cells = [cell.strip(" \"'[]") for text in texts for cell in text.split(delimiter)]
        if len(cells) > 2 * len(texts) and sum(map(is_word, cells)) >= 0.65 * len(cells):
            return delimiter
    return SPACE if counts[""] * 2 <= len(texts) else ""


def _are_definitions(rows: Sequence[list[str]]) -> bool:
    """Definitions share their small words, where a list has each word once."""
    rests = [row[1:] for row in rows]
    shared = Counter(token for rest in rests for token in set(rest))
    return (
        len(rows) > 1
        and len({row[0] for row in rows}) * 2 > len(rows)
        and sum(has_linking_word([token]) for token in shared) <= len(rows) + 1
        and not mostly(shared[row[0]] for row in rows)
        and sum(
            has_linking_word(rest) or any(shared[token] > 2 or token[-1] in ".)]" for token in rest)
            for rest in rests
        )
        > len(rows) / 2
    )


def _are_plainly_words(rows: Sequence[list[str]], lines: int, reading: Reading) -> bool:
    """And no phrases, which have few words, and small ones among them."""
    tokens = list(chain.from_iterable(rows))
    if len(tokens) >= _PLAIN_RUN * len(rows):
        return True
    return ((lines == 1 and not reading.joins_phrases) or len(tokens) >= 3 * len(rows)) and all(
        is_run_of_words(row, least=2) for row in rows
    )


def _spaced(lines: Iterator[Line], texts: Sequence[str], reading: Reading) -> Iterator[Entry]:
    rows = [text.split() for text in texts]
    if reading.column or (
        len(rows) > 1
        and mostly(len(row) == len(rows[0]) and any(map(is_number, row)) for row in rows[1:])
        and table.has_header(rows, None)
    ):
        return table.table_words(lines, SPACE, rows, reading)
    is_ranked = mostly(is_marker(row[0]) for row in rows)
    rows = [row[1:] if is_marker(row[0]) else row for row in rows]
    several = [row for row in rows if len(row) > 1]
    if is_ranked and not mostly(len(row) > 1 for row in rows):
        return plain.word_a_line(lines, reading)
    if mostly(len(row) > 2 and is_marker(row[1]) and is_word(row[2]) for row in rows) and is_ranked:
        return plain.spaced_words(lines, reading)  # numbered words in several columns
    if mostly(map(is_annotated, several)):
        return plain.first_words(lines, reading)
    if reading.expects_phrases and not _are_plainly_words(several, len(rows), reading):
        reading.notes.append("took each line for one phrase; for separate words, write one a line")
        return plain.word_a_line(lines, reading)
    if not reading.expects_phrases and _are_definitions(several):
        return plain.first_words(lines, reading)
    if len(rows) > 1 and not reading.expects_phrases:
        reading.notes.append("took every word of each line (--column 1 takes only the first)")
    elif reading.expects_phrases and max(map(len, rows)) < _PLAIN_RUN:
        reading.notes.append("took each word for an entry of its own")
    return plain.spaced_words(lines, reading)


def _delimited(
    lines: Iterator[Line], sample: Sequence[Line], delimiter: str, reading: Reading
) -> Iterator[Entry]:
    rows = [row for _, row in table.rows_of(sample, delimiter)]
    if not rows:
        return plain.delimited_words(lines)
    is_tabulated = delimiter == "\t" and len(rows) > 1
    if reading.column is None and not is_tabulated and not table.has_header(rows, None):
        bare = [[cell.rpartition("[")[2].strip("\"']") for cell in row] for row in rows]
        if table.is_all_words([row for row in bare if any(map(is_word, row))] or bare):
            if len(rows) > 1:
                reading.notes.append("took every cell for a word (--column 1 takes only the first)")
            return plain.delimited_words(lines)
    return table.table_words(lines, delimiter, rows, reading)


def _may_be_header(texts: Sequence[str], suffix: str) -> bool:
    """Of a single column. In a sorted list, a first word such as `answer` is in its place."""
    names = [text.strip('",;').lower() for text in texts]
    is_in_place = suffix not in (".csv", ".tsv") and names == sorted(names)
    return not HEADINGS.isdisjoint((names[0], names[0].removesuffix("s"))) and not is_in_place


def _of_lines(lines: Iterator[Line], reading: Reading, suffix: str) -> Iterator[Entry]:
    start: list[Line] = []
    content = 0
    for line in lines:
        text = "#" if line[1].lstrip().startswith(COMMENTS) else line[1]
        start.append((line[0], text))
        content += text.strip() not in ("", "#")
        if content == _SAMPLE_LINES:
            break
    sample = [(number, text[:_SAMPLE_WIDTH]) for number, text in start]
    texts = [text for _, text in without_comments(sample)]
    if not texts:
        return plain.word_a_line(chain(start, lines), reading)
    if is_json("".join(texts[:2])):
        return json_words(chain(start, lines), reading)
    if reading.column is None and looks_like_stems(texts, suffix):
        return stems_only(chain(start, lines), reading)
    if title := title_lines(sample, reading):
        reading.notes.append(
            f"skipped {counted(len(title), 'line')} of title, {quoted(title[0][1])}"
        )
        start, sample = (
            [line for line in part if line[0] > title[-1][0]] for part in (start, sample)
        )
        texts = [text for _, text in without_comments(sample)]
    lines = chain(start, lines)
    if reading.column == EVERY_COLUMN:
        return plain.every_word(lines)
    separator = _separator(texts, reading.column)
    if separator == SPACE:
        return _spaced(lines, texts, reading)
    if separator or reading.column:
        return _delimited(lines, sample, separator or ",", reading)
    if suffix in (".csv", ".tsv") and table.named_place([texts[0].strip('",;')], None) is not None:
        reading.notes.append(f"skipped the header {quoted(texts[0])}")
        lines = islice(without_comments(lines), 1, None)
    elif _may_be_header(texts, suffix):
        reading.notes.append(
            f"took the first line, {quoted(texts[0])}, for an entry "
            "(if it is a header, put # before it)"
        )
    return plain.word_a_line(lines, reading)


def entries_of(source: StrPath, reading: Reading) -> Iterator[Entry]:
    """`reading.notes` is complete when these have all been taken."""
    if affix_file := affix_file_of(source):
        return expanded(source, affix_file, reading)
    return _of_lines(reading.lines(source), reading, suffix_of(source))
