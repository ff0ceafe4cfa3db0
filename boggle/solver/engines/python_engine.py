"""The `python` kernel: the reference solver as an engine."""

import time
from array import array
from collections.abc import Iterable
from itertools import chain

from boggle.columns.boards import BoardBatch
from boggle.columns.results import ResultBatch, Want
from boggle.columns.texts import starts_of
from boggle.dictionary.artifact import Dictionary
from boggle.dictionary.standing import Standing, standings
from boggle.errors import BoardError
from boggle.rules.games import Game
from boggle.solver.engines.engine import Check, carry_on
from boggle.solver.engines.reference import Walk

_SHARE_OF_NANOSECONDS = 100_000_000


class PythonEngine:
    name = "python"
    cells_at_once = 25
    cells_a_second = 4000
    most_threads = 1  # Python's own code runs on one core however many threads it has

    def __init__(self, dictionary: Dictionary, game: Game, step_limit: int) -> None:
        self.dictionary, self.game, self._step_limit = dictionary, game, step_limit
        self._numbers = dictionary.lexicon.numbers
        self._standings = standings(dictionary, game) or bytes(dictionary.lexicon.room)

    def _counts(self, word: str) -> bool:
        return self._standings[self._numbers[word]] == Standing.COUNTED

    def _standing(self, words: Iterable[str], standing: Standing) -> list[str]:
        return [word for word in words if self._standings[self._numbers[word]] == standing]

    def solve(self, boards: BoardBatch, wants: Want, check: Check = carry_on) -> ResultBatch:
        rows: list[tuple[int, ...]] = []
        words: list[list[int]] = []
        bonus: list[list[int]] = []
        paths: list[list[tuple[int, int]]] = []
        points: list[int] = []
        bonus_points: list[int] = []
        began, refusal = time.perf_counter_ns(), None
        for board in boards:
            if (before := time.perf_counter_ns()) - began > _SHARE_OF_NANOSECONDS and rows:
                break
            check()
            try:
                walk = Walk(board, self.dictionary.trie, self.game, self._step_limit, check)
                found = walk.find_words(self._counts if Want.DEAD_TILES in wants else None)
            except BoardError as error:
                refusal = str(error)
                break
            others = self._standing(found if Want.BONUS in wants else (), Standing.BONUS)
            bonus.append([self._numbers[word] for word in others])
            bonus_points += [found[word][0] for word in others if Want.POINTS in wants]
            found = {word: found[word] for word in self._standing(found, Standing.COUNTED)}
            numbers = [self._numbers[word] for word in found]
            words.append(numbers if Want.WORDS in wants else [])
            if Want.PATHS in wants:
                paths += [
                    [divmod(c, board.size.columns) for c in path] for _, path in found.values()
                ]
            worths = [worth for worth, _ in found.values()]
            points += worths if Want.POINTS in wants else []
            score = sum(worths)
            spent = (time.perf_counter_ns() - before) // 10 * 10
            rows.append((score, len(found), spent, max(map(len, found), default=0), len(walk.dead)))

        def figure(column: int, want: Want) -> memoryview:
            return memoryview(array("q", [row[column] for row in rows if want in wants]))

        return ResultBatch(
            boards.part(0, len(rows)),
            self.dictionary.lexicon,
            refusal,
            figure(0, Want.SCORES),
            figure(1, Want.SCORES),
            figure(2, Want.TIMES),
            figure(3, Want.LONGEST),
            figure(4, Want.DEAD_TILES),
            starts_of(map(len, words)),
            memoryview(array("I", chain.from_iterable(words))),
            starts_of(map(len, paths)),
            memoryview(bytes(side for path in paths for place in path for side in place)),
            starts_of(map(len, bonus)),
            memoryview(array("I", chain.from_iterable(bonus))),
            memoryview(array("I", points)),
            memoryview(array("I", bonus_points)),
        )
