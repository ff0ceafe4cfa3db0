"""Reads a file of boards in one pass: its form is decided at its start, and the rest is read so."""

import re
from collections.abc import Iterator
from itertools import chain

from boggle.files.text import TOO_LONG, LongLine, whole_lines
from boggle.formats.boards.choose import Sample, choose_form
from boggle.formats.boards.fast import FastReader, learn_letters
from boggle.formats.boards.items import REMARK, Read, Reading, Unreadable
from boggle.formats.boards.skipped import Skipped
from boggle.limits import MAX_LINE_BYTES

_REMARK = re.compile(REMARK)
_LEAD = re.compile(rf"\s*(?:(?:#|{REMARK})[^\n]*\n\s*)*".encode())


def _read_lines(
    blocks: Iterator[bytes], name: str, reading: Reading, fast: FastReader
) -> Iterator[Read]:
    lines, skipped = whole_lines(blocks, name), Skipped(name)
    sample = Sample(lines, reading)
    form, first = choose_form(sample, reading, name, skipped)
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
                raw = block[at:end].decode()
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
