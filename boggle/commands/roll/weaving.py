"""Lays words on a board in a new way each time, even where they fill it.

First the words are tied into a knot: it is settled which letters share a tile, and so which tiles
must touch. Then the tiles are given cells, the most tied first, so that a dead end shows early.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from boggle.commands.roll.planting import Layout, Tray
from boggle.rules.board import neighbours

_SPARE_STEPS = 150  # of an attempt, beyond three for each tile
_MOST_OPENINGS = 40  # cells tried for a tile that is tied to none that lies


def tiles_needed(words: Sequence[str], tray: Tray) -> int:
    """If the words shared every tile that they could."""
    needed: Counter[str] = Counter()
    for word in words:
        needed |= Counter(tray.tiles_of(word))
    return needed.total()


def _most_tied_first(ties: Sequence[set[int]]) -> list[int]:
    order: dict[int, None] = {}
    waiting = sorted((0, -len(tied), tile) for tile, tied in enumerate(ties))
    while waiting:
        if (tile := heappop(waiting)[2]) not in order:
            order[tile] = None
            for other in ties[tile].difference(order):
                laid = sum(each in order for each in ties[other])
                heappush(waiting, (-laid, -len(ties[other]), other))
    return list(order)


class Weaver:
    def __init__(self, words: Sequence[str], tray: Tray, seed: int) -> None:
        self._words = [tray.tiles_of(word) for word in words]
        self._size, self._touching = tray.size, neighbours(tray.size, tray.neighbours)
        self._chance = random.Random(seed).random  # the one method that no Python will change
        self._may_share = sum(map(len, self._words)) - tiles_needed(words, tray)
        self._must_share = sum(map(len, self._words)) - tray.size.cells

    def _knot(self) -> tuple[list[str], list[set[int]]]:
        """The tiles, and for each those that it must touch."""
        least = max(self._must_share, 0)
        left = self._may_share
        shares = least + int(self._chance() ** 2 * (left - least + 1))
        tiles: list[str] = []
        ties: list[set[int]] = []
        showing: defaultdict[str, list[int]] = defaultdict(list)
        most: Counter[str] = Counter()  # in any word so far
        for word in sorted(self._words, key=lambda _: self._chance()):
            path: list[int] = []
            for place, letters in enumerate(word):
                tile = len(tiles)
                if word[:place].count(letters) < most[letters]:
                    if self._chance() * left < shares:
                        others = [each for each in showing[letters] if each not in path]
                        tile, shares = others[int(self._chance() * len(others))], shares - 1
                    left -= 1
                if tile == len(tiles):
                    tiles.append(letters)
                    ties.append(set())
                    showing[letters].append(tile)
                if path:
                    ties[tile].add(path[-1])
                    ties[path[-1]].add(tile)
                path.append(tile)
            most |= Counter(word)
        return tiles, ties

    def _places(self, tied: set[int], cell_of: dict[int, int], taken: set[int]) -> Iterator[int]:
        """Free cells that touch the tied tiles that lie, and have room for the others."""
        touching, cells = self._touching, self._size.cells
        beside = sorted(cell_of[tile] for tile in tied if tile in cell_of)
        if beside:
            free = [cell for cell in touching[beside[0]] if cell not in taken]
        elif cells > 2 * _MOST_OPENINGS:
            free = [int(self._chance() * cells) for _ in range(_MOST_OPENINGS)]
        else:
            free = list(range(cells))
        for other in beside[1:]:
            free = [cell for cell in free if other in touching[cell]]
        pull = 0.25 * (len(taken) * 3 > cells)  # to hemmed-in cells, which else are cut off
        ranked = []
        for cell in free:
            room = len(touching[cell]) - len(taken.intersection(touching[cell]))
            if cell not in taken and room >= len(tied) - len(beside):
                ranked.append((self._chance() + pull * room, cell))
        return (cell for _, cell in sorted(ranked))

    def _attempt(self) -> Layout | None:
        tiles, ties = self._knot()
        order = _most_tied_first(ties)
        cell_of: dict[int, int] = {}
        taken: set[int] = set()
        choices = [self._places(ties[order[0]], cell_of, taken)]
        for _ in range(3 * len(tiles) + _SPARE_STEPS):
            if (cell := next(choices[-1], None)) is None:
                choices.pop()
                if not choices:
                    break
                taken.remove(cell_of.popitem()[1])
                continue
            cell_of[order[len(cell_of)]] = cell
            taken.add(cell)
            if len(cell_of) == len(tiles):
                return {cell: tiles[tile] for tile, cell in cell_of.items()}
            choices.append(self._places(ties[order[len(cell_of)]], cell_of, taken))
        return None

    def layouts(self, wanted: int, attempts: int) -> list[Layout]:
        """Different ones at each call; fewer than wanted if so many attempts fail."""
        found: list[Layout] = []
        while len(found) < wanted and attempts and self._must_share <= self._may_share:
            if layout := self._attempt():
                found.append(layout)
            else:
                attempts -= 1
        return found
