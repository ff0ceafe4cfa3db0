"""Counting in columns."""

from array import array
from collections import Counter
from collections.abc import Mapping
from itertools import compress

from boggle import native


def count_values(column: memoryview) -> Mapping[int, int]:
    """How often each 64-bit number occurs."""
    return native.extension.count_values(column) if native.BUILT else Counter(column)


def total(column: memoryview) -> int:
    return native.extension.total(column) if native.BUILT else sum(column)


class WordCounts:
    """How often each word was met, by its number."""

    def __init__(self) -> None:
        self._counts = array("q")

    def _widen(self, room: int) -> None:
        self._counts.frombytes(bytes(self._counts.itemsize * max(room - len(self._counts), 0)))

    def add(self, numbers: memoryview, room: int) -> None:
        """Every number is below `room`."""
        self._widen(room)
        if native.BUILT:
            native.extension.count_words(self._counts, numbers)
            return
        for number in numbers:
            self._counts[number] += 1

    def merge(self, other: "WordCounts") -> None:
        self._widen(len(other._counts))
        if native.BUILT:
            native.extension.add_counts(self._counts, other._counts)
            return
        for number, count in zip(*other.met(), strict=True):
            self._counts[number] += count

    def met(self) -> tuple["array[int]", list[int]]:
        """The numbers that were met at all, and how often each was."""
        counts = self._counts.tolist()
        return array("I", compress(range(len(counts)), counts)), list(filter(None, counts))
