"""The words of `--feature`, and where they lie on a board."""

from collections.abc import Iterable
from typing import NamedTuple

from boggle.columns.boards import BoardBatch
from boggle.columns.results import Places, Want
from boggle.errors import InputError, counted, quoted, warn
from boggle.files.paths import StrPath
from boggle.formats.words.wordlist import read_as_written
from boggle.limits import MIN_WORD_LETTERS, SHORTEST_WORD
from boggle.rules.scoring import best_path
from boggle.solver.engines.engine import solve_one
from boggle.solver.solver import BoggleSolver

_NAME = "the featured words"
_MOST_NAMED = 5  # words in a warning


class Trace(NamedTuple):
    word: str
    path: Places
    points: int  # by that path, even if the game's words are longer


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
        self._game = engine.game._replace(min_length=SHORTEST_WORD)
        self._places = {word: place for place, word in enumerate(self._written)}
        self._unseen = set(self._written)
        self._short = {word for word in self._written if len(word) < MIN_WORD_LETTERS}
        others = self._unseen - self._short
        self._engine = solver.finder_of(others, _NAME).engine if others else None

    def on(self, batch: BoardBatch) -> dict[str, Trace]:
        """Those on a batch's one board, as they were written and in the list's order."""
        paths, points = dict[str, Places](), dict[str, int]()
        if self._engine:
            solved = solve_one(self._engine, batch, Want.PATHS | Want.POINTS)
            paths, points = solved.paths_at(0), solved.points_at(0)
        board = batch.at(0)
        for word in self._short:
            points[word], path = best_path(self._game, board, word)
            if path:
                paths[word] = [divmod(cell, board.size.columns) for cell in path]
        self._unseen -= paths.keys()
        in_order = sorted(paths, key=self._places.__getitem__)
        return {word: Trace(self._written[word], paths[word], points[word]) for word in in_order}

    def warn_of_unseen(self) -> None:
        if unseen := [text for word, text in self._written.items() if word in self._unseen]:
            named = ", ".join(map(quoted, unseen[:_MOST_NAMED]))
            more = f" and {len(unseen) - _MOST_NAMED:,} more" if unseen[_MOST_NAMED:] else ""
            warn(f"--feature: no board has {named}{more}; boggle roll --spread plants a list")
