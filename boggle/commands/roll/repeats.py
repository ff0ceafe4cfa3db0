"""Tells a new board from one that came before, be it turned, mirrored or with other bonuses."""

import re
from array import array
from collections.abc import Sequence
from typing import Any

from boggle.rules.board import Size, turns
from boggle.rules.tiles import read_tile

_FIRST_STAND_IN = 0xF0000  # of private use, so no letter


def _codes(text: str, encoding: str) -> Any:
    """One for each character. A bytearray is the faster."""
    data = text.encode(encoding)
    return bytearray(data) if encoding == "ascii" else array("I", data)


class Repeats:
    """It holds a string for each board: about 100 bytes, and one for each tile."""

    def __init__(self, size: Size) -> None:
        self._size = size
        # As places in a board's text, where a mark ends each row.
        self._turns = [[cell + cell // size.columns for cell in turn] for turn in turns(size)]
        self._stand_ins: dict[str, str] = {}
        self._seen: set[str] = set()

    def _stand_in(self, token: re.Match[str]) -> str:
        bare = str(read_tile(token[0])._replace(letter_bonus=1, word_bonus=1, is_in_full=False))
        if len(bare) == 1:
            return bare
        return self._stand_ins.setdefault(bare, chr(_FIRST_STAND_IN + len(self._stand_ins)))

    def keys(self, boards: Sequence[str]) -> list[str]:
        """The least of each canonical board's turns. A cell is moved in all the boards at once."""
        if not boards:
            return []
        end = "/" if self._size.rows > 1 else ""
        text = re.sub(r"\([^)]*\)", self._stand_in, end.join([*boards, ""]))
        encoding = "ascii" if text.isascii() else "utf-32-le"
        codes, ends = _codes(text, encoding), "\n" * (len(boards) * (self._size.cells + 1))
        width, turned = len(text) // len(boards), _codes(ends, encoding)
        columns = [codes[place::width] for place in range(width)]
        ways = []
        for turn in self._turns:
            for cell, place in enumerate(turn):
                turned[cell :: self._size.cells + 1] = columns[place]
            ways.append(str(turned, encoding).split("\n")[:-1])
        return list(map(min, *ways))

    def add(self, keys: Sequence[str]) -> bool:
        """Remembers the boards if every one is new, and else none."""
        different = set(keys)
        if are_new := len(different) == len(keys) and self._seen.isdisjoint(different):
            self._seen |= different
        return are_new
