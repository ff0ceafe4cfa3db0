"""Boards in text, by the rules in docs/boards.md. A header may turn the rest into a table."""

import re
from collections.abc import Iterator
from itertools import islice

from boggle.errors import BoardError, counted, quoted, warn
from boggle.formats.boards import line as tiles
from boggle.formats.boards.fast import FastReader
from boggle.formats.boards.grid import BOX_TOP, Taken, block, look, read_box, read_grid
from boggle.formats.boards.items import Found, Item, Read, Reading, Unreadable
from boggle.formats.boards.lines import Lines
from boggle.formats.boards.records import BOARD_NAMES
from boggle.formats.boards.table_form import MOST_TITLES, Table, check_column, table_at
from boggle.rules.board import Board, Size
from boggle.rules.drawing import MAX_UNSIZED_SIDE

_NINE = Size(3, 3)
_SIZE = re.compile(r"([0-9]{1,9})(?: | ?[x×] ?)([0-9]{1,9})")
# As September does, or a ruled line. Boards are written in one case.
_STARTS_AS_PROSE = re.compile(r"[ \t]*(?:(?!Qu|[A-Za-z]{17})[A-Z][a-z]{2}[^/]*|_{3,}|\.{3,})\s*")
_WORDS = re.compile(r"(?=.*[^\W_]{3})[^ ]{1,15}(?: [^ ]{1,15})+|[0-9]+")
# Such as top,mid,bot, which could be a header.
_ROWS_IN_CELLS = re.compile(r'[ "]*(?:[^\W\d]{3,}[ "]*[,;\t][ "]*){2,}[^\W\d]{3,}[\s",;]*')
_LIKE_WORDS = "looks like words; if it is a board, join its rows with / or give --size"
_MOST_TOLD = 5  # skipped lines that get a warning each


class TextForm:
    def __init__(self, lines: Lines, reading: Reading, fast: FastReader) -> None:
        self._lines, self._reading, self._fast = lines, reading, fast
        self._table: Table | None = None
        self._last: Size | None = None  # of the board above
        self._has_spaced_rows = self._has_numbers = self._has_items = False
        self._first_skipped: Unreadable | None = None
        self._skipped = 0
        self._misfit = 0  # the number of a line that is in a block which is no grid

    def read(self) -> Iterator[Read]:
        yield from self._lines.read(self._fast, self._read_fast, self._step)
        if (more := self._skipped - _MOST_TOLD) > 0:
            warn(f"{self._lines.name}: skipped {counted(more, 'more line')} of words")
        if (first := self._first_skipped) and not (self._has_items or self._table):
            yield first._replace(error=f"this file has no board; as one, this fails: {first.error}")

    def _read_fast(self, data: bytes, at: int, number: int) -> tuple[int, int]:
        if self._table:
            return self._table.read_fast(self._fast, data, at, number)
        if self._fast.c is None or not self._last or self._reading.is_one_board:
            return at, number
        if number == self._misfit:
            return at, number
        habits = self._last, self._has_spaced_rows, self._has_numbers
        at, number = self._fast.c.read_text(data, at, number, habits)
        self._last = Size(*self._fast.c.last_size())
        return at, number

    def _step(self, raw: str) -> Item | None:
        if self._table:
            return self._table.step(raw)
        lines, reading, number = self._lines, self._reading, self._lines.number
        line = tiles.without_comment(raw)
        if not (text := tiles.clean(line, reading)):
            lines.skip(1)
            return None
        if not self._last and (table := table_at(lines, 0, reading)):
            self._table = table
            table.start()
            return None
        if reading.column is not None:
            check_column(lines, reading)
            self._skip(Unreadable(number, raw, "it stands above the header"))
            lines.skip(1)
            return None
        board, end = self._decided(line)
        if isinstance(board, Board):
            self._note(line, board, end)
        lines.skip(end)
        if isinstance(board, Board):
            self._has_items = True
            return Found(board, number)
        fault = Unreadable(number, raw, str(board))
        if end == 1 and self._is_prose(line, text):
            if text != "board" or self._last:  # the header of a table with one column
                self._skip(fault)
            return None
        self._has_items = True
        return fault

    def _is_prose(self, line: str, text: str) -> bool:
        if _STARTS_AS_PROSE.fullmatch(line) or text.startswith("#"):
            return True
        if self._last or _SIZE.fullmatch(text) or _ROWS_IN_CELLS.fullmatch(line):
            return False
        is_word = len(text) == _NINE.cells and text.isalpha() and not self._reading.size
        has_rows = "/" in tiles.without_numbers(text) and not re.search("[0-9]/[0-9]", text)
        return is_word or text in BOARD_NAMES or bool(_WORDS.fullmatch(text) and not has_rows)

    def _skip(self, line: Unreadable) -> None:
        self._first_skipped, self._skipped = self._first_skipped or line, self._skipped + 1
        if self._skipped <= _MOST_TOLD:
            kind = "comment" if "#" in line.text[:1] else "note" if self._last else "title"
            why = f", as it {_LIKE_WORDS}" * line.error.endswith(_LIKE_WORDS)
            warn(f"{self._lines.name}:{line.line}: skipped {quoted(line.text)} as a {kind}{why}")

    def _note(self, line: str, board: Board, end: int) -> None:
        """Says what else the board's line could have meant."""
        where, cells = f"{self._lines.name}:{self._lines.number}", board.size.cells
        text = tiles.clean(line, self._reading)
        if end == 1 and not self._last:
            self._has_spaced_rows = tiles.has_spaced_rows(tiles.without_numbers(text))
            rows = islice(block(self._lines, 0, self._reading, cells), cells + 1)
            if not self._reading.size and "/" not in text and len(list(rows)) == cells:
                warn(f"{where}: read as a board on each line; for one, give --size {cells}x{cells}")
        if end == 1 and not self._has_numbers and tiles.without_numbers(text) != text:
            self._has_numbers = True
            warn(f"{where}: numbers beside a board are left out, here and below")
        self._last = board.size

    def _decided(self, line: str) -> Taken:
        taken = self._take(0, line, self._reading)
        if not self._looks_like_words(0, line, taken) or self._has_its_like(line, taken):
            return taken
        why = _LIKE_WORDS
        if _ROWS_IN_CELLS.fullmatch(line):
            why = "could be a header; name the columns of the rows, as in --column 1,2,3"
        fault = Taken(BoardError(f"{quoted(line.strip())} {why}"), 1)
        # With Qu spelled out, the row of an 8x8 grid may have nine letters.
        return read_grid(self._lines, 0, line, self._reading) or fault

    def _take(self, place: int, line: str, reading: Reading, is_sized: bool = False) -> Taken:
        """What starts on a line, if it is no prose."""
        lines, text = self._lines, tiles.clean(line, reading)
        if BOX_TOP.fullmatch(text):
            return read_box(lines, place, reading)
        if not is_sized and (text.isdigit() or _SIZE.fullmatch(text)):
            return self._take_sized(place, text)
        try:
            alone = Taken(tiles.board_on_line(line, reading), place + 1)
            if not reading.is_one_board or reading.size or "/" in text:
                return alone
        except BoardError as error:
            alone = Taken(error, place + 1)
        is_misfit = lines.number + place == self._misfit
        if not (grid := read_grid(lines, place, line, reading)):
            return alone
        below = look(lines, place + 1, False)[1] or ""
        may_be_title = line.startswith("#") or _STARTS_AS_PROSE.fullmatch(line)
        if may_be_title and not _STARTS_AS_PROSE.fullmatch(below):
            # It is one if it is the row too many, as Easy is above 4x4 grids.
            rows = islice(block(lines, place, reading, len(text)), len(text) * MOST_TITLES + 1)
            if len(list(rows)) % (reading.size.rows if reading.size else len(text)) == 1:
                return Taken(BoardError("it stands above a grid"), place + 1)
        if isinstance(grid.board, Board) and not is_misfit:
            return grid
        is_wide = len(text.split(" ") if " " in text else text) > MAX_UNSIZED_SIDE + 2
        if is_misfit or (is_wide and not reading.size and not reading.is_one_board):
            # Likelier a bad board on each line, whose last few must not pass for a square.
            self._misfit = lines.number + 1 if not place and below.strip() else self._misfit
            return alone
        return grid

    def _take_sized(self, place: int, text: str) -> Taken:
        """A size is two numbers, on one line or on two. The board comes next."""
        lines, reading, end = self._lines, self._reading, place + 1
        if text.isdigit():
            end, second = look(lines, end)
            text, end = f"{text} {tiles.clean(second or '', reading)}", end + 1
        if not (match := _SIZE.fullmatch(text)):
            return Taken(BoardError("a number is no board; a size is two, such as 4 4"), place + 1)
        try:
            size = Size(int(match[1]), int(match[2])).checked()
            place, line = self._next_line(end)
            if line is None:
                raise BoardError(f"no board follows the size {size}")
        except BoardError as error:
            return Taken(error, end)
        board, end = self._take(place, line, reading._replace(size=size), is_sized=True)
        if isinstance(board, Board) and board.size != size:
            board = BoardError(f"the board after this size is {board.size}")
        return Taken(board, end)

    def _next_line(self, start: int, wait: bool = True) -> tuple[int, str | None]:
        for place in range(start, start + MOST_TITLES):
            place, line = look(self._lines, place, wait)
            if line is None or tiles.clean(line, self._reading):
                return place, line
        return place, None

    def _looks_like_words(self, place: int, line: str, taken: Taken) -> bool:
        if taken.end > place + 1 or not isinstance(taken.board, Board):
            return False
        text = tiles.without_numbers(tiles.clean(line, self._reading))
        is_wordy = taken.board.size == _NINE or tiles.has_spaced_rows(text)
        return "/" not in text and (is_wordy or bool(_STARTS_AS_PROSE.fullmatch(line)))

    def _has_its_like(self, line: str, taken: Taken) -> bool:
        """For a line that looks like words."""
        assert isinstance(taken.board, Board)
        size, reading = taken.board.size, self._reading
        if size == reading.size:
            return True
        is_alone = not (self._has_items or self._skipped)
        if _STARTS_AS_PROSE.fullmatch(line) or (_ROWS_IN_CELLS.fullmatch(line)):
            return is_alone and self._next_line(1, size == _NINE)[1] is None
        if self._last:
            return size == self._last or (size != _NINE and self._has_spaced_rows)
        # The first plain board below decides. Failing that, others that look like words do.
        end, has_like = 1, False
        while end < MOST_TITLES:
            place, below = self._next_line(end, size == _NINE and not has_like)
            if below is None:
                break
            if table_at(self._lines, place, reading):
                return False
            board, end = other = self._take(place, below, reading)
            is_alone = False
            if isinstance(board, Board) and not self._looks_like_words(place, below, other):
                return board.size == size
            if isinstance(board, Board) and not _STARTS_AS_PROSE.fullmatch(below):
                if size == _NINE != board.size:
                    return False
                has_like |= (size == _NINE) == (board.size == _NINE)
        return has_like or is_alone or size != _NINE
