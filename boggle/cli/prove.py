import time
from typing import Annotated, TypedDict

from typer import Option

import boggle
from boggle.cli import options
from boggle.cli.console import progress, say, show, tell
from boggle.cli.groups import Default
from boggle.cli.run_summary import duration, setting
from boggle.commands.search.search import Objective
from boggle.errors import OptionError, counted
from boggle.files.names import STDOUT, is_regular

EXAMPLES = (
    "boggle prove --size 2x3",
    "boggle prove --size 3x4 --estimate",
)


def _classes(count: int) -> str:
    return "1 class of boards" if count == 1 else f"{count:,} classes of boards"


class _Question(TypedDict):
    size: Annotated[
        str | None,
        Option(
            metavar="RxC",
            help="Rows and columns, such as 3x3, with at most 16 cells. Default: the game's.",
        ),
    ]
    min_score: Annotated[
        int | None,
        Option(
            metavar="N",
            help="List every board that scores N or more. Default: the best board and any that"
            " tie.",
        ),
    ]
    objective: Annotated[
        Objective,
        Option(help="Compare boards by score or by number of words."),
        Default("score"),
    ]


def command(
    *,
    question: _Question,
    estimate: Annotated[
        bool, Option("--estimate", help="Do not prove; estimate how much CPU time it would take.")
    ] = False,
    seconds: Annotated[
        float | None,
        Option(metavar="N", help="How much CPU time --estimate may spend. Default: 30."),
    ] = None,
    output: options.Output = STDOUT,
    force: options.Force = False,
    resume: Annotated[
        bool, Option("--resume", help="Continue an interrupted proof. Give the same -o.")
    ] = False,
    scheduler: options.Scheduler = None,
    rules: options.RulesWithoutDice,
    jobs: options.Jobs = None,
) -> None:
    """Find the best possible board of a small size, with proof.

    It accounts for every board of the size, a class of similar boards at a time. 3x3 takes
    seconds; for anything larger, try --estimate first.
    """
    if seconds is not None and not estimate:
        raise OptionError("--seconds is for --estimate; a proof takes as long as it needs")
    if estimate and resume:
        raise OptionError(
            "--estimate times a whole proof; leave it out, and --resume will show the time left"
        )
    solver = boggle.BoggleSolver(**rules)
    noun = "word" if question["objective"] == "words" else "point"
    if estimate:
        with progress(None, "samples", "{n} samples {elapsed}") as update:
            guess = boggle.estimate_proof(
                **question,
                jobs=jobs,
                scheduler=scheduler,
                solver=solver,
                on_progress=update,
                **({} if seconds is None else {"seconds": seconds}),
            )
        show(
            f"about {duration(guess.cpu_seconds)} of CPU time, give or take {duration(guess.error)}"
        )
        tell(
            f"to rule out or find every board of {counted(guess.target, noun)} or more; "
            f"from {guess.samples:,} samples of {_classes(guess.classes)}"
        )
        return

    first: tuple[int, float] | None = None
    last = 0, 0

    def show_progress(closed: int, classes: int) -> None:
        nonlocal first, last
        first, last = first or (closed, time.monotonic()), (closed, classes)
        done, spent = closed - first[0], time.monotonic() - first[1]
        left = f", about {duration(spent / done * (classes - closed))} left" if done else ""
        update(closed / classes, f"{closed:,} of {classes:,} classes{left}")

    try:
        with progress(1, "", "{percentage:3.0f}%|{bar}| {elapsed}{postfix}") as update:
            proof = boggle.prove(
                **question,
                output=output,
                resume=resume,
                force=force,
                jobs=jobs,
                scheduler=scheduler,
                solver=solver,
                on_progress=show_progress,
            )
    except (KeyboardInterrupt, boggle.BoggleError) as error:
        # A fault in the question itself would only come again.
        if last[0] < last[1] and not isinstance(error, boggle.InputError):
            advice = (
                "add --resume to carry on"
                if is_regular(output)
                else "use -o FILE to be able to resume"
            )
            say(f"not proven: {last[0]:,} of {_classes(last[1])} checked; {advice}")
        raise
    reach = " or more" if question["min_score"] is not None else ", and none has more"
    tell(f"proven: {counted(len(proof.boards), 'board')} with {counted(proof.target, noun)}{reach}")
    spent = f"{duration(proof.cpu_seconds)} of CPU time"
    tell(f"{_classes(proof.classes)} in {spent}, {setting(solver, scheduler)}")
