from typing import Annotated

from typer import Argument, Context, Option

import boggle
from boggle.cli import options
from boggle.cli.console import hush_if
from boggle.cli.documents import Faults, claim_output, deliver, files_or_pipe
from boggle.errors import OptionError
from boggle.files.output import check_apart
from boggle.puzzles.sheets import DEFAULT_TITLE
from boggle.rules.games import DEFAULT_GAME
from boggle.solver.solver import inputs_of


def command(
    context: Context,
    files: Annotated[
        list[str] | None, Argument(metavar="[FILE]...", help="Boards. Default: a pipe.")
    ] = None,
    output: options.Output = "-",
    title: Annotated[str, Option(metavar="TEXT", help="On top of each page.")] = DEFAULT_TITLE,
    size: options.Size = None,
    column: options.Column = None,
    encoding: options.Encoding = None,
    dictionary: options.Dict = None,
    game: options.Game = DEFAULT_GAME,
    dice: options.Dice = None,
    min_length: options.MinLength = None,
    vocabulary: options.Vocabulary = "all",
    uncensored: options.Uncensored = False,
    quiet: options.Quiet = False,
) -> None:
    """Make printable puzzles and their answers, as one HTML file."""
    hush_if(quiet)
    if not (files := files_or_pipe(files)):
        raise OptionError(
            "give a file of boards, or pipe them in: boggle roll -n 4 | boggle sheets"
        )
    solver = boggle.BoggleSolver(
        dictionary, game=game, dice=dice, min_length=min_length, vocabulary=vocabulary
    )
    check_apart([*files, *inputs_of(solver)], [output])
    lock = context.with_resource(claim_output(output))
    faults = Faults()
    deliver(
        boggle.sheets(
            *files,
            title=title,
            size=size,
            column=column,
            encoding=encoding,
            uncensored=uncensored,
            solver=solver,
            on_error=faults,
        ),
        lock,
    )
    faults.exit_if_any()
