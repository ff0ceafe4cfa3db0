"""The rules of a round, as state with a clock that is handed in. It knows no screen."""

import math
import time
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any, Literal, get_args

from boggle.commands.dates import as_date
from boggle.commands.play.opponent import Level, Opponent
from boggle.commands.word_choice import WordChoice, best_first
from boggle.errors import OptionError
from boggle.limits import MAX_SECONDS
from boggle.rules.board import Board
from boggle.rules.games import Game, Vocabulary
from boggle.rules.rank import Rank, rank_of, usual_point_on
from boggle.solver.board import BoardLike
from boggle.solver.solver import BoggleSolver

Mode = Literal["timed", "race", "zen"]
Reason = Literal["too_short", "repeat", "not_a_word", "not_on_board", "censored"]

_RACE_SECONDS_A_WORD = _RACE_SECONDS_A_POINT = 2
_MOST_REJECTED = 1_000_000  # a pipe may never end
_MOST_GUESS_LETTERS = 200


def race_bonus(played: "Round", points: int) -> int:
    """The seconds that a new word adds in a race."""
    return _RACE_SECONDS_A_WORD + round(_RACE_SECONDS_A_POINT * points / played._usual_point)


def hint_cost(played: "Round") -> int:
    return played._usual_point


def needs_diagonal(played: "Round", guess: "Guess") -> bool:
    """Was it turned down only because tiles touch by their sides alone?"""
    if guess.reason != "not_on_board" or played.solver.game.neighbours == "all":
        return False
    return any(Board.from_canonical(played.board).paths(guess.word, "all"))


def usual_seconds(game: Game, mode: str) -> float | None:
    return {"timed": game.seconds, "race": game.seconds / 2}.get(mode)


@dataclass(frozen=True)
class Guess:
    """A guess as it was judged. `reason` is None if it scored; a `bonus` word scores apart."""

    word: str
    points: int
    reason: Reason | None
    bonus: bool = False


@dataclass(frozen=True)
class Hint:
    """How a word that is still missing starts, and how many letters it has."""

    start: str
    length: int


def check_clock(mode: str, seconds: float | None) -> None:
    if mode not in get_args(Mode):
        raise OptionError(f"--mode is timed, race or zen, not {mode!r}")
    if seconds is not None and not 0 < seconds <= MAX_SECONDS:
        raise OptionError("--seconds is above 0 and at most a day; for no clock, use --mode zen")
    if seconds is not None and mode == "zen":
        raise OptionError("--mode zen has no clock; leave out --seconds")


class Round:
    """A round on `board`, whose clock starts at once. `daily` marks it as that date's.

    If it is `censored`, offensive words neither show nor count, except in `summary`.
    With `familiar_first`, hints and `missed` lead with the words that most people know.
    `opponent` is the level at which the computer plays too, and `seed` fixes its play.
    """

    def __init__(
        self,
        board: BoardLike,
        *,
        solver: BoggleSolver | None = None,
        mode: Mode = "timed",
        seconds: float | None = None,
        daily: date | str | None = None,
        censored: bool = False,
        familiar_first: bool = False,
        opponent: Level | None = None,
        seed: int | None = None,
        clock: Callable[[], float] | None = None,
    ) -> None:
        clock = clock or time.monotonic
        self.solver = solver = solver or BoggleSolver()
        check_clock(mode, seconds)
        # numpy's numbers overflow, and JSON does not take them.
        seconds = seconds and (int(seconds) if hasattr(seconds, "__index__") else float(seconds))
        self._start_seconds = seconds or usual_seconds(self.solver.game, mode)
        self._allowed = self._start_seconds
        self._answer = solver.result(board)
        self._bonus = frozenset(self._answer.bonus_words)
        self._points = self._answer.points_with_bonus_words
        self.word_choice = WordChoice(solver.dictionary, bool(censored), bool(familiar_first))
        # The points of the words that may be shown, in the order that they are offered.
        self._to_find = self._priced(self._answer.words)
        self._bonus_to_find = self._priced(self._answer.bonus_words)
        self._best_score = sum(self._to_find.values())
        self._mode, self._daily = mode, None if daily is None else as_date(daily)
        self._found: dict[str, int] = {}  # with bonus words and censored ones
        self._rejected: list[Guess] = []
        self._hints, self._usual_point = 0, usual_point_on(solver.game, self._points)
        self._shown: dict[str, int] = {}  # the letters of each word that hints gave away
        self._gain = _RACE_SECONDS_A_POINT if mode == "race" else 0
        self.opponent = None
        if opponent is not None:
            points = {word: self._points[word] for word in self._answer.words}
            self.opponent = Opponent(self, opponent, seed, points, self._gain, self._usual_point)
        elif seed is not None:
            raise OptionError("a round's seed fixes its opponent's play; give opponent too")
        self._finished = False
        self._clock = clock
        self._played = 0.0  # up to the last pause
        self._running_since: float | None = clock()

    def _priced(self, words: list[str]) -> dict[str, int]:
        return {word: self._points[word] for word in self.word_choice.arranged(words, self._points)}

    @property
    def board(self) -> str:
        return self._answer.board

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def game(self) -> str:
        return self.solver.game.name

    @property
    def min_length(self) -> int:
        return self.solver.game.min_length

    @property
    def vocabulary(self) -> Vocabulary:
        return self.solver.game.vocabulary

    @property
    def time_given(self) -> float | None:
        """The seconds on the clock at the start. None without a clock."""
        return self._start_seconds

    @property
    def hints_taken(self) -> int:
        return self._hints

    @property
    def open_hints(self) -> list[Hint]:
        """The hints for words that are still missing, the latest first."""
        shown = reversed(self._shown.items())
        return [
            Hint(word[:letters], len(word)) for word, letters in shown if word not in self._found
        ]

    @property
    def daily(self) -> date | None:
        return self._daily

    @property
    def seconds(self) -> float:
        """The time played, without pauses."""
        running = 0 if self._running_since is None else self._clock() - self._running_since
        return min(self._played + running, self._allowed or math.inf)

    @property
    def time_left(self) -> float | None:
        """None without a clock."""
        return None if self._allowed is None else self._allowed - self.seconds

    @property
    def is_over(self) -> bool:
        return self._finished or self.time_left == 0

    @property
    def is_paused(self) -> bool:
        return self._running_since is None and not self.is_over

    @property
    def score(self) -> int:
        return sum(self._found[word] for word in self.found) - self._usual_point * self._hints

    @property
    def best_score(self) -> int:
        return self._best_score

    @property
    def found(self) -> list[str]:
        """In the order that they were found."""
        return [word for word in self._found if word in self._to_find]

    @property
    def missed(self) -> list[str]:
        """The words not found so far, the best first."""
        return [word for word in self._to_find if word not in self._found]

    @property
    def missed_by_length(self) -> dict[int, int]:
        """How many words are still missing, for each length that the board has."""
        missing = Counter(map(len, self.missed))
        return {letters: missing[letters] for letters in sorted(set(map(len, self._to_find)))}

    @property
    def bonus_found(self) -> list[str]:
        """The words found that are outside the vocabulary."""
        return [word for word in self._found if word in self._bonus_to_find]

    @property
    def bonus_missed(self) -> list[str]:
        return [word for word in self._bonus_to_find if word not in self._found]

    @property
    def bonus_score(self) -> int:
        """No part of `score`, `best_score` or the rank."""
        return sum(self._found[word] for word in self.bonus_found)

    def _rank(self) -> Rank:
        return rank_of(self.score, self.best_score, self.time_given, self._gain, self._usual_point)

    @property
    def rank(self) -> str:
        return self._rank().name

    @property
    def next_rank(self) -> tuple[str, int] | None:
        """Its name, and the score that earns it. None if hints have put that out of reach."""
        ahead, most = self._rank().next, self._best_score - self._usual_point * self._hints
        return ahead if ahead and ahead[1] <= most else None

    def points(self, word: str) -> int:
        """What its best path scores; if it is not on the board, what it would on plain tiles."""
        word = self.solver.spelling.fold(word)
        return self._points[word] if word in self._points else self.solver.game.score(word)

    def _reason_against(self, word: str) -> Reason | None:
        if len(word) < self.min_length:
            return "too_short"
        if word in self._found:
            return "repeat"
        if word not in self.solver.dictionary:
            return "not_a_word"
        return None if word in self._points else "not_on_board"

    def guess(self, text: str) -> Guess | None:
        """None, and nothing happens, if the text is blank or the round is paused or over."""
        word = self.solver.spelling.fold(text.strip()[:_MOST_GUESS_LETTERS])
        if not word or self.is_paused or self.is_over:
            return None
        if reason := self._reason_against(word):
            guess = Guess(word, 0, reason)
            if len(self._rejected) < _MOST_REJECTED:
                self._rejected.append(guess)
        else:
            self._found[word] = self._points[word]
            guess = Guess(word, self._found[word], None, word in self._bonus)
        if self.word_choice.hides(word):
            return Guess(word, 0, "censored")
        if self._mode == "race" and self._allowed and not reason and not guess.bonus:
            self._allowed += race_bonus(self, guess.points)
        return guess

    @cached_property
    def _hints_left(self) -> deque[tuple[str, int]]:
        return deque(
            (word, shown) for word in self.missed for shown in self.word_choice.hints(word)
        )

    def hint(self) -> Hint | None:
        """One more letter of the best missing word, up to half of it; then the next word.

        Each hint costs a point, or its worth in a game of other points. None if no word has
        another letter to give.
        """
        if self.is_paused or self.is_over:
            return None
        while self._hints_left:
            word, shown = self._hints_left.popleft()
            if word not in self._found:
                self._shown[word] = shown
                self._hints += 1
                return Hint(word[:shown], len(word))
        return None

    def pause(self) -> None:
        self._played, self._running_since = self.seconds, None

    def resume(self) -> None:
        if self.is_paused:
            self._running_since = self._clock()

    def finish(self) -> None:
        """Ends the round now."""
        self.pause()
        self._finished = True

    def summary(self) -> dict[str, Any]:
        """What `boggle play --json` prints. It is complete, censored or not."""
        found = [word for word in self._found if word not in self._bonus]
        summary: dict[str, Any] = {
            "board": self.board,
            "mode": self._mode,
            "seconds": round(float(self.seconds), 2),
            "score": sum(self._found[word] for word in found) - self._usual_point * self._hints,
            "best_score": self._answer.score,
            "found": found,
            "missed": best_first(set(self._answer.words).difference(found), self._points),
            "rejected": [{"word": guess.word, "reason": guess.reason} for guess in self._rejected],
        }
        if self.opponent:
            summary["opponent"] = self.opponent._summary(found, summary["score"])
        if self.vocabulary == "all":
            return summary
        bonus = [word for word in self._found if word in self._bonus]
        return summary | {
            "vocabulary": self.vocabulary,
            "bonus_score": sum(self._found[word] for word in bonus),
            "bonus_found": bonus,
            "bonus_missed": best_first(self._bonus.difference(bonus), self._points),
        }
