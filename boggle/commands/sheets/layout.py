"""Shares out a page's room, so that every puzzle is whole on its page. Lengths are in points.

A page has a header and equal slots. The board takes a share of its slot that depends only on its
size, the text shrinks until it fits beside or below the board, and lines to write on fill the
rest. The heights of text here are those that sheets.css gives it.
"""

import math
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from boggle.commands.sheets.content import Puzzle
from boggle.commands.sheets.paper import Paper
from boggle.errors import counted
from boggle.formats.pictures.measure import BOLD, LINE, Fitted, fit, lines_of, rows_of, width_of
from boggle.rules.board import Size

GRIDS = {1: Size(1, 1), 2: Size(2, 1), 4: Size(2, 2)}  # by the puzzles on a page

# In ems.
_HEADER_RULE, NAME_LINE, _SECTION_LINE = 0.8, 2.8, 1.6
_SLOT_GAP, _SLOT_TOP, _HEADING = 2.0, 1.1, 2.3
_COMFORTABLE_TILE, _LARGEST_TILE = 2.0, 7.0
_RULED_HEIGHT, _RULED_WIDTH = 2.0, 8.5
_SMALL = 0.85  # the text of counts and targets

_BORDERS = 2  # points; a browser draws no line thinner than a pixel
_LEAST_BANK_EM = 3  # points
_TEXT_SCALES = (1, 0.92, 0.84, 0.76, 0.68)
_LEAST_RULED_ROWS = 2  # text shrinks to leave so many


class Table(NamedTuple):
    """Of the points for each length, drawn as a puzzle's counts are."""

    columns: list[tuple[str, str]]
    column_width: float  # in its own ems
    size: float
    height: float


class Header(NamedTuple):
    title: Fitted
    rules: Fitted
    points: Table
    height: float


def _counts_height(columns: int, column_width: float, room: float) -> float:
    """In the ems of the counts' own text."""
    return rows_of([4.4, *[column_width] * columns], room) * (2 * LINE + 0.4)


def _table_of(paper: Paper, columns: list[tuple[str, str]]) -> Table:
    if not columns:
        return Table([], 0, 0, 0)
    wide = 1 + max(map(width_of, chain(*columns)))
    for scale in _TEXT_SCALES:
        size = scale * _SMALL * paper.em
        height = size * _counts_height(len(columns), wide, paper.width / size)
        if height <= paper.height / 12:
            break
    return Table(columns, wide, size, height)


def header_of(
    paper: Paper,
    title: str,
    rules: str,
    points: list[tuple[str, str]],
    name_line: bool,
    sections: bool,
) -> Header:
    em = paper.em
    fitted_title = fit(title, paper.width / BOLD, 3.4 * em, 1.7 * em, 0.85 * em)
    fitted_rules = fit(rules, paper.width, paper.height / 6, 0.85 * em, 0.7 * em)
    fixed = _HEADER_RULE + NAME_LINE * name_line + _SECTION_LINE * sections
    table = _table_of(paper, points)
    height = fitted_title.height + fitted_rules.height + table.height + fixed * em
    return Header(fitted_title, fitted_rules, table, height)


def pages_of_text(text: str, paper: Paper, spare: float = 0) -> list[str]:
    """Each fits below a heading of one line, and leaves `spare` points."""
    lines = lines_of(text, paper.width / paper.em)
    step = int(((paper.height - spare) / paper.em - 4) / LINE)
    return ["".join(lines[at : at + step]) for at in range(0, len(lines), step)]


class Slot(NamedTuple):
    grid: Size
    width: float
    height: float  # below the puzzle's heading
    em: float
    board_scale: float = 1


def slot_of(paper: Paper, header_height: float, per_page: int) -> Slot:
    grid = GRIDS[per_page]
    if paper.width > paper.height:
        grid = Size(grid.columns, grid.rows)
    width = (paper.width - _SLOT_GAP * paper.em * (grid.columns - 1)) / grid.columns
    height = (paper.height - header_height) / grid.rows
    em = min(paper.em, math.sqrt(width * height) / 29, min(width, height) / 18)
    return Slot(grid, width, height - (_SLOT_TOP + _HEADING) * em, em)


class Placed(NamedTuple):
    is_beside: bool  # the lines are beside the board, not below it
    board_column: float
    tile: float
    em: float
    count_width: float  # in small ems; 0 if there is no room for the counts by length
    bank: list[str]
    left_out: int  # words of the bank for which there is no room
    ruled: Size
    ruled_room: tuple[float, float]  # its width and height


def totals_text(puzzle: Puzzle) -> tuple[str, str]:
    return counted(puzzle.word_count, "word"), counted(puzzle.score, "point")


def _facts_height(puzzle: Puzzle, count_width: float, room: float) -> float:
    """Of the totals and the counts by length, in ems."""
    totals = len(lines_of(", worth ".join(totals_text(puzzle)), room / BOLD)) * LINE + 0.5
    if not count_width:
        return totals
    return totals + _counts_height(len(puzzle.by_length), count_width, room / _SMALL) * _SMALL


def _tasks_height(puzzle: Puzzle, bank: list[str], left_out: int, room: float) -> float:
    """Of the word bank and the targets, in ems."""
    height = 0.0
    if bank or left_out:
        widths = [5.6, *(width_of(word) * BOLD + 2.2 for word in bank), *[16] * bool(left_out)]
        height += rows_of(widths, room - 1.4) * 1.5 + 1.4
    if puzzle.targets:
        widths = [width_of(f"{name} {least:,}") + 2.4 for name, least in puzzle.targets]
        height += (rows_of([8, *widths], room / _SMALL) * 1.6 + 0.8) * _SMALL
    return height


def _tile(size: Size, slot: Slot, is_beside: bool) -> float:
    def within(across: float, down: float) -> float:
        return min(across * slot.width / size.columns, down * slot.height / size.rows)

    usual = slot.board_scale * (within(0.44, 0.74) if is_beside else within(1, 0.42))
    most = within(0.62, 0.78) if is_beside else within(1, 0.7)
    return min(max(usual, min(most, _COMFORTABLE_TILE * slot.em)), _LARGEST_TILE * slot.em)


def _bank_lengths(most: int) -> Iterator[int]:
    while most:
        most = most * 7 // 8
        yield most


def place(puzzle: Puzzle, slot: Slot) -> Placed:
    size, words = puzzle.board.size, [trace.word for trace in puzzle.bank]
    is_beside = slot.width / slot.height > 1.15 * size.columns / size.rows
    tile = _tile(size, slot, is_beside)
    left = max(tile * size.columns, 0.44 * slot.width) if is_beside else slot.width
    right = slot.width - left - _SLOT_GAP * slot.em if is_beside else slot.width
    digits = (len(f"{len(each):,}") for _, each in puzzle.by_length)
    counts = max((1 + 0.7 * max(each, 2) for each in digits), default=0)
    least = _TEXT_SCALES[-1]
    # From the best to the last resort: the text's scale, its counts, its bank and the ruled rows.
    ways = chain(
        ((scale, counts, len(words), _LEAST_RULED_ROWS) for scale in _TEXT_SCALES),
        ((least, width, len(words), 0) for width in (counts, 0)),
        ((least, 0, shown, 0) for shown in _bank_lengths(len(words))),
        ((least * share, 0, 0, 0) for share in (0.8, 0.6, 0.4)),
    )
    for scale, count_width, shown, rows in ways:
        em, bank, left_out = scale * slot.em, words[:shown], len(words) - shown
        if bank and em < _LEAST_BANK_EM:
            continue
        below = slot.height - tile * size.rows - em * _facts_height(puzzle, count_width, left / em)
        tasks = em * _tasks_height(puzzle, bank, left_out, (right - _BORDERS) / em) + _BORDERS
        free = (slot.height if is_beside else below) - tasks
        if below >= 0 and free >= rows * _RULED_HEIGHT * slot.em:
            break
    ruled = Size(
        max(int(free / slot.em / _RULED_HEIGHT), 0), max(int(right / slot.em / _RULED_WIDTH), 1)
    )
    return Placed(is_beside, left, tile, em, count_width, bank, left_out, ruled, (right, free))


def answer_share(puzzle: Puzzle, paper: Paper) -> float:
    """Roughly how much of a page its words and traces cover."""
    words = chain(puzzle.bonus_words, *(words for _, words in puzzle.by_length))
    area = 0.5 * sum(len(word) + 1 for word in words) + 140 * len(puzzle.traces)  # in square ems
    return area * paper.em**2 / paper.width / paper.height


def answer_may_break(puzzle: Puzzle, paper: Paper) -> bool:
    """Keeping a long answer on one page would leave much of the page before it empty."""
    return answer_share(puzzle, paper) > 0.3
