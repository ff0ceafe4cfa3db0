"""Whole lines from blocks of text, never holding more than the limit of one."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from boggle.errors import InputError
from boggle.files.encodings import decode
from boggle.files.paths import StrPath
from boggle.files.source import name_of
from boggle.files.text import text_blocks
from boggle.limits import MAX_LINE_BYTES

TOO_LONG = "this line is past the limit of 1 MB"
MOST_SKIPPED_BYTES = 64 << 20  # looking for the end of a line that is too long
_SPACES = "\xa0\u2007\u2009\u202f\u3000\x1a"  # the last ends a DOS file
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\xad"
_TIDY = str.maketrans(_SPACES + "“”", " " * len(_SPACES) + '""', _INVISIBLE)
_UNTIDY = re.compile(f"[{''.join(map(chr, _TIDY))}]")  # searching is far quicker than translating


class LongLine(NamedTuple):
    start: str


def whole_lines(
    blocks: Iterable[bytes], name: str, limit: int = MAX_LINE_BYTES
) -> Iterator[bytes | LongLine]:
    """Blocks that end in a newline. Empty blocks are passed on."""
    partial = bytearray()
    skipped = 0
    for block in blocks:
        if not block:
            yield block
            continue
        first_end = block.find(b"\n")
        length = len(partial) + (len(block) if first_end < 0 else first_end)
        if length > limit:
            yield LongLine(decode(bytes(partial[:80] + block[:80])[:80]))
            partial.clear()
            skipped = length
        if skipped and first_end < 0:
            skipped += len(block)
            if skipped > limit + MOST_SKIPPED_BYTES:
                raise InputError(
                    f"{name}: that line shows no end; the rest of the file is not read"
                )
            continue
        if skipped:
            block, skipped = block[first_end + 1 :], 0
        if end := block.rfind(b"\n") + 1:
            yield b"".join((partial, memoryview(block)[:end]))
            partial.clear()
        partial += block[end:]
    if partial:
        yield bytes(partial) + b"\n"


def tidy(line: str) -> str:
    """Without the invisible characters that word processors and web pages leave."""
    if line.isascii() and "\x1a" not in line:
        return line
    return line.translate(_TIDY) if _UNTIDY.search(line) else line


def content_lines(source: StrPath) -> Iterator[tuple[int, str]]:
    """Numbered lines without comments or blank ones, of a file that must be read whole."""
    number = 0
    for block in whole_lines(text_blocks(source), name_of(source)):
        if isinstance(block, LongLine):
            raise InputError(f"{name_of(source)}:{number + 1}: {TOO_LONG}; break it into lines")
        for line in block.split(b"\n")[:-1]:
            number += 1
            if content := tidy(decode(line)).partition("#")[0].strip():
                yield number, content
