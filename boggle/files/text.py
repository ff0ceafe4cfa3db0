"""Text as users save it: gzip, zstd, UTF-16, a BOM, CR or CRLF come out as bytes with LF."""

import codecs
import os
from collections.abc import Iterable, Iterator
from itertools import chain

from boggle.errors import InputError
from boggle.files.compression import compression_of, unpacked
from boggle.files.paths import StrPath
from boggle.files.source import STDIN, check_readable, name_of, raw_blocks

_BOMS = {  # UTF-32's first: one of them starts like UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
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
_CONTROLS = bytes([*range(7), *range(14, 26), *range(28, 32)])


def decode(line: bytes) -> str:
    """UTF-8 if it is that, else Windows' superset of Latin-1."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def peek(blocks: Iterator[bytes], size: int) -> tuple[bytes, Iterator[bytes]]:
    """At least `size` bytes if there are so many, and the blocks from their start."""
    head = b""
    while len(head) < size and (block := next(blocks, None)) is not None:
        head += block
    return head, chain([head], blocks)


def _wide_encoding(head: bytes) -> str | None:
    for bom, encoding in _BOMS.items():
        if head.startswith(bom):
            return encoding
    even, odd = head[0:64:2], head[1:64:2]
    for encoding, low, high in (("utf-16-le", even, odd), ("utf-16-be", odd, even)):
        if len(high) > 1 and high.count(0) > len(high) * 0.8 and min(low) >= ord("\t"):
            return encoding
    return None


def _to_utf8(blocks: Iterable[bytes], encoding: str) -> Iterator[bytes]:
    decoder = codecs.getincrementaldecoder(encoding)("replace")
    for block in blocks:
        yield decoder.decode(block).encode()
    yield decoder.decode(b"", final=True).encode()


def _check_is_text(head: bytes, name: str) -> None:
    for magic, kind in _NOT_TEXT.items():
        if head.startswith(magic):
            raise InputError(f"{name}: this is {kind}")
    sample = head[:4096]
    controls = len(sample) - len(sample.translate(None, _CONTROLS))
    if controls > 2 and controls * 25 > len(sample):
        raise InputError(f"{name}: this is a binary file, not text; save it as text or CSV")


def _with_plain_newlines(blocks: Iterable[bytes]) -> Iterator[bytes]:
    after_cr = False
    for block in blocks:
        text = block.removeprefix(b"\n") if after_cr else block
        after_cr = block.endswith(b"\r") if block else after_cr
        if b"\r" in text:
            text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        yield text


def text_of(blocks: Iterator[bytes], name: str, encoding: str | None = None) -> Iterator[bytes]:
    head, blocks = peek(blocks, 4)
    if compression := compression_of(head):
        blocks = unpacked(blocks, compression, name)
    head, blocks = peek(blocks, 4)
    if encoding := encoding or _wide_encoding(head):
        blocks = _to_utf8(blocks, encoding)
    head = next(blocks)
    _check_is_text(head, name)
    yield from _with_plain_newlines(chain([head.removeprefix(codecs.BOM_UTF8)], blocks))


def text_blocks(source: StrPath) -> Iterator[bytes]:
    return text_of(raw_blocks(source), name_of(source))


def check_text(source: StrPath) -> None:
    """Fails now if the file is missing or, where it can be read twice, if it is no text."""
    check_readable(source)
    if source != STDIN and os.path.isfile(source):
        next(text_blocks(source))
