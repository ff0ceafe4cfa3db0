import sys
from typing import Annotated

from typer import Option

import boggle
from boggle.cli import options
from boggle.cli.console import progress, teller
from boggle.cli.run_summary import setting
from boggle.files.names import warn_if_misnamed
from boggle.files.output import STDOUT, check_apart, check_writable, locked
from boggle.files.replacement import Replacement
from boggle.files.terminal import is_terminal
from boggle.rules.games import DEFAULT_GAME
from boggle.rules.rolling import seed_or_fresh
from boggle.solver.solver import inputs_of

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
    check_apart([*inputs_of(solver), spread, avoid], [output])
    check_writable(output)
    warn_if_misnamed(output, "plain text", (".txt",))
    chosen = seed_or_fresh(seed)
    lines: list[str] = []

    def flush() -> None:
        if lines:
            sink.expect_result()
            sink.write("\n".join([*lines, ""]).encode())
            lines.clear()

    def show_progress(found: int, tried: int) -> None:
        flush()  # the next board may be long in coming
        update(found, f"{tried:,} tried")

    boards = boggle.roll(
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
        jobs=jobs,
        device=device,
        solver=solver,
        on_progress=show_progress,
    )
    if seed is None:
        tell(f"seed {chosen}")
    with (
        locked(output) as lock,
        Replacement(lock) as sink,
        progress(n, "boards", quiet or (output == STDOUT and is_terminal(sys.stdout))) as update,
    ):
        for board in boards:
            lines.append(board)
        flush()
        sink.begin()  # for -n 0
    if device == "gpu":
        tell(setting(solver, device=device))
