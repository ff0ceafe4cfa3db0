"""Boards in plain text, read a line at a time. Forms may be mixed."""

import re
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from boggle.columns.boards import BoardBatch
from boggle.errors import BoardError, quoted, warn
from boggle.formats.boards import line as lines
from boggle.formats.boards.box import Box, opens_box
from boggle.formats.boards.comments import hash_fault, hides_tiles, width_as_row
from boggle.formats.boards.grid import Grid
from boggle.formats.boards.items import Found, Item, Prose, Reading, Unreadable
from boggle.formats.boards.line import Readings
from boggle.formats.boards.prose import is_heading, is_label, is_like_a_title, is_note, may_be_title
from boggle.rules.board import Board, Size
from boggle.rules.drawing import MAX_UNSIZED_SIDE, WORDS_A_LINE

if TYPE_CHECKING:
    from boggle.native._native import BoardReader

# What `boggle solve` prints below its board.
_ANSWER_START = re.compile(r"found the following ([0-9]{1,9}) (?:bonus )?words?:")
_ANSWER_PATH = re.compile(r"\w+ \[[0-9\[\] ]*")
_ANSWER_END = re.compile(r"longest: .*|elapsed time: .*|score: [0-9]+")


class TextForm:
    is_inside_a_cell = False

    def __init__(
        self,
        reading: Reading,
        name: str | None = None,
        doubted: int = 0,
        has_headings: bool = False,
        doubts_labels: bool = False,
    ) -> None:
        """With the file's `name`, it warns of the first board that may be a title: by its
        capital, since it is on the `doubted` line, or, if it `doubts_labels`, by its colon. In a
        file that `has_headings`, a word such as September is never a board."""
        self._doubts_labels = doubts_labels
        self._doubted, self._has_headings = doubted, has_headings
        self._size, self._spelling, self._name = reading.size, reading.spelling, name
        self._file_to_warn_of_hash = name
        self._comment = 0, ""  # the last line that was one, with its number
        self._lone_number: tuple[int, str, int] | None = None  # the rows, if the columns follow
        self._size_line: tuple[int, str, Size] | None = None
        self._grid: Grid | None = None
        self._box: Box | None = None
        self._words_to_come: int | None = None  # while in an answer

    def read_fast(self, reader: "BoardReader", block: bytes, at: int, line: int) -> tuple[int, int]:
        is_busy = self._lone_number or self._size_line or self._grid or self._box
        if is_busy or self._words_to_come is not None:
            return at, line
        return reader.read_text(block, at, line, False)

    def split(self, raw: str) -> list[str]:
        """Unicode has more line breaks."""
        return raw.splitlines() or [""]

    def feed(self, number: int, raw: str) -> Iterator[Item]:
        text = lines.clean(raw, self._spelling)
        if "#" in raw and self._file_to_warn_of_hash and hides_tiles(raw):
            warn(f"{self._file_to_warn_of_hash}:{number}: {hash_fault(raw)}")
            self._file_to_warn_of_hash = None
        if not text and raw.lstrip().startswith("#"):
            if width_as_row(raw):
                self._comment = number, raw
            return
        if self._lone_number and text.isascii() and text.isdigit() and len(text) < 10:
            (number, raw, rows), self._lone_number = self._lone_number, None
            text = f"{rows} {text}"
        yield from self._no_size()
        if self._box:
            taken = self._box.take(text)
            if self._box.is_full or not taken:
                yield from self._close_drawing()
            if taken:
                return
        if self._skips_answer(text):
            return
        if self._grid and (yield from self._continue_grid(self._grid, number, raw, text)):
            return
        if text:
            yield from self._start(number, raw, text)

    def _skips_answer(self, text: str) -> bool:
        left, self._words_to_come = self._words_to_come, None
        if left is None:
            return False
        words = text.split()
        if left and _ANSWER_PATH.fullmatch(text):
            self._words_to_come = left - 1
        elif left and len(words) == min(left, WORDS_A_LINE) and "".join(words).isalpha():
            self._words_to_come = left - len(words)
        elif _ANSWER_END.fullmatch(text):
            self._words_to_come = 0
        return self._words_to_come is not None

    def _no_size(self) -> Iterator[Item]:
        if self._lone_number:
            (number, raw, _), self._lone_number = self._lone_number, None
            self._size_line = None
            yield Unreadable(
                number,
                raw,
                f"{quoted(raw.strip()[0])} is not a tile; a size is two numbers, such as 4 4",
            )

    def finish(self) -> Iterator[Item]:
        yield from self._no_size()
        yield from self._close_drawing()
        if self._size_line:
            number, raw, size = self._size_line
            self._size_line = None
            yield Unreadable(number, raw, f"no board follows the size {size}")

    def _close_drawing(self) -> Iterator[Item]:
        drawing = self._box or self._grid
        self._box = self._grid = None
        if not drawing:
            return
        item, (number, comment) = drawing.close(), self._comment
        is_near = (
            isinstance(drawing, Grid)
            and number >= drawing.line - 1
            and width_as_row(comment) == drawing.width
        )
        if is_near and isinstance(item, Unreadable):
            item = item._replace(error=f"{item.error}; {hash_fault(comment)}")
        yield self._held_to_size_line(item)

    def _held_to_size_line(self, item: Item) -> Item:
        """The board that a size line announced starts on that line, and has that size."""
        if not self._size_line:
            return item
        number, raw, size = self._size_line
        self._size_line = None
        if isinstance(item, Found) and item.board.size != size:
            return Unreadable(number, raw, f"the board after this size is {item.board.size}")
        return item._replace(line=number)

    def _continue_grid(
        self, grid: Grid, number: int, raw: str, text: str
    ) -> Generator[Item, None, bool]:
        """Returns whether the grid took the line."""
        if not text and grid.survives_blank():
            return True
        row: Readings | None = None
        try:
            tiles = lines.without_number(text) if grid.lacks_one_row else text
            row = self._row(raw, tiles) if text else None
        except BoardError as error:
            if grid.is_in_step and _width_of_bad_row(raw) == grid.width:
                grid.fault = grid.fault or lines.two_way_tile(raw) or error
                row = {grid.width: ("",) * grid.width}
        if row and grid.fits(row) and not grid.is_in_step:
            later = grid.split_off_last_row()
            yield from self._close_drawing()
            self._grid = grid = later
        if not row or not grid.fits(row):
            yield from self._close_drawing()
            return False
        grid.has_empty_cells |= _has_empty_cells(text, row)
        grid.add(number, raw, row)
        if grid.is_full:
            yield from self._close_drawing()
        return True

    def _start(self, number: int, raw: str, text: str) -> Iterator[Item]:
        try:
            if size := lines.size_on(text):
                yield from self.finish()
                self._size_line = number, raw, size.checked()
            elif text.isascii() and text.isdigit() and len(text) < 4:
                self._lone_number = number, raw, int(text)
            elif self._has_headings and is_heading(raw):
                yield Unreadable(number, raw, "it is a title", Prose.NOTE)
            elif opens_box(text):
                self._box = Box(number, raw)
            elif answer := _ANSWER_START.fullmatch(text):
                self._words_to_come = int(answer[1])
            elif board := self._board_or_first_row(number, raw, text):
                self._doubt_title(number, raw)
                yield self._held_to_size_line(Found(board, number))
        except BoardError as error:
            yield from self._bad_start(number, raw, text, lines.two_way_tile(raw) or error)

    def _doubt_title(self, number: int, raw: str) -> None:
        is_doubted = number == self._doubted or (self._doubts_labels and is_label(raw))
        if self._name and (is_doubted or may_be_title(raw)):
            warn(
                f"{self._name}:{number}: {quoted(raw.strip())} is read as a board; "
                "if it is a title, put # before it"
            )
            self._name = None

    @property
    def _next_size(self) -> Size | None:
        return self._size_line[2] if self._size_line else self._size

    def _widths(self) -> Sequence[int]:
        """Those that a grid's row may have."""
        return (size.columns, 1) if (size := self._next_size) else range(2, MAX_UNSIZED_SIDE + 1)

    def _bad_start(self, number: int, raw: str, text: str, error: BoardError) -> Iterator[Item]:
        is_title = Prose.TITLE if is_like_a_title(text) else Prose.NONE
        prose = Prose.NOTE if is_note(raw) else is_title
        width = _width_of_bad_row(raw)
        if width > 2 and width in self._widths() and not any(map(str.isdigit, text)):
            self._grid = Grid(number, raw, self._next_size, {width: ("",) * width})
            self._grid.fault, self._grid.prose = error, prose
            return
        self._size_line = None
        yield Unreadable(number, raw, str(error), prose)

    def _row(self, raw: str, text: str) -> Readings:
        return lines.read_cells(raw, self._spelling) or lines.read_tiles(text)

    def _board_or_first_row(self, number: int, raw: str, text: str) -> Board | None:
        size, tiles = self._next_size, lines.without_number(text)
        if board := lines.board_with_rows(tiles):
            return board
        if len(text) > MAX_UNSIZED_SIDE and not text.strip("_"):
            raise BoardError("this line has only blocked cells; if it is a rule, put # before it")
        cells = lines.read_cells(raw, self._spelling)
        readings = cells or lines.read_tiles(tiles)
        # Empty cells at the end of a whole board are padding.
        whole = dict(islice(cells.items(), 1)) if cells else readings
        if board := lines.board_of_tiles(whole, size):
            return board
        row = {width: each for width, each in readings.items() if width in self._widths()}
        if not row or tiles != text:
            raise lines.wrong_count(lines.read_tiles(tiles), size)
        self._grid = Grid(number, raw, size, row)
        self._grid.has_empty_cells = _has_empty_cells(text, row)
        return None


def _has_empty_cells(text: str, row: Readings) -> bool:
    return next(iter(row.values())).count("") > text.count(".") + text.count("_")


def _width_of_bad_row(raw: str) -> int:
    """Of a line that is a row but for a few of its tiles; else 0."""
    groups = lines.groups_in(raw)
    tiles = list(groups[0]) if len(groups) == 1 else groups
    good = sum(len(tile) <= 2 and (tile.isalpha() or tile in "._") for tile in tiles)
    return len(tiles) if len(tiles) > good >= len(tiles) / 2 else 0


def only_board(items: Iterable[Item | BoardBatch]) -> Board:
    """The board of a text that should hold exactly one."""
    board = None
    for item in items:
        if isinstance(item, Unreadable):
            raise BoardError(item.error)
        if board or isinstance(item, BoardBatch):
            raise BoardError("this is more than one board; give one at a time")
        board = item.board
    if not board:
        raise BoardError("this board has no tiles")
    return board


def _items_in(text: str, reading: Reading) -> list[Item]:
    form = TextForm(reading)
    items = [item for n, line in enumerate(text.splitlines(), 1) for item in form.feed(n, line)]
    return [*items, *form.finish()]


def _is_one_board(items: Sequence[Item]) -> bool:
    return len(items) == 1 and isinstance(items[0], Found)


def board_in_text(text: str, reading: Reading) -> Board:
    items = _items_in(text, reading)
    if "#" in text and (cut := next(filter(hides_tiles, text.splitlines()), None)):
        whole = _items_in(text.replace("#", "."), reading)
        if _is_one_board(whole) or not _is_one_board(items):
            raise BoardError(hash_fault(cut))
    return only_board(items)
