"""A board as SVG, on a grid where a tile's side is 10."""

import math
from functools import lru_cache
from html import escape
from typing import NamedTuple

from boggle.columns.results import Places
from boggle.formats.pictures.measure import BOLD, width_of
from boggle.rules.board import Board, Size
from boggle.rules.games import Game
from boggle.rules.scoring_text import face_text, value_shown
from boggle.rules.spelling import Spelling
from boggle.rules.tiles import Tile

_LARGEST_LETTER = 5.8
_ROOM = 7.6  # within a tile's frame
_ROOM_BETWEEN_MARKS = 5.2
_MOST_ON_ONE_LINE = 4  # letters
_LINE, _CAPITAL = 1.1, 0.72  # their heights, in ems
_MOST_SIDE = 7  # a longer side is cut down to the traced word, to keep the letters readable


class Tray(NamedTuple):
    size: Size
    tiles: str  # as SVG
    path: Places
    start: tuple[int, int] | None  # of the path on the whole board, if only a part is drawn


def _draw_marks(tile: Tile, value: int | None, x: int, y: int) -> str:
    """Bonuses in the top corners, that of the word in white on black; the value at the bottom."""
    marks = ""
    for bonus in tile.bonuses:
        kind, left = ("word", x + 5.7) if "w" in bonus else ("letter", x + 0.2)
        marks += (
            f'<g class="{kind}"><rect x="{left}" y="{y}.1" width="4.1" height="2.5" rx="1"/>'
            f'<text x="{left + 2.05:.2f}" y="{y + 2.05}">{bonus.upper()}</text></g>'
        )
    if value is not None:
        marks += f'<text class="value" x="{x + 8.9}" y="{y + 8.9}">{value}</text>'
    return marks


@lru_cache(maxsize=4096)
def _draw_tile(tile: Tile, value: int | None, row: int, column: int, spelling: Spelling) -> str:
    frame = f'<rect x="{10 * column}.5" y="{10 * row}.5" width="9" height="9" rx="1.4"'
    if tile.is_blocked:
        return f'{frame} class="blocked"/>'
    label = face_text(tile, spelling)
    marks = _draw_marks(tile, value, 10 * column, 10 * row)
    count = 1 if len(label) <= _MOST_ON_ONE_LINE else round(math.sqrt(len(label) / 2))
    step = math.ceil(len(label) / count)
    lines = [label[at : at + step] for at in range(0, len(label), step)]
    down = _ROOM_BETWEEN_MARKS if marks else _ROOM
    across = _ROOM / BOLD / max(map(width_of, lines)) if label[1:] else _LARGEST_LETTER
    size = min(across, down / _LINE / len(lines), _LARGEST_LETTER)
    top = 10 * row + 5 + size * (_CAPITAL - _LINE * (len(lines) - 1)) / 2
    letters = "".join(
        f'<text x="{10 * column + 5}" y="{top + size * _LINE * at:.1f}" font-size="{size:.2g}">'
        f"{escape(line)}</text>"
        for at, line in enumerate(lines)
    )
    return f"{frame}/>{letters}{marks}"


def _span(visited: list[int], side: int) -> slice:
    if side <= _MOST_SIDE or not visited:
        return slice(0, side)
    return slice(max(min(visited) - 1, 0), min(max(visited) + 2, side))


def tray_of(board: Board, path: Places, game: Game, spelling: Spelling) -> Tray:
    down = _span([row for row, _ in path], board.size.rows)
    across = _span([column for _, column in path], board.size.columns)
    rows = [row[across] for row in board.rows[down]]
    size = Size(len(rows), len(rows[0]))
    drawn = (
        (_draw_tile(tile, value_shown(game, tile), y, x, spelling) for x, tile in enumerate(row))
        for y, row in enumerate(rows)
    )
    tiles = (f"<g>{''.join(row)}</g>" for row in drawn)
    moved = [(row - down.start, column - across.start) for row, column in path]
    return Tray(size, "".join(tiles), moved, None if size == board.size else path[0])
