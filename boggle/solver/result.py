"""A solved board, as Python programs see it."""

from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple

from boggle.columns.boards import BoardBatch
from boggle.columns.results import Places, ResultBatch, Want
from boggle.errors import OptionError
from boggle.rules.board import Board
from boggle.rules.games import Game
from boggle.rules.spelling import Spelling
from boggle.solver.engines.engine import Engine, solve_one

FOR_RESULTS = Want.WORDS | Want.BONUS
_PATHS_DRAWN = 4


class ScoredWord(NamedTuple):
    word: str
    points: int
    path: Places


class Result:
    """`board` is the canonical form. `words` and `paths` are worked out when first read."""

    __slots__ = (
        "_bonus",
        "_engine",
        "_numbers",
        "_paths",
        "_points",
        "_rules",
        "_words",
        "board",
        "score",
        "word_count",
    )

    def __init__(
        self, engine: Engine, board: str, score: int, word_count: int, numbers: bytes, bonus: bytes
    ) -> None:
        self._engine, self._numbers = engine, numbers
        self._bonus: bytes | list[str] = bonus
        self.board = board
        self.score = score
        self.word_count = word_count
        self._words: list[str] | None = None
        self._paths: dict[str, Places] | None = None
        self._points: dict[str, int] | None = None

    @property
    def words(self) -> list[str]:
        """Sorted by code point."""
        if self._words is None:
            self._words = self._engine.dictionary.lexicon.spell(self._numbers)
        return self._words

    @property
    def bonus_words(self) -> list[str]:
        """The board's words that are outside the solver's vocabulary, sorted."""
        if isinstance(self._bonus, bytes):
            self._bonus = self._engine.dictionary.lexicon.spell(self._bonus)
        return self._bonus

    @property
    def paths(self) -> dict[str, Places]:
        """For each word, the row and column of each tile on its best path."""
        if self._paths is None:
            board = BoardBatch.of([Board.from_canonical(self.board)])
            self._paths = solve_one(self._engine, board, Want.PATHS).paths_at(0)
        return self._paths

    @property
    def points(self) -> dict[str, int]:
        """For each word, what its best path scores."""
        return {word: self.points_with_bonus_words[word] for word in self.words}

    @property
    def points_with_bonus_words(self) -> dict[str, int]:
        if self._points is None:
            board = BoardBatch.of([Board.from_canonical(self.board)])
            self._points = solve_one(self._engine, board, FOR_RESULTS | Want.POINTS).points_at(0)
        return self._points

    def best(self, n: int = 10) -> list[ScoredWord]:
        """The words with the most points, best first; of equals, the longer, then in order."""
        if n < 1:
            raise OptionError(f"--best is a number of words, 1 or more, not {n!r}")
        points = self.points
        words = sorted(points, key=lambda word: (-points[word], -len(word), word))[:n]
        return [ScoredWord(word, points[word], self.paths[word]) for word in words]

    def _drawn_by(self) -> tuple[Game, Spelling]:
        """Only a result that was pickled has `_rules`, in place of an engine."""
        return getattr(self, "_rules", None) or (
            self._engine.game,
            self._engine.dictionary.spelling,
        )

    def _repr_html_(self) -> str:
        from boggle.formats.pictures.notebook import board_html

        board, best = Board.from_canonical(self.board), self.best(_PATHS_DRAWN)
        return board_html(board, *self._drawn_by(), self.score, self.words, best)

    def __getstate__(self) -> tuple[None, dict[str, object]]:
        """A pickle takes the answers along, and not the dictionary."""
        public = {name: getattr(self, name) for name in ("board", "score", "word_count")}
        return None, public | {
            "_words": self.words,
            "_bonus": self.bonus_words,
            "_paths": self.paths,
            "_points": self.points_with_bonus_words,
            "_rules": self._drawn_by(),
        }

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Result):
            return NotImplemented
        return (self.board, self.score, self.words) == (other.board, other.score, other.words)

    def __hash__(self) -> int:
        return hash((self.board, self.score))

    def __repr__(self) -> str:
        return f"Result(board={self.board!r}, score={self.score}, word_count={self.word_count})"


def results_in(engine: Engine, solved: ResultBatch) -> Iterator[Result]:
    figures = solved.boards.canonical().strings(), solved.scores, solved.word_counts
    bonus = solved.numbers_by_board(bonus=True) if len(solved.bonus_words) else repeat(b"")
    return map(Result, repeat(engine), *figures, solved.numbers_by_board(), bonus)


def result_of(engine: Engine, board: BoardBatch, paths: bool = False) -> Result:
    """Of a batch of one board. With `paths`, they come from the same solve."""
    solved = solve_one(engine, board, FOR_RESULTS | Want.PATHS if paths else FOR_RESULTS)
    [result] = results_in(engine, solved)
    result._paths = solved.paths_at(0) if paths else None
    return result
