"""Boards in plain text, read a line at a time by rules 1 to 7 of docs/boards.md."""

import re
from collections.abc import Generator, Iterable, Iterator

from boggle.columns.boards import BoardBatch
from boggle.errors import BoardError
from boggle.formats.boards import line as lines
from boggle.formats.boards.box import Box, opens_box
from boggle.formats.boards.grid import Grid
from boggle.formats.boards.items import Found, Item, Unreadable
from boggle.formats.boards.line import Readings
from boggle.rules.board import Board, Size
from boggle.rules.drawing import MAX_UNSIZED_SIDE, WORDS_A_LINE

# What `boggle solve` prints below its board.
_ANSWER_START = re.compile(r"found the following ([0-9]{1,9}) words?:")
_ANSWER_PATH = re.compile(r"\w+ \[[0-9\[\] ]*")
_ANSWER_END = re.compile(r"longest: .*|elapsed time: .*|score: [0-9]+")


class TextForm:
    def __init__(self, size: Size | None) -> None:
        self._size = size
        self._size_line: tuple[int, str, Size] | None = None
        self._grid: Grid | None = None
        self._box: Box | None = None
        self._words_to_come: int | None = None  # while in an answer

    @property
    def is_between_boards(self) -> bool:
        return not (self._size_line or self._grid or self._box) and self._words_to_come is None

    def feed(self, number: int, raw: str) -> Iterator[Item]:
        text = lines.clean(raw)
        if not text and raw.lstrip().startswith("#"):
            return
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

    def finish(self) -> Iterator[Item]:
        yield from self._close_drawing()
        if self._size_line:
            number, raw, size = self._size_line
            self._size_line = None
            yield Unreadable(number, raw, f"no board follows the size {size}")

    def _close_drawing(self) -> Iterator[Item]:
        drawing = self._box or self._grid
        self._box = self._grid = None
        if drawing:
            yield self._held_to_size_line(drawing.close())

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
        row = _as_row(lines.without_number(text) if grid.lacks_one_row else text)
        if not text and grid.survives_blank():
            return True
        if row and grid.fits(row) and not grid.is_in_step:
            later = grid.split_off_last_row()
            yield from self._close_drawing()
            self._grid = grid = later
        if not row or not grid.fits(row):
            yield from self._close_drawing()
            return False
        grid.add(number, raw, row)
        if grid.is_full:
            yield from self._close_drawing()
        return True

    def _start(self, number: int, raw: str, text: str) -> Iterator[Item]:
        try:
            if size := lines.size_on(text):
                yield from self.finish()
                self._size_line = number, raw, size.checked()
            elif opens_box(text):
                self._box = Box(number, raw)
            elif answer := _ANSWER_START.fullmatch(text):
                self._words_to_come = int(answer[1])
            elif board := self._board_or_first_row(number, raw, text):
                yield self._held_to_size_line(Found(board, number))
        except BoardError as error:
            self._size_line = None
            yield Unreadable(number, raw, str(error), lines.is_like_a_title(text))

    def _board_or_first_row(self, number: int, raw: str, text: str) -> Board | None:
        size = self._size_line[2] if self._size_line else self._size
        tiles = lines.without_number(text)
        if board := lines.board_with_rows(tiles):
            return board
        readings = lines.read_tiles(tiles)
        if board := lines.board_of_tiles(readings, size):
            return board
        widths = [size.columns] if size else range(2, MAX_UNSIZED_SIDE + 1)
        row = {width: tiles for width, tiles in readings.items() if width in widths}
        if not row or tiles != text:
            raise lines.wrong_count(readings, size)
        self._grid = Grid(number, raw, size, row)
        return None


def _as_row(text: str) -> Readings | None:
    try:
        return lines.read_tiles(text) if text else None
    except BoardError:
        return None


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


def board_in_text(text: str, size: Size | None) -> Board:
    form = TextForm(size)
    items = [item for n, line in enumerate(text.splitlines(), 1) for item in form.feed(n, line)]
    return only_board([*items, *form.finish()])
