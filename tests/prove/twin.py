"""The proof in plain Python, to check by eye. The tests hold the C to it.

A class of boards gives each cell a set of tiles. A key is one way to lay a word on the class: the
tile that it needs in each cell, or None. A board *has* a key if it shows all the key's tiles.

Why the bound is sound. Each word on a board has a key that the board has, so the board scores at
most the points of the keys that it has. In the first cell the board shows one tile. So of the keys
it can have only those that do not use the cell, and those that need that tile; and whichever tile
it is, it does no better than the best one. The same holds for each part, from the next cell on.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence

from boggle.rules.board import Board, Size, neighbours
from boggle.rules.tiles import Tile

Key = tuple[Tile | None, ...]
Keys = list[tuple[Key, int]]  # each with its word's points
Class = Sequence[Collection[Tile]]


def keys_of(size: Size, tiles: Class, points: Mapping[str, int]) -> Keys:
    def lay(rest: str, key: Key, cells: Sequence[int]) -> Iterator[Key]:
        if not rest:
            yield key
        for cell in cells:
            for tile in tiles[cell]:
                if key[cell] is None and rest.startswith(tile.letters):
                    laid = (*key[:cell], tile, *key[cell + 1 :])
                    yield from lay(rest[len(tile.letters) :], laid, neighbours(size, "all")[cell])

    empty, anywhere = (None,) * size.cells, range(size.cells)
    return [(key, points[word]) for word in points for key in set(lay(word, empty, anywhere))]


def _needing(keys: Keys, *first: Tile | None) -> Keys:
    """Those that have one of these in the first cell, without that cell."""
    return [(key[1:], points) for key, points in keys if key[0] in first]


def bound(keys: Keys) -> int:
    if all(key == () for key, _ in keys):  # no cell is left, or no key
        return sum(points for _, points in keys)
    tiles = {key[0] for key, _ in keys} - {None}
    best = max((bound(_needing(keys, tile)) for tile in tiles), default=0)
    return bound(_needing(keys, None)) + best


def boards_reaching(size: Size, tiles: Class, points: Mapping[str, int], least: int) -> set[Board]:
    """Fixing a cell joins the two parts of its keys, which can only lower the bound."""

    def branch(fixed: tuple[Tile, ...], keys: Keys) -> Iterator[Board]:
        if bound(keys) < least:
            return
        if len(fixed) == size.cells:
            yield Board(size, fixed)
            return
        for tile in tiles[len(fixed)]:
            yield from branch((*fixed, tile), _needing(keys, None, tile))

    def score(board: Board) -> int:  # the bound counts a word again if it lies on other cells too
        return sum(points[word] for word in points if next(board.paths(word, "all"), None))

    return {board for board in branch((), keys_of(size, tiles, points)) if score(board) >= least}
