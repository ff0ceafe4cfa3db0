"""What the sheets say of each board: its words, targets, word bank and traced answers."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from boggle.columns.boards import BoardBatch
from boggle.columns.results import Places, ResultBatch, Want
from boggle.commands.play.word_choice import best_first
from boggle.errors import BoardError, InputError, counted, quoted, warn
from boggle.files.paths import StrPath
from boggle.formats.words.wordlist import read_as_written
from boggle.limits import MIN_WORD_LETTERS
from boggle.rules.board import Board
from boggle.rules.games import Game
from boggle.rules.rank import thresholds, usual_point_on
from boggle.rules.scoring import best_path
from boggle.solver.engines.engine import Engine, solve_all, solve_one
from boggle.solver.result import FOR_RESULTS, Result, results_in
from boggle.solver.solver import BoggleSolver

# Paper has no clock, but par without one is half of a board's words, which few people find.
_TARGET_SECONDS = 180
_NAME = "the featured words"
_MOST_NAMED = 5  # words in a warning


class Trace(NamedTuple):
    word: str
    path: Places


@dataclass(frozen=True)
class Puzzle:
    name: str
    board: Board
    result: Result
    by_length: list[tuple[int, list[str]]]  # the longest first
    best: Trace  # empty if the board has no word
    best_points: int
    bank: list[Trace]
    traces: list[Trace]  # the bank, and the best word if that is not in it
    targets: list[tuple[str, int]]


class WordBank:
    """The featured words. Whether one is on a board does not depend on the game's dictionary."""

    def __init__(self, source: StrPath | Iterable[str], solver: BoggleSolver, encoding: str | None):
        engine = solver.engine
        self._written = read_as_written(source, _NAME, engine.dictionary.spelling, encoding)
        if not self._written:
            raise InputError("--feature: the list has no words; write a word a line")
        if engine.game.censored and (
            rude := self._written.keys() & engine.dictionary.labels.offensive
        ):
            warn(f"--feature: left out {counted(len(rude), 'offensive word')}; see --uncensored")
            self._written = {word: text for word, text in self._written.items() if word not in rude}
        self._game = engine.game
        self._places = {word: place for place, word in enumerate(self._written)}
        self._unseen = set(self._written)
        self._short = {word for word in self._written if len(word) < MIN_WORD_LETTERS}
        others = self._unseen - self._short
        self._engine = solver.finder_of(others, _NAME).engine if others else None

    def on(self, batch: BoardBatch) -> dict[str, Trace]:
        """Those on a batch's one board, as they were written and in the list's order."""
        found = solve_one(self._engine, batch, Want.PATHS).paths_at(0) if self._engine else {}
        board = batch.at(0)
        for word in self._short:
            if path := best_path(self._game, board, word)[1]:
                found[word] = [divmod(cell, board.size.columns) for cell in path]
        self._unseen -= found.keys()
        in_order = sorted(found, key=self._places.__getitem__)
        return {word: Trace(self._written[word], found[word]) for word in in_order}

    def warn_of_unseen(self) -> None:
        if unseen := [text for word, text in self._written.items() if word in self._unseen]:
            named = ", ".join(map(quoted, unseen[:_MOST_NAMED]))
            more = f" and {len(unseen) - _MOST_NAMED:,} more" if unseen[_MOST_NAMED:] else ""
            warn(f"--feature: no board has {named}{more}; boggle roll --spread plants a list")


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
        ordered = sorted(result.words, key=len, reverse=True)
        points = solved.points_at(row)
        word = "".join(best_first(ordered, points)[:1])
        bank = self.bank.on(boards.part(row, row + 1)) if self.bank else {}
        best = bank.get(word) or Trace(word, solved.paths_at(row).get(word, []))
        return Puzzle(
            boards.id_at(row).text,
            boards.at(row),
            result,
            [(letters, list(words)) for letters, words in groupby(ordered, len)],
            best,
            points.get(word, 0),
            list(bank.values()),
            list((bank | {word: best} if word else bank).values()),
            _targets(result.score, game, points) if self.has_targets else [],
        )
