"""Numbers the boards of a run and gathers them into chunks for the engines."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from boggle.boards.rolled import Roller
from boggle.errors import InputError, printable
from boggle.files.paths import StrPath
from boggle.files.source import BLOCK_BYTES, STDIN, name_of
from boggle.files.text import text_blocks
from boggle.formats.boards.items import MOST_TEXT, Found, PlainRun, Unreadable
from boggle.formats.boards.reader import read_items
from boggle.rules.board import Size

_LONG_RUN = 64  # boards; shorter plain runs join their neighbours


@dataclass(frozen=True)
class BadBoard:
    """A board that gave no result. A rolled one has no `file` or `line`."""

    index: int
    file: str | None
    line: int | None
    text: str
    error: str

    def __str__(self) -> str:
        name = "<stdin>" if self.file == STDIN else printable(self.file or "")
        return f"{f'{name}:{self.line}' if self.line else f'board {self.index}'}: {self.error}"


@dataclass(frozen=True)
class Chunk:
    """Boards with consecutive indexes, as canonical lines.

    If they stood on consecutive lines, `line` is the first. Otherwise each has a tab and its
    own JSON fields behind it. Rolled boards are a function, so that the worker rolls them.
    """

    index: int
    boards: int
    lines: bytes | Callable[[], bytes]
    line: int = 0
    file: str | None = None

    def text(self) -> bytes:
        return self.lines if isinstance(self.lines, bytes) else self.lines()

    def after(self, done: int, step: int) -> list["Chunk"]:
        """The boards behind the first `done`, in chunks of `step`."""
        lines = self.text().splitlines(keepends=True) if done < self.boards else []
        return [
            replace(
                self,
                index=self.index + start,
                boards=len(part := lines[start : start + step]),
                lines=b"".join(part),
                line=self.line and self.line + start,
            )
            for start in range(done, self.boards, step)
        ]

    def entries(self) -> Iterator[tuple[int, str, int | None, object]]:
        """Each board's index, canonical form, line and id."""
        for offset, entry in enumerate(self.text().decode().split("\n")[:-1]):
            board, _, fields = entry.partition("\t")
            own = json.loads("{" + fields[1:] + "}") if fields else {}
            line = self.line + offset if self.line else own.get("line")
            yield self.index + offset, board, line, own.get("id")

    def refusal(self, offset: int, error: str) -> BadBoard:
        index, board, line, _ = next(islice(self.entries(), offset, None))
        return BadBoard(index, self.file, line, board[:MOST_TEXT], error)


# An InputError ends one file, not the run. None says that the input has paused.
Piece = Chunk | BadBoard | InputError | None


def rolled_chunks(roller: Roller, numbers: range) -> Iterator[Piece]:
    for part in roller.split(numbers):
        yield Chunk(part.start, len(part), partial(roller.lines, part))


class _Gatherer:
    def __init__(self) -> None:
        self.file = ""
        self._index = 0
        self._lines: list[bytes] = []
        self._size = 0

    def _gather(self, board: bytes, line: int, name: str | None = None) -> None:
        fields = b',"line":%d' % line + (b',"id":' + name.encode() if name else b"")
        self._lines.append(b"%b\t%b\n" % (board, fields))
        self._size += len(self._lines[-1])

    def _chunk(self, boards: int, text: bytes, line: int = 0) -> Chunk:
        self._index += boards
        return Chunk(self._index - boards, boards, text, line, self.file)

    def flush(self) -> Iterator[Chunk]:
        if self._lines:
            lines, self._lines, self._size = self._lines, [], 0
            yield self._chunk(len(lines), b"".join(lines))

    def take(self, items: Iterable[Found | PlainRun | Unreadable | None]) -> Iterator[Piece]:
        for item in items:
            if isinstance(item, Found):
                self._gather(str(item.board).encode(), item.line, item.id)
            elif isinstance(item, PlainRun) and item.boards < _LONG_RUN:
                for line, board in enumerate(item.text.splitlines(), item.line):
                    self._gather(board, line)
            else:
                yield from self.flush()
                if isinstance(item, Unreadable):
                    self._index += 1
                    text = item.text[:MOST_TEXT]
                    yield BadBoard(self._index - 1, self.file, item.line, text, item.error)
                else:
                    yield item and self._chunk(item.boards, item.text, item.line)
            if self._size > BLOCK_BYTES:
                yield from self.flush()
        yield from self.flush()


def file_chunks(sources: Sequence[StrPath], size: Size | None) -> Iterator[Piece]:
    gatherer = _Gatherer()
    for source in sources:
        gatherer.file = os.fspath(source)
        try:
            yield from gatherer.take(read_items(text_blocks(source), name_of(source), size))
        except InputError as error:
            yield from gatherer.flush()
            yield error
