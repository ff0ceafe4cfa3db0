"""What is known about many boards, in a form that parts can be added up in."""

from collections import Counter
from collections.abc import Callable, Iterable
from heapq import nsmallest
from typing import Any, Self

from boggle.columns.counting import count_values
from boggle.commands.report.distribution import Counts, Distribution, Times

_BEST_BOARDS = 10
_COMMON_WORDS = 20
_LONGEST_WORDS = 10


class Tally:
    def __init__(self) -> None:
        self.boards = self.boards_with_words = 0
        self.score, self.word_count, self.time = Distribution(), Distribution(), Times()
        self.words: Counter[str] = Counter()  # the boards that hold each
        self._best: list[tuple[int, str]] = []  # with negated scores: the best sorts first

    @property
    def bar(self) -> int:
        """What a board must score to have a chance among the best."""
        return -self._best[-1][0] if len(self._best) == _BEST_BOARDS else 0

    def add_counts(self, scores: Counts, word_counts: Counts, nanoseconds: Counts) -> None:
        """Of boards that are not among the best."""
        self.boards += sum(scores.values())
        self.score.add(scores)
        self.word_count.add(word_counts)
        self.time.add(nanoseconds)

    def add(
        self,
        scores: memoryview,
        word_counts: memoryview,
        nanoseconds: memoryview,
        board_at: Callable[[int], str],
        bar: int,
    ) -> None:
        """Columns of 64-bit numbers. `bar` is that of a tally which this one will join."""
        counts = count_values(scores)
        self.add_counts(counts, count_values(word_counts), count_values(nanoseconds))
        leading = sorted((score for score in counts if score >= bar), reverse=True)
        listed = scores.tolist() if leading else []
        for score in leading:
            if score < self.bar:
                break
            place, boards = -1, set()
            for _ in range(counts[score]):
                boards.add((-score, board_at(place := listed.index(score, place + 1))))
            self._add_best(boards)

    def _add_best(self, boards: Iterable[tuple[int, str]]) -> None:
        self._best = nsmallest(_BEST_BOARDS, {*self._best, *boards})

    def merge(self, other: Self) -> None:
        self.boards += other.boards
        self.boards_with_words += other.boards_with_words
        self.score.merge(other.score)
        self.word_count.merge(other.word_count)
        self.time.merge(other.time)
        self.words.update(other.words)
        self._add_best(other._best)

    def figures(self) -> dict[str, Any]:
        """Ties go to what sorts first, so the order of the parts does not matter."""
        figures = {
            "boards": self.boards,
            "score": self.score.figures(),
            "word_count": self.word_count.figures(),
            "solve_us": self.time.figures(),
            "best": [{"board": board, "score": -score} for score, board in self._best],
        }
        if not self.boards_with_words:
            return figures
        common = nsmallest(_COMMON_WORDS, self.words, lambda word: (-self.words[word], word))
        longest = nsmallest(_LONGEST_WORDS, self.words, lambda word: (-len(word), word))
        return figures | {
            "boards_with_words": self.boards_with_words,
            "common_words": [[word, self.words[word]] for word in common],
            "longest_words": [[word, self.words[word]] for word in longest],
        }
