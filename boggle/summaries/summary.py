"""`report`, and the summary that it returns."""

import json
from collections.abc import Callable
from typing import Any, Literal, Self, get_args

from boggle.batch.chunks import Fault
from boggle.batch.listing import raise_fault
from boggle.batch.run import check_sources
from boggle.boards.dice_fit import check_dice_fit
from boggle.boards.rolled import Roller, board_numbers
from boggle.engines.engine import DeviceEngine
from boggle.engines.kernels import Device
from boggle.errors import OptionError
from boggle.files.paths import StrPath
from boggle.rules.board import SizeLike
from boggle.runners.choose import choose_runner
from boggle.runners.threads import Threads, jobs_or_all_cores
from boggle.solver.solver import BoggleSolver, scoring_engine_of
from boggle.summaries.layout import as_markdown, as_text
from boggle.summaries.results import tally_results
from boggle.summaries.rolled import tally_rolled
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
    device: Device | None = None,
    solver: BoggleSolver | None = None,
    on_error: Callable[[Fault], object] = raise_fault,
    on_progress: Callable[[int], object] = lambda boards: None,
) -> Summary:
    """Summarises results files, or `random` rolled boards without writing their records.

    A bad line raises an InputError, unless `on_error` takes it.
    """
    check_sources(
        files, random, seed=seed, start=start, size=size, scheduler=scheduler, device=device
    )
    jobs = jobs_or_all_cores(jobs)
    if random is None:
        return Summary(tally_results(files, Threads(jobs), on_error, on_progress))
    numbers = board_numbers(start or 0, random, "--random")
    engine = scoring_engine_of(solver or BoggleSolver(), device)
    if scheduler is not None and isinstance(engine, DeviceEngine):
        raise OptionError(
            "a cluster's workers solve on their CPUs; give --scheduler or --device gpu"
        )
    roller = Roller(engine.game, size, seed)
    check_dice_fit(engine.game, engine.dictionary)
    runner = choose_runner(engine, jobs, scheduler)
    return Summary(tally_rolled(engine, roller, numbers, runner, on_progress))
