"""What the sheets say of each board: its words, targets, word bank and traced answers."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from boggle.columns.boards import BoardBatch
from boggle.columns.results import ResultBatch, Want
from boggle.commands.word_bank import Trace, WordBank
from boggle.commands.word_choice import best_first
from boggle.errors import BoardError
from boggle.rules.board import Board
from boggle.rules.games import Game
from boggle.rules.rank import thresholds, usual_point_on
from boggle.solver.engines.engine import Engine, solve_all
from boggle.solver.result import FOR_RESULTS, Result, results_in

# Paper has no clock, but par without one is half of a board's words, which few people find.
_TARGET_SECONDS = 180


@dataclass(frozen=True)
class Puzzle:
    name: str
    board: Board
    text: str  # the board's canonical form
    word_count: int
    score: int
    by_length: list[tuple[int, list[str]]]  # the longest first
    bonus_words: list[str]
    best: Trace  # empty if the board has no word
    bank: list[Trace]
    traces: list[Trace]  # the bank, and the best word if that is not in it
    targets: list[tuple[str, int]]


def _targets(score: int, game: Game, points: dict[str, int]) -> list[tuple[str, int]]:
    """Every other rank of `play`. Finding all words is one only where there is no other."""
    ranks = thresholds(score, _TARGET_SECONDS, point=usual_point_on(game, points))
    step = math.gcd(*game.points, *dict(game.letter_values).values(), *points.values()) or 1
    possible = {least + -least % step: name for name, least in ranks.items() if least}
    earned = [(name, least) for least, name in possible.items()]
    return earned[:-1:2] or earned


@dataclass(frozen=True)
class PuzzleMaker:
    engine: Engine
    bank: WordBank | None
    has_targets: bool

    def puzzles(self, boards: BoardBatch) -> Iterator[Puzzle | BoardError]:
        """One for each board, in order."""
        for solved in solve_all(self.engine, boards, FOR_RESULTS | Want.PATHS | Want.POINTS):
            for row, result in enumerate(results_in(self.engine, solved)):
                try:
                    yield self._puzzle(solved, row, result)
                except BoardError as error:
                    yield error
            if solved.refusal:
                yield BoardError(solved.refusal)

    def _puzzle(self, solved: ResultBatch, row: int, result: Result) -> Puzzle:
        game, boards = self.engine.game, solved.boards
        labels = self.engine.dictionary.labels
        points = {
            word: worth
            for word, worth in solved.points_at(row).items()
            if word not in labels.abbreviations
        }
        ordered = sorted(filter(points.__contains__, result.words), key=len, reverse=True)
        score = sum(points[word] for word in ordered)
        bonus_words = [word for word in result.bonus_words if word in points]
        if game.vocabulary == "easy":  # the key is a child's
            bonus_words = [word for word in bonus_words if word in labels.common]
        word = "".join(best_first(ordered, points)[:1])
        bank = self.bank.on(boards.part(row, row + 1)) if self.bank else {}
        best = bank.get(word) or Trace(
            word, solved.paths_at(row).get(word, []), points.get(word, 0)
        )
        return Puzzle(
            boards.id_at(row).text,
            boards.at(row),
            result.board,
            len(ordered),
            score,
            [(letters, list(words)) for letters, words in groupby(ordered, len)],
            bonus_words,
            best,
            list(bank.values()),
            list((bank | {word: best} if word else bank).values()),
            _targets(score, game, points) if self.has_targets else [],
        )
