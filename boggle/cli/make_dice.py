from typing import Annotated, TypedDict

from typer import Option

import boggle
from boggle.cli import options
from boggle.cli.console import progress, tell
from boggle.rules.board import Size

EXAMPLES = ("boggle make-dice --dict words.txt --size 4x4 -o dice.txt",)


class _Asked(TypedDict):
    size: Annotated[
        str | None,
        Option(
            metavar="RxC", help="Rows and columns of the board, such as 4x4. Default: the game's."
        ),
    ]
    seed: Annotated[
        int | None,
        Option(
            metavar="N",
            help="The same seed gives the same dice. Default: a new seed, which is printed.",
        ),
    ]
    output: options.Output
    force: options.Force


def command(
    *,
    asked: _Asked,
    rules: options.RulesWithoutDice,
) -> None:
    """Design a set of dice that suits a word list.

    This is useful for another language. Give the file that it writes to other commands as
    --dice.
    """
    solver = boggle.BoggleSolver(**rules)
    with progress(100, "%") as update:
        made = boggle.make_dice(
            **asked, solver=solver, on_progress=lambda done: update(int(100 * done))
        )
    rows, columns = Size.of(made.size)
    tell(
        f"seed {made.seed}: a {made.size} board has a mean of {made.mean_words:,.1f} words, and "
        f"the poorest tenth have {made.poorest_tenth:,} or fewer ({made.boards:,} boards)"
    )
    if rows != columns or rows * columns != len(made.dice):
        tell(f"use them with --size {made.size}")
