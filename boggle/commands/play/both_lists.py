"""The player's words beside the computer's, on the screen. It answers the keys as `Review` does."""

from itertools import zip_longest

from boggle.commands.play import wording
from boggle.commands.play.opponent import Opponent
from boggle.commands.play.round import Round
from boggle.commands.play.tray import Line, width_of

_WIDEST_COLUMN = 26


class BothLists:
    """Of a round that is over. The shared words come first, so that they stand level."""

    def __init__(self, played: Round, opponent: Opponent) -> None:
        self._round, self.opponent, self._shared = played, opponent, set(opponent.shared)
        self._headings = wording.sides(opponent)
        yours, its = (opponent.shared + own for own in wording.unshared(played, opponent))
        self.words = yours + its
        self._columns = range(len(yours)), range(len(yours), len(self.words))
        self._digits = len(str(max(map(played.points, self.words), default=0)))

    def _row_of(self, selected: int) -> int:
        return selected if selected in self._columns[0] else selected - len(self._columns[0])

    def _cell(self, place: int, selected: int) -> Line:
        word = self.words[place]
        is_shared = word in self._shared
        points = "x" if is_shared else self._round.points(word)
        style = "class:path" if place == selected else "class:cancelled" if is_shared else ""
        return [("class:dim", f"{points:>{self._digits}} "), (style, word)]

    def _column(self, side: int, selected: int, rows: int) -> list[Line]:
        room = rows - 2  # between the heading and the count of what is further down
        rest = self._columns[side][self._row_of(selected) // room * room :]
        lines = [[("class:heading", self._headings[side])]]
        lines += [self._cell(place, selected) for place in rest[:room]]
        if not self._columns[side]:
            lines.append([("class:dim", "no words")])
        if more := len(rest[room:]):
            lines.append([("class:dim", f"and {more:,} more")])
        return lines

    def page(self, selected: int, width: int, rows: int) -> list[Line]:
        """The one that holds the selected word."""
        yours, its = (self._column(side, selected, rows) for side in (0, 1))
        wide = max(min(width // 2 - 2, _WIDEST_COLUMN), *(width_of(line) + 2 for line in yours))
        return [
            [*left, ("", " " * (wide - width_of(left))), *right]
            for left, right in zip_longest(yours, its, fillvalue=Line())
        ]

    def beside(self, selected: int, step: int, rows: int) -> int:
        """The word at the same height in the other list; from the list on that side, a page on."""
        column, row = self._columns[step > 0], self._row_of(selected)
        if selected in column:
            row = max(row + step * (rows - 2), 0)
        return column[min(row, len(column) - 1)] if column else selected
