"""A board as SVG, on a grid where a tile's side is 10."""

import math
from functools import lru_cache
from html import escape
from typing import NamedTuple

from boggle.columns.results import Places
from boggle.commands.sheets.measure import BOLD, width_of
from boggle.rules.board import Board, Size
from boggle.rules.spelling import Spelling
from boggle.rules.tiles import Tile

_LARGEST_LETTER = 5.8
_ROOM = 7.6  # within a tile's frame
_MOST_ON_ONE_LINE = 4  # letters
_LINE, _CAPITAL = 1.1, 0.72  # their heights, in ems
_MOST_SIDE = 7  # a longer side is cut down to the traced word, to keep the letters readable


class Tray(NamedTuple):
    size: Size
    tiles: str  # as SVG
    path: Places
    start: tuple[int, int] | None  # of the path on the whole board, if only a part is drawn


@lru_cache(maxsize=4096)
def _draw_tile(tile: Tile, row: int, column: int, spelling: Spelling) -> str:
    frame = f'<rect x="{10 * column}.5" y="{10 * row}.5" width="9" height="9" rx="1.4"'
    if tile.is_blocked:
        return f'{frame} class="blocked"/>'
    label = spelling.label(tile).strip("()")
    count = 1 if len(label) <= _MOST_ON_ONE_LINE else round(math.sqrt(len(label) / 2))
    step = math.ceil(len(label) / count)
    lines = [label[at : at + step] for at in range(0, len(label), step)]
    size = min(_ROOM / BOLD / max(map(width_of, lines)), _ROOM / _LINE / len(lines))
    size = _LARGEST_LETTER if len(label) == 1 else min(size, _LARGEST_LETTER)
    top = 10 * row + 5 + size * (_CAPITAL - _LINE * (len(lines) - 1)) / 2
    return f"{frame}/>" + "".join(
        f'<text x="{10 * column + 5}" y="{top + size * _LINE * at:.1f}" font-size="{size:.2g}">'
        f"{escape(line)}</text>"
        for at, line in enumerate(lines)
    )


def _span(visited: list[int], side: int) -> slice:
    if side <= _MOST_SIDE or not visited:
        return slice(0, side)
    return slice(max(min(visited) - 1, 0), min(max(visited) + 2, side))


def tray_of(board: Board, path: Places, spelling: Spelling) -> Tray:
    down = _span([row for row, _ in path], board.size.rows)
    across = _span([column for _, column in path], board.size.columns)
    rows = [row[across] for row in board.rows[down]]
    size = Size(len(rows), len(rows[0]))
    tiles = (
        f"<g>{''.join(_draw_tile(tile, row, at, spelling) for at, tile in enumerate(cells))}</g>"
        for row, cells in enumerate(rows)
    )
    moved = [(row - down.start, column - across.start) for row, column in path]
    return Tray(size, "".join(tiles), moved, None if size == board.size else path[0])
