"""What a JSON value holds: a board, or, for an array, perhaps a list of them."""

import json
import re
from collections.abc import Sequence
from typing import Any

from boggle.columns.texts import Id
from boggle.errors import BoardError, quoted
from boggle.formats.boards import line as lines
from boggle.formats.boards.comments import hash_fault
from boggle.formats.boards.items import MOST_TEXT, Found, Item, Reading, Unreadable
from boggle.formats.boards.text_form import board_in_text
from boggle.rules.board import Board
from boggle.rules.tiles import BLOCKED, split_tokens


class Refused:
    """Stands for a value that is past a limit."""

    def __init__(self, text: str, error: str) -> None:
        self.text, self.error = text, error


def _is_tile(value: object) -> bool:
    return isinstance(value, str) and (len(value.strip()) <= 2 or len(split_tokens(value)) == 1)


def _clean(text: str, reading: Reading) -> str:
    """A tile or a row, where a comment would have a space before it."""
    if "#" in text and not re.match(r"[^#]*[^\s#]\s+#\s*\w\w", text):
        raise BoardError(hash_fault(text))
    return lines.clean(text, reading.spelling)


def _tile(text: str, reading: Reading) -> str:
    return lines.spaced_tile(_clean(text, reading)) if text.strip() else BLOCKED


def _tiles(values: Sequence[object], reading: Reading) -> lines.Readings:
    if not all(isinstance(value, str) for value in values):
        raise BoardError("a row holds something other than strings; a tile is a string")
    return {len(values): tuple(_tile(str(tile), reading) for tile in values)}


def _row(value: object, reading: Reading) -> lines.Readings:
    if isinstance(value, str):
        return lines.read_tiles(_clean(value, reading))
    if isinstance(value, list | tuple):
        return _tiles(value, reading)
    raise BoardError("a row is a string or an array of tiles")


def _has_gaps(rows: Sequence[object], reading: Reading) -> bool:
    """Are the spaces in these rows blocked cells, and not padding or what parts the tiles?"""
    texts = [row for row in rows if isinstance(row, str)]
    if len(texts) < len(rows) or len(set(map(len, texts))) != 1 or " " not in "".join(texts):
        return False
    fits = (len(texts), len(texts[0])) == (reading.size or (len(texts), len(texts)))
    groups = [text.split() for text in texts]
    if (
        len(set(map(len, groups))) == 1
        and len(groups[0]) > 1
        and max(len(g) for row in groups for g in row) <= 2
    ):
        # Evenly spaced tiles, unless only the gaps make it square.
        is_spaced = all(len(g) == 1 or g.lower() == "qu" for row in groups for g in row)
        return fits and not is_spaced and len(groups[0]) != len(texts)
    return fits or len({tuple(char == " " for char in text) for text in texts}) > 1


def field_of(value: dict[str, Any], name: str) -> str | None:
    wanted = name.lower()
    return (
        name if name in value else next((key for key in value if str(key).lower() == wanted), None)
    )


def board_in_value(value: object, reading: Reading) -> Board:
    if isinstance(value, dict):
        wanted = reading.column or "board"
        if (key := field_of(value, wanted)) is None or isinstance(value[key], dict):
            raise BoardError(
                f"this object has no {quoted(wanted)} that is a string or an array; "
                "--column names another key"
            )
        value = value[key]
    if isinstance(value, str):
        return board_in_text(value, reading)
    if not isinstance(value, list | tuple):
        raise BoardError('a board is a string, an array, or an object with "board"')
    if _has_gaps(value, reading) and len(value[0]) > 2:
        value = [row.replace(" ", ".") for row in value]
    if value and all(map(_is_tile, value)):
        tiles = _tiles(value, reading)
        if board := lines.board_of_tiles(tiles, reading.size):
            return board
        raise lines.wrong_count(tiles, reading.size)
    return lines.board_of_rows([_row(row, reading) for row in value])


def board_in_cells(cells: list[Any], reading: Reading) -> Board:
    """From a table that has a column for each row, or for each tile."""
    cells = ["" if cell is None else cell for cell in cells]
    while not all(map(_is_tile, cells)) and cells[-1] == "":  # a board with fewer rows than others
        cells.pop()
    return board_in_value(cells, reading)


def read_value(value: object, line: int, reading: Reading) -> Item:
    if isinstance(value, Refused):
        return Unreadable(line, value.text, value.error)
    try:
        board = board_in_value(value, reading)
        if not isinstance(value, dict) or (key := field_of(value, "id")) is None:
            return Found(board, line)
        try:
            return Found(board, line, Id.of(value[key]))
        except ValueError:
            raise BoardError("the id is not a finite number; write it as a string") from None
    except BoardError as error:
        text = (
            value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
        )
        return Unreadable(line, text[:MOST_TEXT], str(error))


def is_tile_array(elements: Sequence[object]) -> bool:
    return all(map(_is_tile, elements))


def is_list_of_boards(elements: Sequence[object], reading: Reading) -> bool:
    """Or are these the tiles or the rows of one board?"""
    if is_tile_array(elements):
        return not elements
    if any(isinstance(element, dict | Refused) for element in elements):
        return True
    arrays = [element for element in elements if isinstance(element, list)]
    if len(arrays) == len(elements) and all(map(is_tile_array, arrays)):
        shape = len(arrays), len(arrays[0])
        if shape == reading.size or shape[0] == shape[1]:
            return False
    boards = sum(isinstance(read_value(element, 0, reading), Found) for element in elements)
    if boards * 2 >= len(elements):
        return True
    return boards > 0 and isinstance(read_value(list(elements), 0, reading), Unreadable)
