"""All that the page's script needs to know, worked out here. script/answers.js has the types."""

import hashlib
import json
from collections.abc import Iterable
from typing import Any

from boggle.commands.play.word_choice import WordChoice
from boggle.rules.board import Board
from boggle.rules.rank import thresholds
from boggle.rules.scoring_text import points_text, values_text
from boggle.rules.spelling import UNACCENTED
from boggle.solver.engines.engine import Engine
from boggle.solver.result import Result


def key_of(*facts: object) -> str:
    """A name in the browser's storage."""
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]


class Answers:
    def __init__(self, engine: Engine, seconds: float | None) -> None:
        self._game, self._spelling, self._seconds = engine.game, engine.dictionary.spelling, seconds
        self._choice = WordChoice(engine.dictionary, engine.game, engine.game.censored, True)
        self._is_english = engine.dictionary.labels.is_english
        self.puzzles: list[dict[str, Any]] = []

    def add(self, name: str, result: Result) -> None:
        board, game = Board.from_canonical(result.board), self._game
        ranks = thresholds(result.score, self._seconds, point=game.usual_point)
        self.puzzles.append(
            {
                "key": key_of(result.board),
                "name": name,
                "columns": board.size.columns,
                "tiles": [tile.letters for tile in board.tiles],
                "labels": [self._spelling.face(tile) for tile in board.tiles],
                "values": values_text(game, board.tiles),
                "words": self._choice.arranged(result.words),
                "bonus": self._choice.arranged(result.bonus_words),
                "ranks": list(ranks.items()),
            }
        )

    def _facts(self, word: str) -> tuple[int, str, list[int]]:
        return self._game.score(word), self._choice.meaning(word) or "", self._choice.hints(word)

    def _words(self) -> Iterable[str]:
        return sorted({word for each in self.puzzles for word in each["words"] + each["bonus"]})

    def whole(self) -> dict[str, Any]:
        game, words = self._game, self._words()
        facts = [(word, self._facts(word)) for word in words]
        has_meanings = any(meaning for _, (_, meaning, _) in facts)
        return {
            "credits": ["meanings"] * has_meanings + ["labels", "words"] * self._is_english,
            "seconds": self._seconds,
            "minLength": game.min_length,
            "hintCost": game.usual_point,
            "points": points_text(game, max(map(len, words), default=0)),
            "vocabulary": game.vocabulary,
            "turkish": self._spelling.turkish,
            "unaccented": UNACCENTED if self._spelling.folds_accents else None,
            "puzzles": self.puzzles,
            "facts": facts,
        }
