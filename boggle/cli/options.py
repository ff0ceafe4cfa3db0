"""The options that several commands share. The library checks their values."""

from typing import Annotated, Literal

from typer import Option

from boggle.rules.games import Vocabulary as Words

Dict = Annotated[
    str | None,
    Option(
        "--dict",
        metavar="PATH",
        help="An artifact or a word list. Default: $BOGGLE_DICT, else "
        "./artifacts/american-english.bgl, else the shipped list.",
    ),
]
Game = Annotated[
    str,
    Option("--game", metavar="NAME", help="A game that boggle games lists, or your own TOML file."),
]
Dice = Annotated[str | None, Option("--dice", metavar="FILE", help="Other dice for the game.")]
MinLength = Annotated[
    int | None,
    Option("--min-length", metavar="N", help="The shortest word. Default: the game's."),
]
Vocabulary = Annotated[
    Words,
    Option(
        "--vocabulary",
        help="The words that count: those that a child of nine knows, that any adult does, or all.",
    ),
]
Uncensored = Annotated[bool, Option("--uncensored", help="Show offensive words too.")]
Size = Annotated[
    str | None,
    Option(
        "--size", metavar="RxC", help="For boards that are rolled, or given without their rows."
    ),
]
Column = Annotated[
    str | None,
    Option(
        "--column",
        metavar="NAME",
        help="The column or JSON key that holds the boards. Default: find it.",
    ),
]
Encoding = Annotated[
    str | None,
    Option(
        "--encoding",
        metavar="NAME",
        help="Of the files, such as cp1251. Default: Unicode, else Western.",
    ),
]
Seed = Annotated[
    int | None,
    Option("--seed", metavar="S", help="The same seed gives the same boards. Default: a new one."),
]
Start = Annotated[
    int | None, Option("--start", metavar="I", help="The number of the first board to roll.")
]
Random = Annotated[int | None, Option("--random", metavar="N", help="Roll N boards.")]
Jobs = Annotated[
    int | None, Option("--jobs", "-j", metavar="N", help="Threads. Default: one for each core.")
]
Output = Annotated[
    str,
    Option(
        "--output",
        "-o",
        metavar="FILE",
        help="Write here, not to standard output.",
        show_default=False,
    ),
]


def _without_dasks_logging(url: str | None) -> str | None:
    """Dask logs tracebacks of its own for what reaches the user as one line."""
    if url is not None:
        import logging

        logging.disable(logging.CRITICAL)
    return url


Scheduler = Annotated[
    str | None,
    Option(
        "--scheduler",
        metavar="URL",
        help="Run on this Dask cluster, such as tcp://host:8786.",
        callback=_without_dasks_logging,
    ),
]
Device = Annotated[
    Literal["cpu", "gpu"] | None,
    Option("--device", help="Where to solve; gpu needs OpenCL. Default: cpu."),
]
Paths = Annotated[bool, Option("--paths", help="Give each word's path.")]
Quiet = Annotated[bool, Option("--quiet", "-q", help="No progress, warnings or summary.")]
