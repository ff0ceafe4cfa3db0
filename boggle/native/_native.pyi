from collections.abc import Callable
from typing import final

from typing_extensions import Buffer

def count_values(numbers: bytes, /) -> dict[int, int]:
    """How often each 64-bit number occurs."""

def kernels() -> list[str]:
    """The C kernels that this CPU can run."""

def read_plain(text: bytes, start: int, size: tuple[int, int], /) -> tuple[bytes, int, int]:
    """The plain lines from `start` on: as canonical lines, how many, and where they end."""

def roll(
    faces: tuple[bytes, ...],
    sides: tuple[int, ...],
    size: tuple[int, int],
    seed: int,
    start: int,
    count: int,
    overlays: bytes,
    /,
) -> bytes:
    """Canonical lines. Each die takes the next `sides` of `faces`.

    An overlay is a 16-bit face number for each cell, 0xFFFF to leave it as rolled.
    Board i gets overlay i modulo their number.
    """

@final
class Table:
    """A checked walk table. Raises ValueError for a damaged one."""

    def __new__(cls, nodes: Buffer, text: Buffer, letters: bytes, complete: bool, /) -> Table: ...

@final
class Engine:
    """Scratch space for one thread. Long walks call `check`, which stops them by raising."""

    def __new__(
        cls, table: Table, kernel: str, min_length: int, points: bytes, step_limit: int, /
    ) -> Engine: ...
    def write(
        self,
        text: bytes,
        index: int,
        line: int,
        tail: bytes,
        words: bool,
        paths: bool,
        output: bytearray,
        check: Callable[[], object],
        /,
    ) -> tuple[int, int, int, list[tuple[tuple[int, int], int]], bool]:
        """Bytes written, score, words, boards by size, and whether a costly board follows."""

    def measure(
        self, text: bytes, dead_tiles: bool, tally: bool, check: Callable[[], object], /
    ) -> bytes:
        """Five 64-bit numbers a board: score, words, longest, dead tiles, nanoseconds."""

    def anneal(
        self,
        rules: tuple[tuple[int, int], tuple[bytes, ...], bytes, int, bytes, int, bool],
        start: bytes,
        seed: int,
        run: int,
        steps: int,
        hot: float,
        cold: float,
        tell: Callable[[int, bytes, int, int], int],
        check: Callable[[], object],
        /,
    ) -> None:
        """One run of anneal.h. `rules` is: size, faces, proposals, pinned, shows, sets, by_words.

        `tell` gets steps, a board or nothing, score and words, and returns the floor.
        """

    def take_tally(self) -> dict[str, int]: ...
