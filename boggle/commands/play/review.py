"""The words that were missed, in columns: grouped by length, and a page at a time."""

from itertools import groupby
from typing import NamedTuple

from boggle.commands.play.round import Round
from boggle.commands.play.tray import Line, width_of
from boggle.commands.play.wording import BONUS_MARK
from boggle.rules.board import Board

_GAP = 2


class _Cell(NamedTuple):
    line: Line
    place: int | None = None  # among the words; a heading has none


class Review:
    """Of a round that is over. The words to find come first, then the bonus words."""

    def __init__(self, played: Round) -> None:
        self._round, self._choice = played, played.word_choice
        missed = played.missed
        self._to_find = len(missed)
        self.words = missed + played.bonus_missed
        board = Board.from_canonical(played.board)
        self._mixes_lengths = bool(played.solver.game.letter_values) or any(
            tile.bonuses or tile.value is not None for tile in board.tiles
        )
        self._digits = len(str(max([10, *map(played.points, self.words)])))

    def title(self, selected: int) -> str:
        if selected >= self._to_find:
            place = f"{selected - self._to_find + 1} of {len(self.words) - self._to_find}"
            return f"Bonus words{BONUS_MARK} missed ({place})"
        order = "familiar" if self._choice.knows_familiar else "best"
        return f"Missed, {order} first ({selected + 1} of {self._to_find})"

    def _heading(self, place: int) -> str:
        word = self.words[place]
        kind = "Bonus" if place >= self._to_find else "Rare" if self._choice.is_rare(word) else ""
        if self._mixes_lengths:
            return kind or "Words"
        return f"{kind}, {len(word)} letters".removeprefix(", ")

    def _cell(self, place: int, selected: int) -> _Cell:
        word = self.words[place]
        line = [
            ("class:dim", f"{self._round.points(word):>{self._digits}} "),
            ("class:path" if place == selected else "", word),
            ("class:bonus", BONUS_MARK if place >= self._to_find else ""),
        ]
        return _Cell(line, place)

    def _columns(self, selected: int, rows: int) -> list[list[_Cell]]:
        """Each starts with a heading, and none ends with one."""
        columns: list[list[_Cell]] = [[]]
        for heading, places in groupby(range(len(self.words)), self._heading):
            for number, place in enumerate(places):
                if len(columns[-1]) + (1 if number else 2) > rows:
                    columns.append([])
                if not number or not columns[-1]:
                    columns[-1].append(_Cell([("class:heading", heading)]))
                columns[-1].append(self._cell(place, selected))
        return columns

    def page(self, selected: int, width: int, rows: int) -> list[Line]:
        """The one that holds the selected word."""
        lines: list[Line] = [[] for _ in range(rows)]
        used, is_here = 0, False
        for column in self._columns(selected, rows):
            wide = max(width_of(cell.line) for cell in column)
            if used and used + wide > width:
                if is_here:
                    break
                lines, used = [[] for _ in range(rows)], 0
            for line, cell in zip(lines, column, strict=False):
                line += [("", " " * (used - width_of(line))), *cell.line]
            used += wide + _GAP
            is_here = is_here or any(cell.place == selected for cell in column)
        return lines

    def beside(self, selected: int, step: int, rows: int) -> int:
        """The word at the same height, `step` columns away; past either end, the word there."""
        columns = self._columns(selected, rows)
        for number, column in enumerate(columns):
            places = [cell.place for cell in column]
            if selected in places and 0 <= number + step < len(columns):
                other = columns[number + step]
                below = other[min(places.index(selected), len(other) - 1) :]
                return next(cell.place for cell in below if cell.place is not None)
        return max(len(self.words) - 1, 0) if step > 0 else 0
