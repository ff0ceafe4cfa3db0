"""A board: tiles in rows, which of them touch, and the paths that spell a word."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import Literal, NamedTuple, Self

from boggle.errors import BoardError, OptionError, counted, quoted
from boggle.limits import MAX_SIDE, MAX_STEPS, TOO_COSTLY
from boggle.rules.tiles import BONUSES, Tile, read_tile, split_tokens

Path = tuple[int, ...]  # cells, numbered row by row
Neighbours = Literal["all", "sides"]  # the cells that touch: all eight, or those along a side
SizeLike = str | tuple[int, int]


def _is_pair(size: object) -> bool:
    return isinstance(size, tuple | list) or getattr(size, "ndim", None) == 1  # or numpy's


class Size(NamedTuple):
    rows: int
    columns: int

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    @classmethod
    def of(cls, size: SizeLike) -> Self:
        """A size given as an option: "4x5" or (4, 5)."""
        text = "x".join(map(str, size)) if _is_pair(size) else str(size)
        match = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", text)
        if not match:
            raise OptionError(f"--size is rows x columns, such as 4x5, not {quoted(text)}")
        try:
            return cls(int(match[1]), int(match[2])).checked()
        except BoardError as error:
            raise OptionError(f"--size: {error}") from None

    def checked(self) -> Self:
        if max(self) > MAX_SIDE:
            raise BoardError(f"the size {self} is past the limit of {MAX_SIDE}x{MAX_SIDE}")
        if min(self) < 1:
            raise BoardError(f"the size {self} has no tiles")
        return self


@lru_cache(maxsize=8)
def neighbours(size: Size, which: Neighbours) -> tuple[tuple[int, ...], ...]:
    """For each cell, the cells that touch it, in reading order."""
    return tuple(
        tuple(
            near_row * size.columns + near_column
            for near_row in range(max(row - 1, 0), min(row + 2, size.rows))
            for near_column in range(max(column - 1, 0), min(column + 2, size.columns))
            if 0 < abs(near_row - row) + abs(near_column - column) <= (2 if which == "all" else 1)
        )
        for row in range(size.rows)
        for column in range(size.columns)
    )


@lru_cache(maxsize=8)
def turns(size: Size) -> tuple[tuple[int, ...], ...]:
    """For each rotation or reflection that keeps the shape, the cell that comes to each place."""
    rows = [
        tuple(range(start, start + size.columns)) for start in range(0, size.cells, size.columns)
    ]
    grids = [rows, list(zip(*rows, strict=True))] if size.rows == size.columns else [rows]
    return tuple(
        tuple(cell for row in grid[::down] for cell in row[::across])
        for grid in grids
        for down in (1, -1)
        for across in (1, -1)
    )


class Board(NamedTuple):
    size: Size
    tiles: tuple[Tile, ...]

    @classmethod
    def from_rows(cls, rows: Sequence[Sequence[Tile]]) -> Self:
        size = Size(len(rows), len(rows[0]) if rows else 0).checked()
        for number, row in enumerate(rows, 1):
            if len(row) != size.columns:
                found = counted(len(row), "tile")
                has_bonus = any(tile.letters in BONUSES for each in rows for tile in each)
                advice = "; a bonus goes with its letter, as in (h:tw)" * has_bonus
                raise BoardError(f"row {number} has {found}; row 1 has {size.columns}{advice}")
        return cls(size, tuple(tile for row in rows for tile in row))

    @classmethod
    def from_canonical(cls, text: str) -> Self:
        rows = text.removesuffix("/").split("/")
        return cls.from_rows([[read_tile(token) for token in split_tokens(row)] for row in rows])

    @property
    def rows(self) -> list[tuple[Tile, ...]]:
        width = self.size.columns
        return [self.tiles[start : start + width] for start in range(0, len(self.tiles), width)]

    def __str__(self) -> str:
        """The canonical form."""
        text = "/".join("".join(map(str, row)) for row in self.rows)
        return text + "/" if self.size.rows == 1 else text

    def rotated(self) -> Self:
        """A quarter turn clockwise."""
        return self.from_rows(list(zip(*reversed(self.rows), strict=True)))

    def first_of_its_turns(self) -> str:
        """The canonical form that sorts first, among its rotations and reflections."""
        return min(
            str(Board(self.size, tuple(self.tiles[cell] for cell in turn)))
            for turn in turns(self.size)
        )

    @property
    def has_special_tiles(self) -> bool:
        return any(tile.is_special for tile in self.tiles)

    def ways_to_spell(self, word: str, which: Neighbours) -> Iterator[tuple[Path, tuple[str, ...]]]:
        """Every path that spells `word`, with the part that each of its tiles spells."""
        touching, steps = neighbours(self.size, which), count(1)

        def extend(path: Path, parts: tuple[str, ...]) -> Iterator[tuple[Path, tuple[str, ...]]]:
            if (spelled := sum(map(len, parts))) == len(word):
                yield path, parts
                return
            for cell in touching[path[-1]] if path else range(len(self.tiles)):
                if next(steps) > MAX_STEPS:
                    raise BoardError(TOO_COSTLY)
                for part in self.tiles[cell].parts_of(word, spelled) if cell not in path else ():
                    yield from extend((*path, cell), (*parts, part))

        return extend((), ())

    def paths(self, word: str, which: Neighbours) -> Iterator[Path]:
        return (path for path, _ in self.ways_to_spell(word, which))
