"""`solve_batch`: a whole run, from its options to its files."""

import json
import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import asdict
from itertools import chain

from boggle.batch import meta as metas
from boggle.batch.chunks import BadBoard, Piece, file_chunks, rolled_chunks
from boggle.batch.solving import Fault, Fields, Solved, solve_chunks
from boggle.batch.totals import BatchSummary
from boggle.boards.rolled import Roller, board_numbers
from boggle.engines.c_engine import Engines
from boggle.errors import InputError, OptionError, warn
from boggle.files.output import STDOUT, check_apart, is_regular
from boggle.files.paths import StrPath
from boggle.files.sink import LineSink
from boggle.files.source import check_name, digest_of
from boggle.files.text import check_text
from boggle.rules.board import Size, SizeLike
from boggle.rules.dice import write_die
from boggle.runners.threads import jobs_or_all_cores
from boggle.solver.solver import BoggleSolver, engines_of, inputs_of
from boggle.version import VERSION


def check_sources(files: Sequence[StrPath], random: int | None, **rolling: object) -> None:
    """Boards come from files or from dice. `rolling` holds the options that need dice."""
    if files and random is not None:
        raise OptionError("give files or --random N, not both")
    if not files and random is None:
        raise OptionError("give a file, - for standard input, or --random N")
    if files and (given := [name for name, value in rolling.items() if value is not None]):
        raise OptionError(f"--{given[0]} is for rolled boards; use it with --random N")
    for file in files:
        check_text(file)


def _describe(
    engines: Engines, files: Sequence[StrPath], seed: int | None, options: dict[str, object]
) -> metas.Meta:
    dictionary, game = engines.dictionary, engines.game
    dice = None if files else " ".join(map(write_die, game.dice))
    return {
        "format": metas.FORMAT,
        "version": VERSION,
        "game": game.name,
        "seed": seed,
        "options": options | {"min_length": game.min_length, "dice": dice},
        "inputs": [{"file": os.fspath(file), "sha256": digest_of(file)} for file in files],
        "dictionary": {
            "name": dictionary.name,
            "words": dictionary.words,
            "digest": dictionary.digest,
        },
    }


def _started(pieces: Iterator[Piece], alone: bool) -> Iterator[Piece]:
    """Reads the first piece, so that a lone input that is no text fails before any output."""
    first = next(pieces, None)
    if alone and isinstance(first, InputError):
        raise first
    return chain([first], pieces)


def _add(summary: BatchSummary, solved: Solved) -> None:
    summary.score += solved.score
    summary.words += solved.words
    for size, boards in solved.sizes:
        summary.boards += boards
        summary.sizes[str(Size(*size))] += boards


def solve_batch(
    *files: StrPath,
    random: int | None = None,
    seed: int | None = None,
    start: int | None = None,
    size: SizeLike | None = None,
    output: StrPath | None = None,
    errors: StrPath | None = None,
    resume: bool = False,
    words: bool = True,
    paths: bool = False,
    jobs: int | None = None,
    solver: BoggleSolver | None = None,
    on_error: Callable[[Fault], object] = lambda fault: warn(str(fault)),
    on_progress: Callable[[int], object] = lambda boards: None,
) -> BatchSummary:
    """Solves the boards of `files`, or `random` rolled ones, into JSON lines.

    A bad board, or a file that breaks off, goes to `on_error` and the run goes on.
    `on_progress` gets the number of boards solved so far.
    """
    began = time.perf_counter()
    output = STDOUT if output is None else output
    for name in (output, errors or STDOUT):
        check_name(name)
    check_sources(files, random, seed=seed, start=start)
    jobs = jobs_or_all_cores(jobs)
    given_size = None if size is None else Size.of(size)
    recorded = is_regular(output)
    if resume and (not recorded or os.fspath(output).endswith(".gz")):
        raise OptionError("--resume needs -o with a regular file that is not gzipped")
    solver = solver or BoggleSolver()
    engines = engines_of(solver)
    meta_path = metas.meta_path(output) if recorded else None
    check_apart([*files, *inputs_of(solver)], [output, errors, meta_path])

    has_results = resume and os.path.exists(output) and os.path.getsize(output) > 0
    has_meta = resume and os.path.exists(metas.meta_path(output))
    earlier = metas.read_meta(output) if has_results or has_meta else None
    summary = BatchSummary()
    if random is None:
        pieces = _started(file_chunks(files, given_size), alone=len(files) == 1)
    else:
        roller = Roller(engines.game, size, earlier["seed"] if earlier and seed is None else seed)
        pieces = rolled_chunks(roller, board_numbers(start or 0, random, "--random"))
        summary.seed, given_size = roller.seed, roller.size
    options = {"random": random, "start": start or 0, "size": given_size and str(given_size)}
    options |= {"no_words": not words, "paths": paths}
    meta = _describe(engines, files, summary.seed, dict(options)) if recorded else None
    if earlier and meta:
        metas.check_same_run(output, earlier, meta)

    with ExitStack() as stack:
        error_sink = stack.enter_context(LineSink(errors)) if errors is not None else None
        sink = stack.enter_context(LineSink(output))
        keep = 0
        if has_results:
            from boggle.batch.resume import skip_written

            pieces, keep = skip_written(output, pieces, engines, summary)
        if meta:  # a kill at any point leaves no results beside another run's record
            metas.write_meta(output, meta, when_ready=lambda: sink.keep(keep))
        if error_sink:
            error_sink.keep(0)

        fields = Fields(words, paths, file=len(files) > 1)
        for outcome in stack.enter_context(closing(solve_chunks(engines, pieces, fields, jobs))):
            if isinstance(outcome, Solved):
                sink.write(outcome.buffer, outcome.size)
                _add(summary, outcome)
                on_progress(summary.boards)
                continue
            if isinstance(outcome, BadBoard):
                summary.bad_boards += 1
                if error_sink:
                    line = json.dumps(asdict(outcome), separators=(",", ":"))
                    error_sink.write(line.encode() + b"\n")
            else:
                summary.bad_files += 1
            on_error(outcome)
        if meta:
            metas.write_meta(output, meta, summary)
    summary.seconds = time.perf_counter() - began
    return summary
