"""A board that stands a row to a line, while its rows are still coming."""

from boggle.errors import counted
from boggle.formats.boards.items import Found, Item, Unreadable
from boggle.formats.boards.line import Readings, board_of_rows
from boggle.rules.board import Size


class Grid:
    def __init__(self, line: int, text: str, size: Size | None, first_row: Readings) -> None:
        self.line = line
        self._size = size
        self._rows = [first_row]
        self._texts = [text]
        self._blanks = 0  # since the last row
        self._double_spaced = False
        self._last_line = line

    def _height(self, width: int) -> int:
        return self._size.rows if self._size else width

    def _fitting(self, row: Readings) -> Readings:
        count = len(self._rows)
        return {w: row[w] for w in self._rows[-1] if w in row and count < self._height(w)}

    def fits(self, row: Readings) -> bool:
        return bool(self._fitting(row))

    @property
    def is_in_step(self) -> bool:
        """Is this where the next row belongs? The second row sets the spacing."""
        return len(self._rows) == 1 or self._blanks == self._double_spaced

    def add(self, line: int, text: str, row: Readings) -> None:
        self._double_spaced = self._blanks > 0
        self._rows.append(self._fitting(row))
        self._texts.append(text)
        self._blanks, self._last_line = 0, line

    def survives_blank(self) -> bool:
        self._blanks += 1
        return self._blanks == 1 and (len(self._rows) == 1 or self._double_spaced)

    @property
    def is_full(self) -> bool:
        return len(self._rows) == self._height(max(self._rows[-1]))

    @property
    def lacks_one_row(self) -> bool:
        return any(len(self._rows) + 1 == self._height(width) for width in self._rows[-1])

    def split_off_last_row(self) -> "Grid":
        """A row that touches the next belongs with it, not with double-spaced rows above."""
        return Grid(self._last_line, self._texts.pop(), self._size, self._rows.pop())

    def close(self) -> Item:
        count = len(self._rows)
        for width in self._rows[-1]:
            if count == self._height(width):
                return Found(board_of_rows([{width: row[width]} for row in self._rows]), self.line)
        width = max(self._rows[-1])
        return Unreadable(
            self.line,
            "\n".join(self._texts),
            f"this grid ends after {counted(count, 'row')} of {counted(width, 'tile')}, not "
            f"{self._height(width)} (for another shape, give --size)",
        )
