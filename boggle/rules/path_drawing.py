"""A word's path, drawn in text on a small board."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, product
from typing import Literal

from boggle.rules.board import Board
from boggle.rules.drawing import ROUNDED, Frame, terminal_width
from boggle.rules.spelling import Spelling
from boggle.rules.tiles import Tile, plain

Place = tuple[int, int]  # a row and a column
Role = Literal["word", "points", "start", "path", "arrow", "faint"]
Mark = tuple[int, str, Role]  # text, and how far from the left it starts

# By the step in rows and columns, counted from up and to the left. In the middle is a crossing.
_ARROWS = {True: "↖↑↗←\N{BOX DRAWINGS LIGHT DIAGONAL CROSS}→↙↓↘", False: "\\^/<x>/v\\"}
_MOST_WHOLE_SIDE = 6


def arrows_along(path: Sequence[Place], frame: Frame) -> dict[Place, str]:
    """Each stands halfway along its step, so its place is counted in half tiles."""
    shapes, arrows = _ARROWS[frame is ROUNDED], dict[Place, str]()
    for (row, column), (to_row, to_column) in pairwise(path):
        place, step = (row + to_row, column + to_column), 3 * (to_row - row) + to_column - column
        arrows[place] = shapes[4 if place in arrows else 4 + step]
    return arrows


def _parts(tiles: Sequence[Tile], word: str, start: int = 0) -> Iterator[tuple[str, ...]]:
    """The ways in which these tiles share out the word."""
    if not tiles and start == len(word):
        yield ()
    for part in tiles[0].parts_of(word, start) if tiles else ():
        yield from ((part, *rest) for rest in _parts(tiles[1:], word, start + len(part)))


def _span(visited: Sequence[int], side: int) -> range:
    return range(side) if side <= _MOST_WHOLE_SIDE else range(min(visited), max(visited) + 1)


def _unused(tile: Tile, frame: Frame, with_letters: bool) -> str:
    if tile.is_blocked:
        return " "
    if with_letters and len(tile.spellings) == 1 and terminal_width(tile.letters) <= 2:
        return tile.letters
    return "·" if frame is ROUNDED else "."


def draw_path(
    board: Board,
    word: str,
    path: Sequence[Place],
    frame: Frame,
    spelling: Spelling,
    pitch: int,
    with_letters: bool,
) -> list[list[Mark]]:
    """Lines of marks. Tiles stand `pitch` apart; those off the path are dots or small letters."""
    tiles = board.rows
    rows, columns = map(_span, zip(*path, strict=True), board.size)
    parts = next(_parts([tiles[row][column] for row, column in path], word))
    faces = {place: spelling.face(plain(part)) for place, part in zip(path, parts, strict=True)}
    faces[path[0]] += "]"

    def room(column: int) -> int:
        """For the widest tile, an arrow, and the start's bracket if that comes next."""
        needs = (
            terminal_width(faces.get((row, column), " ")) + 1 + ((row, column + 1) == path[0])
            for row in rows
        )
        return max(pitch, *needs)

    left = dict(zip(columns, accumulate(map(room, columns), initial=1), strict=False))
    lines: list[list[Mark]] = [[] for _ in range(2 * len(rows) - 1)]
    for row, column in product(rows, columns):
        mark: Mark = left[column], _unused(tiles[row][column], frame, with_letters), "faint"
        if (row, column) == path[0]:
            mark = left[column] - 1, "[" + faces[row, column], "start"
        elif (row, column) in faces:
            mark = left[column], faces[row, column], "path"
        lines[2 * (row - rows.start)].append(mark)

    for (down, across), arrow in arrows_along(path, frame).items():
        before, after = across // 2, (across + 1) // 2
        at = (left[before] + left[after]) // 2
        if down % 2 == 0:  # along a row, it fills the gap
            at = left[before] + terminal_width(faces[down // 2, before])
            shaft = frame.across * (left[after] - ((down // 2, after) == path[0]) - at - 1)
            arrow = shaft + arrow if arrow in "→>" else arrow + shaft
        lines[down - 2 * rows.start].append((at, arrow, "arrow"))
    if (len(rows), len(columns)) != board.size:
        lines.insert(0, [(0, f"row {path[0][0] + 1}, col {path[0][1] + 1}", "points")])
    return lines
