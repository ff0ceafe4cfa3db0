"""How often each value of a figure occurred. It merges, and its size follows the values' range."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple, Self

Counts = Mapping[int, int]  # how often each value occurred

FIGURES = ("mean", "min", "p50", "p90", "p99", "max")
_MOST_TIMES = 20_000  # distinct ones, before they are rounded


class Bin(NamedTuple):
    low: float
    high: float | None  # not included; None for a last bin that holds the tail
    boards: int


class Distribution:
    """Of whole numbers, all exact."""

    def __init__(self) -> None:
        self._counts: Counter[int] = Counter()

    def __bool__(self) -> bool:
        return bool(self._counts)

    def add(self, counts: Counts) -> None:
        self._counts.update(counts)

    def merge(self, other: Self) -> None:
        self._counts.update(other._counts)

    def _shown(self, value: float) -> float:
        return value

    def _percentiles(self, *percents: int) -> list[int]:
        """By nearest rank: the least value that so many percent are at or below."""
        values = sorted(self._counts)
        below = list(accumulate(map(self._counts.__getitem__, values)))
        return [values[bisect_left(below, -(-below[-1] * each // 100))] for each in percents]

    def figures(self) -> dict[str, float | None]:
        if not self:
            return dict.fromkeys(FIGURES)
        mean = sum(value * count for value, count in self._counts.items()) / self._counts.total()
        values = [mean, *self._percentiles(0, 50, 90, 99, 100)]
        return dict(zip(FIGURES, map(self._shown, values), strict=True))

    def bins(self, most: int) -> list[Bin]:
        """Of a round width. A long tail would squeeze the rest, so it goes into the last."""
        least, usual = self._percentiles(0, 99)
        widths = (step * 10**power for power in range(30) for step in (1, 2, 5))
        width = next(each for each in widths if usual // each - least // each < most - 1)
        tail = usual // width + 1
        boards: Counter[int] = Counter()
        for value, count in self._counts.items():
            boards[min(value // width, tail)] += count
        return [
            Bin(
                self._shown(n * width),
                None if n == tail else self._shown((n + 1) * width),
                boards[n],
            )
            for n in range(min(boards), max(boards) + 1)
        ]


class Times(Distribution):
    """Of nanoseconds, shown as microseconds. Past 20,000 distinct values they are rounded to
    three digits, all but the least and the greatest, so that memory stays flat.
    """

    def add(self, counts: Counts) -> None:
        super().add(counts)
        self._round_if_many()

    def merge(self, other: Self) -> None:
        super().merge(other)
        self._round_if_many()

    def _round_if_many(self) -> None:
        if len(self._counts) <= _MOST_TIMES:
            return
        least, most = min(self._counts), max(self._counts)
        exact, self._counts = self._counts, Counter()
        for value, count in exact.items():
            rounded = min(max(round(value, 2 - int(math.log10(value or 1))), least), most)
            self._counts[value if value in (least, most) else rounded] += count

    def _shown(self, value: float) -> float:
        return round(value / 1000, 3)
