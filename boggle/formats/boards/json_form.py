"""Boards in JSON or JSON lines. A top-level array of boards is read an element at a time."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from boggle.columns.texts import NO_ID, Id
from boggle.errors import BoardError, InputError, quoted
from boggle.formats.boards.fast import FastReader, learn_letters
from boggle.formats.boards.items import MOST_TEXT, REMARK, Found, Item, Read, Reading, Unreadable
from boggle.formats.boards.line import is_marked
from boggle.formats.boards.records import (
    Records,
    are_tiles,
    board_fields,
    board_in,
    is_tile,
    tell_fields,
)
from boggle.limits import MAX_JSON_DEPTH, MAX_LINE_BYTES

_GAP = re.compile(rf"(?:[\s\x1a]+|\xef\xbb\xbf|(?:#|{REMARK})[^\n]*\n)*+".encode())
_TOO_DEEP = f"this JSON is nested past the limit of {MAX_JSON_DEPTH} levels"
_TOO_LONG = "this JSON element is past the limit of 1 MB"
_MOST_HELD = 4 * MAX_LINE_BYTES  # in search of the end of an element that is too long
_LONGEST_TOKEN = 12  # an error this near the end of the text may only be a token cut in two
_decode = json.JSONDecoder().raw_decode


class _Cut(Exception):
    """The text ends in the middle of a value."""


def _is_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return not levels or any(
        _is_deeper(each, levels - 1) for each in inner if isinstance(each, dict | list)
    )


def _is_board(value: object, reading: Reading) -> bool:
    with suppress(BoardError):
        return isinstance(value, dict) or (not is_tile(value) and bool(board_in(value, reading)))
    return False


def _is_list_of_boards(value: object, reading: Reading) -> bool:
    """A square of tiles is a grid, even if each row could be a board."""
    if not isinstance(value, list) or are_tiles(value):
        return False
    is_square = all(
        isinstance(row, list) and len(row) == len(value) and are_tiles(row) for row in value
    )
    return not value or (not is_square and any(_is_board(each, reading) for each in value))


class JsonForm:
    def __init__(self, name: str, reading: Reading) -> None:
        self._name, self._reading, self._fast = name, reading, FastReader(reading)
        self._records = Records(name, reading)
        self._data, self._at, self._line = b"", 0, 1
        self._has_ended = self._in_array = self._needs_comma = False
        self._is_lines: bool | None = None  # JSON lines, by the first value
        self._key: str | None = None  # the first object decides
        self._holds_lists = False  # as in {"boards": [...]}

    def read(self, blocks: Iterator[bytes]) -> Iterator[Read]:
        return self._fast.merged_with(self._read(blocks))

    def _read(self, blocks: Iterator[bytes]) -> Iterator[Read]:
        for block in blocks:
            self._data, self._at = self._data[self._at :] + block, 0
            yield from self._values() if block else [None]
        self._data, self._has_ended = self._data + b"\n", True
        yield from self._values()
        if self._in_array:
            yield Unreadable(self._line - 1, "", "this is not valid JSON: it lacks its closing ]")

    def _values(self) -> Iterator[Read]:
        """As many as the text so far holds."""
        while True:
            if self._fast.c is not None and self._is_lines is not None and not self._needs_comma:
                key = "\n" if self._key is None or self._holds_lists else self._key
                self._at, self._line = self._fast.c.read_json(
                    self._data, self._at, self._line, key.encode(errors="replace"), self._in_array
                )
                yield from self._fast.take_if_full()
            self._move_to(self._after_gap(self._at))
            if self._at == len(self._data):
                return
            try:
                yield from self._step()
            except _Cut:
                return
            except BoardError as error:
                line, newline, _ = self._data[self._at :].partition(b"\n")
                if not newline and len(line) <= _MOST_HELD:
                    return  # until the line is whole
                yield Unreadable(self._line, line[:MOST_TEXT].decode(errors="ignore"), str(error))
                if self._in_array or not (newline and (self._is_lines or line.startswith(b'{"'))):
                    raise InputError(f"{self._name}: the rest of the file is not read") from None
                self._at += len(line)

    def _after_gap(self, at: int) -> int:
        gap = _GAP.match(self._data, at)
        return gap.end() if gap else at

    def _move_to(self, at: int) -> None:
        self._line += self._data.count(b"\n", self._at, at)
        self._at = at

    def _value_at(self, at: int) -> tuple[Any, int]:
        """With the place of its end."""
        text = self._data[at:].decode(errors="ignore")
        try:
            value, end = _decode(text)
        except RecursionError:
            raise BoardError(_TOO_DEEP) from None
        except json.JSONDecodeError as error:
            rest = text[error.pos :]
            is_cut = len(rest) < _LONGEST_TOKEN or error.msg.startswith("Unterminated")
            is_cut = "\n" not in rest and (is_cut or rest.startswith(("#", "// ", "`")))
            if is_cut and len(text) > _MOST_HELD:
                raise BoardError(_TOO_LONG) from None
            if is_cut and not self._has_ended:
                raise _Cut from None
            problem = error.msg.removesuffix(" at").removesuffix(" starting").lower()
            line = self._line + text.count("\n", 0, error.pos)
            advice = "; write a tuple's ( ) as [ ]" * rest.startswith("(")
            raise BoardError(f"this is not valid JSON: {problem} on line {line}{advice}") from None
        except ValueError:
            raise BoardError("a number in this JSON has too many digits") from None
        learn_letters(str(value) if "\\u" in text[:end] else text[:end], self._reading.spelling)
        return value, at + len(text[:end].encode())

    def _opens_list(self) -> bool:
        """Does an array of boards start here? If its first element says so, no more is read."""
        first = None
        with suppress(BoardError):
            first, _ = self._value_at(self._after_gap(self._at + 1))
        is_board = _is_board(first, self._reading)
        if is_board and not (is_marked(first) or (isinstance(first, list) and are_tiles(first))):
            return True
        try:
            return _is_list_of_boards(self._value_at(self._at)[0], self._reading)
        except BoardError:
            if is_board:
                return True
            raise

    def _step(self) -> Iterator[Item]:
        mark = self._data[self._at : self._at + 1]
        if mark == b"," or (mark == b"]" and self._in_array):
            self._at, self._needs_comma = self._at + 1, False
            self._in_array &= mark == b","
        elif self._needs_comma:
            raise BoardError("this is not valid JSON: an array lacks a comma or its closing ]")
        elif mark == b"[" and not self._in_array and self._opens_list():
            self._at, self._in_array = self._at + 1, True
            self._is_lines = bool(self._is_lines)
        else:
            value, end = self._value_at(self._at)
            line, text = self._line, self._data[self._at : end]
            self._move_to(end)
            self._needs_comma = self._in_array
            self._is_lines = line == self._line if self._is_lines is None else self._is_lines
            shown = value if isinstance(value, str) else text[:MOST_TEXT].decode(errors="ignore")
            if len(text) > MAX_LINE_BYTES:
                yield Unreadable(line, shown, _TOO_LONG)
            elif _is_deeper(value, MAX_JSON_DEPTH - self._in_array):
                yield Unreadable(line, shown, _TOO_DEEP)
            else:
                yield from self._items(value, line, shown)

    def _choose_key(self, first: dict[str, Any]) -> None:
        keys, asked = list(first), self._reading.column
        if len(places := board_fields(keys, asked)) == 1:
            self._key = key = keys[places[0]]
            tell_fields(self._name, "key", [key], self._reading)
            self._holds_lists = key.lower() == "boards" or (
                key.lower() != "board" and _is_list_of_boards(first[key], self._reading)
            )
        elif asked is not None:
            known = quoted(", ".join(keys), 100)
            raise InputError(f"{self._name}: --column: no key {quoted(asked)} is among {known}")

    def _items(self, value: Any, line: int, text: str) -> Iterator[Item]:
        if isinstance(value, dict) and self._key is None:
            self._choose_key(value)
        if self._holds_lists and isinstance(value, dict) and type(value.get(self._key)) is list:
            shared = {key: field for key, field in value.items() if key.lower() != "id"}
            for each in value[self._key]:
                record = each if isinstance(each, dict) else shared | {self._key: each}
                yield self._item(record, None if record is each else self._key, line, str(each))
        else:
            yield self._item(value, self._key, line, text)

    def _item(self, value: Any, key: str | None, line: int, text: str) -> Item:
        try:
            if not isinstance(value, dict):
                return Found(board_in(value, self._reading), line)
            keys = list(value)
            places = [keys.index(key)] if key in value else board_fields(keys, key)
            if not places:
                raise BoardError(
                    f"this object has no key {quoted(key or 'board')}; name one of "
                    f"{quoted(', '.join(keys), 100)} with --column"
                )
            board = self._records.board([value[keys[at]] for at in places], value.items(), line)
            ids = ["id"] if "id" in value else [key for key in keys if key.lower() == "id"]
            return Found(board, line, Id.of(value[ids[0]]) if ids else NO_ID)
        except BoardError as error:
            return Unreadable(line, text, str(error))
        except ValueError:
            return Unreadable(line, text, "the id is not a finite number; write it as a string")
