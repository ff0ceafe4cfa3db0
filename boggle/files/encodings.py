"""Blocks of text in any encoding become blocks of UTF-8. An empty block stays one."""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from boggle.errors import InputError, OptionError
from boggle.limits import MAX_LINE_BYTES

_BOMS = {  # UTF-32's first: one of them starts like UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CANDIDATES = [
    *("cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("iso8859_2", "koi8_r", "cp850", "cp866", "mac_roman"),
    *("cp932", "euc_jp", "gb18030", "big5", "cp949"),
]
_LETTERS = bytes([*range(65, 91), *range(97, 123), *range(128, 256)])
_ASCII = bytes(range(128))
_COMMENT = rb"#.*"
_OTHER_SCRIPT = rb"[\x80-\xff]{3,}"
# What Windows-1252 would show within a word as a sign, or as a capital after a small letter.
_MISPLACED = rb"(?<=[a-z])[\x80-\x84\x86-\x90\x9d\x9f\xa1-\xac\xaf-\xb3\xb5\xb6\xb8-\xde](?=[a-z])"
_TURKISH_I = b"\xfd"  # the dotless i in Windows-1254, and a rare letter in the West
_LEAST_EVIDENCE = 6  # bytes; fewer may be a slip of the keyboard


def decode(line: bytes) -> str:
    """UTF-8 if it is that, else Windows' superset of Latin-1."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def check_encoding(encoding: str | None) -> str | None:
    """Returns Python's own name for it."""
    if encoding is None:
        return None
    with suppress(LookupError, TypeError, ValueError):
        "a".encode(encoding)  # hex and rot13 are codecs too, but not of text
        return codecs.lookup(encoding).name
    raise OptionError(
        f"--encoding is a name such as utf-8, cp1252, cp1251 or shift_jis, not {encoding!r:.60}"
    )


def evident_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32, if the first bytes show it."""
    for bom, encoding in _BOMS.items():
        if head.startswith(bom):
            return encoding
    even, odd = head[0:64:2], head[1:64:2]
    for encoding, low, high in (("utf-16-le", even, odd), ("utf-16-be", odd, even)):
        if len(high) > 1 and high.count(0) > len(high) * 0.8 and min(low) >= ord("\t"):
            return encoding
    return None


def from_evident(blocks: Iterable[bytes], encoding: str) -> Iterator[bytes]:
    decoder = codecs.getincrementaldecoder(encoding)("replace")
    for block in blocks:
        yield decoder.decode(block).encode()
    yield decoder.decode(b"", final=True).encode()


def from_given(blocks: Iterable[bytes], name: str, encoding: str) -> Iterator[bytes]:
    """Strictly. The lines before a fault are still given."""
    decoder = codecs.getincrementaldecoder(encoding)()
    line, last = 1, b""

    def counted(text: bytes) -> bytes:
        nonlocal line, last
        line += text.count(b"\n") + text.count(b"\r") - (last + text).count(b"\r\n")
        last = b"\r" if (text or last).endswith(b"\r") else b""
        return text

    try:
        for block in blocks:
            state = decoder.getstate()
            try:
                yield counted(decoder.decode(block).encode())
            except UnicodeError:
                decoder.setstate(state)
                for piece in block.splitlines(keepends=True):
                    yield counted(decoder.decode(piece).encode())
        yield decoder.decode(b"", final=True).encode()
    except UnicodeError as error:
        what = "this line"
        if isinstance(error, UnicodeDecodeError):
            what = f"the byte 0x{error.object[error.start]:02X}"
        raise InputError(
            f"{name}:{line}: {what} is not {encoding} text; check --encoding"
        ) from None


def _is_utf8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def _check_is_western(lines: list[bytes], name: str) -> None:
    """Comments do not count, as nothing is read from them."""
    lines = [re.sub(_COMMENT, b"", line) for line in lines]
    whole, odd = b"\n".join(lines), b"\n".join(line for line in lines if not _is_utf8(line))
    letters = len(whole) - len(whole.translate(None, _LETTERS))
    accents = len(odd.translate(None, _ASCII))
    in_runs = sum(map(len, re.findall(_OTHER_SCRIPT, odd)))
    misplaced = len(re.findall(_MISPLACED, odd))
    if in_runs >= max(_LEAST_EVIDENCE, letters / 3):
        is_western = False
    else:
        is_western = accents * 50 < letters or (
            misplaced < max(_LEAST_EVIDENCE, accents / 10)
            and odd.count(_TURKISH_I) < max(_LEAST_EVIDENCE, accents / 4)
        )
    if is_western:
        return
    import charset_normalizer

    best = charset_normalizer.from_bytes(odd, cp_isolation=_CANDIDATES).best()
    example = f"perhaps --encoding {best.encoding}" if best else "such as --encoding cp1251"
    raise InputError(
        f"{name}: this text is not UTF-8, nor Western text in Windows-1252; "
        f"save it as UTF-8, or name its encoding, {example}"
    )


def from_unknown(
    blocks: Iterable[bytes], name: str, tell: Callable[[str], None]
) -> Iterator[bytes]:
    """UTF-8 passes as it is. Any line that is not is Windows-1252, or the text is refused."""
    held = b""
    is_told = False

    def converted(text: bytes) -> bytes:
        nonlocal is_told
        lines = text.splitlines(keepends=True)
        # Once text has passed as Western, a few odd lines do not end it.
        if not is_told or len(text) > 4096:
            _check_is_western(lines, name)
        if not is_told:
            is_told = True
            tell(f"{name}: not UTF-8, so read as Windows-1252; --encoding names another encoding")
        return "".join(map(decode, lines)).encode()

    for block in blocks:
        if not block or (not held and block.isascii()):
            yield block
            continue
        text = held + block
        try:
            end = codecs.utf_8_decode(text, "strict", False)[1]
            ready = text[:end]
        except UnicodeDecodeError:
            end = max(text.rfind(b"\n"), text.rfind(b"\r")) + 1
            if len(text) - end > MAX_LINE_BYTES:
                end = len(text)
            ready = text[:end] if _is_utf8(text[:end]) else converted(text[:end])
        held = text[end:]
        if ready:
            yield ready
    if held:
        yield converted(held)
