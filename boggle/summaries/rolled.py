"""Tallies rolled boards straight from the engine's columns, with no records in between."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

from boggle.boards.rolled import Roller
from boggle.columns.counting import WordCounts
from boggle.columns.results import Want
from boggle.engines.engine import Engine, solve_numbered
from boggle.engines.kernels import Shipped
from boggle.runners.runner import Runner, Worker
from boggle.summaries.tally import Tally

_SHRINKING = 16  # tasks take this part of what is left, so that the workers end together


def _tally(
    shipped: Shipped, roller: Roller, task: tuple[range, int], worker: Worker
) -> tuple[Tally, WordCounts]:
    (numbers, bar), engine = task, shipped.engine
    tally, words = Tally(), WordCounts()
    scores, word_counts, nanoseconds = array("q"), array("q"), array("q")
    for part in roller.split(numbers, engine.cells_at_once):
        boards, wants = roller.boards(part), Want.WORDS | Want.TIMES
        for _, results in solve_numbered(engine, boards, part.start, wants, worker.check):
            words.add(results.words, results.lexicon.room)
            scores.frombytes(results.scores.tobytes())
            word_counts.frombytes(results.word_counts.tobytes())
            nanoseconds.frombytes(results.nanoseconds.tobytes())

    def board_at(place: int) -> str:
        return roller.boards(numbers[place : place + 1]).canonical().at(0)

    tally.add(memoryview(scores), memoryview(word_counts), memoryview(nanoseconds), board_at, bar)
    return tally, words


def tally_rolled(
    engine: Engine,
    roller: Roller,
    numbers: range,
    runner: Runner,
    on_progress: Callable[[int], object],
) -> Tally:
    def tasks(rest: range) -> Iterator[tuple[range, int]]:
        most = int(runner.task_seconds * engine.cells_a_second / roller.size.cells)
        while rest:
            step = max(min(len(rest) // _SHRINKING, most), most // _SHRINKING, 1)
            yield rest[:step], tally.bar
            rest = rest[step:]

    tally, words = Tally(), WordCounts()
    with closing(runner.map(partial(_tally, Shipped(engine), roller), tasks(numbers))) as outcomes:
        for some, its_words in outcomes:
            tally.merge(some)
            words.merge(its_words)
            on_progress(tally.boards)
    met, counts = words.met()
    spelled = engine.dictionary.lexicon.spell(memoryview(met))
    tally.words = Counter(dict(zip(spelled, counts, strict=True)))
    tally.boards_with_words = tally.boards
    return tally
