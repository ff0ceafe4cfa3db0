import json
import os
import shlex
import sys
from contextlib import nullcontext
from typing import Annotated

from typer import Argument, Context, Option

import boggle
from boggle.cli import options
from boggle.cli.board_argument import given_board, told_seed
from boggle.cli.console import can_ask, progress, say, show, show_json
from boggle.commands.dates import as_date
from boggle.commands.play import wording
from boggle.commands.play.attempt import Attempt
from boggle.commands.play.board_choice import BoardChoice
from boggle.commands.play.daily import board_of_day
from boggle.commands.play.history import has_played_daily
from boggle.commands.play.opponent import Level
from boggle.commands.play.piped import piped_guesses
from boggle.commands.play.round import Mode, Round, check_clock
from boggle.errors import OptionError, OutputError
from boggle.files.interrupts import as_ctrl_c
from boggle.files.names import STDOUT, check_apart
from boggle.files.source import STDIN
from boggle.files.terminal import is_terminal
from boggle.rules.board import Board
from boggle.rules.drawing import ROUNDED, draw_box, frame_for

EXAMPLES = (
    "boggle play",
    "boggle play --game classic --vocabulary easy --mode zen",
)

# The options that a replay needs, by parameter.
_RULES = {"mode": "--mode", "seconds": "--seconds", "game": "--game", "opponent": "--opponent"}
_RULES |= {"dictionary": "--dict", "min_length": "--min-length", "vocabulary": "--vocabulary"}


def _typed(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)


def _for_shell(word: str) -> str:
    """Windows' cmd knows only double quotes."""
    safe = shlex.quote(word)
    return f'"{word}"' if sys.platform == "win32" and safe != word else safe


def _has_screen() -> bool:
    return can_ask() and os.environ.get("TERM") != "dumb"


def _play_by_lines(attempt: Attempt, as_json: bool) -> None:
    played = attempt.round
    if not as_json:
        board = Board.from_canonical(played.board)
        show(draw_box(board, frame_for(sys.stdout.encoding), played.solver.spelling))
    attempt.was_seen = sys.stdin is not None
    if is_terminal(sys.stdin):
        end = "Ctrl-Z, then Enter," if sys.platform == "win32" else "Ctrl-D"
        say(f"Type words and press Enter. {end} ends the round.")
    for guess in piped_guesses(played):
        if not as_json:
            show(wording.verdict(guess, played))
        if played.opponent and is_terminal(sys.stdin):
            say(wording.opponents_count(played.opponent))


def _close(attempt: Attempt, as_json: bool) -> None:
    attempt.end()
    try:
        if attempt.was_seen and as_json:
            show_json(attempt.round.summary())
        elif attempt.was_seen:
            show("\n".join(wording.ending(attempt, frame_for(sys.stdout.encoding) is ROUNDED)))
    finally:
        if attempt.unsaved:
            raise OutputError(f"the round is not saved in BOGGLE_HOME: {attempt.unsaved}")


def command(
    context: Context,
    board: Annotated[
        list[str] | None,
        Argument(
            metavar="[BOARD]", help="The board, such as pers/latg/sine/ters. Default: a random one."
        ),
    ] = None,
    mode: Annotated[
        Mode,
        Option(
            help="timed has a fixed time limit, race adds time for each word, and zen has no clock."
        ),
    ] = "timed",
    seconds: Annotated[
        float | None,
        Option(
            metavar="N",
            help="The time on the clock at the start. Default: the game's time limit, or half "
            "of it in a race.",
        ),
    ] = None,
    opponent: Annotated[
        Level | None,
        Option(help="Play against the computer. Words that you both find cancel."),
    ] = None,
    daily: Annotated[
        bool, Option("--daily", help="Play today's board, which is the same for everyone.")
    ] = False,
    date: Annotated[
        str | None, Option(metavar="YYYY-MM-DD", help="Play the daily board of this date.")
    ] = None,
    scores: Annotated[
        bool, Option("--scores", help="Do not play; show your high scores and daily streak.")
    ] = False,
    as_json: Annotated[bool, Option("--json", help="Print the result as JSON.")] = False,
    min_words: Annotated[
        int | None, Option(metavar="N", help="Roll a board with at least N words.")
    ] = None,
    max_words: Annotated[
        int | None, Option(metavar="N", help="Roll a board with at most N words.")
    ] = None,
    all_tiles: Annotated[
        bool, Option("--all-tiles", help="Roll a board where every tile is part of some word.")
    ] = False,
    size: options.Size = None,
    seed: options.Seed = None,
    *,
    rules: options.Rules,
    uncensored: options.Uncensored = False,
) -> None:
    """Play Boggle in the terminal.

    Type a word and press Enter. Press ? for a hint, Esc to pause, and Ctrl-G to give up and see
    the words that you missed. Guesses can also be piped in.
    """
    day = as_date(date)
    given = {
        name: context.params[name]
        for name in _RULES
        if getattr(context.get_parameter_source(name), "name", "") == "COMMANDLINE"
    }
    if scores:
        table = boggle.high_scores(day, game=given.get("game"), mode=given.get("mode"))
        show(json.dumps(table) if as_json else "\n".join(wording.score_table(table, uncensored)))
        return None
    check_clock(mode, seconds)
    daily = daily or date is not None
    board_seed = None if opponent else seed  # an opponent has a use for a seed on any board
    if daily and (board or size or rules["dice"] or board_seed is not None):
        raise OptionError("--daily picks the board; leave out BOARD, --seed, --size and --dice")
    choice = BoardChoice(min_words, max_words, all_tiles, censored=not uncensored)
    if choice.is_narrowed and (daily or board):
        raise OptionError(
            "--min-words, --max-words and --all-tiles choose among rolled boards; "
            f"leave them out, or leave out {'BOARD' if board else '--date' if date else '--daily'}"
        )
    if board == [STDIN]:
        raise OptionError("standard input is for the guesses; give the board as an argument")

    solver = boggle.BoggleSolver(**rules)
    check_apart([*solver.inputs, STDIN], [STDOUT])

    def rolled(size: str | None, seed: int) -> Board:
        with progress(None, "boards tried", hidden=not choice.is_narrowed) as update:
            return choice.roll(solver, size, seed, update)

    flags = [word for name, value in given.items() for word in (_RULES[name], _typed(value))]
    flags += ["--uncensored"] * uncensored
    was_rolled = not board and not daily
    if daily:
        tiles = Board.from_canonical(board_of_day(day, solver.game.as_written, solver))
    elif board:
        tiles = given_board(board, solver, size, board_seed)
        seed = told_seed(seed) if opponent else None
    else:
        tiles = rolled(size, seed := told_seed(seed))
    is_retry = daily and has_played_daily(day, solver.game)
    if on_screen := _has_screen():
        from boggle.commands.play.screen import Screen  # before any clock starts

    while True:
        played = Round(
            str(tiles),
            solver=solver,
            mode=mode,
            seconds=seconds,
            daily=day if daily else None,
            censored=not uncensored,
            familiar_first=True,
            opponent=opponent,
            seed=seed if opponent else None,
        )
        replay = " ".join(map(_for_shell, ["boggle", "play", played.board, *flags]))
        replay += f" --seed {played.opponent.seed}" if played.opponent else ""
        attempt = Attempt(played, replay, daily and is_retry, was_rolled)
        with nullcontext() if on_screen else as_ctrl_c("SIGBREAK"):  # Windows' Ctrl-Break
            try:
                if not on_screen:
                    return _play_by_lines(attempt, as_json)
                if not Screen(attempt).run():
                    return None
            finally:  # after Ctrl-C too
                _close(attempt, as_json)
        tiles = rolled(str(tiles.size), seed := told_seed(None))
        daily, was_rolled = False, True
