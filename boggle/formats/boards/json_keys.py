"""Which key of a file's JSON objects holds the board. The first object decides."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from boggle.errors import InputError, quoted, warn
from boggle.formats.boards.items import Found, Item, Reading
from boggle.formats.boards.json_values import field_of, is_list_of_boards, read_value
from boggle.formats.boards.shapes import Shapes, with_shape
from boggle.formats.boards.tables import BOARD_NAMES


def _holds_list(value: object, reading: Reading) -> bool:
    return isinstance(value, list) and bool(value) and is_list_of_boards(value, reading)


def _holds_boards(value: object, reading: Reading) -> bool:
    if isinstance(value, list) and _holds_list(value, reading):
        value = value[0]
    return isinstance(read_value(value, 0, reading), Found)


class Objects:
    def __init__(self, name: str, reading: Reading) -> None:
        self._name, self.reading = name, reading
        self._shapes = Shapes(name)
        self._is_decided = self._wraps_lists = False
        # As the file spells it; until it is known, one that the C never takes.
        self.fast_key = b"\n"

    def _decide(self, first: dict[str, Any]) -> None:
        readings = {self.reading, with_shape(first.items(), self.reading)}
        key = field_of(first, self.reading.column or "board")
        if key is None and self.reading.column is not None:
            keys = quoted(", ".join(first), 100)
            raise InputError(
                f"{self._name}: --column: no key {quoted(self.reading.column)} is among {keys}"
            )
        if key is None:
            likely = [
                each
                for each in first
                if each.lower() != "id" and any(_holds_boards(first[each], way) for way in readings)
            ]
            named = [each for name in BOARD_NAMES for each in likely if each.lower() == name]
            if len(likely := named[:1] or likely) > 1:
                keys = quoted(", ".join(likely), 100)
                raise InputError(
                    f"{self._name}: the keys {keys} all hold boards; choose one with --column"
                )
            if not likely:
                return
            key = likely[0]
            warn(
                f"{self._name}: boards are read from the key {quoted(key)}; "
                "--column chooses another"
            )
        self._is_decided, self.reading = True, self.reading._replace(column=key)
        self._wraps_lists = key.lower() != "board" and any(
            _holds_list(first[key], way) for way in readings
        )
        if not self._wraps_lists:
            self.fast_key = key.encode(errors="replace")

    def read(self, value: Any, line: int) -> Iterator[Item]:
        """An object may also wrap a list of boards, as in {"boards": [...]}."""
        if isinstance(value, dict) and not self._is_decided:
            self._decide(value)
        inner = (
            value.get(self.reading.column)
            if self._wraps_lists and isinstance(value, dict)
            else None
        )
        if isinstance(inner, list):
            for each in inner:
                yield self._one(each, line, self.reading._replace(column=None), value)
        else:
            yield self._one(value, line, self.reading)

    def _one(self, value: object, line: int, reading: Reading, wrapper: object = None) -> Item:
        records = [each for each in (value, wrapper) if isinstance(each, dict)]
        fields = [field for record in records for field in record.items()]
        return self._shapes.read(partial(read_value, value, line), fields, reading)
