import sys
from typing import Annotated

from typer import Argument

import boggle
from boggle.cli import options
from boggle.cli.console import hush_if, show


def command(
    name: Annotated[
        str | None, Argument(metavar="[NAME]", help="A game, or a file. Default: list the games.")
    ] = None,
    quiet: options.Quiet = False,
) -> None:
    """List the games, or print one as a file to edit."""
    hush_if(quiet)
    text = "\n".join(boggle.game_names()) if name is None else boggle.game_file(name).rstrip()
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    show(text)
