"""`solve --best`: the best words side by side, each above its path."""

import shutil
import sys
from itertools import zip_longest
from typing import Any

from typer import style

from boggle.cli.console import show, show_utf8
from boggle.columns.boards import BoardBatch
from boggle.columns.results import Places
from boggle.files.terminal import is_terminal, wants_colour
from boggle.rules.board import Board
from boggle.rules.drawing import ASCII, Frame, draw_plain, frame_for, terminal_width
from boggle.rules.path_drawing import Mark, Role, draw_path
from boggle.rules.tiles import plain as plain_tile
from boggle.solver.result import result_of
from boggle.solver.solver import BoggleSolver

Card = list[list[Mark]]

_PIPED = 80, 24
# How far apart tiles stand, and whether points go below their word. The easiest to read is first.
_LAYOUTS = (4, False), (3, False), (4, True), (3, True)
_STYLES: dict[Role, dict[str, Any]] = {
    "word": {"bold": True},
    "points": {},
    "start": {"fg": "green", "bold": True, "reverse": True},
    "path": {"fg": "green", "bold": True},
    "arrow": {"fg": "green"},
    "faint": {"dim": True},
}


def _text(marks: list[Mark], colour: bool) -> str:
    line, end = "", 0
    for at, text, role in sorted(marks):
        line += " " * (at - end) + (style(text, **_STYLES[role]) if colour else text)
        end = at + terminal_width(text)
    return line.rstrip()


def _side_by_side(cards: list[Card], frame: Frame, screen_width: int) -> Card:
    """With a rule between two cards, and an empty line between two rows of them."""
    width = max(
        at + terminal_width(text) for card in cards for line in card for at, text, _ in line
    )
    count = min(max((screen_width + 1) // (width + 1), 1), len(cards))
    margin = int(count * (width + 3) - 3 <= screen_width)
    stride = width + 1 + 2 * margin
    lines: Card = []
    for first in range(0, len(cards), count):
        for parts in zip_longest(*cards[first : first + count], fillvalue=list[Mark]()):
            lines.append([])
            for left, part in zip(range(0, count * stride, stride), parts, strict=False):
                lines[-1] += [(left - 1 - margin, frame.upright, "faint")] if left else []
                lines[-1] += [(left + at, text, role) for at, text, role in part]
        lines.append([])
    return lines[:-1]


def show_best(
    solver: BoggleSolver, board: Board, n: int, as_json: bool, plain: bool, is_rolled: bool
) -> None:
    best = result_of(solver.engine, BoardBatch.of([board]), paths=True).best(n)
    if as_json:
        from boggle.solver.record import json_of_best

        show_utf8(json_of_best(solver.engine, board, best))
        return
    spelling, colour = solver.spelling, wants_colour() and not plain
    if is_rolled:
        show(draw_plain(board, spelling) + "\n")
    if not best:
        show("Found no words.")
        return
    frame = ASCII if plain else frame_for(sys.stdout.encoding)
    width, height = shutil.get_terminal_size(_PIPED) if is_terminal(sys.stdout) else _PIPED

    def card(word: str, points: int, path: Places, pitch: int, stacked: bool) -> Card:
        name = "".join(spelling.face(plain_tile(letter)) for letter in word)
        title: Card = [[(0, name, "word")], []] if stacked else [[(0, name, "word")]]
        title[-1].append((0 if stacked else terminal_width(name) + 1, str(points), "points"))
        return title + draw_path(board, word, path, frame, spelling, pitch, colour)

    layouts = (
        _side_by_side([card(*each, *layout) for each in best], frame, width) for layout in _LAYOUTS
    )
    lines = min(layouts, key=lambda lines: max(len(lines), height - 1))  # the prompt takes a line
    show("\n".join(_text(line, colour) for line in lines))
