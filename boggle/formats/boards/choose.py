"""Decides from a file's first lines whether it is text or a table, and where its boards start."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from boggle.errors import InputError, warn
from boggle.files.text import LongLine, tidy
from boggle.formats.boards.csv_form import CsvForm
from boggle.formats.boards.items import REMARK, Found, Item, Reading, Unreadable
from boggle.formats.boards.line import SQUARES, groups_in, two_way_tile, without_number
from boggle.formats.boards.prose import is_heading, may_be_title, names_rows
from boggle.formats.boards.skipped import Skipped
from boggle.formats.boards.tables import Line, find_table, may_be_header
from boggle.formats.boards.text_form import TextForm

Block = bytes | LongLine

_REMARK = re.compile(REMARK)
_WORD_BOARD = 9  # letters: the only board that is as short as many words
_SAMPLE_LINES = 40  # that decide the form; more are taken until there is a board among them
_MOST_SAMPLE_LINES = 640
_MOST_SAMPLE_BYTES = 1 << 18


def _as_text(
    lines: Sequence[Line], reading: Reading, ended: bool = True, has_headings: bool = False
) -> list[Item]:
    form = TextForm(reading, has_headings=has_headings)
    items = [
        item
        for number, raw in lines
        for part in form.split(raw)
        for item in form.feed(number, part)
    ]
    return [*items, *form.finish()] if ended else items


class Sample:
    """A file's first lines. Of a pipe, no more is waited for than it takes to tell its form."""

    def __init__(self, blocks: Iterator[Block], reading: Reading) -> None:
        self.lines: list[Line] = []
        self.items: list[Item] = []  # what the lines give as text
        self.taken: list[Block] = []
        self.fault: InputError | None = None  # met while it was taken, and still to be raised
        self._reading, self._wanted, self._bytes, self._number = reading, _SAMPLE_LINES, 0, 0
        try:
            for block in blocks:
                self.taken.append(block)
                if isinstance(block, LongLine) or self._is_enough(block):
                    return
        except InputError as fault:
            self.fault = fault
        finally:
            self.items = self.items or _as_text(self.lines, reading, ended=False)

    def _is_enough(self, block: bytes) -> bool:
        if not block:  # a pause
            filled = [raw for _, raw in self.lines if raw.strip()]
            items = _as_text(self.lines, self._reading, ended=False)
            has_verdict = any(isinstance(item, Found) or not item.prose for item in items)
            if len(filled) > 1 and any(may_be_header(raw, self._reading) for raw in filled[:-1]):
                has_verdict = True
            return has_verdict and not may_be_header(filled[-1], self._reading)
        start = 0
        while start < len(block):
            end = block.index(b"\n", start)
            self._number, self._bytes = self._number + 1, self._bytes + end + 1 - start
            if not _REMARK.match(raw := block[start:end].decode()):
                self.lines.append((self._number, raw))
            start = end + 1
            if len(self.lines) > 2 and self._bytes > _MOST_SAMPLE_BYTES:
                return True
            if len(self.lines) == self._wanted:
                items = _as_text(self.lines, self._reading, ended=False)
                if (
                    any(isinstance(item, Found) for item in items)
                    or self._wanted == _MOST_SAMPLE_LINES
                    or any(
                        may_be_header(raw, self._reading)
                        for _, raw in self.lines[: -_SAMPLE_LINES // 2]
                    )
                ):
                    self.items = items
                    return True
                self._wanted *= 2
        return False


def _filled(sample: Sample) -> list[Line]:
    return [line for line in sample.lines if tidy(line[1]).partition("#")[0].strip()]


def _has_headings(sample: Sample, reading: Reading) -> bool:
    """Does it start with a word such as September, over boards that no such word could be?"""
    marks = [is_heading(raw) for _, raw in _filled(sample)]
    if not marks or not marks[0] or any(map(all, pairwise(marks))):
        return False
    is_whole = len(sample.lines) < _SAMPLE_LINES
    plain, headed = (_as_text(sample.lines, reading, is_whole, each) for each in (False, True))
    cells = {item.board.size.cells for item in headed if isinstance(item, Found)}
    letters = len(_filled(sample)[0][1].strip())
    is_needed = letters == _WORD_BOARD or any(isinstance(item, Unreadable) for item in plain)
    has_faults = any(isinstance(item, Unreadable) and not item.prose for item in headed)
    return is_needed and not has_faults and bool(cells) and letters not in cells


def _title_of(sample: Sample, reading: Reading) -> int:
    """The number of a first line that reads as tiles, but is a title such as September; or 0."""
    filled = _filled(sample)
    if len(filled) < 2 or not may_be_title(filled[0][1]) or may_be_title(filled[1][1]):
        return 0
    first, *rest = with_it = _as_text(sample.lines, reading)
    without = _as_text([line for line in sample.lines if line[0] > filled[0][0]], reading)
    sizes = {item.board.size for item in without if isinstance(item, Found)}
    faults, fewer = (
        sum(isinstance(item, Unreadable) for item in each) for each in (with_it, without)
    )
    stands_out = isinstance(first, Found) and first.board.size not in sizes and rest == without
    return filled[0][0] if sizes and (fewer < faults or stands_out) else 0


def _odd_first_word(sample: Sample, top: int) -> int:
    """The line of a first board that is one word, and of a size that no other has; or 0."""
    found = [item for item in sample.items if isinstance(item, Found) and item.line >= top]
    if len(found) < 2 or any(each.board.size == found[0].board.size for each in found[1:]):
        return 0
    word = without_number(dict(sample.lines)[found[0].line].strip())
    return found[0].line if word.isalpha() and len(word) == _WORD_BOARD else 0


def _starts_larger(sample: Sample, top: int) -> bool:
    """Is the first board of a size that no word such as `highscore` has?"""
    found = (item for item in sample.items if isinstance(item, Found) and item.line >= top)
    first = next(found, None)
    return first is not None and first.board.size.cells != _WORD_BOARD


def _header_as_board(sample: Sample, top: int) -> int:
    """The line of a first board whose cells name rows, or that alone is in lower case; or 0."""
    texts = dict(sample.lines)
    found = [item.line for item in sample.items if isinstance(item, Found) and item.line >= top]
    if len(found) < 2 or max(map(len, groups_in(first := texts[found[0]])), default=0) < 3:
        return 0
    stands_out = first.islower() and all(texts[line].isupper() for line in found[1:])
    has_cells = any(delimiter in first.strip() for delimiter in ",;\t")
    return found[0] if names_rows(first) or (stands_out and has_cells) else 0


def _doubt_a_choice(sample: Sample, name: str) -> None:
    """Nine spaced tiles with E/O in the middle read as two rows of five."""
    first = next((item for item in sample.items if isinstance(item, Found)), None)
    raw = dict(sample.lines)[first.line] if first else ""
    if first and len(groups_in(raw)) in SQUARES and (fault := two_way_tile(raw)):
        warn(f"{name}:{first.line}: read as {first.board.size}, as / ends a row; {fault}")


def choose_form(
    sample: Sample, reading: Reading, name: str, skipped: Skipped
) -> tuple[TextForm | CsvForm, int]:
    """The form, and the number of the first line that it reads."""
    if choice := find_table(sample.lines, sample.items, reading, name):
        form: TextForm | CsvForm = CsvForm(name, choice.table, reading)
        top, first = choice.top, choice.first_row
    elif _has_headings(sample, reading):
        top = first = 1
        form = TextForm(reading, name, has_headings=True)
    else:
        top = first = _title_of(sample, reading) + 1
        doubted = _odd_first_word(sample, top) or _header_as_board(sample, top)
        form = TextForm(reading, name, doubted, doubts_labels=_starts_larger(sample, top))
        _doubt_a_choice(sample, name)
    for number, raw in sample.lines:
        if number < top and tidy(raw).partition("#")[0].strip(" \t,;"):
            skipped.add(Unreadable(number, raw, "it is a title"))
    if choice:
        skipped.tell()
        skipped.has_board = True  # a table may have no rows
        if choice.assumed:
            warn(f"{name}: {choice.assumed}; --column chooses another")
    return form, first
