from typing import Annotated

from typer import Argument

import boggle
from boggle.cli.console import show_utf8

EXAMPLES = (
    "boggle games",
    "boggle games classic",
)


def command(
    name: Annotated[
        str | None,
        Argument(
            metavar="[NAME]",
            help="The game to print: a name or a TOML file. Default: list the names.",
        ),
    ] = None,
) -> None:
    """List the built-in games, or print the rules of one.

    A game is a board size, dice, a time limit and scoring. Its rules are printed as TOML, which
    you can save, edit and give to other commands as --game.
    """
    text = "\n".join(boggle.game_names()) if name is None else boggle.game_file(name).rstrip()
    show_utf8(text)
