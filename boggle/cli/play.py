import datetime
import json
import os
import shlex
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Literal

from typer import Argument, Option

import boggle
from boggle.cli import options
from boggle.cli.board_argument import given_or_rolled
from boggle.cli.console import is_terminal, show, teller
from boggle.errors import OptionError, OutputError, quoted, warn
from boggle.play import wording
from boggle.play.round import Round, clock_for
from boggle.rules.board import Board
from boggle.rules.drawing import ROUNDED, draw_box, frame_for
from boggle.rules.games import DEFAULT_GAME
from boggle.solver.solver import engines_of

Screen = Callable[[Round, str, Callable[[], None]], bool]


def _read_date(text: str | None) -> datetime.date:
    try:
        return datetime.date.today() if text is None else datetime.date.fromisoformat(text)
    except ValueError:
        raise OptionError(f"--date is a day as YYYY-MM-DD, not {quoted(text or '')}") from None


def _screen_if_there_is_one() -> Screen | None:
    can_draw = is_terminal(sys.stdout) or is_terminal(sys.stderr)
    if not (is_terminal(sys.stdin) and can_draw) or os.environ.get("TERM") == "dumb":
        return None
    from boggle.play.screen import play_on_screen

    return play_on_screen


@dataclass
class _Sitting:
    """One round, from its first guess to the lines that it leaves in the terminal."""

    round: Round
    replay: str
    as_json: bool
    counts: bool | None = None  # once the round is saved
    unsaved: OutputError | None = None

    def _save(self) -> None:
        if self.counts is None:
            self.round.finish()
            try:
                self.counts = boggle.save_round(self.round)
            except OutputError as error:
                self.counts, self.unsaved = True, error

    def _by_lines(self) -> None:
        from boggle.play.piped import piped_guesses

        if not self.as_json:
            show(draw_box(Board.from_canonical(self.round.board), frame_for(sys.stdout.encoding)))
        for guess in piped_guesses(self.round):
            if not self.as_json:
                show(wording.verdict(guess, self.round))

    def _print_ending(self) -> None:
        if self.as_json:
            show(json.dumps(self.round.summary(), separators=(",", ":")))
            return
        lines = [*wording.ending(self.round), f"Replay: {self.replay}"]
        if self.round.daily:
            blocks = frame_for(sys.stdout.encoding) is ROUNDED
            lines += ["", *wording.to_share(self.round, bool(self.counts), blocks)]
        show("\n".join(lines))

    def play(self, screen: Screen | None) -> bool:
        """Returns whether another round is wanted. Ctrl-C too leaves the round saved."""
        try:
            if screen:
                return screen(self.round, self.replay, self._save)
            self._by_lines()
            return False
        finally:
            self._save()
            if self.unsaved:
                warn(f"the round is not saved: {self.unsaved}, or set BOGGLE_HOME")
            self._print_ending()


def command(
    board: Annotated[
        list[str] | None, Argument(metavar="[BOARD]", help="Default: roll one.")
    ] = None,
    mode: Annotated[
        Literal["timed", "race", "zen"],
        Option(help="The game's clock; a clock that each word winds up; or none."),
    ] = "timed",
    seconds: Annotated[float | None, Option(metavar="N", help="Start the clock here.")] = None,
    daily: Annotated[
        bool, Option("--daily", help="Play the board that everyone has today.")
    ] = False,
    date: Annotated[str | None, Option(metavar="YYYY-MM-DD", help="Another day's daily.")] = None,
    scores: Annotated[
        bool, Option("--scores", help="Show the best rounds and the streak.")
    ] = False,
    as_json: Annotated[bool, Option("--json", help="Print the outcome as JSON.")] = False,
    size: options.Size = None,
    seed: options.Seed = None,
    dictionary: options.Dict = None,
    game: options.Game = DEFAULT_GAME,
    dice: options.Dice = None,
    min_length: options.MinLength = None,
    quiet: options.Quiet = False,
) -> None:
    """Play a round against the solver. Guesses may be piped in, one a line."""
    tell = teller(quiet)
    day = _read_date(date)
    if scores:
        table = boggle.high_scores(day)
        show(json.dumps(table) if as_json else "\n".join(wording.score_table(table)))
        return
    clock_for(mode, seconds, usual=1)
    daily = daily or date is not None
    if daily and (board or size or dice or seed is not None):
        raise OptionError("--daily picks the board; leave out BOARD, --seed, --size and --dice")
    if board == ["-"]:
        raise OptionError("standard input is for the guesses; give the board as an argument")

    solver = boggle.BoggleSolver(dictionary, game=game, dice=dice, min_length=min_length)
    flags = {"--mode": mode != "timed" and mode, "--seconds": seconds and f"{seconds:g}"}
    flags |= {"--game": game != DEFAULT_GAME and game, "--dict": dictionary}
    flags |= {"--min-length": min_length and str(min_length)}
    same_rules = [str(word) for flag in flags.items() if flag[1] for word in flag]
    screen = _screen_if_there_is_one()  # imported before any clock starts
    rules = engines_of(solver).game
    tiles = (
        Board.from_canonical(boggle.daily_board(day, game=game))
        if daily
        else given_or_rolled(board, rules, size, seed, tell)
    )
    while True:
        played = Round(
            str(tiles), solver=solver, mode=mode, seconds=seconds, daily=day if daily else None
        )
        replay = shlex.join(["boggle", "play", played.board, *same_rules])
        if not _Sitting(played, replay, as_json).play(screen):
            return
        tiles, daily = given_or_rolled(None, rules, str(tiles.size), None, tell), False
