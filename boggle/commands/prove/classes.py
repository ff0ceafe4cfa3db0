"""The classes that all boards of a size fall into: each gives every cell a range of letters.

A cell's neighbours count here only as a guide to speed, so the classes serve under any rule.
"""

import hashlib
from functools import cache
from math import prod
from typing import NamedTuple

import numpy

from boggle.commands.prove.words import Words
from boggle.rules.board import Size, neighbours, turns

_MOST_LETTERS = 31  # in a cell's range, for the C
_SHUFFLE = 0x9E3779B1  # odd, so multiplying by it mixes numbers of 32 bits and merges none


class Class(NamedTuple):
    ranges: tuple[range, ...]  # in reading order
    # Pairs of cells, of which the first never has the later letter. That leaves out turned copies.
    in_order: frozenset[tuple[int, int]] = frozenset()


@cache
def fixing_order(size: Size) -> tuple[int, ...]:
    """The cells with most neighbours go first, and of those the ones on the long middle line."""

    def rank(cell: int) -> tuple[int, int]:
        row, column = divmod(cell, size.columns)
        across = (
            2 * row + 1 - size.rows if size.rows <= size.columns else 2 * column + 1 - size.columns
        )
        return -len(neighbours(size, "all")[cell]), abs(across)

    return tuple(sorted(range(size.cells), key=rank))


def _ranges(groups: list[range], touching: int, cells: int) -> list[range]:
    """Coarse classes lay each word fewer times, and fine ones have lower bounds and smaller trees.
    These are the quickest that were found for English."""
    if touching == 8 or (touching > 3 and not 9 < cells <= 12):
        return groups
    apart = groups[: 0 if touching <= 3 and cells <= 9 else 1]
    return [each for each in (*apart, range(sum(map(len, apart)), groups[-1].stop)) if each]


class Classes:
    """One of each set of classes that turn or mirror into each other, in a mixed order, so that
    any stretch of them is a fair sample."""

    def __init__(self, words: Words, size: Size) -> None:
        self._words, self._size = words, size
        self._ranges = [
            _ranges(words.groups, len(near), size.cells) for near in neighbours(size, "all")
        ]
        counts = list(map(len, self._ranges))
        self._weights = [prod(counts[:cell]) for cell in range(size.cells)]
        numbers = numpy.arange(prod(counts), dtype="u4")
        for turn in turns(size):
            turned = numpy.zeros_like(numbers)
            for weight, cell in zip(self._weights, turn, strict=True):
                turned += numbers // self._weights[cell] % counts[cell] * weight
            numbers = numbers[numbers <= turned]
        self._numbers = numbers[numpy.argsort(numbers * numpy.uint32(_SHUFFLE))]

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, place: int) -> Class:
        number = int(self._numbers[place])
        by_cell = zip(self._ranges, self._weights, strict=True)
        own = tuple(ranges[number // weight % len(ranges)] for ranges, weight in by_cell)
        # A turn that leaves the class as it is makes copies of its boards. The one that sorts first
        # has no later letter in the first cell that the turn moves than in that cell's partner.
        same = [turn for turn in turns(self._size) if own == tuple(own[cell] for cell in turn)]
        moved = (
            [(cell, turn[cell]) for cell in fixing_order(self._size) if turn[cell] != cell]
            for turn in same
        )
        return Class(own, frozenset(pairs[0] for pairs in moved if pairs))

    @property
    def digest(self) -> str:
        """A count of closed classes means the same boards only under the same digest."""
        shapes = repr((self._words.letters, self._ranges)).encode()
        return hashlib.sha256(shapes + self._numbers.astype("<u4").tobytes()).hexdigest()[:16]

    def shares(self) -> list[float]:
        """How much of the list's letters each class's cells take in: a rough guide to its work."""
        shares = numpy.ones(len(self))
        for ranges, weight in zip(self._ranges, self._weights, strict=True):
            own = numpy.array([share_of(self._words, each) for each in ranges])
            shares *= own[self._numbers // weight % len(ranges)]
        return list((shares / shares.sum()).tolist())


def share_of(words: Words, letters: range) -> float:
    return sum(words.shares[letters.start : letters.stop])


def halves(words: Words, size: Size, whole: Class) -> tuple[Class, Class]:
    """Splits the cell that most keys pass through, so that its letters' shares are about even."""

    def need(cell: int) -> tuple[bool, bool, float]:
        letters = whole.ranges[cell]
        busy = share_of(words, letters) * (len(neighbours(size, "all")[cell]) + 1)
        return len(letters) > _MOST_LETTERS, len(letters) > 1, busy

    cell = max(range(size.cells), key=need)
    letters, half = whole.ranges[cell], share_of(words, whole.ranges[cell]) / 2
    cuts = [group.start for group in words.groups if group.start in letters[1:]] or letters[1:]
    cut = min(cuts, key=lambda cut: abs(share_of(words, range(letters.start, cut)) - half))
    before, after = whole.ranges[:cell], whole.ranges[cell + 1 :]
    return (
        whole._replace(ranges=(*before, range(letters.start, cut), *after)),
        whole._replace(ranges=(*before, range(cut, letters.stop), *after)),
    )
