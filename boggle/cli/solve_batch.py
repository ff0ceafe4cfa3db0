from typing import Annotated, TypedDict

from typer import Argument, Exit, Option

import boggle
from boggle.cli import options
from boggle.cli.console import progress, say, shows_results, tell
from boggle.cli.run_summary import pace, setting
from boggle.errors import counted
from boggle.files.names import STDOUT, is_regular
from boggle.formats.results.formats import ResultFormat, can_resume, format_named
from boggle.rules.rolling import seed_or_fresh

EXAMPLES = (
    "boggle solve-batch boards.txt -o results.csv",
    "boggle solve-batch --random 10000 --seed 1 -o results.jsonl",
)


def _summary(
    run: "boggle.BatchSummary", solver: "boggle.BoggleSolver", device: options.Device
) -> str:
    sizes = ", ".join(f"{size}: {count:,}" for size, count in run.sizes.most_common(6))
    sizes += ", ..." if len(run.sizes) > 6 else ""
    parts = [
        pace(
            run.boards - run.resumed,
            run.seconds,
            f" ({sizes})" if sizes and not run.resumed else "",
        ),
        run.resumed and f"{run.resumed:,} more from the earlier run (in all, {sizes})",
        run.bad_boards and counted(run.bad_boards, "bad board"),
        setting(solver, device=device),
        run.seed is not None and f"seed {run.seed}",
    ]
    return ", ".join(str(part) for part in parts if part)


def _say_unless_listed(fault: "boggle.BadBoard | boggle.InputError") -> None:
    """A client that reads only standard output would stall once standard error's pipe is full."""
    if not isinstance(fault, boggle.BadBoard):
        say(fault)


class _Asked(TypedDict):
    random: options.Random
    seed: options.Seed
    start: options.Start
    size: options.Size
    column: options.Column
    encoding: options.Encoding
    output: options.Output
    force: options.Force
    format: Annotated[
        ResultFormat | None,
        Option(
            help="The format of the results. Default: from the extension of -o, else jsonl. "
            "excel is CSV that Excel opens rightly. Add .gz or .zst to the "
            "name to compress JSON or CSV."
        ),
    ]
    errors: Annotated[
        str | None,
        Option(
            metavar="FILE",
            help="List the boards that could not be solved in this file, as JSON lines.",
        ),
    ]
    resume: Annotated[
        bool,
        Option(
            "--resume", help="Continue an interrupted run. Give the same options and the same -o."
        ),
    ]


def command(
    files: Annotated[
        list[str] | None,
        Argument(
            metavar="[FILE]...",
            help="Files of boards: text, CSV, JSON or Parquet. - is standard input.",
        ),
    ] = None,
    *,
    asked: _Asked,
    no_words: Annotated[
        bool, Option("--no-words", help="Write scores and word counts, but not the words.")
    ] = False,
    paths: options.Paths = False,
    points: options.Points = False,
    rules: options.Rules,
    jobs: options.Jobs = None,
    device: options.Device = None,
) -> None:
    """Solve many boards, from files or at random.

    It writes one result for each board, in the same order. A board that cannot be read is
    reported and skipped.
    """
    solver = boggle.BoggleSolver(**rules)
    random, output = asked["random"], asked["output"]
    drawn = ""
    if random is not None and asked["seed"] is None and not asked["resume"] and not files:
        asked["seed"] = seed_or_fresh(None)
        drawn = f", seed {asked['seed']}"
    try:
        with progress(random, "boards", hidden=shows_results(output)) as update:
            run = boggle.solve_batch(
                *files or (),
                **asked,
                words=not no_words,
                paths=paths,
                points=points,
                jobs=jobs,
                device=device,
                solver=solver,
                on_error=_say_unless_listed if asked["errors"] == STDOUT else say,
                on_progress=update,
            )
    except KeyboardInterrupt:
        resumes = is_regular(output) and can_resume(output, asked["format"] or format_named(output))
        tell(f"interrupted{drawn}{'; --resume continues the run' if resumes else ''}")
        raise
    tell(_summary(run, solver, device))
    if run.bad_boards or run.bad_files:
        raise Exit(1)
