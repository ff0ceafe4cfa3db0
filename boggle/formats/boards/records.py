"""Rows of a table and JSON objects: which fields hold the board, and what a field holds."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from boggle.errors import BoardError, quoted, warn
from boggle.formats.boards import line as tiles
from boggle.formats.boards.items import Reading
from boggle.limits import MAX_SIDE
from boggle.rules.board import Board, Size
from boggle.rules.tiles import split_tokens

BOARD_NAMES = ("board", "grid", "letters", "tiles", "puzzle", "boards")  # the likeliest first
_PART = re.compile(
    r"(?:row|r|tile|t|cell|c|letter|l|die|d)[ _]?[0-9]+(?:[ _]?c(?:ol)?[ _]?[0-9]+)?"
)
# json_boards.c leaves the names with these endings to Python.
SIDE = re.compile(r"(?ai)(?:(?:n|num|board|grid)[_ ]?)?(?:(rows|height)|cols|columns|width)")
_COUNT = re.compile(r" *([0-9]{1,9})(?:\.0*)? *")


def board_fields(names: Sequence[str], column: str | None) -> list[int]:
    """The place of the boards; or those of their rows or tiles; or none."""
    names = [name.strip().lower() for name in names]
    if column is not None:
        asked = column.strip().lower()
        wanted = [asked] if asked in names else [part.strip() for part in asked.split(",")]
        return list(map(names.index, wanted)) if set(wanted) <= set(names) else []
    parts = [place for place, name in enumerate(names) if _PART.fullmatch(name)]
    named = [names.index(name) for name in BOARD_NAMES if name in names]
    return parts if len(parts) > 1 and not named else named[:1]


def tell_fields(file: str, kind: str, names: Sequence[str], reading: Reading) -> None:
    if reading.column is None and names[0].strip().lower() != "board":
        which = (
            quoted(names[0]) if len(names) == 1 else f"{quoted(names[0])} to {quoted(names[-1])}"
        )
        warn(f"{file}: boards are read from the {kind} {which}; --column chooses another")


def is_tile(value: object) -> bool:
    if not isinstance(value, str):
        return False
    text = value.strip()
    is_one = len(text) <= 2 or len(split_tokens(text)) == 1
    return is_one or ("/" not in text and tiles.is_marked(text))


def are_tiles(values: Sequence[object]) -> bool:
    """E/O could be a board, so it is a tile only among others."""
    may_be = all(is_tile(each) or tiles.is_marked(each) for each in values)
    return may_be and any(map(is_tile, values))


def _row(value: object, reading: Reading) -> tiles.Readings:
    if isinstance(value, str):
        return tiles.read_tiles(tiles.clean(value, reading))
    if not isinstance(value, list | tuple) or not all(isinstance(tile, str) for tile in value):
        raise BoardError("a row is a string or an array of tiles, and a tile is a string")
    return {len(value): tiles.row_of_cells([tiles.clean(tile, reading) for tile in value])}


def _with_blocks(rows: Sequence[Any]) -> Sequence[Any]:
    """In rows of one length, spaces are blocked cells, unless they part the tiles or pad them."""
    if not all(isinstance(row, str) and len(row) == len(rows[0]) for row in rows):
        return rows
    gaps = {tuple(char == " " for char in row) for row in rows}
    counts = {len(row.split()) for row in rows}
    is_spaced = len(counts) == 1 and counts != {1} and are_tiles(" ".join(rows).split())
    return rows if len(gaps) < 2 or is_spaced else [row.replace(" ", ".") for row in rows]


def board_in(value: object, reading: Reading) -> Board:
    """Text in any form, or an array of tiles or of rows."""
    if isinstance(value, str):
        if "\n" not in value.strip():
            return tiles.board_on_line(tiles.without_comment(value.strip()), reading)
        from boggle.formats.boards.reader import board_in_lines  # a cell may hold a whole text

        return board_in_lines(value, reading)
    if not isinstance(value, list | tuple):
        raise BoardError('a board is a string, an array, or an object with "board"')
    if are_tiles(value):
        return tiles.board_of_tiles(_row(value, reading), reading.size)
    return tiles.board_of_rows([_row(row, reading) for row in _with_blocks(value)])


class Records:
    """Reads a file's records, and tells of the first whose board has not the size it states."""

    def __init__(self, file: str, reading: Reading) -> None:
        self._file, self._reading, self._has_told = file, reading, False

    def board(self, cells: list[Any], fields: Iterable[tuple[str, object]], line: int) -> Board:
        """`cells` are those that hold the board."""
        sides = [0, 0]
        for name, value in fields:
            if (side := SIDE.fullmatch(name)) and (count := _COUNT.fullmatch(str(value))):
                sides[not side[1]] = int(count[1])
        reading, stated = self._reading, Size(*sides)
        if not reading.size and min(stated) > 0 and max(stated) <= MAX_SIDE:
            reading = reading._replace(size=stated)
        cells = ["" if cell is None else cell for cell in cells]
        if all(cell == "" for cell in cells):
            raise BoardError("the board of this row or object is empty")
        while cells[-1] == "" and not are_tiles(cells):  # it has fewer rows than others
            cells.pop()
        board = board_in(cells if len(cells) > 1 else cells[0], reading)
        differs = any(said not in (0, has) for said, has in zip(stated, board.size, strict=True))
        if differs and not self._has_told:
            self._has_told = True
            warn(
                f"{self._file}:{line}: this board is read as {board.size}, but its record says "
                f"{stated.rows or '?'}x{stated.columns or '?'}; later ones may differ too"
            )
        return board
