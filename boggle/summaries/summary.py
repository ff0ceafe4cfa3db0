"""`report`, and the summary that it returns."""

import json
from collections.abc import Callable
from typing import Any, Literal, Self, get_args

from boggle.batch.listing import raise_fault
from boggle.batch.run import check_sources
from boggle.batch.solving import Fault
from boggle.boards.rolled import Roller, board_numbers
from boggle.errors import OptionError
from boggle.files.paths import StrPath
from boggle.rules.board import SizeLike
from boggle.runners.threads import jobs_or_all_cores
from boggle.solver.solver import BoggleSolver, engines_of
from boggle.summaries.layout import as_markdown, as_text
from boggle.summaries.results import tally_results
from boggle.summaries.rolled import tally_on_cluster, tally_rolled
from boggle.summaries.tally import Tally

Format = Literal["text", "json", "markdown", "html"]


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
            from boggle.summaries.page import as_html

            return as_html(self._tally)
        if format not in get_args(Format):
            raise OptionError(f"--format is one of {', '.join(get_args(Format))}, not {format!r}")
        return (as_text if format == "text" else as_markdown)(self._tally)


def report(
    *files: StrPath,
    random: int | None = None,
    seed: int | None = None,
    start: int | None = None,
    size: SizeLike | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    solver: BoggleSolver | None = None,
    on_error: Callable[[Fault], object] = raise_fault,
    on_progress: Callable[[int], object] = lambda boards: None,
) -> Summary:
    """Summarises results files, or `random` rolled boards without writing their records.

    A bad line raises an InputError, unless `on_error` takes it.
    """
    check_sources(files, random, seed=seed, start=start, size=size, scheduler=scheduler)
    jobs = jobs_or_all_cores(jobs)
    if random is None:
        return Summary(tally_results(files, on_error, on_progress))
    numbers = board_numbers(start or 0, random, "--random")
    engines = engines_of(solver or BoggleSolver())
    roller = Roller(engines.game, size, seed)
    if scheduler is not None:
        return Summary(tally_on_cluster(engines, roller, numbers, scheduler, on_progress))
    return Summary(tally_rolled(engines, roller, numbers, jobs, on_progress))
