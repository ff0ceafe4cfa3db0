"""`report`, and the summary that it returns."""

import json
import sys
from collections.abc import Callable
from typing import Any, Literal, Self, get_args

from boggle.commands.board_source import BoardSource, Faults
from boggle.commands.report.layout import as_markdown, as_text
from boggle.commands.report.results import tally_results
from boggle.commands.report.rolled import tally_rolled
from boggle.commands.report.tally import Tally
from boggle.errors import InputError, OptionError, counted
from boggle.files.compression import suffix_of
from boggle.files.names import STDOUT, check_apart
from boggle.files.output import Output
from boggle.files.paths import StrPath
from boggle.rules.board import SizeLike
from boggle.rules.drawing import ROUNDED, frame_for
from boggle.solver.chunks import Fault
from boggle.solver.engines.kernels import Device
from boggle.solver.listing import raise_fault
from boggle.solver.runners.threads import Threads, jobs_or_all_cores
from boggle.solver.solver import BoggleSolver

Format = Literal["text", "json", "markdown", "html"]
_BY_SUFFIX: dict[str, Format] = {
    ".txt": "text",
    ".md": "markdown",
    ".html": "html",
    ".htm": "html",
    ".json": "json",
}


def _check_format(format: object) -> None:
    if format not in get_args(Format):
        raise OptionError(f"--format is one of {', '.join(get_args(Format))}, not {format!r}")


class Summary:
    """Of many boards. Summaries of parts add up: `first + second`."""

    def __init__(self, tally: Tally) -> None:
        self._tally = tally

    def __add__(self, other: Self) -> "Summary":
        if not isinstance(other, Summary):
            return NotImplemented
        both = Tally()
        both.merge(self._tally)
        both.merge(other._tally)
        return Summary(both)

    def figures(self) -> dict[str, Any]:
        """What `boggle report --format json` prints."""
        return self._tally.figures()

    def render(self, format: Format = "text") -> str:
        if format == "json":
            return json.dumps(self.figures()) + "\n"
        if format == "html":
            from boggle.commands.report.page import as_html

            return as_html(self._tally)
        _check_format(format)
        return (as_text if format == "text" else as_markdown)(self._tally)

    def _repr_html_(self) -> str:
        from boggle.commands.report.page import as_html

        return as_html(self._tally, "summary.html")

    def __repr__(self) -> str:
        return f"<Summary of {counted(self._tally.boards, 'board')}>"


def _write(summary: Summary, format: Format, file: Output) -> None:
    document, encoding = summary.render(format), "utf-8"
    if format == "text" and file.target == STDOUT and frame_for(sys.stdout.encoding) is not ROUNDED:
        document, encoding = document.replace("█", "#"), sys.stdout.encoding
    file.write_whole(document.encode(encoding, "backslashreplace"))


def report(
    *files: StrPath,
    random: int | None = None,
    seed: int | None = None,
    start: int | None = None,
    size: SizeLike | None = None,
    output: StrPath | None = None,
    format: Format | None = None,
    force: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    device: Device | None = None,
    solver: BoggleSolver | None = None,
    on_error: Callable[[Fault], object] | None = None,
    on_progress: Callable[[int], object] | None = None,
) -> Summary:
    """Summarises results files, or `random` rolled boards without writing their records.

    A bad line raises an InputError, unless `on_error` takes it. `output` gets the report, in
    `format` or in the one that its name says.
    """
    on_progress = on_progress or (lambda boards: None)
    source = BoardSource(files, size, random=random, seed=seed, start=start)
    source.check(size=size, scheduler=scheduler, device=device)
    jobs = jobs_or_all_cores(jobs)
    solver = solver or (None if random is None else BoggleSolver())
    check_apart([*files, *(solver.inputs if solver else ())], [output])
    file = Output(output, None if format else tuple(_BY_SUFFIX), force)
    _check_format(format := format or _BY_SUFFIX.get(suffix_of(file.target), "text"))
    faults = Faults(on_error or raise_fault)
    with file:
        if random is None or solver is None:
            tally = tally_results(files, Threads(jobs), faults, on_progress)
        else:
            tally = tally_rolled(source, solver, device, jobs, scheduler, on_progress)
        if output is not None:
            if not tally.boards:
                if faults.count:
                    raise InputError("there is no result to report on; solve-batch writes them")
                file.check_nothing_is_lost()
            _write(Summary(tally), format, file)
    return Summary(tally)
