"""What the player has typed, turned and selected: the state between the keys and the round."""

import time
from collections.abc import Callable
from functools import cache, cached_property, partial

from boggle.commands.play import wording
from boggle.commands.play.both_lists import BothLists
from boggle.commands.play.review import Review
from boggle.commands.play.round import Round
from boggle.commands.play.trail import trail
from boggle.commands.word_choice import best_paths
from boggle.rules.board import Board, Path

_GRACE_SECONDS = 1.0  # keys meant for the last word must not dismiss the results
_MOST_TYPED = 64


class ScreenState:
    def __init__(self, played: Round, clock: Callable[[], float] = time.monotonic) -> None:
        self.round = played
        self.board = Board.from_canonical(played.board)  # as it is turned
        self.spelling = played.solver.spelling
        self.typed = ""
        rules = ["Each new word adds seconds to the clock."] * (played.mode == "race")
        rules += ["No diagonal steps."] * (played.solver.game.neighbours == "sides")
        rules += ["Shared words cancel."] * bool(played.opponent and len(rules) < 2)  # room for two
        self.message = ("class:dim", " ".join(rules))  # a style and a text
        self._last_typed = ""
        self.selected = 0  # among the words of the review
        self.heading = ""
        self._shows_missed = False  # in place of both players' lists
        self._clock = clock
        self._ended_at: float | None = None

    @property
    def is_playing(self) -> bool:
        return not self.round.is_over and not self.round.is_paused

    @cached_property
    def review(self) -> Review | BothLists:
        """Once the round is over."""
        if self.round.opponent and not self._shows_missed:
            return BothLists(self.round, self.round.opponent)
        return Review(self.round)

    def switch_review(self) -> None:
        if self.round.opponent:
            self._shows_missed, self.selected = not self._shows_missed, 0
            vars(self).pop("review", None)

    @property
    def selected_word(self) -> str:
        return "".join(self.review.words[self.selected :][:1])

    @cached_property
    def _best_paths(self) -> Callable[[Board], dict[str, Path]]:
        solver = self.round.solver
        return cache(partial(best_paths, solver.with_game(solver.game.with_vocabulary("all"))))

    @property
    def trail(self) -> tuple[Path, int]:
        """Of what is typed, with the number of letters that it spells."""
        return trail(self.board, self.typed, self.round.solver.game.neighbours)

    @property
    def lit(self) -> Path:
        if self.round.is_over:
            return self._best_paths(self.board).get(self.selected_word, ())
        return () if self.round.is_paused else self.trail[0]

    def ends_now(self) -> bool:
        """True once: when the round is first seen to be over."""
        if self._ended_at is not None:
            return False
        if complete := not any(self.round.missed_by_length.values()):
            self.round.finish()
        if not self.round.is_over:
            return False
        timed_out = self.round.time_left == 0
        self.heading = "Time is up." if timed_out else "You gave up."
        if complete:
            self.heading = "You found them all!" if self.round.found else "Nothing to find."
        self._ended_at = self._clock() - (0 if timed_out or complete else _GRACE_SECONDS)
        return True

    @property
    def has_settled(self) -> bool:
        """Have the results been up for long enough that a key is meant for them?"""
        return self._ended_at is not None and self._clock() - self._ended_at >= _GRACE_SECONDS

    def type(self, text: str) -> None:
        if self.round.is_paused and text.isspace():
            self.round.resume()
        if self._ended_at is not None and text.isalpha():  # still typing, with eyes on the board
            self._ended_at = self._clock()
        for char in text if self.is_playing else "":
            if char.isspace():
                self.submit()
            elif (typed := self.spelling.fold(self.typed + char)).isalpha():
                self.typed = typed[:_MOST_TYPED]

    def erase(self, letters: int = _MOST_TYPED) -> None:
        if self.is_playing:
            self.typed = self.typed[:-letters]

    def submit(self) -> None:
        if not (guess := self.round.guess(self.typed)):
            return
        self.typed, self._last_typed = "", "" if guess.reason == "censored" else guess.word
        style = "class:bad" if guess.reason else "class:bonus" if guess.bonus else "class:good"
        style = "" if guess.reason == "censored" else style
        self.message = (style, wording.verdict(guess, self.round))

    def recall(self) -> None:
        """The last guess, to mend or to add an ending to."""
        if self.is_playing:
            self.typed = self._last_typed

    def ask_hint(self) -> None:
        if not self.is_playing:
            return
        before = len(self.round.open_hints)
        if not self.round.hint():
            self.message = ("class:bad", "There are no more hints.")
        else:  # a new word's hint is shorter than the one before it
            is_new = 0 < before < len(self.round.open_hints)
            self.message = ("class:dim", "This hint is for another word." * is_new)

    def toggle_pause(self) -> None:
        if self.round.is_paused:
            self.round.resume()
        elif not self.round.is_over:
            self.round.pause()

    def rotate(self) -> None:
        self.board = self.board.rotated()

    def select(self, step: int) -> None:
        self.selected = max(min(self.selected + step, len(self.review.words) - 1), 0)

    def select_column(self, step: int, rows: int) -> None:
        self.selected = self.review.beside(self.selected, step, rows)
