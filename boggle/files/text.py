"""Text as users save it: gzip, zstd, any encoding, a BOM, CR or CRLF come out as UTF-8 with LF."""

import codecs
import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from boggle.errors import InputError, warn
from boggle.files.compression import compression_of, unpacked
from boggle.files.encodings import (
    check_encoding,
    evident_encoding,
    from_evident,
    from_given,
    from_unknown,
)
from boggle.files.paths import StrPath
from boggle.files.source import STDIN, check_readable, name_of, raw_blocks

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


def peek(blocks: Iterator[bytes], size: int) -> tuple[bytes, Iterator[bytes]]:
    """At least `size` bytes if there are so many, and the blocks from their start."""
    head = b""
    while len(head) < size and (block := next(blocks, None)) is not None:
        head += block
    return head, chain([head], blocks)


def _check_kind(head: bytes, name: str) -> None:
    for magic, kind in _NOT_TEXT.items():
        if head.startswith(magic):
            raise InputError(f"{name}: this is {kind}")


def _check_is_text(head: bytes, name: str) -> None:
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


def _in_utf8(
    blocks: Iterator[bytes], name: str, encoding: str | None, tell: Callable[[str], None]
) -> Iterator[bytes]:
    head, blocks = peek(blocks, 4)
    _check_kind(head, name)
    evident = evident_encoding(head)
    if encoding is None and evident is None:
        _check_is_text(head, name)
        return from_unknown(blocks, name, tell)
    # A BOM says more about this file than an option that may be meant for several.
    if head.startswith(codecs.BOM_UTF8):
        encoding = "utf-8"
    elif evident in ("utf-16", "utf-32") or (evident and encoding == "utf-16"):
        encoding = encoding and evident
    elif encoding in ("utf-16", "utf-32"):
        encoding += "-le"
    blocks = from_given(blocks, name, encoding) if encoding else from_evident(blocks, str(evident))
    head = next(blocks)
    _check_is_text(head, name)
    return chain([head], blocks)


def text_of(
    blocks: Iterator[bytes],
    name: str,
    encoding: str | None = None,
    tell: Callable[[str], None] = warn,
) -> Iterator[bytes]:
    """`tell` is given the warning, if an encoding has to be assumed."""
    encoding = check_encoding(encoding)
    head, blocks = peek(blocks, 4)
    if compression := compression_of(head):
        blocks = unpacked(blocks, compression, name)
    blocks = _in_utf8(blocks, name, encoding, tell)
    head = next(blocks, b"").removeprefix(codecs.BOM_UTF8)
    yield from _with_plain_newlines(chain([head], blocks))


def text_blocks(
    source: StrPath, encoding: str | None = None, tell: Callable[[str], None] = warn
) -> Iterator[bytes]:
    return text_of(raw_blocks(source), name_of(source), encoding, tell)


def is_unicode(source: StrPath) -> bool:
    """Whether it is a file that can be read with no encoding given or assumed."""
    check_readable(source)
    if source == STDIN or not os.path.isfile(source):
        return False
    assumed: list[str] = []
    try:
        return not any(assumed for _ in text_blocks(source, tell=assumed.append))
    except InputError:
        return False


def check_text(source: StrPath, encoding: str | None = None) -> None:
    """Fails now if the file is missing or, where it can be read twice, if it is no text."""
    check_encoding(encoding)
    check_readable(source)
    if source != STDIN and os.path.isfile(source):
        next(text_blocks(source, encoding, tell=lambda _: None))  # reading it will warn
