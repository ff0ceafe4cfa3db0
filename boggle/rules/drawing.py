"""Boards drawn for people. Every drawing reads back as the board."""

import unicodedata
from typing import NamedTuple

from boggle.rules.board import Board
from boggle.rules.spelling import PLAIN, Spelling

MAX_UNSIZED_SIDE = 8  # a square grid up to this wide needs no line that gives its size
WORDS_A_LINE = 10  # in the answer below a drawing


class Frame(NamedTuple):
    top: str  # each of these three: left, junction, right
    middle: str
    bottom: str
    across: str
    upright: str

    def rule(self, corners: str, columns: int, width: int) -> str:
        return corners[0] + corners[1].join([self.across * width] * columns) + corners[2]


ROUNDED = Frame("╭┬╮", "├┼┤", "╰┴╯", "─", "│")
ASCII = Frame("+++", "+++", "+++", "-", "|")


def frame_for(encoding: str | None) -> Frame:
    """The best frame that a stream with this encoding can show."""
    try:
        "".join(ROUNDED).encode(encoding or "ascii")
    except (UnicodeError, LookupError):
        return ASCII
    return ROUNDED


def terminal_width(text: str) -> int:
    letters = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in letters)


def cell_texts(board: Board, spelling: Spelling = PLAIN) -> tuple[list[str], int]:
    """Each tile's label, padded to one width, and that width."""
    labels = list(map(spelling.label, board.tiles))
    if board.has_special_tiles:  # their labels are of many lengths, so they are centred
        room = max(map(terminal_width, labels)) + 2
        labels = [f"{' ' * ((room - terminal_width(text)) // 2)}{text} " for text in labels]
    else:
        labels = [text if text[0] == "(" else " " + text for text in labels]
    width = max(3, *map(terminal_width, labels))
    return [text + " " * (width - terminal_width(text)) for text in labels], width


def draw_box(board: Board, frame: Frame = ROUNDED, spelling: Spelling = PLAIN) -> str:
    cells, width = cell_texts(board, spelling)
    columns = board.size.columns
    rows = [
        frame.upright.join(["", *cells[start : start + columns], ""])
        for start in range(0, len(cells), columns)
    ]
    inside = f"\n{frame.rule(frame.middle, columns, width)}\n".join(rows)
    top, bottom = (frame.rule(corners, columns, width) for corners in (frame.top, frame.bottom))
    return f"{top}\n{inside}\n{bottom}"


def _enclosed(label: str) -> str:
    return f"({label.strip('()')})"


def draw_plain(board: Board, spelling: Spelling = PLAIN) -> str:
    rows, columns = board.size
    labels = [list(map(spelling.label, row)) for row in board.rows]
    if columns == 1:  # alone on its line, Th would be two tiles
        labels = [[_enclosed(text) if text[1:] else text] for (text,) in labels]
    elif rows == 1:  # and in the only row, E/O would end it
        labels = [[_enclosed(text) if "/" in text else text for text in labels[0]]]
    width = max(terminal_width(text) for row in labels for text in row)
    lines = [
        " ".join(text + " " * (width - terminal_width(text)) for text in row) for row in labels
    ]
    if rows != columns or not 2 <= rows <= MAX_UNSIZED_SIDE:
        lines.insert(0, f"{rows} {columns}")
    return "\n".join(line.rstrip() for line in lines)
