"""Many boards in, one array or table out."""

from collections.abc import Callable, Iterator
from contextlib import closing
from typing import TYPE_CHECKING, TypeVar

import numpy
from numpy.typing import NDArray

from boggle.columns.results import ResultBatch, Want
from boggle.formats.boards.items import Reading
from boggle.rules.board import SizeLike
from boggle.solver.arrays import Slice, slices_of
from boggle.solver.engines.engine import Engine, solve_numbered
from boggle.solver.runners import choose_runner
from boggle.solver.runners.runner import Worker

if TYPE_CHECKING:
    import pyarrow

T = TypeVar("T")


def _solve(
    engine: Engine,
    boards: object,
    size: SizeLike | None,
    jobs: int | None,
    wants: Want,
    keep: Callable[[int, ResultBatch], T],
) -> Iterator[T]:
    def work(task: Slice, worker: Worker) -> list[T]:
        first, make = task
        batch = make()
        numbers = range(first, first + len(batch))
        return [keep(*each) for each in solve_numbered(engine, batch, numbers, wants, worker.check)]

    spelling = engine.game.typing(engine.dictionary.spelling)
    slices = slices_of(boards, Reading.of(size, spelling), engine.cells_at_once)
    with closing(choose_runner(engine, jobs).map(work, slices)) as outcomes:
        for kept in outcomes:
            yield from kept


def scores(
    engine: Engine, boards: object, size: SizeLike | None, jobs: int | None
) -> NDArray[numpy.int64]:
    column = bytearray()
    for part in _solve(engine, boards, size, jobs, Want.SCORES, lambda _, results: results.scores):
        column += part
    return numpy.frombuffer(column, numpy.int64)


def table(
    engine: Engine,
    boards: object,
    words: bool,
    paths: bool,
    points: bool,
    size: SizeLike | None,
    jobs: int | None,
) -> "pyarrow.Table":
    from boggle.formats.parquet_file import need_arrow

    need_arrow("table")
    import pyarrow

    from boggle.formats.results.arrow import numbered_batch, schema_of, spelled
    from boggle.formats.results.fields import Rows, fields_for, wants_of

    def keep(first: int, results: ResultBatch) -> pyarrow.RecordBatch:
        return spelled(numbered_batch(fields, Rows(results, first)), results.lexicon)

    fields = fields_for(words=words, paths=paths, points=points, vocabulary=engine.game.vocabulary)
    batches = list(_solve(engine, boards, size, jobs, wants_of(fields), keep))
    return pyarrow.Table.from_batches(batches, schema_of(fields, pyarrow.string()))
