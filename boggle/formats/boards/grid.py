"""A board that stands a row to a line: a block of rows, or a box."""

import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from boggle.errors import BoardError, counted
from boggle.formats.boards import line as tiles
from boggle.formats.boards.fast import Lines
from boggle.formats.boards.items import Reading
from boggle.limits import MAX_SIDE
from boggle.rules.board import Board, Size
from boggle.rules.drawing import MAX_UNSIZED_SIDE
from boggle.rules.tiles import BLOCKED, OUTSIDE, Tile, split_tokens

BOX_TOP = re.compile(r"[╭┌╔┏][─-╿]+|\+[-=][-=+]*")
_RULE = re.compile(r"[├╠┣╟┠][─-╿]+|\+[-=][-=+]*")
_BOTTOM = re.compile(r"[╰└╚┗][─-╿]+")
_UPRIGHT = re.compile(rf"[│║┃]|\|{OUTSIDE}")
_MOST_COMMENTS = 100  # that are looked past


class Taken(NamedTuple):
    """What some lines hold."""

    board: Board | BoardError
    end: int  # the place of the line behind them


def look(lines: Lines, place: int, wait: bool = True) -> tuple[int, str | None]:
    """The first line from `place` on that is no comment, with its place."""
    for ahead in range(place, place + _MOST_COMMENTS):
        if (line := lines.peek(ahead, wait)) is None:
            return ahead, None
        if (text := tiles.without_comment(line)).strip() or not line.strip():
            return ahead, text
    return ahead, ""


def _rows(line: str, reading: Reading, margin: int) -> dict[int, tiles.Row | BoardError]:
    """By width. A row with a bad tile has one too, so that it keeps its place in its grid."""
    text, cells = tiles.clean(line, reading), tiles.cells_in(line, reading)
    try:
        if not cells:
            return dict(tiles.read_tiles(text)) if text else {}
        row = () if any(cells[:margin]) else tiles.row_of_cells(cells[margin : margin + MAX_SIDE])
        least = max(place for place, cell in enumerate(cells, 1) if cell) - margin
        return {width: row[:width] for width in range(least, len(row) + 1) if row}
    except BoardError as error:
        groups = text.split(" ") if " " in text else split_tokens(text)
        bare = [group.strip("()") for group in groups]
        good = sum((len(each) < 3 and each.isalpha()) or tiles.is_marked(each) for each in bare)
        return {len(groups): error} if good * 2 >= len(groups) else {}


def block(
    lines: Lines, place: int, reading: Reading, width: int, margin: int = 0, needed: int = 0
) -> Iterator[tuple[int, tiles.Row | BoardError]]:
    """The rows of that width, each with its place. It waits only for those that are `needed`."""
    is_double_spaced = False
    for number in count():
        place, line = look(lines, place, number < needed)
        if line is not None and number and not tiles.clean(line, reading):
            is_double_spaced |= number == 1 and width not in tiles.SQUARES
            place, line = look(lines, place + 1, number < needed) if is_double_spaced else (0, "")
            # A row that touches the next belongs with that.
            if line and width in _rows(look(lines, place + 1, False)[1] or "", reading, margin):
                return
        elif is_double_spaced:
            return
        if (row := _rows(line or "", reading, margin).get(width)) is None:
            return
        yield place, row
        place += 1


def _grid_of_width(lines: Lines, place: int, reading: Reading, width: int, margin: int) -> Taken:
    size = reading.size or Size(width, width)
    height, may_touch = size.cells // width, bool(reading.size) or width <= MAX_UNSIZED_SIDE
    is_any_shape = reading.is_one_board and not reading.size
    most = MAX_SIDE + 1 if is_any_shape else 2 * height
    found = block(lines, place, reading, width, margin, most if is_any_shape else height)
    rows = [row for _, row in zip(range(most), found, strict=False)]
    if is_any_shape:
        size = Size(len(rows), width)
    elif may_touch and len(rows) == most:
        del rows[height:]
    end = rows[-1][0] + 1
    try:
        cells: list[Tile] = []
        for _, row in rows:
            if isinstance(row, BoardError):
                raise row
            cells += row
        if len(cells) != size.checked().cells:
            blocks = ", counting empty cells as blocks" * (BLOCKED in cells)
            raise BoardError(
                f"this grid has {counted(len(rows), 'row')} of {counted(width, 'tile')}{blocks}, "
                f"not {height} (for another shape, give --size)"
            )
        return Taken(Board(size, tuple(cells)), end)
    except BoardError as error:
        return Taken(error, end)


def _has_rows(line: str, reading: Reading) -> bool:
    text = tiles.clean(line, reading)
    return "/" in text and " " not in text


def read_grid(lines: Lines, place: int, line: str, reading: Reading) -> Taken | None:
    """None unless this line and the next are rows of one width."""
    cells, size = tiles.cells_in(line, reading), reading.size
    indent = next((at for at, cell in enumerate(cells) if cell), 0)
    shapes = [
        (width, margin)
        for margin in range(min(indent, MAX_UNSIZED_SIDE), -1, -1)
        for width in _rows(line, reading, margin)
        if (width in (size.columns, 1) if size else width <= MAX_SIDE)
        and (size or reading.is_one_board or width not in (1, *tiles.SQUARES))
    ]
    if shapes and _has_rows(line, reading):
        below = look(lines, place + 1, wait=False)[1]  # a pipe's client waits for the verdict
        if below is None or _has_rows(below, reading):
            return None  # each is a board, good or bad
    best = None
    for width, margin in shapes[: 4 * MAX_UNSIZED_SIDE]:
        grid = _grid_of_width(lines, place, reading, width, margin)
        if grid.end > (best.end if best else place + 1):
            best = grid
        if grid.end > place + 1 and isinstance(grid.board, Board) and not reading.is_one_board:
            return grid
    return best


def read_box(lines: Lines, place: int, reading: Reading) -> Taken:
    """A box in ASCII has no bottom corners: it ends with a rule that no row follows."""
    rows: list[list[str]] = []
    is_closed = False
    for end in range(place + 1, place + 4 * MAX_SIDE + 8):
        text = tiles.clean(line := tiles.without_comment(lines.peek(end) or ""), reading)
        if _UPRIGHT.match(text):
            cells = [cell.strip() for cell in _UPRIGHT.split(text)[1:]]
            rows.append(cells if cells[-1] else cells[:-1])
            is_closed = False
        elif _RULE.fullmatch(text) and not is_closed:
            is_closed = text.startswith("+")
        elif _BOTTOM.fullmatch(text):
            end, is_closed = end + 1, True
            break
        elif is_closed or line or lines.peek(end) is None:
            break
    try:
        if not is_closed:
            raise BoardError("this box has no bottom border; copy the whole drawing")
        # A frame may have no lines inside.
        spaced = [row[0].split(" ") if len(row) == 1 else row for row in rows]
        return Taken(Board.from_rows(list(map(tiles.row_of_cells, spaced))), end)
    except BoardError as error:
        return Taken(error, end)
