"""Rolls boards on all cores and keeps those that pass. Only a board's number decides anything,
never the size of a task, so the boards are the same for any jobs and device."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

from boggle.commands.roll.constraints import Candidates, Sieve
from boggle.errors import InputError, counted
from boggle.rules.board import Size
from boggle.solver.engines.engine import UNBOUNDED, Bounds, DeviceEngine, Engine, carry_on
from boggle.solver.rolled import Numbers, Roller
from boggle.solver.runners.runner import Runner, Worker

# These count boards of up to 25 cells, on a C kernel. Of slower boards there are fewer.
_PATIENCE = 5_000_000  # failures in a row, without --max-tries
_BOARDS_FOR_BLAME = 2000
_LEAST_FOR_BLAME = 20
_USUAL_CELLS_A_SECOND = 8_000_000
_CELLS_UNSOLVED = 50_000  # rolled at once, where nothing is solved

Chunks = Generator[list[str], None, None]  # of boards


class Sifted(NamedTuple):
    tried: range
    numbers: Sequence[int]  # of the boards that pass
    boards: list[str]


class Sifter:
    def __init__(
        self,
        engine: Engine,
        size: Size,
        sieves: list[Sieve],
        runner: Runner,
        device: Engine,
        bounds: Bounds,
    ) -> None:
        """A GPU as `device` drops the boards outside the bounds before the sieves see them."""
        self._engine, self.sieves, self._runner = engine, sieves, runner
        self._device = device if isinstance(device, DeviceEngine) and bounds != UNBOUNDED else None
        self._bounds = bounds
        self._cells = engine.cells_at_once if sieves else _CELLS_UNSOLVED
        self._step = max(self._cells // size.cells, 1)  # boards to a batch
        slowness = _USUAL_CELLS_A_SECOND / engine.cells_a_second if sieves else 1
        self._weight = slowness * max(size.cells / 25, 1)
        self.patience = (int(_PATIENCE / self._weight) // self._step + 2) * self._step

    def _sift(
        self, roller: Roller, hidden: Sequence[str], numbers: range, worker: Worker
    ) -> Sifted:
        if not self.sieves:
            return Sifted(numbers, numbers, roller.boards(numbers).canonical().strings())
        left: Numbers = numbers
        if self._device:
            left = self._device.screen(roller, numbers, self._bounds, worker.check)
        passed, boards = list[int](), list[str]()
        for some in roller.split(left, self._cells):
            batch = Candidates(roller.boards(some), hidden, self._engine, worker.check)
            places = list(range(len(some)))
            for sieve in self.sieves:
                places = places and sieve.keep(batch, places)
            if places:
                passed += [some[place] for place in places]
                boards += batch.boards.chosen(places).canonical().strings()
        return Sifted(numbers, passed, boards)

    def _tasks(self, numbers: range) -> Iterator[range]:
        batches = 1
        while numbers:
            yield numbers[: batches * self._step]
            numbers = numbers[batches * self._step :]
            if self._device:
                cells = self._runner.task_seconds * self._device.cells_a_second
                batches = min(2 * batches, int(cells / self._cells) + 1)

    def sifted(
        self, roller: Roller, numbers: range, patience: int | None, hidden: Sequence[str] = ()
    ) -> Generator[Sifted, None, None]:
        """Ends early once `patience` boards in a row have failed."""
        end = numbers.stop if patience is None else numbers.start + patience
        sift = partial(self._sift, roller, hidden)
        with closing(self._runner.map(sift, self._tasks(numbers))) as parts:
            for tried, passed, boards in parts:
                count = len(passed)
                if patience is not None and count and passed[-1] < end:
                    end = passed[-1] + 1 + patience
                elif patience is not None:
                    count = 0
                    while count < len(passed) and passed[count] < end:
                        count, end = count + 1, passed[count] + 1 + patience
                yield Sifted(tried[: end - tried.start], passed[:count], boards[:count])
                if tried.stop >= end:
                    break

    def blame(self, roller: Roller, tried: range, hidden: Sequence[str] = ()) -> str:
        """Each sieve alone, on the same boards: in a row, the later ones see only leftovers."""
        sample = tried[: max(int(_BOARDS_FOR_BLAME / self._weight), _LEAST_FOR_BLAME)]
        batch = Candidates(roller.boards(sample), hidden, self._engine, carry_on)
        everyone = range(len(sample))
        counts = [(len(sieve.keep(batch, everyone)), sieve) for sieve in self.sieves]
        kept, sieve = min(counts, key=lambda each: (each[0], each[1].option))
        share = 1 - kept / len(sample)
        return f"{sieve.option} rejected most ({share:.0%} of a sample); {sieve.remedy}"


class Quota:
    """How far a call of `roll` has come."""

    def __init__(
        self, wanted: int, max_tries: int | None, on_progress: Callable[[int, int], object]
    ) -> None:
        self.wanted, self.max_tries, self._on_progress = wanted, max_tries, on_progress
        self.found = self.tried = 0

    def give(self, boards: list[str]) -> Chunks:
        boards = boards[: self.wanted - self.found]
        yield boards
        self.found += len(boards)
        self._on_progress(self.found, self.tried)

    def unmet(self, advice: str) -> InputError:
        tries = counted(self.tried, "board")
        return InputError(f"tried {tries} and found {self.found:,} of {self.wanted:,}: {advice}")
