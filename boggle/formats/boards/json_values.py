"""What a JSON value holds: a board, or, for an array, perhaps a list of them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from boggle.columns.texts import Id
from boggle.errors import BoardError
from boggle.formats.boards import line as lines
from boggle.formats.boards.items import MOST_TEXT, Found, Item, Unreadable
from boggle.formats.boards.text_form import board_in_text
from boggle.rules.board import Board, Size
from boggle.rules.tiles import split_tokens


@dataclass(frozen=True)
class Refused:
    """Stands for a value that is past a limit."""

    text: str
    error: str


def _is_tile(value: object) -> bool:
    return isinstance(value, str) and (len(value.strip()) <= 2 or len(split_tokens(value)) == 1)


def _tiles(values: Sequence[object]) -> lines.Readings:
    if not all(isinstance(value, str) for value in values):
        raise BoardError("a row holds something other than strings; a tile is a string")
    return {len(values): tuple(lines.spaced_tile(lines.clean(str(tile))) for tile in values)}


def _row(value: object) -> lines.Readings:
    if isinstance(value, str):
        return lines.read_tiles(lines.clean(value))
    if isinstance(value, list | tuple):
        return _tiles(value)
    raise BoardError("a row is a string or an array of tiles")


def _field(value: dict[str, Any], name: str) -> str | None:
    return name if name in value else next((key for key in value if key.lower() == name), None)


def board_in_value(value: object, size: Size | None) -> Board:
    if isinstance(value, dict):
        if (key := _field(value, "board")) is None or isinstance(value[key], dict):
            raise BoardError('this object has no "board" that is a string or an array')
        value = value[key]
    if isinstance(value, str):
        return board_in_text(value, size)
    if not isinstance(value, list | tuple):
        raise BoardError('a board is a string, an array, or an object with "board"')
    if value and all(map(_is_tile, value)):
        tiles = _tiles(value)
        if board := lines.board_of_tiles(tiles, size):
            return board
        raise lines.wrong_count(tiles, size)
    return lines.board_of_rows([_row(row) for row in value])


def read_value(value: object, line: int, size: Size | None) -> Item:
    if isinstance(value, Refused):
        return Unreadable(line, value.text, value.error)
    try:
        board = board_in_value(value, size)
        if not isinstance(value, dict) or (key := _field(value, "id")) is None:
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


def is_list_of_boards(elements: Sequence[object], size: Size | None) -> bool:
    """Or are these the tiles or the rows of one board?"""
    if is_tile_array(elements):
        return not elements
    if any(isinstance(element, dict | Refused) for element in elements):
        return True
    arrays = [element for element in elements if isinstance(element, list)]
    if len(arrays) == len(elements) and all(map(is_tile_array, arrays)):
        shape = len(arrays), len(arrays[0])
        if shape == size or shape[0] == shape[1]:
            return False
    boards = sum(isinstance(read_value(element, 0, size), Found) for element in elements)
    if boards * 2 >= len(elements):
        return True
    return boards > 0 and isinstance(read_value(list(elements), 0, size), Unreadable)
