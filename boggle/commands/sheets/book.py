"""What a bound book adds: a gutter, and a line for each word. Lengths are in points."""

import math
from collections.abc import Iterator

from boggle.commands.sheets import layout
from boggle.commands.sheets.content import Puzzle
from boggle.commands.sheets.paper import MM, Paper
from boggle.rules.board import Size

RUNNING_HEAD = 3.0  # ems

# The least margins of Amazon's KDP, in inches: at the outer edge, and at the spine of a book of
# up to so many pages.
_LEAST_OUTSIDE = 0.25
_LEAST_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, math.inf: 0.875}

_LEAST_ROW, _LEAST_COLUMN = 6 * MM, 18 * MM  # for a word in handwriting
_MOST_ROW, _USUAL_COLUMN = 3.2, 8.5  # ems
_SPARE_LINES = 1.25  # for mistakes and bonus words
_BOARD_SCALES = (1, 0.85, 0.7, 0.55)
_ANSWER_HEADING, _ANSWER_SLACK = 4, 1.8  # ems; and what short lines and page breaks add


def bindings(paper: Paper) -> Iterator[tuple[float, Paper]]:
    """The paper for a book of up to so many pages. The gutter is as far above the printer's least
    as the outer margin is, which allows for an error in the count of pages."""
    for pages, inches in _LEAST_GUTTERS.items():
        yield pages, paper.with_gutter(paper.margin + 72 * (inches - _LEAST_OUTSIDE))


def answer_pages(puzzles: list[Puzzle], paper: Paper) -> float:
    """An estimate, since it is the browser that breaks the answers into pages."""
    words = sum(layout.answer_share(puzzle, paper) for puzzle in puzzles)
    return _ANSWER_SLACK * words + len(puzzles) * _ANSWER_HEADING * paper.em / paper.height


def place(puzzle: Puzzle, slot: layout.Slot) -> layout.Placed:
    """With a line for each word and a few more, or else with all the lines that fit."""
    placed = layout.place(puzzle, slot)
    width, height = placed.ruled_room
    most_rows, most_columns = max(int(height / _LEAST_ROW), 0), max(int(width / _LEAST_COLUMN), 1)
    lines = _SPARE_LINES * puzzle.word_count
    needed = math.ceil(lines / max(most_rows, 1))
    columns = min(max(int(width / slot.em / _USUAL_COLUMN), needed, 1), most_columns)
    rows = min(math.ceil(lines / columns), most_rows)
    tallest = rows * max(_MOST_ROW * slot.em, _LEAST_ROW)
    return placed._replace(ruled=Size(rows, columns), ruled_room=(width, min(height, tallest)))


def slot_for(
    puzzles: list[Puzzle], paper: Paper, header_height: float, per_page: int | None
) -> layout.Slot:
    """The first with a line for every word: two on a page, then one, then with a smaller board."""
    slots = [layout.slot_of(paper, header_height, per_page or count) for count in (2, 1)]
    slots[1:] = [slots[1]._replace(board_scale=scale) for scale in _BOARD_SCALES]
    for slot in slots:
        if all(place(puzzle, slot).ruled.cells >= puzzle.word_count for puzzle in puzzles):
            break
    return slot
