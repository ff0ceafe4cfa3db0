"""The C gathers the boards that it is sure of into batches, and Python reads the rest in turn."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from string import ascii_letters

from boggle import native
from boggle.columns.boards import BoardBatch, batch_cells
from boggle.columns.texts import Ids, Texts
from boggle.errors import InputError
from boggle.files.text import TOO_LONG, LongLine, whole_lines
from boggle.formats.boards.items import Found, Item, Read, Reading, Unreadable
from boggle.rules.board import Size
from boggle.rules.spelling import Spelling
from boggle.rules.tiles import QU

_KNOWN_CHARACTERS = 1 << 16
_FULL = 1 << 15  # tiles, with the bytes of their ids
_GRID_BYTES = 256
_LONG = "\0"  # which no text holds: it marks the start of a line that is too long
_LONE_Q, _EITHER_Q = ord("Q"), 1  # as in boggle.h
_JAMO = range(0x1100, 0x1200)  # the only letters that join their neighbours when text is normalised


def _code_of(letter: str, spelling: Spelling) -> int:
    """0 unless it makes a tile of one letter."""
    tile = spelling.fold(letter)
    is_single = len(tile) == len(spelling.lower(letter)) == 1 and tile.isalpha()
    return ord(tile) if is_single and ord(tile) < _KNOWN_CHARACTERS else 0


@cache
def tile_table(spelling: Spelling) -> "array[int]":
    """Each character's tile code, or 0. Letters outside ASCII are added as they are met."""
    table = array("H", bytes(2 * _KNOWN_CHARACTERS))
    for letter in ascii_letters:
        table[ord(letter)] = _code_of(letter, spelling)
    if spelling.fold(QU) != QU:  # its U is respelled
        table[ord("q")] = table[ord("Q")] = table[ord("u")] = table[ord("U")] = 0
    elif spelling.q != "qu":
        table[ord("q")] = table[ord("Q")] = _LONE_Q if spelling.q == "q" else _EITHER_Q
    table[ord("?")] = ord("?")
    table[ord(".")] = table[ord("_")] = ord(".")
    return table


def learn_letters(text: str, spelling: Spelling) -> None:
    """From now on the C takes those letters of `text` that make a tile of one letter."""
    table = tile_table(spelling)
    for letter in set() if text.isascii() else set(text):
        is_new = (point := ord(letter)) < _KNOWN_CHARACTERS and not table[point]
        if is_new and letter.isalpha() and not letter.isascii() and point not in _JAMO:
            table[point] = 0 if spelling.fold(letter) == "q" else _code_of(letter, spelling)


class FastReader:
    def __init__(self, reading: Reading) -> None:
        self._spelling = reading.spelling
        self._most_cells, self._cells_taken = reading.most_cells, 0
        self.c = None
        if native.BUILT:
            self.c = native.extension.BoardReader(
                reading.size or (0, 0), tile_table(reading.spelling)
            )

    def take(self, least: int = 1) -> Iterator[BoardBatch]:
        if self.c is not None and len(self.c) >= least:
            tiles, starts, sizes, lines, id_starts, id_text, kinds = self.c.take()
            self._cells_taken += len(tiles)
            has_ids = kinds.tobytes().strip(b"\0")
            yield BoardBatch(
                tiles,
                starts,
                sizes,
                lines,
                Ids(Texts(id_starts, id_text), kinds) if has_ids else None,
            )

    def take_if_full(self) -> Iterator[BoardBatch]:
        return self.take(batch_cells(_FULL, self._most_cells, self._cells_taken))

    def merged_with(self, items: Iterable[Read]) -> Iterator[Read]:
        """What Python has read, each item behind the boards that the C read before it."""
        try:
            for item in items:
                yield from self.take()
                if isinstance(item, Found):
                    item = item._replace(board=self._spelling.typed_board(item.board))
                yield item
        except InputError:
            yield from self.take()
            raise
        yield from self.take()


class Paused(Exception):
    """The input has paused. What was read so far is answered, and the step is tried again."""


class Lines:
    """A file's lines, which the C takes while it can, and Python looks ahead in and then skips."""

    def __init__(self, blocks: Iterator[bytes], name: str, reading: Reading) -> None:
        self.name, self.number = name, 1  # of the next line
        self.ways: dict[Size, int] = {}  # in which the boards so far were written
        self.is_for_c = False  # whether it may try the next line
        self.table: tuple[bytes, int, int, int, bool] | None = None  # as the C is told of it
        self._fast = FastReader(reading)
        self._blocks, self._spelling = whole_lines(blocks, name), reading.spelling
        self._data, self._at = b"", 0
        self._ahead: list[tuple[str, int]] = []  # each with its bytes
        self._ahead_bytes = 0
        self._is_paused = self._has_answered = False
        self._fault: InputError | None = None  # raised when the lines before it have been read

    def _read_more(self, wait: bool) -> bool:
        while True:
            if self._is_paused and not wait:
                return False
            if self._is_paused and not self._has_answered:
                self._has_answered = True
                raise Paused
            try:
                block = next(self._blocks, None)
            except InputError as fault:
                block, self._fault = None, fault
            self._is_paused, self._has_answered = block == b"", False
            if isinstance(block, LongLine):
                block = f"{_LONG}{block.start}\n".encode()
            if block is None:
                return False
            if block:
                self._data, self._at = self._data[self._at :] + block, 0
                return True

    def peek(self, place: int, wait: bool = True) -> str | None:
        """The line so far ahead. None at the end or, unless it is to `wait`, at a pause."""
        while len(self._ahead) <= place:
            if self._at + self._ahead_bytes == len(self._data) and not self._read_more(wait):
                return None
            start = self._at + self._ahead_bytes
            line = self._data[start : self._data.index(b"\n", start)]
            self._ahead.append((line.decode(), len(line) + 1))
            self._ahead_bytes += len(line) + 1
        return self._ahead[place][0]

    def skip(self, count: int) -> None:
        for line, size in self._ahead[:count]:
            learn_letters(line, self._spelling)
            self._at, self._ahead_bytes = self._at + size, self._ahead_bytes - size
        del self._ahead[:count]
        self.number += count

    def allow(self, size: Size, ways: int) -> None:
        """Python has read such a board, so the C may read more."""
        self.ways[size] = self.ways.get(size, 0) | ways
        if self._fast.c is not None:
            self._fast.c.allow(size, ways)

    def _read_in_c(self) -> tuple[int, int]:
        if (c := self._fast.c) is None or not self.is_for_c:
            return self._at, self.number
        where = self._data, self._at, self.number
        return c.read_table(*where, self.table) if self.table else c.read_text(*where)

    def read(self, step: Callable[[str], Item | None]) -> Iterator[Read]:
        """`step` gets the next line, and skips it with any others that belong to it."""
        return self._fast.merged_with(self._in_turns(step))

    def _in_turns(self, step: Callable[[str], Item | None]) -> Iterator[Read]:
        while True:
            try:
                if (line := self.peek(0)) is None:
                    break
                at, number = self._read_in_c()
                if at > self._at:
                    self._at, self.number, self._ahead, self._ahead_bytes = at, number, [], 0
                    yield from self._fast.take_if_full()
                    if len(self._data) - at < _GRID_BYTES:
                        self._read_more(wait=False)  # a grid that the block cuts stays in C
                elif line.startswith(_LONG):
                    self.skip(1)
                    yield Unreadable(number, line[1:], f"{TOO_LONG}; put each board on its own")
                elif item := step(line):
                    yield item
            except Paused:
                yield None
        if self._fault:
            raise self._fault
