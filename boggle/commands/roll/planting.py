"""The ways that a seed first lays planted words on an empty board; the dice fill the other cells.

They must never change: users keep seeds. Once they repeat a board, weaving.py takes over.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple, Self

from boggle.limits import MAX_SEED
from boggle.rules.board import Neighbours, Size, neighbours
from boggle.rules.games import Game
from boggle.rules.rolling import Stream

Layout = dict[int, str]

_MOST_LAYOUTS = 509  # a prime, so that no stride through the boards meets only a few
_MOST_LAYOUT_CELLS = 1 << 18
_STEPS_IN_ALL = 100_000
_STEPS_AN_ATTEMPT = 400


class Tray(NamedTuple):
    """An empty board, and how a game lets a word lie on it."""

    size: Size
    neighbours: Neighbours
    has_qu: bool

    @classmethod
    def of(cls, game: Game, size: Size) -> Self:
        # Seeds of hunt gave a Qu tile before that game had its plain Q, and seeds never change.
        return cls(size, game.neighbours, game.q != "q" or game.name == "hunt")

    def tiles_of(self, word: str) -> list[str]:
        return re.findall("qu|.", word) if self.has_qu else list(word)


def most_layouts(size: Size) -> int:
    return max(min(_MOST_LAYOUTS, _MOST_LAYOUT_CELLS // size.cells), 1)


class _Planter:
    def __init__(self, words: Sequence[str], tray: Tray, seed: int) -> None:
        self._words = [tray.tiles_of(word) for word in sorted(words, key=len, reverse=True)]
        self._size, self._touching = tray.size, neighbours(tray.size, tray.neighbours)
        self._chance = Stream(seed, MAX_SEED + 1)  # no board has that number
        self._is_tight = sum(map(len, self._words)) > 0.6 * tray.size.cells
        self.steps = 0

    def _in_order(self, cells: Sequence[int], layout: Layout) -> list[int]:
        """At random; but where room is short, shared tiles first and then hemmed-in cells."""

        def rank(cell: int) -> tuple[bool, int]:
            free = sum(near not in layout for near in self._touching[cell])
            return cell not in layout, free + self._chance.below(3)

        shuffled = sorted(cells, key=lambda _: self._chance.bits())
        return sorted(shuffled, key=rank) if self._is_tight else shuffled

    def _lay(self, layout: Layout, word: int, path: tuple[int, ...], give_up_at: int) -> bool:
        if len(path) == len(self._words[word]):
            return True
        tile = self._words[word][len(path)]
        cells = self._touching[path[-1]] if path else range(self._size.cells)
        fitting = [cell for cell in cells if cell not in path and layout.get(cell, tile) == tile]
        self.steps += 1 + len(cells) // 50
        for cell in self._in_order(fitting, layout):
            was_free = cell not in layout
            layout[cell] = tile
            if self._lay(layout, word, (*path, cell), give_up_at):
                return True
            if was_free:
                del layout[cell]
            if self.steps > give_up_at:
                break
        return False

    def attempt(self) -> Layout | None:
        layout: Layout = {}
        words = range(len(self._words))
        laid = all(self._lay(layout, word, (), self.steps + _STEPS_AN_ATTEMPT) for word in words)
        return layout if laid else None


def first_layouts(words: Sequence[str], tray: Tray, seed: int) -> list[Layout]:
    """Words may cross and share tiles. Where room is short there are few layouts, or none."""
    planter, layouts = _Planter(words, tray, seed), list[Layout]()
    while len(layouts) < most_layouts(tray.size) and planter.steps < _STEPS_IN_ALL:
        if layout := planter.attempt():
            layouts.append(layout)
    return layouts
