"""Records that state their board's shape in fields such as `rows` and `cols`."""

import re
from collections.abc import Callable, Iterable

from boggle.errors import counted, warn
from boggle.formats.boards.items import Found, Item, Reading
from boggle.limits import MAX_SIDE
from boggle.rules.board import Size

Fields = Iterable[tuple[str, object]]

# json_boards.c leaves the names with these endings to Python.
_SIDE = re.compile(r"(?ai)(?:(?:n|num|board|grid)[_ ]?)?(?:(rows|height)|cols|columns|width)")
_COUNT = re.compile(r" *([0-9]{1,9})(?:\.0*)? *")


def is_side(name: str) -> bool:
    return _SIDE.fullmatch(name) is not None


def _sides(fields: Fields) -> tuple[int, int]:
    """The rows and the columns; 0 for what is not stated."""
    sides = [0, 0]
    for name, value in fields:
        if (side := _SIDE.fullmatch(name)) and (count := _COUNT.fullmatch(str(value))):
            sides[not side[1]] = sides[not side[1]] or int(count[1])
    return sides[0], sides[1]


def with_shape(fields: Fields, reading: Reading) -> Reading:
    """--size comes first."""
    size = Size(*_sides(fields))
    is_usable = min(size) > 0 and max(size) <= MAX_SIDE
    return reading._replace(size=size) if is_usable and not reading.size else reading


class Shapes:
    """Reads a file's records, and tells of the first whose board has not the shape it states."""

    def __init__(self, file: str) -> None:
        self._file, self._has_told = file, False

    def read(self, read: Callable[[Reading], Item], fields: Fields, reading: Reading) -> Item:
        fields = list(fields)
        if not any(stated := _sides(fields)):
            return read(reading)
        item = read(with_shape(fields, reading))
        if not isinstance(item, Found):
            other = read(
                with_shape(fields, reading._replace(size=None)) if reading.size else reading
            )
            item = other if isinstance(other, Found) else item
        if isinstance(item, Found) and not self._has_told:
            size = item.board.size
            if stated[0] not in (0, size.rows) or stated[1] not in (0, size.columns):
                named = zip(stated, ("row", "column"), strict=True)
                said = " and ".join(counted(count, name) for count, name in named if count)
                warn(
                    f"{self._file}:{item.line}: this board is read as {size}, but its record says "
                    f"{said}; later ones may differ too"
                )
                self._has_told = True
        return item
