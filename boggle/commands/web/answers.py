"""All that the page's script needs to know, worked out here. script/answers.js has the types."""

import hashlib
import json
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from boggle.commands.word_bank import Trace
from boggle.commands.word_choice import WordChoice, best_paths, cells_of
from boggle.dictionary.notices import notices_for
from boggle.errors import printable
from boggle.rules.board import Board
from boggle.rules.rank import thresholds, usual_point_on
from boggle.rules.scoring_text import (
    face_text,
    moves_text,
    points_table,
    tiles_text,
    value_shown,
    values_text,
)
from boggle.rules.spelling import UNACCENTED, respellings
from boggle.rules.tiles import Tile
from boggle.solver.result import Result
from boggle.solver.solver import BoggleSolver


def key_of(*facts: object) -> str:
    """A name in the browser's storage."""
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]


class Solved(NamedTuple):
    name: str
    result: Result
    theme: dict[str, Trace]


class Answers:
    def __init__(self, solver: BoggleSolver, seconds: float | None) -> None:
        self._solver, self._seconds = solver, seconds
        self._game, self._spelling = solver.game, solver.spelling
        self._choice = WordChoice(solver.dictionary, solver.game.censored, True)
        self._tiles: set[Tile] = set()
        self.puzzles: list[dict[str, Any]] = []

    @cached_property
    def _of_all_words(self) -> BoggleSolver:
        return self._solver.with_game(self._game.with_vocabulary("all"))

    def _tile(self, tile: Tile) -> dict[str, Any]:
        return {
            "spellings": tile.spellings,
            "place": tile.place,
            "label": face_text(tile, self._spelling),
            "value": value_shown(self._game, tile),
            "bonuses": tile.bonuses,
        }

    def add(self, solved: Solved) -> None:
        name, result, theme = solved
        board, points = Board.from_canonical(result.board), result.points_with_bonus_words
        words = [*theme, *self._choice.arranged(set(result.words) - set(theme), points)]
        bonus = self._choice.arranged(set(result.bonus_words) - set(theme), points)
        point = usual_point_on(self._game, points)  # a new theme leaves the price of hints alone
        worth = [theme[word].points if word in theme else points[word] for word in words]
        # On plain tiles all paths score alike, and the script finds one.
        paths = {}
        if board.has_special_tiles:
            paths = best_paths(self._of_all_words, board)
            paths |= {word: cells_of(trace.path, board) for word, trace in theme.items()}
        self._tiles.update(board.tiles)
        self.puzzles.append(
            {
                "key": key_of(result.board),
                "name": name,
                "columns": board.size.columns,
                "neighbours": self._game.neighbours,
                "tiles": list(map(self._tile, board.tiles)),
                "values": values_text(self._game, board.tiles),
                "words": words,
                "bonus": bonus,
                "theme": [printable(trace.word) for trace in theme.values()],
                "points": worth,
                "paths": [paths[word] for word in words + bonus if paths],
                "hintCost": point,
                "ranks": list(thresholds(sum(worth), self._seconds, point=point).items()),
            }
        )

    def _facts(self, word: str) -> tuple[str, list[int]]:
        return self._choice.meaning(word) or "", self._choice.hints(word)

    def _words(self) -> Iterable[str]:
        return sorted({word for each in self.puzzles for word in each["words"] + each["bonus"]})

    def whole(self) -> dict[str, Any]:
        game, words = self._game, self._words()
        facts = [(word, self._facts(word)) for word in words]
        has_meanings = any(meaning for _, (meaning, _) in facts)
        return {
            "credits": ["meanings.copyright"] * has_meanings
            + sorted(notices_for(self._solver.dictionary, is_labelled=True)),
            "hasMeanings": has_meanings,
            "seconds": self._seconds,
            "minLength": game.min_length,
            "moves": moves_text(game),
            "tileRules": " ".join(tiles_text(game, self._tiles, self._spelling)),
            "points": points_table(game, max(map(len, words), default=0)),
            "vocabulary": game.vocabulary,
            "turkish": self._spelling.turkish,
            "spell": respellings(self._spelling.spell),
            "unaccented": UNACCENTED if self._spelling.folds_accents else None,
            "puzzles": self.puzzles,
            "facts": facts,
        }
