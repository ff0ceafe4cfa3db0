"""Many boards, as columns. Every reader makes these, and every engine takes them."""

import sys
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from boggle import native
from boggle.columns.texts import NO_ID, Id, Ids, Texts, starts_of
from boggle.rules.board import Board, Size
from boggle.rules.tiles import QU_TILE, Tile, read_tile

# A tile has a code for each character of its canonical token, less the parentheses, with JOINED
# set in all but the last. A code is the code point; but a lone Q has that of the capital, as q is
# Qu. boggle/native/lib/boggle.h says the same.
JOINED = 1 << 30
CODE_BYTES = 4
_BATCHES_BEHIND = 32


@lru_cache(maxsize=4096)
def tile_codes(tile: Tile) -> bytes:
    *joined, last = map(ord, "q" if tile == QU_TILE else str(tile).strip("()").replace("q", "Q"))
    codes = [*(code | JOINED for code in joined), last]
    return b"".join(code.to_bytes(CODE_BYTES, sys.byteorder) for code in codes)


def _tiles_of(codes: Iterable[int]) -> Iterator[Tile]:
    text = ""
    for code in codes:
        text += chr(code & ~JOINED)
        if code < JOINED:
            yield read_tile(text if text in "q." else f"({text.replace('Q', 'q')})")
            text = ""


@lru_cache(maxsize=4096)
def _tile_of(code: int) -> Tile:
    return next(_tiles_of([code]))


def batch_cells(least: int, most: int, so_far: int) -> int:
    """A size for the next batch. Large ones need less of Python, which runs on one core at a
    time; but each stays a small part of the run so far, so that the threads end together."""
    return max(least, min(most, so_far // _BATCHES_BEHIND))


class BoardBatch:
    __slots__ = ("ids", "lines", "sizes", "starts", "tiles")

    def __init__(
        self,
        tiles: memoryview,
        starts: memoryview,
        sizes: memoryview,
        lines: memoryview | None = None,
        ids: Ids | None = None,
    ) -> None:
        self.tiles = tiles  # 32-bit codes, row by row
        self.starts = starts  # of each board in `tiles`, and the end of the last
        self.sizes = sizes  # each board's rows, then its columns
        self.lines = lines  # where each starts in its file
        self.ids = ids

    @staticmethod
    def of(boards: Iterable[Board]) -> "BoardBatch":
        builder = BatchBuilder()
        for board in boards:
            builder.add(board)
        return builder.batch()

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __iter__(self) -> Iterator[Board]:
        return map(self.at, range(len(self)))

    def at(self, place: int) -> Board:
        codes = self.tiles[self.starts[place] : self.starts[place + 1]]
        size = self.size_at(place)
        tiles = map(_tile_of, codes) if len(codes) == size.cells else _tiles_of(codes)
        return Board(size, tuple(tiles))

    def size_at(self, place: int) -> Size:
        return Size(self.sizes[2 * place], self.sizes[2 * place + 1])

    def id_at(self, place: int) -> Id:
        return self.ids.at(place) if self.ids else NO_ID

    def part(self, start: int, stop: int) -> "BoardBatch":
        """A view, not a copy."""
        if not start and stop >= len(self):
            return self
        return BoardBatch(
            self.tiles,
            self.starts[start : stop + 1],
            self.sizes[2 * start : 2 * stop],
            None if self.lines is None else self.lines[start:stop],
            self.ids and self.ids.part(start, stop),
        )

    def chosen(self, places: Sequence[int]) -> "BoardBatch":
        """The boards at `places`, which rise, without their lines and ids."""
        if len(places) == len(self):
            return self
        starts, sizes = self.starts, self.sizes
        tiles = [self.tiles[starts[place] : starts[place + 1]] for place in places]
        sides = array("I", [sizes[2 * place + side] for place in places for side in (0, 1)])
        joined = memoryview(b"".join(tiles)).cast("I")
        return BoardBatch(joined, starts_of(map(len, tiles)), memoryview(sides))

    def canonical(self) -> Texts:
        if native.BUILT:
            return Texts(*native.extension.board_texts((self.tiles, self.starts, self.sizes)))
        return Texts.of(map(str, self))

    def count_sizes(self) -> dict[Size, int]:
        if len(self) and self.sizes[2:].tobytes() == self.sizes[:-2].tobytes():
            return {self.size_at(0): len(self)}
        return Counter(map(Size, self.sizes[::2], self.sizes[1::2]))


class BatchBuilder:
    """For boards that come one or a few at a time. Either all have lines, or none has."""

    def __init__(self) -> None:
        self._tiles, self._starts, self._sizes = array("I"), array("i", [0]), array("I")
        self._lines = array("q")
        self._ids: list[Id] = []
        self.weight = 0  # about the bytes that the boards and ids took as text

    def __len__(self) -> int:
        return len(self._ids)

    def add(self, board: Board, line: int | None = None, name: Id = NO_ID) -> None:
        self._tiles.frombytes(b"".join(map(tile_codes, board.tiles)))
        self._end_board(board.size, line, name)

    def extend(self, batch: BoardBatch) -> None:
        for place, (start, end) in enumerate(pairwise(batch.starts)):
            self._tiles.frombytes(batch.tiles[start:end].tobytes())
            line = None if batch.lines is None else batch.lines[place]
            self._end_board(batch.sizes[2 * place : 2 * place + 2], line, batch.id_at(place))

    def _end_board(self, size: Iterable[int], line: int | None, name: Id) -> None:
        self.weight += len(self._tiles) - self._starts[-1] + len(name.text)
        self._starts.append(len(self._tiles))
        self._sizes.extend(size)
        self._ids.append(name)
        if line is not None:
            self._lines.append(line)

    def batch(self) -> BoardBatch:
        return BoardBatch(
            memoryview(self._tiles),
            memoryview(self._starts),
            memoryview(self._sizes),
            memoryview(self._lines) if len(self._lines) == len(self) else None,
            Ids.of(self._ids) if self._ids.count(NO_ID) < len(self) else None,
        )
