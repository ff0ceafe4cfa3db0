import time
from typing import Annotated, TypedDict

from typer import Argument, Exit, Option

import boggle
from boggle.cli import options
from boggle.cli.console import files_or_pipe, progress, say, tell
from boggle.cli.run_summary import pace, setting
from boggle.commands.board_source import Faults
from boggle.commands.report.report import Format
from boggle.errors import OptionError
from boggle.rules.games import DEFAULT_GAME
from boggle.rules.rolling import seed_or_fresh

EXAMPLES = (
    "boggle report results.jsonl",
    "boggle report --random 10000 --game classic -o report.html",
)


class _Asked(TypedDict):
    random: options.Random
    format: Annotated[
        Format | None,
        Option(help="The report's format. Default: from the extension of -o, else text."),
    ]
    output: options.Output
    force: options.Force
    scheduler: options.Scheduler
    seed: options.Seed
    start: options.Start
    size: options.Size


def command(
    files: Annotated[
        list[str] | None,
        Argument(
            metavar="[FILE]...", help="Files written by solve-batch. Default: standard input."
        ),
    ] = None,
    *,
    asked: _Asked,
    rules: options.Rules,
    jobs: options.Jobs = None,
    device: options.Device = None,
) -> None:
    """Show statistics for solved boards or for random ones.

    The report has the spread of scores and word counts, the best boards, and the most frequent
    and longest words.
    """
    solver, random = None, asked["random"]
    if random is None:
        files = files_or_pipe(files)
        has_own = rules["dictionary"] or rules["dice"] or rules["min_length"]
        if has_own or rules["game"] != DEFAULT_GAME or rules["vocabulary"] != "all":
            raise OptionError(
                "results are not solved again; "
                "--dict, --game, --dice, --min-length and --vocabulary are for --random N"
            )
    else:
        solver = boggle.BoggleSolver(**rules)
        asked["seed"] = seed_or_fresh(asked["seed"])
    faults, began = Faults(say), time.perf_counter()
    with progress(random, "boards") as update:
        boggle.report(
            *files or (),
            **asked,
            jobs=jobs,
            device=device,
            solver=solver,
            on_error=faults,
            on_progress=update,
        )
    if solver and random is not None:
        where = setting(solver, asked["scheduler"], device)
        tell(f"{pace(random, time.perf_counter() - began)}, {where}, seed {asked['seed']}")
    if faults.count:
        raise Exit(1)
