"""The options that several commands share. The library checks their values."""

from typing import Annotated, Literal, TypedDict

from typer import Argument, Option

from boggle.cli.groups import Default
from boggle.rules.games import DEFAULT_GAME
from boggle.rules.games import Vocabulary as Words

BoardFiles = Annotated[
    list[str] | None,
    Argument(metavar="[FILE]...", help="Files of boards. Default: standard input."),
]
Dict = Annotated[
    str | None,
    Option(
        "--dict",
        metavar="PATH",
        help="The dictionary: american-english, enable, a word list, or a .bgl file from "
        "build-dict. Default: the variable BOGGLE_DICT, else the game's.",
    ),
]
Game = Annotated[
    str,
    Option(
        "--game",
        metavar="NAME",
        help="The rules to use: a name from 'boggle games', such as classic for 4x4, or "
        "your own TOML file.",
    ),
    Default(DEFAULT_GAME),
]
Dice = Annotated[
    str | None,
    Option("--dice", metavar="FILE", help="Use the dice in this file instead of the game's."),
]
MinLength = Annotated[
    int | None,
    Option(
        "--min-length",
        metavar="N",
        help="Count only words of N letters or more. Default: the game's minimum, usually 3.",
    ),
]
Vocabulary = Annotated[
    Words,
    Option(
        "--vocabulary",
        help="Which words count: easy (a child of nine knows them), common (any adult "
        "does) or all.",
    ),
    Default("all"),
]
Uncensored = Annotated[bool, Option("--uncensored", help="Show offensive words too.")]
Size = Annotated[
    str | None,
    Option(
        "--size",
        metavar="RxC",
        help="Rows and columns, such as 4x4, of random boards and of boards that are "
        "written without their rows.",
    ),
]
Column = Annotated[
    str | None,
    Option(
        "--column",
        metavar="NAME",
        help="The column or JSON key that holds the boards. Default: detected.",
    ),
]
Encoding = Annotated[
    str | None,
    Option(
        "--encoding",
        metavar="NAME",
        help="The text encoding of the input files, such as cp1251. Default: UTF-8, or what "
        "the byte order mark says.",
    ),
]
Seed = Annotated[
    int | None,
    Option(
        "--seed",
        metavar="N",
        help="A number that fixes the random choices: the same seed gives the same boards."
        " Default: a new seed, which is printed.",
    ),
]
Start = Annotated[
    int | None,
    Option("--start", metavar="N", help="Skip the first N boards of the seed. Default: 0."),
]
Random = Annotated[
    int | None,
    Option("--random", metavar="N", help="Solve N random boards instead of reading files."),
]
Jobs = Annotated[
    int | None,
    Option(
        "--jobs", "-j", metavar="N", help="How many threads to use. Default: one for each core."
    ),
]
Output = Annotated[
    str,
    Option(
        "--output",
        "-o",
        metavar="FILE",
        help="Write to this file. Default: standard output.",
        show_default=False,
    ),
    Default("-"),
]
Force = Annotated[
    bool, Option("--force", help="Replace the output even if it is from an unfinished run.")
]
RecordedGame = Annotated[
    str | None,
    Option(
        "--game",
        metavar="NAME",
        help="The rules to use: a name from 'boggle games', or your own TOML file. Default: as "
        "in the boards' meta file, like --dict, --min-length and --vocabulary; else standard.",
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
        help="Run on the Dask cluster at this address, such as tcp://host:8786.",
        callback=_without_dasks_logging,
    ),
]
Device = Annotated[
    Literal["cpu", "gpu"] | None,
    Option(
        "--device",
        help="Solve on the processor, or on a graphics card through OpenCL. Default: cpu.",
    ),
]
Paths = Annotated[bool, Option("--paths", help="Also give the tiles that spell each word.")]
Points = Annotated[bool, Option("--points", help="Also give the points of each word.")]


class Rules(TypedDict):
    dictionary: Dict
    game: Game
    dice: Dice
    min_length: MinLength
    vocabulary: Vocabulary


class RulesWithoutDice(TypedDict):
    dictionary: Dict
    game: Game
    min_length: MinLength
    vocabulary: Vocabulary
