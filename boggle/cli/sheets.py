from typing import Annotated

from typer import Argument, Option

import boggle
from boggle.cli import options
from boggle.cli.console import teller
from boggle.cli.documents import Faults, files_or_pipe
from boggle.errors import OptionError
from boggle.files.output import check_apart
from boggle.puzzles.sheets import DEFAULT_TITLE
from boggle.rules.games import DEFAULT_GAME
from boggle.solver.solver import inputs_of


def command(
    files: Annotated[
        list[str] | None, Argument(metavar="[FILE]...", help="Boards. Default: a pipe.")
    ] = None,
    output: options.Output = "-",
    title: Annotated[str, Option(metavar="TEXT", help="On top of each page.")] = DEFAULT_TITLE,
    size: options.Size = None,
    dictionary: options.Dict = None,
    game: options.Game = DEFAULT_GAME,
    dice: options.Dice = None,
    min_length: options.MinLength = None,
    quiet: options.Quiet = False,
) -> None:
    """Make printable puzzles and their answers, as one HTML file."""
    teller(quiet)
    if not (files := files_or_pipe(files)):
        raise OptionError(
            "give a file of boards, or pipe them in: boggle roll -n 4 | boggle sheets"
        )
    solver = boggle.BoggleSolver(dictionary, game=game, dice=dice, min_length=min_length)
    check_apart([*files, *inputs_of(solver)], [output])
    faults = Faults()
    faults.deliver(
        boggle.sheets(*files, title=title, size=size, solver=solver, on_error=faults), output
    )
