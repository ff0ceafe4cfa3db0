import sys
from typing import Annotated

from typer import Option

import boggle
from boggle.cli import options
from boggle.cli.console import progress, teller
from boggle.cli.run_summary import setting
from boggle.files.names import STDOUT
from boggle.files.terminal import is_terminal
from boggle.rules.games import DEFAULT_GAME
from boggle.rules.rolling import seed_or_fresh

EXAMPLES = (
    "boggle roll -n 4 --min-words 100 --plant winter",
    "boggle roll -n 10 --game classic --vocabulary easy --min-words 30 --clean",
)


def command(
    n: Annotated[int, Option("-n", metavar="N", help="How many boards to print.")] = 1,
    min_words: Annotated[
        int | None, Option(metavar="N", help="Keep boards with at least N words.")
    ] = None,
    max_words: Annotated[
        int | None, Option(metavar="N", help="Keep boards with at most N words.")
    ] = None,
    min_score: Annotated[
        int | None, Option(metavar="N", help="Keep boards worth at least N points.")
    ] = None,
    max_score: Annotated[
        int | None, Option(metavar="N", help="Keep boards worth at most N points.")
    ] = None,
    min_longest: Annotated[
        int | None, Option(metavar="N", help="Keep boards with a word of N letters or more.")
    ] = None,
    all_tiles: Annotated[
        bool, Option("--all-tiles", help="Keep boards where every tile is part of some word.")
    ] = False,
    plant: Annotated[
        list[str] | None,
        Option(metavar="WORD", help="Hide this word in every board. May be repeated."),
    ] = None,
    spread: Annotated[
        str | None,
        Option(
            metavar="FILE",
            help="Hide a few of this file's words in each board, so that the boards together "
            "hold them all.",
        ),
    ] = None,
    avoid: Annotated[
        str | None, Option(metavar="FILE", help="Reject boards that spell any word in this file.")
    ] = None,
    clean: Annotated[
        bool, Option("--clean", help="Reject boards that spell an offensive word.")
    ] = False,
    max_tries: Annotated[
        int | None,
        Option(
            metavar="N",
            help="Give up after trying N boards. Default: when 5 million in a row are rejected.",
        ),
    ] = None,
    output: options.Output = STDOUT,
    force: options.Force = False,
    seed: options.Seed = None,
    start: options.Start = None,
    size: options.Size = None,
    dictionary: options.Dict = None,
    game: options.Game = DEFAULT_GAME,
    dice: options.Dice = None,
    min_length: options.MinLength = None,
    vocabulary: options.Vocabulary = "all",
    jobs: options.Jobs = None,
    device: options.Device = None,
    quiet: options.Quiet = False,
) -> None:
    """Make random boards, with the words or difficulty you want.

    It rolls the game's dice and prints the boards that meet every condition, one to a line.
    Pipe them into sheets or web, or save them with -o FILE.
    """
    tell = teller(quiet)
    solver = boggle.BoggleSolver(
        dictionary, game=game, dice=dice, min_length=min_length, vocabulary=vocabulary
    )
    chosen = seed_or_fresh(seed)
    untold = [f"seed {chosen}"] * (seed is None)

    def show_progress(found: int, tried: int) -> None:
        while untold:  # once the options have passed their checks
            tell(untold.pop())
        update(found, f"{tried:,} tried")

    with progress(n, "boards", quiet or (output == STDOUT and is_terminal(sys.stdout))) as update:
        boggle.roll(
            n,
            seed=chosen,
            start=start,
            size=size,
            min_words=min_words,
            max_words=max_words,
            min_score=min_score,
            max_score=max_score,
            min_longest=min_longest,
            all_tiles=all_tiles,
            plant=plant or (),
            spread=spread,
            avoid=avoid,
            clean=clean,
            max_tries=max_tries,
            output=output,
            force=force,
            jobs=jobs,
            device=device,
            solver=solver,
            on_progress=show_progress,
        )
    if device == "gpu":
        tell(setting(solver, device=device))
