"""A text file as blocks of whole lines, in UTF-8 with LF.

An empty block means that the next read may have to wait. Readers pass it on, so that
what has been read so far is answered first.
"""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from boggle.errors import InputError, OptionError
from boggle.files.compression import is_packed, unpacked_blocks
from boggle.files.paths import StrPath
from boggle.files.source import BLOCK_BYTES, name_of, open_source, wait_for_input
from boggle.limits import MAX_LINE_BYTES

TOO_LONG = "this line is past the limit of 1 MB"
MOST_SKIPPED_BYTES = 64 << 20  # looking for the end of a line that is too long

_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or an office document; unpack it, or save it as CSV or text",
    b"\xd0\xcf\x11\xe0": "an office document; save it as CSV or text",
    b"%PDF-": "a PDF; save its text in a text file",
    b"{\\rtf": "rich text; save it as plain text",
    b"BZh9": "compressed with bzip2; unpack it, or use gzip or zstd",
    b"\xfd7zXZ": "compressed with xz; unpack it, or use gzip or zstd",
    b"PAR1\x15": "Parquet, which is read only as boards or results, and not compressed again",
    b"We love Marisa.\0": "a compiled dictionary, which only --dict takes, as a plain file",
}
_MARKED = ("utf-8-sig", "utf-16", "utf-32")  # the codecs that read a byte order mark
_SPACES = "\xa0\u2007\u2009\u202f\u3000\x1a"  # the last ends a DOS file
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\xad"
_TIDY = str.maketrans(_SPACES + "“”", " " * len(_SPACES) + '""', _INVISIBLE)
_UNTIDY = re.compile(f"[{''.join(map(chr, _TIDY))}]")  # searching is far quicker than translating

# No text holds a NUL, so one marks where decoding failed, and the lines before it are not lost.
_UNDECODED = "\uffff"  # follows such a NUL, to tell it from one in the file
codecs.register_error("boggle-nul", lambda error: ("\0" + _UNDECODED, getattr(error, "end", 0)))
_IDLE = (b"", 0)  # the state of a decoder that holds nothing back


def check_encoding(encoding: str | None) -> str | None:
    """Returns Python's own name for it."""
    if encoding is None:
        return None
    with suppress(LookupError, TypeError, ValueError):
        "a".encode(encoding, "boggle-nul")  # hex and rot13 are codecs too, but not of text
        return codecs.lookup(encoding).name
    raise OptionError(
        f"--encoding is a name such as utf-8, cp1252, cp1251 or shift_jis, not {encoding!r:.60}"
    )


def _not_text(place: str, encoding: str, is_nul: bool) -> InputError:
    if is_nul:
        return InputError(
            f"{place}: this line holds a NUL byte, so the file is damaged, is no text, or is "
            "UTF-16 with no byte order mark; save it as UTF-8 or, where the command has "
            "--encoding, give utf-16-le or utf-16-be"
        )
    return InputError(
        f"{place}: this is not {encoding.removesuffix('-sig').upper()} text; save the file as "
        'UTF-8 (in Excel, "CSV UTF-8") or, where the command has --encoding, name its encoding, '
        "such as cp1252 for Western Windows"
    )


def count_lines(data: bytes) -> int:
    """`count` takes the same time for every byte, and `replace` for every line."""
    has_short_lines = b"\n" in data[:36]
    return data.count(b"\n") if has_short_lines else len(data) - len(data.replace(b"\n", b""))


def decoded(blocks: Iterator[bytes], name: str, encoding: str | None = None) -> Iterator[bytes]:
    """The text is what its byte order mark says, or else `encoding`, or else UTF-8."""
    from json import detect_encoding

    head = b""
    while len(head) < 4 and b"\n" not in head and (block := next(blocks, None)) is not None:
        head += block
    for start, kind in _NOT_TEXT.items():
        if head.startswith(start):
            raise InputError(f"{name}: this is {kind}")
    given, marked = check_encoding(encoding) or "utf-8", detect_encoding(head)
    encoding = marked if marked in _MARKED else re.sub("^utf-(16|32)$", r"\g<0>-le", given)
    decoder = io.IncrementalNewlineDecoder(
        codecs.getincrementaldecoder(encoding)("boggle-nul"), True
    )
    line = 1
    for block in chain([head], blocks, [None]):
        before, data = decoder.getstate(), block or b""
        text, fault, rest = decoder.decode(data, block is None).partition("\0")
        is_unchanged = encoding == "utf-8" and before == decoder.getstate() == _IDLE
        if fault or not is_unchanged or b"\r" in data:
            data = text.encode(errors="replace")
        line += count_lines(data)
        if fault:
            yield data[: data.rfind(b"\n") + 1]
            raise _not_text(f"{name}:{line}", encoding, not rest.startswith(_UNDECODED))
        if data or block == b"":
            yield data


def blocks_of(file: io.BufferedReader, name: str) -> Iterator[bytes]:
    if is_packed(file):
        yield from unpacked_blocks(file, name)
        return
    while block := file.read1(BLOCK_BYTES):
        yield block
        if not wait_for_input(file, 0):
            yield b""


def text_of(file: io.BufferedReader, name: str, encoding: str | None = None) -> Iterator[bytes]:
    return decoded(blocks_of(file, name), name, encoding)


def text_blocks(source: StrPath, encoding: str | None = None) -> Iterator[bytes]:
    with open_source(source) as file:
        yield from text_of(file, name_of(source), encoding)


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
            yield LongLine((partial[:80] + block[:80])[:80].decode(errors="ignore"))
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


def content_lines(source: StrPath, encoding: str | None = None) -> Iterator[tuple[int, str]]:
    """Numbered lines without comments or blank ones, of a file that must be read whole."""
    number = 0
    for block in whole_lines(text_blocks(source, encoding), name_of(source)):
        if isinstance(block, LongLine):
            raise InputError(f"{name_of(source)}:{number + 1}: {TOO_LONG}; break it into lines")
        for line in block.split(b"\n")[:-1]:
            number += 1
            if content := tidy(line.decode()).partition("#")[0].strip():
                yield number, content
