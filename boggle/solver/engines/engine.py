"""What every engine offers, and the ways to use one."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol, runtime_checkable

from boggle.columns.boards import BoardBatch
from boggle.columns.results import ResultBatch, Want
from boggle.dictionary.artifact import Dictionary
from boggle.errors import BoardError
from boggle.limits import MAX_SEED
from boggle.rules.games import Game

if TYPE_CHECKING:
    from boggle.columns.counting import WordCounts
    from boggle.solver.rolled import Numbers, Roller

Check = Callable[[], object]  # called now and then during long work, which it stops by raising


def carry_on() -> None:
    """The check that never stops anything. Ctrl-C still does."""


class Engine(Protocol):
    """A dictionary, a game, and a way to solve. Any number of threads may use one at once."""

    name: str
    dictionary: Dictionary
    game: Game
    cells_at_once: int  # the size of batch that it likes
    cells_a_second: int  # roughly, for sizing tasks
    most_threads: int  # that make it faster

    def solve(self, boards: BoardBatch, wants: Want, check: Check = carry_on) -> ResultBatch:
        """Solves boards from the first on. It may stop early, to bound its time and memory, and
        it stops at a board that it refuses; but it always gets past one board.

        A `DeviceEngine` lists no words: it may be asked only for times and longest words."""


class Bounds(NamedTuple):
    """The least and the most of each figure."""

    score: tuple[int, int] = (0, MAX_SEED)
    words: tuple[int, int] = (0, MAX_SEED)
    longest: tuple[int, int] = (0, MAX_SEED)


UNBOUNDED = Bounds()


class Sums(NamedTuple):
    """How often each value occurred."""

    scores: Counter[int]
    word_counts: Counter[int]
    nanoseconds: Counter[int]
    words: "WordCounts"


@runtime_checkable
class DeviceEngine(Engine, Protocol):
    """An engine that rolls boards where it solves them, so that only a few need to come back."""

    cpu: Engine  # for those
    left_to_cpu: int  # boards so far that the device could not hold

    def screen(
        self,
        roller: "Roller",
        numbers: range,
        bounds: Bounds,
        check: Check,
        sums: Sums | None = None,
    ) -> "Numbers":
        """The numbers, rising, of all boards that may be within the bounds. The other boards are
        added to `sums`."""


def solve_all(
    engine: Engine, boards: BoardBatch, wants: Want, check: Check = carry_on
) -> Iterator[ResultBatch]:
    """Every board is in one of the batches, or is the refused one behind it."""
    while count := len(boards):
        check()
        results = engine.solve(boards, wants, check)
        yield results
        boards = boards.part(len(results) + bool(results.refusal), count)


def solve_numbered(
    engine: Engine, boards: BoardBatch, numbers: Sequence[int], wants: Want, check: Check
) -> Iterator[tuple[int, ResultBatch]]:
    """Each batch with the number of its first board. A refused board is an error that names it."""
    for results in solve_all(engine, boards, wants, check):
        if results.refusal:
            raise BoardError(f"board {numbers[len(results)]}: {results.refusal}")
        yield numbers[0], results
        numbers = numbers[len(results) :]


def solve_one(engine: Engine, board: BoardBatch, wants: Want) -> ResultBatch:
    results = engine.solve(board, wants)
    if results.refusal:
        raise BoardError(results.refusal)
    return results
