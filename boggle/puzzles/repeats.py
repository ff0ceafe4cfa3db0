"""Tells a new board from one that came before, be it turned or mirrored."""

import re
from array import array
from collections.abc import Iterator, Sequence

from boggle.rules.board import Size

_FIRST_STAND_IN = 0xF0000  # of private use, so no letter


def _turns(size: Size) -> list[list[int]]:
    """For each turn or reflection that keeps the shape, where each cell's tile comes from."""
    width = size.columns + 1  # a row's text ends in a mark
    rows = [[row * width + column for column in range(size.columns)] for row in range(size.rows)]
    grids = [rows, [list(column) for column in zip(*rows, strict=True)]]
    return [
        [place for row in grid[::down] for place in row[::across]]
        for grid in grids[: 1 + (size.rows == size.columns)]
        for down in (1, -1)
        for across in (1, -1)
    ]


class Repeats:
    """It holds a string for each board: about 100 bytes, and one for each tile."""

    def __init__(self, size: Size) -> None:
        self._size, self._turns = size, _turns(size)
        self._stand_ins: dict[str, str] = {}
        self._seen: set[str] = set()

    def _stand_in(self, token: re.Match[str]) -> str:
        return self._stand_ins.setdefault(token[0], chr(_FIRST_STAND_IN + len(self._stand_ins)))

    def _keys(self, boards: Sequence[str]) -> Iterator[str]:
        """The least of each board's turns. One cell is moved in all the boards at once."""
        end = "/" if self._size.rows > 1 else ""
        text = re.sub(r"\([^)]*\)", self._stand_in, end.join([*boards, ""]))
        codes = array("I", text.encode("utf-32-le"))
        width, cells = len(codes) // len(boards), self._size.cells
        columns = [codes[place::width] for place in range(width)]
        turned = array("I", "\n".encode("utf-32-le")) * (len(boards) * (cells + 1))
        ways = []
        for turn in self._turns:
            for cell, place in enumerate(turn):
                turned[cell :: cells + 1] = columns[place]
            ways.append(str(turned, "utf-32-le").splitlines())
        return map(min, *ways)

    def are_new(self, boards: Sequence[str]) -> Iterator[bool]:
        """Of canonical boards. Each is remembered only when its answer is taken."""
        for key in self._keys(boards) if boards else ():
            is_new = key not in self._seen
            self._seen.add(key)
            yield is_new
