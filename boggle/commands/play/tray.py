"""The board on the screen, with a path lit and arrows along it."""

from itertools import pairwise

from prompt_toolkit.utils import get_cwidth

from boggle.rules.board import Board, Path
from boggle.rules.drawing import ROUNDED, Frame, cell_texts
from boggle.rules.spelling import Spelling

Line = list[tuple[str, str]]  # pieces of text, each with its style

# By the step in rows and columns, counted from up and to the left.
_ARROWS = {True: "↖↑↗← →↙↓↘", False: "\\^/< >/v\\"}


def width_of(line: Line) -> int:
    return sum(get_cwidth(text) for _, text in line)


def draw_tray(
    board: Board, frame: Frame, spelling: Spelling, path: Path = (), hidden: bool = False
) -> list[Line]:
    rows, columns = board.size
    texts, width = cell_texts(board, spelling)
    lines: list[Line] = []
    for row in range(rows + 1):
        left, junction, right = tuple(
            frame.top if not row else frame.middle if row < rows else frame.bottom
        )
        rule = [left, *[frame.across * width, junction] * columns]
        lines.append([("class:frame", piece) for piece in [*rule[:-1], right]])
        if row < rows:
            lines.append([("class:frame", frame.upright)])
            for cell in range(row * columns, (row + 1) * columns):
                style = "class:tile" if cell not in path else "class:path"
                style = "class:start" if cell in path[:1] else style
                text = " " * width if hidden else texts[cell]
                lines[-1] += [(style, text), ("class:frame", frame.upright)]

    for (row, column), (to_row, to_column) in pairwise(divmod(cell, columns) for cell in path):
        arrow = _ARROWS[frame is ROUNDED][3 * (to_row - row + 1) + to_column - column + 1]
        line, place = lines[row + to_row + 1], column + to_column + 1
        if line[place][0] == "class:arrow":  # the path crosses itself
            arrow = "x"
        line[place] = "class:arrow", arrow.center(len(line[place][1]))
    return lines
