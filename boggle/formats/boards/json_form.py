"""Boards in JSON or JSON lines. A top-level array is read an element at a time."""

import codecs
import json
import re
from collections.abc import Generator, Iterator
from itertools import chain
from typing import TypeVar

from boggle.errors import InputError, warn
from boggle.files.text import MOST_SKIPPED_BYTES
from boggle.formats.boards.fast import FastReader, learn_letters
from boggle.formats.boards.items import MOST_TEXT, REMARK, Item, Read, Reading, Unreadable
from boggle.formats.boards.json_keys import Objects
from boggle.formats.boards.json_values import Refused, is_list_of_boards, is_tile_array, read_value
from boggle.limits import MAX_JSON_DEPTH, MAX_LINE_BYTES, MAX_SIDE
from boggle.rules.drawing import MAX_UNSIZED_SIDE

T = TypeVar("T")
Waiting = Generator[None, None, T]  # yields None before it waits for input

_SPACE = re.compile(rf"[\s\ufeff\x1a]*(?:(?:#|{REMARK})[^\n]*\n[\s\ufeff\x1a]*)*")
_OPEN_REMARK = re.compile(rf"(?:#|{REMARK})[^\n]*\Z|\Z")
_NEXT_VALUE = re.compile(r'\n(?=[ \t]{0,16}\{|[\["])')
_TOO_DEEP = f"this JSON is nested past the limit of {MAX_JSON_DEPTH} levels"
_TOO_LONG = "this JSON element is past the limit of 1 MB"
_UNCLOSED = "this is not valid JSON: an array lacks a comma or its closing ]"
_QUOTE = re.compile(rb"(?m)^(?!\s*(?:#|//))[^\"'\n]*([\"'])")
_LONGEST_TOKEN = 12  # an error this near the end of the text may only be a token cut in two
_DECODER = json.JSONDecoder()


class _Malformed(Exception):
    pass


def _is_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return not levels or any(
        _is_deeper(each, levels - 1) for each in inner if isinstance(each, dict | list)
    )


def _is_cut(error: json.JSONDecodeError) -> bool:
    """Whether more text might mend it."""
    tail = error.doc[error.pos :].rstrip()
    return error.msg.startswith("Unterminated") or len(tail) < _LONGEST_TOKEN


class _Scanner:
    """JSON values from a window onto the text."""

    def __init__(self, blocks: Iterator[bytes], fast: FastReader, objects: Objects) -> None:
        self._blocks = blocks
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._text, self._at = "", 0
        self._fast, self.objects = fast, objects
        self._encoded: tuple[str, bytes] = "", b""  # the window, and its UTF-8
        self.line = 1
        self.offset = 0

    def _read_more(self) -> Waiting[bool]:
        for block in self._blocks:
            if block:
                start = max(self._at - 1, 0)  # one character back tells if a line starts here
                self._text = self._text[start:] + self._decoder.decode(block)
                self._at -= start
                return True
            yield None
        return False

    def advance(self, count: int) -> None:
        self.line += self._text.count("\n", self._at, self._at + count)
        self._at += count
        self.offset += count

    def read_fast(self, in_array: bool) -> Iterator[Read]:
        """Lets the C take what it can. A value that the window cuts is its to try again."""
        while self._take_fast(in_array):
            yield from self._fast.take_if_full()
            if not (self._is_at_cut_value() and (yield from self._read_more())):
                return

    def _take_fast(self, in_array: bool) -> bool:
        if (reader := self._fast.c) is None:
            return False
        text = self._text
        if self._encoded[0] is not text:
            self._encoded = text, text.encode(errors="replace")
        data = self._encoded[1]
        is_ascii = len(data) == len(text)
        start = self._at if is_ascii else len(text[: self._at].encode(errors="replace"))
        end, self.line = reader.read_json(data, start, self.line, self.objects.fast_key, in_array)
        count = end - start if is_ascii else len(data[start:end].decode())
        self._at, self.offset = self._at + count, self.offset + count
        return count > 0

    def _is_at_cut_value(self) -> bool:
        try:
            _DECODER.raw_decode(self._text[self._at :].lstrip())
        except json.JSONDecodeError as error:
            return _is_cut(error) and error.doc[error.pos : error.pos + 1] != "]"
        except (RecursionError, ValueError):
            pass
        return False

    def rest_of_line(self) -> str:
        return self._text[self._at : self._at + MOST_TEXT].partition("\n")[0]

    def next_char(self) -> Waiting[str]:
        """The first character after white space and comments; none at the end."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self.advance(len(space[0]) if space else 0)
            char = self._text[self._at : self._at + 1]
            if (
                not _OPEN_REMARK.match(self._text, self._at)
                or len(self._text) - self._at > MAX_LINE_BYTES
            ):
                return char
            if not (yield from self._read_more()):
                return ""

    def value(self, levels: int) -> Waiting[object]:
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except RecursionError:
                raise _Malformed(_TOO_DEEP) from None
            except json.JSONDecodeError as error:
                is_cut = _is_cut(error)
                if is_cut and len(self._text) - self._at > MAX_LINE_BYTES:
                    raise _Malformed(_TOO_LONG) from None
                if is_cut and (yield from self._read_more()):
                    continue
                problem = error.msg.removesuffix(" at").removesuffix(" starting")
                advice = "; write a tuple's ( ) as [ ]" * self._text.startswith("(", error.pos)
                raise _Malformed(f"this is not valid JSON: {problem.lower()}{advice}") from None
            except ValueError:
                raise _Malformed("a number in this JSON has too many digits") from None
            if end - self._at > MAX_LINE_BYTES:
                value = Refused(self.rest_of_line(), _TOO_LONG)
            elif _is_deeper(value, levels):
                value = Refused(self.rest_of_line(), _TOO_DEEP)
            elif self._fast.c is not None:
                learn_letters(str(value), self.objects.reading.spelling)
            self.advance(end - self._at)
            return value

    def skip_to_next_value(self) -> Waiting[bool]:
        """To the next line that starts one as JSON lines do. False if there is none for long."""
        start = self.offset
        while not (match := _NEXT_VALUE.search(self._text, self._at)):
            self.advance(max(len(self._text) - self._at - 18, 0))
            if self.offset - start > MOST_SKIPPED_BYTES:
                return False
            if not (yield from self._read_more()):
                self.advance(len(self._text) - self._at)
                return True
        self.advance(match.end() - self._at)
        return True

    def starts_value_line(self) -> bool:
        return self._at > 0 and _NEXT_VALUE.match(self._text, self._at - 1) is not None


def _elements(scanner: _Scanner) -> Iterator[tuple[int, object] | bool | None]:
    """True says that the next element, if there is one, starts here."""
    scanner.advance(1)
    while (yield from scanner.next_char()) != "]":
        line = scanner.line
        yield line, (yield from scanner.value(MAX_JSON_DEPTH - 1))
        char = yield from scanner.next_char()
        if char == ",":
            scanner.advance(1)
            yield True
        elif char != "]":
            raise _Malformed(_UNCLOSED)
    scanner.advance(1)


def _array(scanner: _Scanner) -> Iterator[Read]:
    """Holds elements back until it is plain that they are boards, not parts of one."""
    start_line, start_offset = scanner.line, scanner.offset
    held: list[tuple[int, object]] = []
    streaming, all_tiles, reading = False, True, scanner.objects.reading

    def release() -> Iterator[Item]:
        for line, value in held:
            yield from scanner.objects.read(value, line)
        held.clear()

    try:
        for element in _elements(scanner):
            if element is None:
                yield None
                continue
            if isinstance(element, bool):
                yield from scanner.read_fast(in_array=True) if streaming else ()
                continue
            held.append(element)
            all_tiles = all_tiles and is_tile_array([element[1]])
            is_long = scanner.offset - start_offset > MAX_LINE_BYTES
            if all_tiles and is_long:
                raise _Malformed(_TOO_LONG)
            if not streaming and not all_tiles and (len(held) > MAX_SIDE or is_long):
                if not is_list_of_boards([value for _, value in held], reading):
                    raise _Malformed(
                        f"this is no list of boards, and as one board it is past the limit of "
                        f"{MAX_SIDE}x{MAX_SIDE} or 1 MB"
                    )
                streaming = True
            if streaming := streaming or isinstance(element[1], dict):
                yield from release()
    except _Malformed:
        if is_list_of_boards([value for _, value in held], reading):
            yield from release()
        raise
    values = [value for _, value in held]
    if is_list_of_boards(values, reading):
        yield from release()
    else:
        item = read_value(values, start_line, reading)
        if isinstance(item, Unreadable) and all_tiles and len(values) <= MAX_UNSIZED_SIDE:
            item = item._replace(error=f"{item.error}; if it is a row, put [ ] around all the rows")
        yield item


def _with_double_quotes(blocks: Iterator[bytes], name: str) -> Iterator[bytes]:
    """Python prints its lists with single ones. The first quote of the file decides."""
    for block in blocks:
        if first := _QUOTE.search(block):
            if first[1] == b"'":
                warn(f"{name}: this is not JSON; its single quotes are read as double ones")
                yield from (each.replace(b"'", b'"') for each in chain([block], blocks))
            else:
                yield from chain([block], blocks)
            return
        yield block


def read_json(
    blocks: Iterator[bytes], name: str, reading: Reading, fast: FastReader
) -> Iterator[Read]:
    scanner = _Scanner(_with_double_quotes(blocks, name), fast, Objects(name, reading))
    recovered = False
    while char := (yield from scanner.next_char()):
        line, text = scanner.line, scanner.rest_of_line() if char == "[" else ""
        try:
            if char == "[":
                yield from _array(scanner)
            elif char == "," or (char == "]" and recovered):
                scanner.advance(1)
            else:
                yield from scanner.objects.read((yield from scanner.value(MAX_JSON_DEPTH)), line)
            yield from scanner.read_fast(in_array=False)
        except _Malformed as fault:
            recovered = True
            if fault.args[0] == _UNCLOSED and scanner.starts_value_line():
                yield Unreadable(line, text, _UNCLOSED)  # one of JSON lines was cut short
                continue
            line, text = scanner.line, scanner.rest_of_line() or text
            goes_on = yield from scanner.skip_to_next_value()
            lost = ""
            if scanner.line - 1 > line:
                lost = f"; nothing is read from here to the end of line {scanner.line - 1}"
            elif char == "[":
                lost = "; the rest of the line is not read"
            yield Unreadable(line, text, f"{fault}{lost}")
            if not goes_on:
                raise InputError(f"{name}: the rest of the file is not read") from None
