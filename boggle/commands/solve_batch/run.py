"""`solve_batch`: a whole run, from its options to its files."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from itertools import chain

from boggle.columns.results import Want
from boggle.commands import meta as metas
from boggle.commands.solve_batch.outputs import Outputs
from boggle.commands.solve_batch.solving import Solved, solve_chunks
from boggle.commands.solve_batch.totals import BatchSummary
from boggle.errors import InputError, OptionError, warn
from boggle.files.meta import Meta, meta_path
from boggle.files.names import STDOUT, check_apart, is_regular
from boggle.files.output import Output
from boggle.files.paths import StrPath
from boggle.files.source import check_name, check_readable, digest_of, name_of
from boggle.files.terminal import is_terminal
from boggle.files.text import check_encoding
from boggle.formats.boards.items import Reading
from boggle.formats.results.fields import fields_for, wants_of
from boggle.formats.results.formats import (
    BINARY,
    ResultFormat,
    Writer,
    can_resume,
    format_for,
    module_of,
    suffixes_for,
)
from boggle.rules.board import Size, SizeLike
from boggle.rules.dice import write_die
from boggle.solver.chunks import BadBoard, Fault, Piece, file_chunks, rolled_chunks
from boggle.solver.dice_fit import check_dice_fit
from boggle.solver.engines.engine import Engine
from boggle.solver.engines.kernels import Device, check_device
from boggle.solver.rolled import Roller, board_numbers
from boggle.solver.runners.choose import choose_runner
from boggle.solver.solver import BoggleSolver

_MOST_CELLS = 100_000  # more would cost memory, and save little


def check_sources(
    files: Sequence[StrPath], random: int | None, encoding: str | None = None, **rolling: object
) -> None:
    """Boards come from files or from dice. `rolling` holds the options that need dice."""
    if files and random is not None:
        raise OptionError("give files or --random N, not both")
    if not files and random is None:
        raise OptionError("give a file, - for standard input, or --random N")
    if files and (given := [name for name, value in rolling.items() if value is not None]):
        raise OptionError(f"--{given[0]} is for rolled boards; use it with --random N")
    check_encoding(encoding)
    for file in files:
        check_readable(file)


def _describe(
    output: StrPath, engine: Engine, files: Sequence[StrPath], seed: int | None, options: Meta
) -> Meta:
    dice = None if files else " ".join(map(write_die, engine.game.dice))
    inputs = [{"file": os.fspath(file), "sha256": digest_of(file)} for file in files]
    options = options | {"dice": dice}
    meta = metas.meta_of(output, "solve-batch", engine, options, seed=seed, inputs=inputs)
    return meta | {"totals": None}


def _started(pieces: Iterator[Piece], alone: bool) -> Iterator[Piece]:
    """Reads the first piece, so that a lone input that is no text fails before any output."""
    first = next(pieces, None)
    if alone and isinstance(first, InputError):
        raise first
    return chain([first], pieces)


def _engine_for(solver: BoggleSolver, device: Device | None, wants: Want) -> Engine:
    if Want.WORDS not in wants:
        return solver.engine_on(device)
    if device is not None and check_device(device) == "gpu":
        raise OptionError("--device gpu lists no words; add --no-words, and leave out --paths")
    return solver.engine


def _most_cells(engine: Engine, wants: Want) -> int:
    """For a chunk. With words, the first size already fills an engine's share of memory."""
    return 0 if Want.WORDS in wants else min(2 * engine.cells_at_once, _MOST_CELLS)


def _check_output(output: StrPath, format: ResultFormat, resume: bool) -> None:
    if resume and not (is_regular(output) and can_resume(output, format)):
        raise OptionError(
            "--resume needs -o with a regular file of JSON lines or CSV, not compressed"
        )
    if format in BINARY and output == STDOUT and is_terminal(sys.stdout):
        raise OptionError(f"{format.title()} is not for a terminal; give -o FILE.{format}")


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
    output = STDOUT if output is None else output
    for name in (output, errors or STDOUT):
        check_name(name)
    check_sources(files, random, encoding, seed=seed, start=start)
    if not files and (column, encoding) != (None, None):
        raise OptionError("--column and --encoding are for files, not for --random N")
    given_size = None if size is None else Size.of(size)
    metas.check_resume_or_force(resume, force)
    chosen = format_for(output, format)
    solver = solver or BoggleSolver()
    game = solver.game
    fields = fields_for(words=words, paths=paths, files=len(files), vocabulary=game.vocabulary)
    engine = _engine_for(solver, device, wants_of(fields))
    check_apart([*files, *solver.inputs], [output, errors])
    results = Output(output, suffixes_for(format), force or resume)
    runner = choose_runner(engine, jobs)

    with ExitStack() as stack:
        outputs = Outputs(stack, results, errors, force)
        has_results = resume and results.has_earlier
        has_meta = resume and results.is_file and os.path.exists(meta_path(output))
        earlier = metas.read_meta(output) if has_results or has_meta else None
        format = format or (earlier["options"]["format"] if earlier else chosen)
        _check_output(output, format, resume)
        make_writer = module_of(format).writer

        summary = BatchSummary()
        most_cells = _most_cells(engine, wants_of(fields))
        if random is None:
            reading = Reading.of(size, engine.dictionary.spelling, column, encoding)
            reading = reading._replace(most_cells=most_cells)
            pieces = _started(file_chunks(files, reading), alone=len(files) == 1)
        else:
            roller = Roller(
                engine.game, size, earlier["seed"] if earlier and seed is None else seed
            )
            numbers = board_numbers(start or 0, random, "--random")
            pieces = rolled_chunks(roller, numbers, engine.cells_at_once, most_cells)
            start, random = numbers.start, len(numbers)
            summary.seed, given_size = roller.seed, roller.size
        options = {"random": random, "start": start or 0, "size": given_size and str(given_size)}
        options |= {"no_words": not words, "paths": bool(paths), "format": format}
        options |= {"column": column, "encoding": encoding}
        meta = _describe(output, engine, files, summary.seed, options) if results.is_file else {}
        if earlier:
            metas.check_same_run(output, earlier, meta)
        if random is not None:
            check_dice_fit(engine.game, engine.dictionary)

        results.describe(meta)
        keep = 0
        if has_results:
            from boggle.commands.solve_batch.resume import skip_written

            pieces, keep = skip_written(output, format, pieces, engine, summary)
        if summary.resumed:
            results.continue_after(keep)
            outputs.after_result()

        writer: Writer = make_writer(results, fields, engine.dictionary.lexicon)
        if not keep:
            writer.begin()
        with closing(solve_chunks(engine, pieces, wants_of(fields), writer, runner)) as outcomes:
            for outcome in outcomes:
                if isinstance(outcome, Solved):
                    _write(outcome, writer, outputs, summary)
                    on_progress(summary.boards)
                else:
                    _note(outcome, outputs, summary)
                    on_error(outcome)
        if summary.boards or not (summary.bad_boards or summary.bad_files):
            if not (summary.boards or earlier):
                results.check_nothing_is_lost()
            results.describe(meta | {"totals": metas.totals_of(summary)})
            outputs.finish()
        elif results.has_earlier:
            warn(f"no board could be solved, so {name_of(output)} is left as it was")
    summary.seconds = time.perf_counter() - began
    return summary
