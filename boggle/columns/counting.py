"""Counting in columns."""

from array import array
from collections import Counter
from collections.abc import Mapping
from itertools import compress

from boggle import native


def count_values(column: memoryview) -> Mapping[int, int]:
    """How often each 64-bit number occurs."""
    return native.extension.count_values(column) if native.BUILT else Counter(column)


def places_within(column: memoryview, least: int, most: int, first: int) -> list[int]:
    """Where its numbers are from `least` to `most`, counted from `first`. None is negative."""
    if native.BUILT:
        return native.extension.places_within(column, least, most, first)[0].tolist()
    return [place for place, value in enumerate(column, first) if least <= value <= most]


def total(column: memoryview) -> int:
    return native.extension.total(column) if native.BUILT else sum(column)


class WordCounts:
    """How often each word was met, by its number."""

    def __init__(self) -> None:
        self._counts = array("q")

    def _widen(self, room: int) -> None:
        if room > len(self._counts):
            self._counts.frombytes(bytes(self._counts.itemsize * (room - len(self._counts))))

    def add(self, numbers: memoryview, room: int) -> None:
        """Every number is below `room`."""
        self._widen(room)
        if native.BUILT:
            native.extension.count_words(self._counts, numbers)
            return
        for number in numbers:
            self._counts[number] += 1

    def add_counts(self, counts: memoryview) -> None:
        """A 64-bit count for each number."""
        self._widen(len(counts))
        if native.BUILT:
            native.extension.add_counts(self._counts, counts)
            return
        for number in compress(range(len(counts)), counts):
            self._counts[number] += counts[number]

    def merge(self, other: "WordCounts") -> None:
        self.add_counts(memoryview(other._counts))

    def met(self) -> tuple["array[int]", list[int]]:
        """The numbers that were met at all, and how often each was."""
        counts = self._counts.tolist()
        return array("I", compress(range(len(counts)), counts)), list(filter(None, counts))
