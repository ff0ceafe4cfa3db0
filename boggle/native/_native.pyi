from collections.abc import Callable, Sequence
from typing import final

from typing_extensions import Buffer

_Boards = tuple[Buffer, Buffer, Buffer]  # a BoardBatch's tiles, starts and sizes
_Pair = tuple[memoryview, memoryview]
_View = memoryview

def kernels() -> list[str]:
    """The C kernels that this CPU can run, the fastest first."""

def roll(
    faces: tuple[bytes, ...],
    sides: tuple[int, ...],
    size: tuple[int, int],
    seed: int,
    start: int,
    count: int,
    overlays: bytes,
    places: bytes,
    bonuses: bytes,
    /,
) -> tuple[_View, _View, _View]:
    """Tiles, starts and sizes. Each die takes the next `sides` of `faces`, which are tile codes.

    An overlay is a 16-bit face number for each cell, 0xFFFF to leave it as rolled.
    Board i gets overlay i modulo their number. With `places`, which are 64-bit numbers, the boards
    are those so far behind `start`.
    """

def build_table(lines: bytes, /) -> tuple[tuple[_View, _View, _View], bool]:
    """What `Table` takes, for sorted words: nodes, text and tile codes, and `complete`."""

def board_texts(boards: _Boards, /) -> _Pair:
    """The canonical forms: starts and text."""

def split_text(starts: Buffer, text: Buffer, /) -> list[str]: ...
def split_words(starts: Buffer, numbers: Buffer, /) -> list[bytes]: ...
def write_rows(
    table: Table,
    fields: Sequence[tuple[bytes, int, tuple[_View, ...]]],
    rows: int,
    ending: bytes,
    csv: bool,
    /,
) -> tuple[_View]:
    """Lines of text. A field is what stands before it, its kind, and its columns."""

def count_values(numbers: Buffer, /) -> dict[int, int]:
    """How often each 64-bit number occurs."""

def count_words(counts: Buffer, numbers: Buffer, /) -> None:
    """Adds one to the 64-bit count of each 32-bit number."""

def places_within(numbers: Buffer, least: int, most: int, first: int, /) -> tuple[_View]: ...
def total(numbers: Buffer, /) -> int: ...
def add_counts(counts: Buffer, others: Buffer, /) -> None: ...
def renumber(numbers: Buffer, room: int, /) -> _Pair:
    """Each number's place in a list of the distinct ones, and that list."""

@final
class Table:
    """A checked walk table. Raises ValueError for a damaged one."""

    def __new__(cls, nodes: Buffer, text: Buffer, tiles: bytes, complete: bool, /) -> Table: ...
    def numbers(self) -> tuple[_View]: ...
    def points(self, by_length: bytes, factors: bytes, letters: bytes, qu: int, /) -> tuple[_View]:
        """`letters` has a code point and a value for each, sorted; `qu` is -1 for none."""
    def mark(self, column: bytearray, words: bytes, value: int, /) -> None: ...
    def spell(self, numbers: Buffer, /) -> list[str]: ...
    def texts(self, numbers: Buffer, /) -> _Pair: ...

@final
class Solver:
    """Scratch space for one thread. Long walks call `check`, which stops them by raising."""

    def __new__(
        cls,
        table: Table,
        kernel: str,
        min_length: int,
        points: Buffer,
        standing: bytes,
        step_limit: int,
        only_sides: bool,
        scoring: tuple[bytes, bytes, bytes, int],
        /,
    ) -> Solver: ...
    def solve(
        self, boards: _Boards, wants: int, check: Callable[[], object], /
    ) -> tuple[tuple[_View, ...], int]:
        """The columns of a ResultBatch, and the Outcome of boggle.h for the board that follows."""

    def words_on_line(
        self, line: bytes, tile_of: Buffer, check: Callable[[], object], /
    ) -> list[str] | None:
        """None unless it is a short line that BoardReader would take, of a board that is solved."""

    def anneal(
        self,
        rules: tuple[
            tuple[int, int],
            tuple[bytes, ...],
            bytes,
            int,
            bytes,
            int,
            tuple[bytes, ...],
            bool,
            bool,
        ],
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
        """One run of annealing.

        `rules` is: size, faces, proposals, pinned, shows, sets, planted, by_words, by_letters.
        `tell` gets steps, a board's faces or nothing, score and words, and returns the floor.
        """

@final
class WordIndex:
    """Numbers the words that it reads. For one thread."""

    def __len__(self) -> int: ...
    def texts(self) -> _Pair: ...
    def read_results(
        self, text: bytes, roles: bytes, delimiter: bytes, /
    ) -> tuple[tuple[_View, ...], int, int]:
        """The ReadColumns of lib/boggle.h, the lines read, and the results with words."""

@final
class BoardReader:
    """The fast paths of the readers, which gather boards until they are taken.

    `tile_of` has a 16-bit tile code for each of the first 65,536 code points, or 0. Each `read`
    starts at `start`, which is on that line, and returns where it stopped, and the line there.
    A reader is for one thread at a time.
    """

    def __new__(cls, size: tuple[int, int], tile_of: Buffer, /) -> BoardReader: ...
    def __len__(self) -> int:
        """About the bytes that the boards and ids would take as text."""

    def allow(self, size: tuple[int, int], ways: int, /) -> None: ...
    def read_text(
        self, text: bytes, start: int, line: int, lines_only: bool = False, /
    ) -> tuple[int, int]: ...
    def read_table(
        self, text: bytes, start: int, line: int, shape: tuple[bytes, int, int, int, bool], /
    ) -> tuple[int, int]:
        """`shape` is the delimiter, the columns, those of the board and the id, and is_results."""

    def read_json(
        self, text: bytes, start: int, line: int, key: bytes, in_array: bool, /
    ) -> tuple[int, int]: ...
    def take(self) -> tuple[_View, ...]:
        """Tiles, starts, sizes and lines; and the starts, text and kinds of any ids."""

class Prover:
    """Memory for one thread. Proof in lib/boggle.h describes the arguments."""

    def __new__(
        cls,
        patterns: Buffer,
        words: Buffer,
        groups: bytes,
        tiles: bytes,
        size: tuple[int, int],
        places: bytes,
        neighbours: bytes,
        by_words: bool,
        memory: int,
        /,
    ) -> Prover: ...
    def close(
        self,
        solver: Solver,
        ranges: bytes,
        not_below: bytes,
        target: int,
        bar: int,
        most_boards: int,
        check: Callable[[], object],
        /,
    ) -> tuple[tuple[_View], int, bool, bool]:
        """The boards, the bound, and if the class is too large or a board too costly."""
