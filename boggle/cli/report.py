import time
from typing import Annotated

from typer import Argument, Option

import boggle
from boggle.cli import options
from boggle.cli.console import progress, teller
from boggle.cli.documents import Faults, files_or_pipe
from boggle.cli.run_summary import pace, setting
from boggle.commands.report.report import Format
from boggle.errors import OptionError
from boggle.rules.games import DEFAULT_GAME
from boggle.rules.rolling import seed_or_fresh

EXAMPLES = (
    "boggle report results.jsonl",
    "boggle report --random 10000 --game classic -o report.html",
)


def command(
    files: Annotated[
        list[str] | None,
        Argument(
            metavar="[FILE]...", help="Files written by solve-batch. Default: standard input."
        ),
    ] = None,
    random: options.Random = None,
    format: Annotated[
        Format | None,
        Option(help="The report's format. Default: from the extension of -o, else text."),
    ] = None,
    output: options.Output = "-",
    force: options.Force = False,
    scheduler: options.Scheduler = None,
    seed: options.Seed = None,
    start: options.Start = None,
    size: options.Size = None,
    dictionary: options.Dict = None,
    game: options.Game = DEFAULT_GAME,
    dice: options.Dice = None,
    min_length: options.MinLength = None,
    vocabulary: options.Vocabulary = "all",
    jobs: options.Jobs = None,
    device: options.Device = None,
    quiet: options.Quiet = False,
) -> None:
    """Show statistics for solved boards or for random ones.

    The report has the spread of scores and word counts, the best boards, and the most frequent
    and longest words.
    """
    tell = teller(quiet)
    solver = None
    if random is None:
        files = files_or_pipe(files)
        if dictionary or dice or min_length or game != DEFAULT_GAME or vocabulary != "all":
            raise OptionError(
                "results are not solved again; "
                "--dict, --game, --dice, --min-length and --vocabulary are for --random N"
            )
    else:
        solver = boggle.BoggleSolver(
            dictionary, game=game, dice=dice, min_length=min_length, vocabulary=vocabulary
        )
        seed = seed_or_fresh(seed)
    faults, began = Faults(), time.perf_counter()
    with progress(random, "boards", quiet) as update:
        boggle.report(
            *files or (),
            random=random,
            seed=seed,
            start=start,
            size=size,
            output=output,
            format=format,
            force=force,
            jobs=jobs,
            device=device,
            scheduler=scheduler,
            solver=solver,
            on_error=faults,
            on_progress=update,
        )
    if solver and random is not None:
        seconds = time.perf_counter() - began
        tell(f"{pace(random, seconds)}, {setting(solver, scheduler, device)}, seed {seed}")
    faults.exit_if_any()
