import sys
from typing import Annotated

from typer import Argument, Exit, Option

import boggle
from boggle.cli import options
from boggle.cli.console import progress, say, teller
from boggle.cli.run_summary import pace, setting
from boggle.errors import counted
from boggle.files.names import is_regular
from boggle.files.terminal import is_terminal
from boggle.formats.results.formats import ResultFormat, can_resume, format_named
from boggle.rules.games import DEFAULT_GAME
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


def command(
    files: Annotated[
        list[str] | None,
        Argument(
            metavar="[FILE]...",
            help="Files of boards: text, CSV, JSON or Parquet. - is standard input.",
        ),
    ] = None,
    random: options.Random = None,
    seed: options.Seed = None,
    start: options.Start = None,
    size: options.Size = None,
    column: options.Column = None,
    encoding: options.Encoding = None,
    output: options.Output = "-",
    force: options.Force = False,
    format: Annotated[
        ResultFormat | None,
        Option(
            help="The format of the results. Default: from the extension of -o, else jsonl. "
            "excel is CSV that Excel opens rightly. Add .gz or .zst to the "
            "name to compress JSON or CSV."
        ),
    ] = None,
    errors: Annotated[
        str | None,
        Option(
            metavar="FILE",
            help="List the boards that could not be solved in this file, as JSON lines.",
        ),
    ] = None,
    resume: Annotated[
        bool,
        Option(
            "--resume", help="Continue an interrupted run. Give the same options and the same -o."
        ),
    ] = False,
    no_words: Annotated[
        bool, Option("--no-words", help="Write scores and word counts, but not the words.")
    ] = False,
    paths: options.Paths = False,
    dictionary: options.Dict = None,
    game: options.Game = DEFAULT_GAME,
    dice: options.Dice = None,
    min_length: options.MinLength = None,
    vocabulary: options.Vocabulary = "all",
    jobs: options.Jobs = None,
    device: options.Device = None,
    quiet: options.Quiet = False,
) -> None:
    """Solve many boards, from files or at random.

    It writes one result for each board, in the same order. A board that cannot be read is
    reported and skipped.
    """
    tell = teller(quiet)
    solver = boggle.BoggleSolver(
        dictionary, game=game, dice=dice, min_length=min_length, vocabulary=vocabulary
    )
    drawn = random is not None and seed is None and not resume and not files
    seed = seed_or_fresh(None) if drawn else seed
    # Results on the same terminal would tear the bar apart.
    hidden = quiet or (output == "-" and is_terminal(sys.stdout))
    try:
        with progress(random, "boards", hidden) as update:
            run = boggle.solve_batch(
                *files or (),
                random=random,
                seed=seed,
                start=start,
                size=size,
                column=column,
                encoding=encoding,
                output=output,
                force=force,
                format=format,
                errors=errors,
                resume=resume,
                words=not no_words,
                paths=paths,
                jobs=jobs,
                device=device,
                solver=solver,
                on_error=say,
                on_progress=update,
            )
    except KeyboardInterrupt:
        hint = (
            "; --resume continues the run"
            if is_regular(output) and can_resume(output, format or format_named(output))
            else ""
        )
        tell(f"interrupted{f', seed {seed}' if drawn else ''}{hint}")
        raise
    tell(_summary(run, solver, device))
    if run.bad_boards or run.bad_files:
        raise Exit(1)
