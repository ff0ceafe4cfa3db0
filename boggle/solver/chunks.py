"""Numbers the boards of a run and gathers them into chunks for the engine."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from io import BufferedReader

from boggle.columns.boards import BatchBuilder, BoardBatch, batch_cells
from boggle.errors import InputError, printable
from boggle.files.paths import StrPath
from boggle.files.source import BLOCK_BYTES, STDIN, digest_of, name_of, open_source, unreadable
from boggle.formats.boards.items import MOST_TEXT, Found, Read, Reading, Unreadable
from boggle.formats.boards.reader import read_file
from boggle.solver.rolled import Roller

_MOST_HELD = 100  # files kept open from their digest to their reading; macOS allows 256
_LONG_RUN = 64  # boards; smaller batches join their neighbours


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


Fault = BadBoard | InputError  # an InputError ends one file, not the run


@dataclass(frozen=True)
class Chunk:
    """Boards with consecutive indexes. Rolled ones are a function, so that a worker rolls them."""

    index: int
    source: BoardBatch | Callable[[], BoardBatch]
    file: str | None = None

    def boards(self) -> BoardBatch:
        return self.source if isinstance(self.source, BoardBatch) else self.source()

    def after(self, boards: BoardBatch, done: int, step: int) -> list["Chunk"]:
        """Those of its `boards` behind the first `done`, in chunks of `step`."""
        starts = range(done, len(boards), step)
        return [Chunk(self.index + at, boards.part(at, at + step), self.file) for at in starts]

    def refusal(self, boards: BoardBatch, place: int, error: str) -> BadBoard:
        line = None if boards.lines is None else boards.lines[place]
        return BadBoard(
            self.index + place, self.file, line, str(boards.at(place))[:MOST_TEXT], error
        )


Piece = Chunk | Fault | None  # None says that the input has paused


def rolled_chunks(roller: Roller, numbers: range, least: int, most: int) -> Iterator[Piece]:
    """Of `least` cells at first, and up to `most` in a long run."""
    done = 0
    while rest := numbers[done:]:
        part = next(roller.split(rest, batch_cells(least, most, done * roller.size.cells)))
        done += len(part)
        yield Chunk(part.start, partial(roller.boards, part))


class _Gatherer:
    def __init__(self) -> None:
        self.file = ""
        self._index = 0
        self._held = BatchBuilder()

    def _chunk(self, boards: BoardBatch) -> Chunk:
        self._index += len(boards)
        return Chunk(self._index - len(boards), boards, self.file)

    def flush(self) -> Iterator[Chunk]:
        if len(self._held):
            held, self._held = self._held, BatchBuilder()
            yield self._chunk(held.batch())

    def take(self, items: Iterable[Read]) -> Iterator[Piece]:
        for item in items:
            if isinstance(item, Found):
                self._held.add(*item)
            elif isinstance(item, BoardBatch) and len(item) < _LONG_RUN:
                self._held.extend(item)
            else:
                yield from self.flush()
                if isinstance(item, Unreadable):
                    self._index += 1
                    text = item.text[:MOST_TEXT]
                    yield BadBoard(self._index - 1, self.file, item.line, text, item.error)
                else:
                    yield None if item is None else self._chunk(item)
            if self._held.weight > BLOCK_BYTES:
                yield from self.flush()
        yield from self.flush()


def file_chunks(
    sources: Sequence[StrPath], reading: Reading, digests: list[str | None] | None = None
) -> Iterator[Piece]:
    """Before the first piece, `digests` gets each file's SHA-256, or None for a pipe."""
    gatherer = _Gatherer()
    with ExitStack() as stack:
        held: dict[int, BufferedReader] = {}
        for place, source in enumerate(sources if digests is not None else ()):
            assert digests is not None
            if place < _MOST_HELD and source != STDIN and os.path.isfile(source):
                from hashlib import file_digest

                held[place] = file = stack.enter_context(open_source(source))
                digests.append(file_digest(file, "sha256").hexdigest())
                file.seek(0)
            else:
                digests.append(digest_of(source))
        for place, source in enumerate(sources):
            gatherer.file = os.fspath(source)
            try:
                with held.get(place) or open_source(source) as file:
                    yield from gatherer.take(read_file(file, name_of(source), reading))
            except (InputError, OSError) as error:
                yield from gatherer.flush()
                yield error if isinstance(error, InputError) else unreadable(source, error)
