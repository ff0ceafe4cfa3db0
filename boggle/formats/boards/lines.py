"""A file's lines, which the C takes while it can, and Python looks ahead in and then skips."""

from collections.abc import Callable, Iterator

from boggle.errors import InputError
from boggle.files.text import TOO_LONG, LongLine, whole_lines
from boggle.formats.boards.fast import FastReader, learn_letters
from boggle.formats.boards.items import Item, Read, Reading, Unreadable

_GRID_BYTES = 256
_LONG = "\0"  # which no text holds: it marks the start of a line that is too long


class Paused(Exception):
    """The input has paused. What was read so far is answered, and the step is tried again."""


class Lines:
    def __init__(self, blocks: Iterator[bytes], name: str, reading: Reading) -> None:
        self.name, self.number = name, 1  # of the next line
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

    def read(
        self,
        fast: FastReader,
        read_fast: Callable[[bytes, int, int], tuple[int, int]],
        step: Callable[[str], Item | None],
    ) -> Iterator[Read]:
        """`step` gets the next line, and skips it with any others that belong to it."""
        while True:
            try:
                if (line := self.peek(0)) is None:
                    break
                at, number = read_fast(self._data, self._at, self.number)
                if at > self._at:
                    self._at, self.number, self._ahead, self._ahead_bytes = at, number, [], 0
                    yield from fast.take_if_full()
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
