import shutil
import sys
import textwrap
from dataclasses import asdict
from typing import Annotated

from typer import Argument, Exit, Option, style

from boggle.cli.console import show, show_json
from boggle.commands.define import define
from boggle.dictionary.meanings import Definition
from boggle.errors import printable
from boggle.files.terminal import is_terminal, wants_colour

EXAMPLES = ("boggle define geese quay",)

_NARROWEST, _WIDEST = 40, 100


def _lines(found: Definition) -> list[str]:
    word = printable(found.word) or "''"
    if not found.meanings:
        return [f"{word}: no meaning known"]
    title = style(word, bold=True) if wants_colour() else word
    lines = [title if found.base == found.word else f"{title} (from {found.base})"]
    columns = min(max(shutil.get_terminal_size().columns, _NARROWEST), _WIDEST)
    width = max(len(meaning.part) for meaning in found.meanings)
    for meaning in found.meanings:
        lead = f"  {meaning.part:{width}}  "
        if is_terminal(sys.stdout):
            lines += textwrap.wrap(
                meaning.text, columns, initial_indent=lead, subsequent_indent=" " * len(lead)
            )
        else:
            lines.append(lead + meaning.text)
    return lines


def command(
    words: Annotated[list[str], Argument(metavar="WORD...", help="The words to look up.")],
    as_json: Annotated[bool, Option("--json", help="Print a line of JSON for each word.")] = False,
    uncensored: Annotated[
        bool, Option("--uncensored", help="Show offensive meanings too.")
    ] = False,
) -> None:
    """Show what English words mean.

    It needs no network. The exit status is 1 if a word has no known meaning.
    """
    definitions = [define(word, uncensored=uncensored) for word in words]
    if as_json:
        show_json(*map(asdict, definitions))
    else:
        show("\n\n".join("\n".join(_lines(each)) for each in definitions))
    if not all(each.meanings for each in definitions):
        raise Exit(1)
