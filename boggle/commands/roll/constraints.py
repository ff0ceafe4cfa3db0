"""What a board must meet, as sieves that each keep some of a batch's boards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from boggle.columns.boards import BoardBatch
from boggle.columns.counting import places_within
from boggle.columns.results import ResultBatch, Want
from boggle.errors import InputError, OptionError, check_range
from boggle.limits import MAX_SEED, MAX_WORD_LETTERS
from boggle.rules.board import Size
from boggle.rules.games import Game
from boggle.solver.engines.engine import Bounds, Check, Engine, solve_all

_COLUMNS = {"words": "word_counts", "score": "scores", "longest": "longest"}  # by option


def _within(solved: Sequence[ResultBatch], column: str, least: int, most: int) -> list[int]:
    """The places of the boards with such a figure. One that is too costly has none."""
    places, first = [], 0
    for results in solved:
        places += places_within(getattr(results, column), least, most, first)
        first += len(results) + bool(results.refusal)
    return places


class Candidates:
    """Boards that are solved only if a sieve asks. The `hidden` words were laid on each."""

    def __init__(
        self, boards: BoardBatch, hidden: Sequence[str], engine: Engine, check: Check
    ) -> None:
        self.boards, self.hidden, self._engine, self._check = boards, hidden, engine, check
        self._solved: list[ResultBatch] | None = None

    @property
    def solved(self) -> list[ResultBatch]:
        # In Python 3.11 a cached_property has one lock for all threads, which a fork may copy held.
        if self._solved is None:
            self._solved = list(solve_all(self._engine, self.boards, Want.LONGEST, self._check))
        return self._solved

    def with_at_most(
        self, most: int, column: str, wants: Want, engine: Engine, places: Sequence[int]
    ) -> list[int]:
        """Those of `places` for which `engine` gives no more than `most` in that column."""
        solved = list(solve_all(engine, self.boards.chosen(places), wants, self._check))
        return [places[place] for place in _within(solved, column, 0, most)]


@dataclass(frozen=True)
class Sieve:
    option: str  # as a message names it
    keep: Callable[[Candidates, Sequence[int]], list[int]]  # of some places, those that pass
    remedy: str = "loosen it"  # if it rejects too many


def _bound(option: str, figure: str, is_least: bool, bound: int) -> Sieve:
    bound = check_range(option, bound, 0, MAX_SEED)
    ends = (bound, MAX_SEED) if is_least else (0, bound)

    def keep(candidates: Candidates, places: Sequence[int]) -> list[int]:
        within = _within(candidates.solved, _COLUMNS[figure], *ends)
        is_everyone = len(places) == len(candidates.boards)
        return within if is_everyone else sorted(set(within).intersection(places))

    return Sieve(f"{option} {bound}", keep)


def _between(figure: str, least: int | None, most: int | None) -> list[Sieve]:
    """`figure` is the end of the options' names."""
    ends = [(f"--min-{figure}", True, least), (f"--max-{figure}", False, most)]
    sieves = [
        _bound(name, figure, is_least, bound) for name, is_least, bound in ends if bound is not None
    ]
    if least is not None and most is not None and least > most:
        raise OptionError(f"{sieves[0].option} is above {sieves[1].option}")
    return sieves


class Figures(NamedTuple):
    """The bounds on a board's words, its score and its longest word."""

    min_words: int | None
    max_words: int | None
    min_score: int | None
    max_score: int | None
    min_longest: int | None

    def sieves(self) -> list[Sieve]:
        return [
            *_between("words", self.min_words, self.max_words),
            *_between("score", self.min_score, self.max_score),
            *_between("longest", self.min_longest, None),
        ]

    def bounds(self) -> Bounds:
        def ends(least: int | None, most: int | None) -> tuple[int, int]:
            return int(least or 0), MAX_SEED if most is None else int(most)

        score, words = ends(self.min_score, self.max_score), ends(self.min_words, self.max_words)
        return Bounds(score, words, ends(self.min_longest, None))

    def check_possible(self, game: Game, size: Size) -> None:
        """What no board can meet is told at once."""
        min_words, _, _, max_score, min_longest = self
        all_score = all(game.points[game.min_length :])
        if all_score and min_words and max_score is not None and min_words > max_score:
            raise InputError(f"--min-words {min_words} is above --max-score, and every word scores")
        spellings = (each for die in game.dice for face in die for each in face.spellings)
        most = size.cells * max([2, *map(len, spellings)])
        if min_longest and min_longest > (longest := min(most, MAX_WORD_LETTERS)):
            raise InputError(
                f"--min-longest {min_longest}: no word here has over {longest} letters"
            )


def all_tiles_used(engine: Engine) -> Sieve:
    def keep(candidates: Candidates, places: Sequence[int]) -> list[int]:
        return candidates.with_at_most(0, "dead_tiles", Want.DEAD_TILES, engine, places)

    return Sieve("--all-tiles", keep)
