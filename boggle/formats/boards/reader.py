"""Reads a file of boards in one pass: its form is decided at its start, and the rest is read so."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from boggle.errors import InputError, warn
from boggle.files.lines import TOO_LONG, LongLine, tidy, whole_lines
from boggle.files.text import decode
from boggle.formats.boards.csv_form import CsvForm
from boggle.formats.boards.fast import FastReader, learn_letters
from boggle.formats.boards.items import REMARK, Found, Item, Read, Reading, Unreadable
from boggle.formats.boards.line import may_be_title
from boggle.formats.boards.skipped import Skipped
from boggle.formats.boards.tables import Line, find_table, may_be_header
from boggle.formats.boards.text_form import TextForm
from boggle.limits import MAX_LINE_BYTES

Block = bytes | LongLine

_REMARK = re.compile(REMARK)
_LEAD = re.compile(rf"\s*(?:(?:#|{REMARK})[^\n]*\n\s*)*".encode())
_WORD_BOARD = 9  # letters: the only board that is as short as many words
_SAMPLE_LINES = 40  # that decide the form; more are taken until there is a board among them
_MOST_SAMPLE_LINES = 640
_MOST_SAMPLE_BYTES = 1 << 18


def _as_text(lines: Sequence[Line], reading: Reading, ended: bool = True) -> list[Item]:
    form = TextForm(reading)
    items = [
        item
        for number, raw in lines
        for part in form.split(raw)
        for item in form.feed(number, part)
    ]
    return [*items, *form.finish()] if ended else items


class _Sample:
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
            if not _REMARK.match(raw := decode(block[start:end])):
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


def _title_of(sample: _Sample, reading: Reading) -> int:
    """The number of a first line that reads as tiles, but is a title such as September; or 0."""
    filled = [line for line in sample.lines if tidy(line[1]).partition("#")[0].strip()]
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


def _odd_first_word(sample: _Sample, top: int) -> int:
    """The line of a first board that is one word, and of a size that no other has; or 0."""
    found = [item for item in sample.items if isinstance(item, Found) and item.line >= top]
    if len(found) < 2 or any(each.board.size == found[0].board.size for each in found[1:]):
        return 0
    word = dict(sample.lines)[found[0].line].strip()
    return found[0].line if word.isalpha() and len(word) == _WORD_BOARD else 0


def _choose_form(
    sample: _Sample, reading: Reading, name: str, skipped: Skipped
) -> tuple[TextForm | CsvForm, int]:
    """The form, and the number of the first line that it reads."""
    if choice := find_table(sample.lines, sample.items, reading, name):
        form: TextForm | CsvForm = CsvForm(name, choice.table, reading)
        top, first = choice.top, choice.first_row
    else:
        top = first = _title_of(sample, reading) + 1
        form = TextForm(reading, name, _odd_first_word(sample, top))
    for number, raw in sample.lines:
        if number < top and tidy(raw).partition("#")[0].strip(" \t,;"):
            skipped.add(Unreadable(number, raw, "it is a title"))
    if choice:
        skipped.tell()
        skipped.has_board = True  # a table may have no rows
        if choice.assumed:
            warn(f"{name}: {choice.assumed}; --column chooses another")
    return form, first


def _read_lines(
    blocks: Iterator[bytes], name: str, reading: Reading, fast: FastReader
) -> Iterator[Read]:
    lines, skipped = whole_lines(blocks, name), Skipped(name)
    sample = _Sample(lines, reading)
    form, first = _choose_form(sample, reading, name, skipped)
    number = 1
    for block in chain(sample.taken, lines):
        if isinstance(block, LongLine):
            advice = f"{TOO_LONG}; put each board on a line of its own"
            yield from skipped.sifted([*form.finish(), Unreadable(number, block.start, advice)])
            number += 1
            continue
        if not block:
            skipped.tell()
            yield None
        at = 0
        while at < len(block):
            if fast.c is not None and skipped.has_board and number >= first:
                at, number = form.read_fast(fast.c, block, at, number)
            if at < len(block):
                end = block.index(b"\n", at)
                raw = decode(block[at:end])
                if number >= first and (form.is_inside_a_cell or not _REMARK.match(raw)):
                    learn_letters(raw, reading.spelling)
                    for part in form.split(raw):
                        yield from skipped.sifted(form.feed(number, part))
                at, number = end + 1, number + 1
        yield from fast.take_if_full()
    if sample.fault:
        raise sample.fault
    yield from skipped.sifted(form.finish())
    yield from skipped.finish()


def read_items(blocks: Iterator[bytes], name: str, reading: Reading) -> Iterator[Read]:
    """`blocks` is text as boggle.files.text gives it."""
    head = first = b""
    while first in (b"", b"#") and len(head) < MAX_LINE_BYTES:
        if (block := next(blocks, None)) is None:
            break
        head += block
        lead = _LEAD.match(head)
        first = head[lead.end() if lead else 0 :][:1]
    fast, blocks = FastReader(reading), chain([head], blocks)
    if first not in (b"[", b"{"):
        yield from fast.merged_with(_read_lines(blocks, name, reading, fast))
        return
    from boggle.formats.boards.json_form import read_json

    yield from fast.merged_with(read_json(blocks, name, reading, fast))
