from typing import Annotated, TypedDict

from typer import Exit, Option

import boggle
from boggle.cli import options
from boggle.cli.console import progress, say, shows_results, tell
from boggle.cli.groups import Default
from boggle.cli.run_summary import pace, setting
from boggle.commands.search.referee import Improvement
from boggle.commands.search.search import Objective
from boggle.errors import counted
from boggle.rules.rolling import seed_or_fresh

EXAMPLES = (
    "boggle search --size 4x4 --seconds 1",
    "boggle search --game classic --dice-only --seconds 60 -o best.jsonl",
)

_BAR = "{n_fmt} {elapsed}{postfix}"  # short, to leave room for the board


def _worth(found: Improvement) -> str:
    return f"{counted(found.score, 'point')}, {counted(found.word_count, 'word')}"


class _Asked(TypedDict):
    objective: Annotated[
        Objective,
        Option(help="Look for the highest score or for the most words."),
        Default("score"),
    ]
    seconds: Annotated[
        float | None,
        Option(metavar="N", help="Stop after N seconds. Default: 30, unless --steps is given."),
    ]
    steps: Annotated[
        int | None,
        Option(
            metavar="N",
            help="Stop after trying N boards. With --seed, the result is the same every time.",
        ),
    ]
    target: Annotated[
        int | None,
        Option(
            metavar="N",
            help="Stop at a board with N points (or words). The exit status is 1 if time or "
            "steps run out first.",
        ),
    ]
    from_board: Annotated[
        str | None,
        Option("--from", metavar="BOARD", help="Start from this board and try to improve it."),
    ]
    dice_only: Annotated[
        bool, Option("--dice-only", help="Try only boards that the game's dice can show.")
    ]
    plant: Annotated[
        list[str] | None,
        Option(metavar="WORD", help="Try only boards that hold this word. May be repeated."),
    ]
    output: options.Output
    force: options.Force
    scheduler: options.Scheduler
    size: Annotated[
        str | None,
        Option(metavar="RxC", help="Rows and columns, such as 4x4. Default: the game's."),
    ]
    seed: options.Seed


def command(
    *,
    asked: _Asked,
    rules: options.Rules,
    jobs: options.Jobs = None,
) -> None:
    """Search for a board with the highest score.

    It prints a line of JSON each time it finds a better board, so the last line is the best.
    """
    solver = boggle.BoggleSolver(**rules)
    seed = asked["seed"] = seed_or_fresh(asked["seed"])
    best: Improvement | None = None
    tried, spent = 0, 0.0

    def note(found: Improvement) -> None:
        nonlocal best
        best = found

    def show_progress(evaluations: int, seconds: float) -> None:
        nonlocal tried, spent
        tried, spent = evaluations, seconds
        update(tried, f"best {_worth(best)} {best.board}" if best else "")

    try:
        hidden = shows_results(asked["output"])
        with progress(asked["steps"], "boards", _BAR, hidden) as update:
            found = boggle.search(
                **asked, jobs=jobs, solver=solver, on_improvement=note, on_progress=show_progress
            )
    finally:
        if best:
            tell(f"{pace(tried, spent)}, {setting(solver, asked['scheduler'])}, seed {seed}")
            tell(f"best found: {_worth(best)}: {best.board}")
    reached = found.score if asked["objective"] == "score" else found.word_count
    if (target := asked["target"]) is not None and reached < target:
        say(f"the target of {target:,} was not reached")
        raise Exit(1)
