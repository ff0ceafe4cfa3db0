"""Tallies rolled boards straight from the engine's columns, with no records in between."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

from boggle.columns.counting import WordCounts
from boggle.columns.results import Want
from boggle.commands.board_source import BoardSource
from boggle.commands.report.tally import Tally
from boggle.errors import OptionError
from boggle.limits import MAX_SEED
from boggle.solver.engines.engine import Bounds, DeviceEngine, Sums, solve_numbered
from boggle.solver.engines.kernels import Device, Sendable
from boggle.solver.rolled import Numbers, Roller
from boggle.solver.runners import choose_runner
from boggle.solver.runners.runner import Worker
from boggle.solver.solver import BoggleSolver

_SHRINKING = 16  # tasks take this part of what is left, so that the workers end together
_FIRST_TASK = 4096  # boards. Until the best are known, a device has to give every board back


def _tally(
    sendable: Sendable, roller: Roller, task: tuple[range, int], worker: Worker
) -> tuple[Tally, WordCounts]:
    (numbers, bar), engine = task, sendable.engine
    tally, words = Tally(), WordCounts()
    left: Numbers = numbers
    if isinstance(engine, DeviceEngine):  # it counts all but those that may be among the best
        sums = Sums(Counter(), Counter(), Counter(), words)
        left = engine.screen(roller, numbers, Bounds(score=(bar, MAX_SEED)), worker.check, sums)
        tally.add_counts(sums.scores, sums.word_counts, sums.nanoseconds)
        engine = engine.cpu

    wants = Want.WORDS | Want.TIMES
    scores, word_counts, nanoseconds = array("q"), array("q"), array("q")
    for part in roller.split(left, engine.cells_at_once):
        for _, results in solve_numbered(engine, roller.boards(part), part, wants, worker.check):
            words.add(results.words, results.lexicon.room)
            scores.frombytes(results.scores.tobytes())
            word_counts.frombytes(results.word_counts.tobytes())
            nanoseconds.frombytes(results.nanoseconds.tobytes())

    def board_at(place: int) -> str:
        return roller.boards(left[place : place + 1]).canonical().at(0)

    tally.add(memoryview(scores), memoryview(word_counts), memoryview(nanoseconds), board_at, bar)
    return tally, words


def tally_rolled(
    source: BoardSource,
    solver: BoggleSolver,
    device: Device | None,
    jobs: int,
    scheduler: str | None,
    on_progress: Callable[[int], object],
) -> Tally:
    (roller, numbers), engine = source.rolled(solver), solver.engine_on(device)
    if scheduler is not None and isinstance(engine, DeviceEngine):
        raise OptionError(
            "a cluster's workers solve on their CPUs; give --scheduler or --device gpu"
        )
    solver.check_dice()
    runner = choose_runner(engine, jobs, scheduler)

    def tasks(rest: range) -> Iterator[tuple[range, int]]:
        while rest:
            most = int(runner.task_seconds * engine.cells_a_second / roller.size.cells)
            step = max(min(len(rest) // _SHRINKING, most), most // _SHRINKING, 1)
            step = min(step, _FIRST_TASK + len(numbers) - len(rest))
            yield rest[:step], tally.bar
            rest = rest[step:]

    tally, words = Tally(), WordCounts()
    with closing(runner.map(partial(_tally, Sendable(engine), roller), tasks(numbers))) as outcomes:
        for some, its_words in outcomes:
            tally.merge(some)
            words.merge(its_words)
            on_progress(tally.boards)
    met, counts = words.met()
    spelled = engine.dictionary.lexicon.spell(memoryview(met))
    tally.words = Counter(dict(zip(spelled, counts, strict=True)))
    tally.boards_with_words = tally.boards
    return tally
