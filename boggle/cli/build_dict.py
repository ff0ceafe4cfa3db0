from typing import Annotated

from typer import Argument, Option

import boggle
from boggle.cli import options
from boggle.cli.console import tell
from boggle.rules.games import DEFAULT_GAME, Accents, Capitals

EXAMPLES = (
    "boggle build-dict words.txt -o words.bgl",
    "boggle build-dict words.txt --accents fold --exclude banned.txt -o mine.bgl",
)


def command(
    wordlists: Annotated[
        list[str] | None,
        Argument(metavar="[WORDLIST]...", help="The word lists. Default: the game's own list."),
    ] = None,
    output: Annotated[
        str | None,
        Option(
            "--output",
            "-o",
            metavar="FILE",
            help="The file to write. Default: artifacts/NAME.bgl, named after the list.",
        ),
    ] = None,
    force: options.Force = False,
    exclude: Annotated[
        list[str] | None,
        Option(metavar="FILE", help="Leave out the words in this file. May be repeated."),
    ] = None,
    game: Annotated[
        str,
        Option(
            metavar="NAME",
            help="Spell the words as this game does, and keep the accents and capitals that it "
            "keeps: a name from 'boggle games', or your own TOML file.",
        ),
    ] = DEFAULT_GAME,
    accents: Annotated[
        Accents,
        Option(
            help="For words with accents: drop them, fold them to plain letters, or keep each "
            "accented letter as a letter of its own."
        ),
    ] = "drop",
    capitals: Annotated[
        Capitals,
        Option(help="For words with capitals: drop them as names, or fold them to lower case."),
    ] = "drop",
    column: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="The column or JSON key that holds the words: a name, a number from 1, or "
            "all. Needed where several hold words.",
        ),
    ] = None,
    encoding: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="The text encoding of the lists, such as cp1251. Default: UTF-8.",
        ),
    ] = None,
    easy: Annotated[
        str | None, Option(metavar="FILE", help="Your own list for --vocabulary easy.")
    ] = None,
    common: Annotated[
        str | None, Option(metavar="FILE", help="Your own list for --vocabulary common.")
    ] = None,
    offensive: Annotated[
        str | None,
        Option(
            metavar="FILE",
            help="More offensive words for games and puzzles to hide, besides the built-in ones.",
        ),
    ] = None,
) -> None:
    """Compile word lists into a dictionary file.

    Give the resulting .bgl file to other commands as --dict. They also take a plain list, so
    you need this command only to join lists or to use the options below.
    """
    report = boggle.build_dict(
        *wordlists or (),
        output=output,
        force=force,
        exclude=exclude or (),
        game=game,
        accents=accents,
        capitals=capitals,
        column=column,
        encoding=encoding,
        easy=easy,
        common=common,
        offensive=offensive,
    )
    for line in report.account.splitlines():
        tell(line)
    tell(f"wrote {report.path} ({report.size:,} bytes)")
