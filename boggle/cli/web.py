from typing import Annotated

from typer import Argument, Option

import boggle
from boggle.cli import options
from boggle.cli.console import say, teller
from boggle.cli.documents import files_or_pipe
from boggle.commands.recorded import solver_for
from boggle.commands.web.web import DEFAULT_TITLE
from boggle.errors import OptionError
from boggle.files.names import STDOUT
from boggle.rules.games import Vocabulary

EXAMPLES = (
    "boggle roll -n 7 --game classic --min-words 60 | boggle web -o game.html",
    "boggle web boards.txt --daily-from 2027-01-01 -o index.html",
)


def command(
    files: Annotated[
        list[str] | None,
        Argument(metavar="[FILE]...", help="Files of boards. Default: standard input."),
    ] = None,
    output: options.Output = STDOUT,
    force: options.Force = False,
    title: Annotated[
        str, Option(metavar="TEXT", help="The title at the top of the page.")
    ] = DEFAULT_TITLE,
    seconds: Annotated[
        float | None, Option(metavar="N", help="The time limit for each puzzle. Default: no clock.")
    ] = None,
    daily_from: Annotated[
        str | None,
        Option(
            metavar="YYYY-MM-DD",
            help="Unlock one board each day, starting on this date. Default: all are open.",
        ),
    ] = None,
    vocabulary: Annotated[
        Vocabulary | None,
        Option(
            help="The words to find: easy (a child of nine knows them), common (any adult "
            "does) or all. Default: common, or all if the dictionary has no list of "
            "common words."
        ),
    ] = None,
    size: options.Size = None,
    column: options.Column = None,
    encoding: options.Encoding = None,
    dictionary: options.Dict = None,
    game: options.RecordedGame = None,
    min_length: options.MinLength = None,
    uncensored: options.Uncensored = False,
    quiet: options.Quiet = False,
) -> None:
    """Make a web page on which to play your boards.

    The page is one HTML file. It works on a phone too, and needs no server or network.
    """
    tell = teller(quiet)
    if not (files := files_or_pipe(files)):
        raise OptionError(
            "give a file of boards, or pipe them in: boggle roll -n 7 | boggle web -o game.html"
        )
    solver = solver_for(files, dictionary, game, None, min_length, vocabulary, tell)
    boggle.web(
        *files,
        output=output,
        force=force,
        title=title,
        seconds=seconds,
        daily_from=daily_from,
        vocabulary=vocabulary,
        size=size,
        column=column,
        encoding=encoding,
        uncensored=uncensored,
        solver=solver,
        on_error=say,
    )
