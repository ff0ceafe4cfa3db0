"""Many results, as columns. Every engine makes these, and every writer takes them."""

from enum import IntFlag
from itertools import pairwise
from typing import TYPE_CHECKING

from boggle import native
from boggle.columns.boards import BoardBatch

if TYPE_CHECKING:
    from boggle.columns.lexicon import Lexicon

Places = list[tuple[int, int]]  # a path: the row and column of each tile


class Want(IntFlag):
    """What to work out beside scores and word counts. native/lib/boggle.h has the same bits."""

    SCORES = 0
    WORDS = 1
    PATHS = 2 | WORDS
    TIMES = 4
    LONGEST = 8
    DEAD_TILES = 16
    BONUS = 32
    POINTS = 64 | WORDS


class ResultBatch:
    """A row for each of `boards`. A column that was not wanted is empty."""

    def __init__(
        self, boards: BoardBatch, lexicon: "Lexicon", refusal: str | None, *columns: memoryview
    ) -> None:
        self.boards = boards
        self.lexicon = lexicon  # what the word numbers stand for
        self.refusal = refusal  # why the engine stopped at the next board, which is a bad one
        (
            self.scores,  # these five hold 64-bit numbers
            self.word_counts,
            self.nanoseconds,
            self.longest,  # in letters
            self.dead_tiles,  # those on no path of any word
            self.word_starts,
            self.words,  # 32-bit numbers; each board's are in alphabetical order
            self.path_starts,  # one for each of `words`, and the end of the last
            self.places,  # two bytes each: a row and a column
            self.bonus_starts,
            self.bonus_words,  # as `words`: those that are outside the game's vocabulary
            self.points,  # 32-bit numbers: one for each of `words`
            self.bonus_points,  # and of `bonus_words`
        ) = columns

    def __len__(self) -> int:
        return len(self.scores)

    def numbers_by_board(self, bonus: bool = False) -> list[bytes]:
        """Copies, so that whoever keeps one does not keep the whole batch."""
        starts, words = (
            (self.bonus_starts, self.bonus_words) if bonus else (self.word_starts, self.words)
        )
        if native.BUILT:
            return native.extension.split_words(starts, words)
        return [words[start:end].tobytes() for start, end in pairwise(starts)]

    def words_at(self, row: int) -> list[str]:
        return self.lexicon.spell(self.words[self.word_starts[row] : self.word_starts[row + 1]])

    def points_at(self, row: int) -> dict[str, int]:
        """Of its words, and then of its bonus words if those were wanted."""
        start, end = self.word_starts[row : row + 2]
        points = dict(zip(self.words_at(row), self.points[start:end], strict=True))
        if len(self.bonus_words):
            start, end = self.bonus_starts[row : row + 2]
            bonus = self.lexicon.spell(self.bonus_words[start:end])
            points.update(zip(bonus, self.bonus_points[start:end], strict=True))
        return points

    def paths_at(self, row: int) -> dict[str, Places]:
        starts = self.path_starts[self.word_starts[row] : self.word_starts[row + 1] + 1]
        first, sides = starts[0], self.places[2 * starts[0] : 2 * starts[-1]].tobytes()
        places = list(zip(sides[::2], sides[1::2], strict=True))
        paths = (places[start - first : end - first] for start, end in pairwise(starts))
        return dict(zip(self.words_at(row), paths, strict=True))
