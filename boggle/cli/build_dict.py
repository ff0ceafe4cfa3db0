from typing import Annotated, Literal

from typer import Argument, Option

import boggle
from boggle.cli import options
from boggle.cli.console import teller


def command(
    wordlists: Annotated[
        list[str] | None,
        Argument(metavar="[WORDLIST]...", help="Default: the shipped american-english."),
    ] = None,
    output: Annotated[
        str | None, Option("--output", "-o", metavar="FILE", help="Default: artifacts/<name>.bgl.")
    ] = None,
    exclude: Annotated[
        list[str] | None, Option(metavar="FILE", help="Leave these words out. Repeatable.")
    ] = None,
    accents: Annotated[
        Literal["drop", "fold", "keep"],
        Option(help="Drop accented words, strip their accents, or keep É as a letter."),
    ] = "drop",
    capitals: Annotated[
        Literal["drop", "fold"],
        Option(help="Drop entries with capitals as proper nouns, or lower-case them."),
    ] = "drop",
    column: Annotated[
        str | None,
        Option(metavar="NAME", help="The words' column or JSON key: a name, a number, or all."),
    ] = None,
    encoding: Annotated[
        str | None, Option(metavar="NAME", help="The lists' encoding, such as cp1251.")
    ] = None,
    easy: Annotated[
        str | None, Option(metavar="FILE", help="The words that a child of nine knows.")
    ] = None,
    common: Annotated[
        str | None, Option(metavar="FILE", help="The words that any adult knows.")
    ] = None,
    offensive: Annotated[
        str | None, Option(metavar="FILE", help="The words that games and sheets never show.")
    ] = None,
    quiet: options.Quiet = False,
) -> None:
    """Compile word lists into a dictionary artifact."""
    tell = teller(quiet)
    report = boggle.build_dict(
        *wordlists or (),
        output=output,
        exclude=exclude or (),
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
