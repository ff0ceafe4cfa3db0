"""The board on the screen, with a path lit and arrows along it."""

from prompt_toolkit.utils import get_cwidth

from boggle.rules.board import Board, Path
from boggle.rules.drawing import Frame, cell_texts
from boggle.rules.path_drawing import arrows_along
from boggle.rules.spelling import Spelling

Line = list[tuple[str, str]]  # pieces of text, each with its style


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

    places = [divmod(cell, columns) for cell in path]
    for (down, across), arrow in arrows_along(places, frame).items():
        line = lines[down + 1]
        line[across + 1] = "class:arrow", arrow.center(len(line[across + 1][1]))
    return lines
