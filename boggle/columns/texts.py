"""Columns of text: plain strings, and the ids that users give their boards."""

from array import array
from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import accumulate, pairwise
from typing import NamedTuple, Self

from boggle import native


def starts_of(lengths: Iterable[int]) -> memoryview:
    """A column that cuts another into items: item i runs from start i up to start i + 1."""
    return memoryview(array("i", accumulate(lengths, initial=0)))


class Texts(NamedTuple):
    starts: memoryview
    data: memoryview  # UTF-8

    @classmethod
    def of(cls, texts: Iterable[str]) -> Self:
        encoded = list(map(str.encode, texts))
        return cls(starts_of(map(len, encoded)), memoryview(b"".join(encoded)))

    def at(self, place: int) -> str:
        return str(self.data[self.starts[place] : self.starts[place + 1]], "utf-8")

    def strings(self) -> list[str]:
        if native.BUILT:
            return native.extension.split_text(self.starts, self.data)
        return [str(self.data[start:end], "utf-8") for start, end in pairwise(self.starts)]


class IdKind(IntEnum):
    """boggle/native/lib/boggle.h has the same numbers."""

    NONE = 0
    NULL = 1  # given, as JSON's null
    TEXT = 2
    JSON = 3  # a value of any other type, which only JSON can spell


class Id(NamedTuple):
    kind: IdKind = IdKind.NONE
    text: str = ""

    @classmethod
    def of(cls, value: object) -> Self:
        """Raises ValueError for a number that JSON lacks."""
        if value is None:
            return cls(IdKind.NULL)
        if isinstance(value, str) and value.encode(errors="replace").decode() == value:
            return cls(IdKind.TEXT, value)
        import json

        return cls(IdKind.JSON, json.dumps(value, separators=(",", ":"), allow_nan=False))


NO_ID = Id()


class Ids(NamedTuple):
    texts: Texts
    kinds: memoryview  # a byte each

    @classmethod
    def of(cls, ids: Sequence[Id]) -> Self:
        return cls(
            Texts.of(each.text for each in ids), memoryview(bytes(each.kind for each in ids))
        )

    @classmethod
    def repeated(cls, one: Id, count: int) -> Self:
        data = one.text.encode()
        starts = range(0, len(data) * (count + 1), len(data)) if data else bytes(4 * (count + 1))
        texts = Texts(memoryview(array("i", starts)), memoryview(data * count))
        return cls(texts, memoryview(bytes([one.kind]) * count))

    def at(self, place: int) -> Id:
        return Id(IdKind(self.kinds[place]), self.texts.at(place))

    def part(self, start: int, stop: int) -> "Ids":
        texts = Texts(self.texts.starts[start : stop + 1], self.texts.data)
        return Ids(texts, self.kinds[start:stop])
