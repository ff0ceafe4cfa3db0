"""A board that stands a row to a line, while its rows are still coming."""

from boggle.errors import BoardError, counted
from boggle.formats.boards.items import Found, Item, Prose, Unreadable
from boggle.formats.boards.line import Readings
from boggle.rules.board import Board, Size


class Grid:
    def __init__(self, line: int, text: str, size: Size | None, first_row: Readings) -> None:
        self.line = line
        self._size = size
        self._rows = [first_row]
        self._texts = [text]
        self._blanks = 0  # since the last row
        self._double_spaced = False
        self._last_line = line
        self.fault: BoardError | None = None  # of a row, whose place is kept so that no grid slips
        self.prose = Prose.NONE  # of a first row that has a fault
        self.has_empty_cells = False
        # A tile a line: then each is a row here.
        self._is_column = bool(size and size.columns > 1 and 1 in first_row)

    def _height(self, width: int) -> int:
        if not self._size:
            return width
        return self._size.cells if self._is_column and width == 1 else self._size.rows

    def _fitting(self, row: Readings) -> Readings:
        count = len(self._rows)
        return {w: row[w] for w in self._rows[-1] if w in row and count < self._height(w)}

    @property
    def width(self) -> int:
        """The likeliest."""
        return next(iter(self._rows[-1]))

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
        return len(self._rows) == self._height(self.width)

    @property
    def lacks_one_row(self) -> bool:
        return any(len(self._rows) + 1 == self._height(width) for width in self._rows[-1])

    def split_off_last_row(self) -> "Grid":
        """A row that touches the next belongs with it, not with double-spaced rows above."""
        return Grid(self._last_line, self._texts.pop(), self._size, self._rows.pop())

    def close(self) -> Item:
        count = len(self._rows)
        text = "\n".join(self._texts)
        if self.fault:
            return Unreadable(
                self.line, text, str(self.fault), self.prose if count == 1 else Prose.NONE
            )
        for width in self._rows[-1]:
            if count == self._height(width):
                tiles = tuple(tile for row in self._rows for tile in row[width])
                return Found(Board(self._size or Size(count, width), tiles), self.line)
        blocks = ", counting empty cells as blocks" * self.has_empty_cells
        blank = "; a blank line ends it" * (self._blanks > 0)
        return Unreadable(
            self.line,
            text,
            f"this grid ends after {counted(count, 'row')} of {counted(self.width, 'tile')}"
            f"{blocks}, not {self._height(self.width)} (for another shape, give --size){blank}",
        )
