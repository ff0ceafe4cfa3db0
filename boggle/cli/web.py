from typing import Annotated, TypedDict

from typer import Option

import boggle
from boggle.cli import options
from boggle.cli.console import files_or_pipe, say, tell
from boggle.cli.groups import Default
from boggle.commands.recorded import solver_for
from boggle.commands.web.web import DEFAULT_TITLE
from boggle.errors import OptionError
from boggle.rules.games import Vocabulary

EXAMPLES = (
    "boggle roll -n 7 --game classic --min-words 60 | boggle web -o game.html",
    "boggle web boards.txt --daily-from 2027-01-01 -o index.html",
)


class _Asked(TypedDict):
    output: options.Output
    force: options.Force
    title: Annotated[
        str,
        Option(metavar="TEXT", help="The title at the top of the page."),
        Default(DEFAULT_TITLE),
    ]
    seconds: Annotated[
        float | None, Option(metavar="N", help="The time limit for each puzzle. Default: no clock.")
    ]
    daily_from: Annotated[
        str | None,
        Option(
            metavar="YYYY-MM-DD",
            help="Unlock one board each day, starting on this date. Default: all are open.",
        ),
    ]
    vocabulary: Annotated[
        Vocabulary | None,
        Option(
            help="The words to find: easy (a child of nine knows them), common (any adult "
            "does) or all. Default: common, or all if the dictionary has no list of "
            "common words."
        ),
    ]
    feature: Annotated[
        str | None,
        Option(
            metavar="FILE",
            help="Theme words: those of this file that are on a board count, and finding one "
            "is an event.",
        ),
    ]
    size: options.Size
    column: options.Column
    encoding: options.Encoding


def command(
    files: options.BoardFiles = None,
    *,
    asked: _Asked,
    dictionary: options.Dict = None,
    game: options.RecordedGame = None,
    min_length: options.MinLength = None,
    uncensored: options.Uncensored = False,
) -> None:
    """Make a web page on which to play your boards.

    The page is one HTML file. It works on a phone too, and needs no server or network.
    """
    if not (files := files_or_pipe(files)):
        raise OptionError(
            "give a file of boards, or pipe them in: boggle roll -n 7 | boggle web -o game.html"
        )
    solver = solver_for(files, dictionary, game, None, min_length, asked["vocabulary"], tell)
    boggle.web(*files, **asked, uncensored=uncensored, solver=solver, on_error=say)
