"""The board on the screen, with a path lit and arrows along it."""

from prompt_toolkit.utils import get_cwidth

from boggle.rules.board import Board, Path
from boggle.rules.drawing import Frame, cell_texts
from boggle.rules.path_drawing import arrows_along
from boggle.rules.spelling import Spelling
from boggle.rules.tiles import Tile

Line = list[tuple[str, str]]  # pieces of text, each with its style


def width_of(line: Line) -> int:
    return sum(get_cwidth(text) for _, text in line)


def _marks(tile: Tile) -> tuple[str, str]:
    """What stands below its letters, with a style: 3L, or =20 2W."""
    marks = [f"={tile.value}"] * (tile.value is not None) + tile.bonuses
    kind = "word-bonus" if tile.word_bonus > 1 else "letter-bonus" if tile.bonuses else "dim"
    return f"class:{kind}", " ".join(marks).upper()


def draw_tray(
    board: Board, frame: Frame, spelling: Spelling, path: Path = (), hidden: bool = False
) -> list[Line]:
    rows, columns = board.size
    faces = tuple(Tile(tile.spellings, tile.place) for tile in board.tiles)
    texts, face_width = cell_texts(board._replace(tiles=faces), spelling)
    marks = list(map(_marks, board.tiles))
    margin = " " * ((max(len(text) for _, text in marks) - face_width + 1) // 2)
    width = face_width + 2 * len(margin)
    height = 3 if any(text for _, text in marks) else 2  # of a row, with the rule above it
    lines: list[Line] = []
    for row in range(rows + 1):
        left, junction, right = tuple(
            frame.top if not row else frame.middle if row < rows else frame.bottom
        )
        rule = [left, *[frame.across * width, junction] * columns]
        lines.append([("class:frame", piece) for piece in [*rule[:-1], right]])
        if row < rows:
            upright = "class:frame", frame.upright
            upper, lower = [upright], [upright]
            for cell in range(row * columns, (row + 1) * columns):
                style = "class:tile" if cell not in path else "class:path"
                style = "class:start" if cell in path[:1] else style
                text = " " * width if hidden else margin + texts[cell] + margin
                mark_style, mark = ("", "") if hidden else marks[cell]
                upper += [(style, text), upright]
                lower += [(style if cell in path else mark_style, f"{mark:^{width}}"), upright]
            lines += [upper, lower][: height - 1]

    places = [divmod(cell, columns) for cell in path]
    for (down, across), arrow in arrows_along(places, frame).items():
        line = lines[height * ((down + 1) // 2) + (down % 2 == 0)]
        line[across + 1] = "class:arrow", arrow.center(len(line[across + 1][1]))
    return lines
