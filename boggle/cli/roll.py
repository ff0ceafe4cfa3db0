from typing import Annotated, TypedDict

from typer import Option

import boggle
from boggle.cli import options
from boggle.cli.console import progress, shows_results, tell
from boggle.cli.run_summary import setting
from boggle.rules.rolling import seed_or_fresh

EXAMPLES = (
    "boggle roll -n 4 --min-words 100 --plant winter",
    "boggle roll -n 10 --game classic --vocabulary easy --min-words 30 --clean",
)


class _Asked(TypedDict):
    min_words: Annotated[int | None, Option(metavar="N", help="Keep boards with at least N words.")]
    max_words: Annotated[int | None, Option(metavar="N", help="Keep boards with at most N words.")]
    min_score: Annotated[
        int | None, Option(metavar="N", help="Keep boards worth at least N points.")
    ]
    max_score: Annotated[
        int | None, Option(metavar="N", help="Keep boards worth at most N points.")
    ]
    min_longest: Annotated[
        int | None, Option(metavar="N", help="Keep boards with a word of N letters or more.")
    ]
    all_tiles: Annotated[
        bool, Option("--all-tiles", help="Keep boards where every tile is part of some word.")
    ]
    plant: Annotated[
        list[str] | None,
        Option(metavar="WORD", help="Hide this word in every board. May be repeated."),
    ]
    spread: Annotated[
        str | None,
        Option(
            metavar="FILE",
            help="Hide a few of this file's words in each board, so that the boards together "
            "hold them all.",
        ),
    ]
    per_board: Annotated[
        int | None,
        Option(
            metavar="N", help="Give each board N of the words of --spread, in the file's order."
        ),
    ]
    avoid: Annotated[
        str | None, Option(metavar="FILE", help="Reject boards that spell any word in this file.")
    ]
    clean: Annotated[
        bool,
        Option(
            "--clean",
            help="Reject boards that spell an offensive word, except within a word that you hide.",
        ),
    ]
    max_tries: Annotated[
        int | None,
        Option(
            metavar="N",
            help="Give up after trying N boards. Default: when 5 million in a row are rejected.",
        ),
    ]
    output: options.Output
    force: options.Force
    seed: options.Seed
    start: options.Start
    size: options.Size
    encoding: options.Encoding


def command(
    n: Annotated[int, Option("-n", metavar="N", help="How many boards to print.")] = 1,
    *,
    asked: _Asked,
    rules: options.Rules,
    jobs: options.Jobs = None,
    device: options.Device = None,
) -> None:
    """Make random boards, with the words or difficulty you want.

    It rolls the game's dice and prints the boards that meet every condition, one to a line.
    Pipe them into sheets or web, or save them with -o FILE.
    """
    solver = boggle.BoggleSolver(**rules)
    seed = seed_or_fresh(asked["seed"])
    untold = [f"seed {seed}"] * (asked["seed"] is None)
    asked["seed"] = seed

    def show_progress(found: int, tried: int) -> None:
        while untold:  # once the options have passed their checks
            tell(untold.pop())
        update(found, f"{tried:,} tried")

    with progress(n, "boards", hidden=shows_results(asked["output"])) as update:
        boggle.roll(n, **asked, jobs=jobs, device=device, solver=solver, on_progress=show_progress)
    if device == "gpu":
        tell(setting(solver, device=device))
