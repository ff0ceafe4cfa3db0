"""Boards in text, by the rules in docs/boards.md. A header may turn the rest into a table."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from boggle.errors import BoardError, counted, quoted, warn
from boggle.formats.boards import line as tiles
from boggle.formats.boards.fast import Lines
from boggle.formats.boards.grid import BOX_TOP, Taken, block, look, read_box, read_grid
from boggle.formats.boards.items import Found, Item, Read, Reading, Unreadable
from boggle.formats.boards.prose import (
    GRID,
    IN_ONE,
    LIKE_WORDS,
    NINE,
    NUMBERED,
    SLASHED,
    SPACED,
    are_words,
    way_of,
)
from boggle.formats.boards.records import BOARD_NAMES
from boggle.formats.boards.table_form import MOST_TITLES, Table, check_column, table_at
from boggle.rules.board import Board, Size
from boggle.rules.drawing import MAX_UNSIZED_SIDE

_SIZE = re.compile(r"([0-9]{1,9})(?: | ?[x×] ?)([0-9]{1,9})")
# As September does, in bold or not, or a ruled line. Boards are written in one case.
_STARTS_AS_PROSE = re.compile(
    r"[ \t]*(?:(?:\*\*)?(?!Qu|[A-Za-z]{17})[A-Z][a-z]{2}[^/]*|_{3,}|\.{3,}|\*(?: ?\*){2,})\s*"
)
_WORDS = re.compile(r"(?=.*[^\W_]{3})[^ ]{1,15}(?: [^ ]{1,15})+|[0-9 ]+")
_RULE_OR_DATE = re.compile(r"[-=~]{3,}|[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}")
# Such as top,mid,bot, which could be a header.
_ROWS_IN_CELLS = re.compile(r'[ "]*(?:[^\W\d]{3,}[ "]*[,;\t][ "]*){2,}[^\W\d]{3,}[\s",;]*')
_MOST_TOLD = 5  # skipped lines that get a warning each


class TextForm:
    def __init__(self, lines: Lines, reading: Reading) -> None:
        self._lines, self._reading = lines, reading
        self._table: Table | None = None
        self._has_numbers = self._has_items = False
        self._first_skipped: Unreadable | None = None
        self._skipped = 0
        self._misfit = 0  # the number of a line that is in a block which is no grid

    def read(self) -> Iterator[Read]:
        return chain(self._lines.read(self._step), self._end())

    def _end(self) -> Iterator[Unreadable]:
        if (more := self._skipped - _MOST_TOLD) > 0:
            warn(f"{self._lines.name}: skipped {counted(more, 'more line')} of words")
        if (first := self._first_skipped) and not (self._has_items or self._table):
            yield first._replace(error=f"this file has no board; as one, this fails: {first.error}")

    def _step(self, raw: str) -> Item | None:
        if self._table:
            return self._table.step(raw)
        lines, reading, number = self._lines, self._reading, self._lines.number
        line = tiles.without_comment(raw)
        if not (text := tiles.clean(line, reading)):
            lines.skip(1)
            return None
        if not self._lines.ways and (table := table_at(lines, 0, reading)):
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
            self._note(text, board, end)
        lines.skip(end)
        lines.is_for_c = not reading.is_one_board and lines.number != self._misfit
        if isinstance(board, Board):
            self._has_items = True
            return Found(board, number)
        fault = Unreadable(number, raw, str(board))
        if end == 1 and self._is_prose(line, text):
            if text != "board" or self._lines.ways:  # the header of a table with one column
                self._skip(fault)
            return None
        self._has_items = True
        return fault

    def _is_prose(self, line: str, text: str) -> bool:
        if _STARTS_AS_PROSE.fullmatch(line) or _RULE_OR_DATE.fullmatch(text) or text[0] == "#":
            return True
        if self._lines.ways or _SIZE.fullmatch(text) or _ROWS_IN_CELLS.fullmatch(line):
            return False
        is_word = len(text) == NINE.cells and text.isalpha() and not self._reading.size
        has_rows = "/" in tiles.without_numbers(text) and not re.search("[0-9]/[0-9]", text)
        return is_word or text in BOARD_NAMES or bool(_WORDS.fullmatch(text) and not has_rows)

    def _skip(self, line: Unreadable) -> None:
        self._first_skipped, self._skipped = self._first_skipped or line, self._skipped + 1
        if self._skipped <= _MOST_TOLD:
            kind = "comment" if "#" in line.text[:1] else "note" if self._lines.ways else "title"
            _, is_words, advice = line.error.partition(LIKE_WORDS)
            why = f", as it {LIKE_WORDS}{advice}" if is_words else ""
            warn(f"{self._lines.name}:{line.line}: skipped {quoted(line.text)} as a {kind}{why}")

    def _note(self, text: str, board: Board, end: int) -> None:
        """Says what else the board's line could have meant."""
        lines, cells, bare = self._lines, board.size.cells, tiles.without_numbers(text)
        where, has_number = f"{lines.name}:{lines.number}", end == 1 and bare != text
        is_first = end == 1 and not (lines.ways or self._reading.size or "/" in text)
        rows = islice(block(lines, 0, self._reading, cells), cells + 1)
        if is_first and len(list(rows)) == cells:
            warn(f"{where}: read as a board on each line; for one, give --size {cells}x{cells}")
        if has_number and not self._has_numbers:
            self._has_numbers = True
            warn(f"{where}: numbers beside a board are left out, here and below")
        lines.allow(board.size, GRID if end > 1 else way_of(bare) | NUMBERED * has_number)

    def _decided(self, line: str) -> Taken:
        board, end = taken = self._take(0, line, self._reading)
        if not isinstance(board, Board) or end > 1 or self._fits(line, board.size):
            return taken
        why = f"{LIKE_WORDS} {board.size}" + ", or join its rows with /" * ("/" not in line)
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

    def _way_of(self, line: str) -> int:
        return way_of(tiles.without_numbers(tiles.clean(line, self._reading)))

    def _fits(self, line: str, size: Size) -> bool:
        """Is the board on this line one, by what the file's other boards are like?"""
        way, is_words = self._way_of(line), are_words(line, size)
        has_no_like = _STARTS_AS_PROSE.fullmatch(line) or _ROWS_IN_CELLS.fullmatch(line)
        is_doubtful = is_words or way == SPACED or (size == NINE and way != SLASHED)
        if size == self._reading.size or not (is_doubtful or has_no_like):
            return True
        is_one_word = (size == NINE or way == IN_ONE) and not re.search("[?*]", line)
        may_be_alone = is_one_word or self._reading.is_one_board or not is_words
        wait = size == NINE or is_words
        if not (self._has_items or self._skipped) and self._next_line(1, wait)[1] is None:
            return may_be_alone
        if has_no_like:
            return False
        likes = self._lines.ways or self._first_below(wait)
        if is_words:
            return bool(likes.get(size, 0) & way)
        is_usual = not likes or any(ways & SPACED for ways in likes.values())
        return size in likes or (size != NINE and is_usual)

    def _first_below(self, wait: bool) -> dict[Size, int]:
        """The first board that is not words, with its way. Nine letters count if no other does."""
        end, nine = 1, dict[Size, int]()
        while end < MOST_TITLES:
            place, line = self._next_line(end, wait and not nine)
            if line is None:
                break
            if table_at(self._lines, place, self._reading):
                return {Size(0, 0): 0}  # which nothing is like
            board, end = self._take(place, line, self._reading)
            if isinstance(board, Board) and end > place + 1:
                return {board.size: GRID}
            if not isinstance(board, Board) or _STARTS_AS_PROSE.fullmatch(line):
                continue
            if (way := self._way_of(line)) != SLASHED and board.size == NINE:
                nine = nine or ({} if are_words(line, NINE) else {NINE: way})
            elif not are_words(line, board.size):
                return {board.size: way}
        return nine
