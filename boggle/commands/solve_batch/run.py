"""`solve_batch`: a whole run, from its options to its files."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from itertools import chain

from boggle.columns.results import Want
from boggle.commands import meta as metas
from boggle.commands.board_source import BoardSource
from boggle.commands.meta import as_begun
from boggle.commands.solve_batch.outputs import Destination, Outputs
from boggle.commands.solve_batch.solving import Solved, solve_chunks
from boggle.commands.solve_batch.totals import BatchSummary
from boggle.errors import InputError, OptionError, warn
from boggle.files.meta import Meta
from boggle.files.names import STDOUT, check_apart
from boggle.files.paths import StrPath
from boggle.formats.results.fields import fields_for, wants_of
from boggle.formats.results.formats import ResultFormat, Writer, module_of
from boggle.rules.board import Size, SizeLike
from boggle.rules.dice import write_die
from boggle.solver.chunks import BadBoard, Fault, Piece, file_chunks, rolled_chunks
from boggle.solver.engines.engine import Engine
from boggle.solver.engines.kernels import Device, check_device
from boggle.solver.runners import choose_runner
from boggle.solver.solver import BoggleSolver

_MOST_CELLS = 100_000  # more would cost memory, and save little


def _describe(
    outputs: Outputs,
    source: BoardSource,
    engine: Engine,
    asked: Meta,
    digests: list[str | None],
) -> Meta:
    if not outputs.results.is_file:
        return {}
    options = {
        "random": source.random,
        "start": source.start or 0,
        "size": None if source.size is None else str(Size.of(source.size)),
        **asked,
        "format": outputs.format,
        "column": source.column,
        "encoding": source.encoding,
        "dice": None if source.files else " ".join(map(write_die, engine.game.dice)),
    }
    inputs = [
        {"file": os.fspath(file), "sha256": digest}
        for file, digest in zip(source.files, digests, strict=True)
    ]
    target = outputs.results.target
    meta = metas.meta_of(target, "solve-batch", engine, options, seed=source.seed, inputs=inputs)
    if outputs.earlier:
        metas.check_same_run(target, outputs.earlier, meta)
    return meta | {"totals": None}


def _pieces(
    source: BoardSource,
    solver: BoggleSolver,
    engine: Engine,
    wants: Want,
    digests: list[str | None] | None,
) -> tuple[Iterator[Piece], BoardSource]:
    """With the source as it was settled, such as with the seed that was drawn."""
    # With words, a chunk of the first size already fills an engine's share of memory.
    most_cells = 0 if Want.WORDS in wants else min(2 * engine.cells_at_once, _MOST_CELLS)
    if not source.files:
        roller, numbers = source.rolled(solver)
        source = source._replace(
            size=roller.size, random=len(numbers), seed=roller.seed, start=numbers.start
        )
        return rolled_chunks(roller, numbers, engine.cells_at_once, most_cells), source
    reading = source.reading(solver)._replace(most_cells=most_cells)
    pieces = file_chunks(source.files, reading, digests)
    first = next(pieces, None)  # so that a lone input that is no text fails before any output
    if len(source.files) == 1 and isinstance(first, InputError):
        raise first
    return chain([first], pieces), source


def _engine_for(solver: BoggleSolver, device: Device | None, wants: Want) -> Engine:
    if Want.WORDS not in wants:
        return solver.engine_on(device)
    if device is not None and check_device(device) == "gpu":
        raise OptionError("--device gpu lists no words; add --no-words, and leave out --paths")
    return solver.engine


def _resumed(
    outputs: Outputs, pieces: Iterator[Piece], engine: Engine, summary: BatchSummary
) -> Iterator[Piece]:
    from boggle.commands.solve_batch.resume import skip_written

    pieces, keep = skip_written(outputs.results.target, outputs.format, pieces, engine, summary)
    if summary.resumed:
        outputs.results.continue_after(keep)
        outputs.after_result()
    return pieces


def _note(fault: Fault, outputs: Outputs, summary: BatchSummary) -> None:
    if not isinstance(fault, BadBoard):
        summary.bad_files += 1
        return
    summary.bad_boards += 1
    outputs.add_error(fault)


def _write(solved: Solved, writer: Writer, outputs: Outputs, summary: BatchSummary) -> None:
    if solved.encoded is not None:
        writer.write(solved.encoded)
        outputs.after_result()
    summary.score += solved.score
    summary.words += solved.words
    for size, boards in solved.sizes.items():
        summary.boards += boards
        summary.sizes[str(size)] += boards


def solve_batch(
    *files: StrPath,
    random: int | None = None,
    seed: int | None = None,
    start: int | None = None,
    size: SizeLike | None = None,
    column: str | None = None,
    encoding: str | None = None,
    output: StrPath | None = None,
    format: ResultFormat | None = None,
    errors: StrPath | None = None,
    resume: bool = False,
    force: bool = False,
    words: bool = True,
    paths: bool = False,
    points: bool = False,
    jobs: int | None = None,
    device: Device | None = None,
    solver: BoggleSolver | None = None,
    on_error: Callable[[Fault], object] | None = None,
    on_progress: Callable[[int], object] | None = None,
) -> BatchSummary:
    """Solves the boards of `files`, or `random` rolled ones, into JSON, CSV or Parquet.

    A bad board, or a file that breaks off, goes to `on_error` and the run goes on.
    `on_progress` gets the number of boards solved so far.
    """
    on_error = on_error or (lambda fault: warn(str(fault)))
    on_progress = on_progress or (lambda boards: None)
    began = time.perf_counter()
    source = BoardSource(files, size, column, encoding, random, seed, start)
    destination = Destination(STDOUT if output is None else output, format, errors, resume, force)
    source.check()
    destination.check()
    solver = solver or BoggleSolver()
    if resume:
        solver = as_begun(destination.output, solver)
    fields = fields_for(
        words=words, paths=paths, points=points, files=len(files), vocabulary=solver.game.vocabulary
    )
    wants = wants_of(fields)
    engine = _engine_for(solver, device, wants)
    check_apart([*files, *solver.inputs], [destination.output, errors])
    runner = choose_runner(engine, jobs)

    with ExitStack() as stack:
        outputs = Outputs(stack, destination)
        make_writer = module_of(outputs.format).writer
        if outputs.earlier and seed is None and not files:
            source = source._replace(seed=outputs.earlier["seed"])
        digests: list[str | None] | None = [] if outputs.results.is_file else None
        pieces, source = _pieces(source, solver, engine, wants, digests)
        asked = {"no_words": not words, "paths": bool(paths), "points": bool(points)}
        meta = _describe(outputs, source, engine, asked, digests or [])
        if not files:
            solver.check_dice()
        outputs.results.describe(meta)

        summary = BatchSummary(seed=source.seed)
        if resume and outputs.results.has_earlier:
            pieces = _resumed(outputs, pieces, engine, summary)
        writer: Writer = make_writer(outputs.results, fields, solver.dictionary.lexicon)
        if not summary.resumed:
            writer.begin()
        with closing(solve_chunks(engine, pieces, wants, writer, runner)) as outcomes:
            for outcome in outcomes:
                if isinstance(outcome, Solved):
                    _write(outcome, writer, outputs, summary)
                    on_progress(summary.boards)
                else:
                    _note(outcome, outputs, summary)
                    on_error(outcome)
        outputs.finish(meta, summary)
    summary.seconds = time.perf_counter() - began
    return summary
