"""Which key of a file's JSON objects holds the board. The first object decides."""

from collections.abc import Iterator
from typing import Any

from boggle.errors import InputError, quoted, warn
from boggle.formats.boards.items import Found, Item, Reading
from boggle.formats.boards.json_values import field_of, is_list_of_boards, read_value
from boggle.formats.boards.tables import BOARD_NAMES


class Objects:
    def __init__(self, name: str, reading: Reading) -> None:
        self._name, self.reading = name, reading
        self._is_decided = self._wraps_lists = False
        self.fast_key = (
            b"\n"  # as the file spells it; until it is known, one that the C never takes
        )

    def _holds_list(self, value: object) -> bool:
        return isinstance(value, list) and bool(value) and is_list_of_boards(value, self.reading)

    def _holds_boards(self, value: object) -> bool:
        if isinstance(value, list) and self._holds_list(value):
            value = value[0]
        return isinstance(read_value(value, 0, self.reading), Found)

    def _decide(self, first: dict[str, Any]) -> None:
        key = field_of(first, self.reading.column or "board")
        if key is None and self.reading.column is not None:
            keys = quoted(", ".join(first), 100)
            raise InputError(
                f"{self._name}: --column: no key {quoted(self.reading.column)} is among {keys}"
            )
        if key is None:
            likely = [
                each for each in first if each.lower() != "id" and self._holds_boards(first[each])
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
        self._wraps_lists = key.lower() != "board" and self._holds_list(first[key])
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
            yield from (
                read_value(each, line, self.reading._replace(column=None)) for each in inner
            )
        else:
            yield read_value(value, line, self.reading)
