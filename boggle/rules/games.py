"""A game's rules: dice, size, clock and scoring. formats/game_file.py reads them."""

from collections.abc import Iterable, Sized
from math import isqrt
from typing import Literal, NamedTuple, Self, get_args

from boggle.errors import OptionError, check_range
from boggle.limits import MAX_WORD_LETTERS, MIN_WORD_LETTERS
from boggle.rules.board import Size
from boggle.rules.dice import Dice
from boggle.rules.spelling import Spelling
from boggle.rules.tiles import QU

Vocabulary = Literal["easy", "common", "all"]  # each holds the one before
Accents = Literal["drop", "fold", "keep"]
Capitals = Literal["drop", "fold"]

DEFAULT_GAME = "standard"

# The words that players find, from the shortest that counts: how many in ten have each length.
_TYPICAL_WORDS = (3, 4, 2, 1)


def points_by_length(listed: list[int], each_further: int) -> tuple[int, ...]:
    """`listed` starts at the shortest word that any game has, and its last goes on."""
    points = [0] * MIN_WORD_LETTERS + listed
    while len(points) <= MAX_WORD_LETTERS:
        points.append(points[-1] + each_further)
    return tuple(points)


_USUAL_POINTS = points_by_length([1, 1, 2, 3, 5, 11], 0)


class Game(NamedTuple):
    name: str
    dice: Dice
    size: Size
    min_length: int
    seconds: int
    points: tuple[int, ...]  # by the number of letters
    vocabulary: Vocabulary = "all"  # the words that count; the others are bonus words
    censored: bool = False  # offensive words are neither
    letter_values: tuple[tuple[str, int], ...] = ()  # sorted; each is a letter or qu
    accents: Accents = "drop"  # how a plain word list is compiled for it
    capitals: Capitals = "drop"
    before_options: "Game | None" = None

    @property
    def as_written(self) -> "Game":
        """What its file says, whatever options have changed since."""
        return self.before_options or self

    @property
    def needs_own_list(self) -> bool:
        """A game that says what to do with accents is not meant for the shipped English words."""
        return self.accents != "drop"

    def with_dice(self, dice: Dice) -> Self:
        """Other dice. If they fill a square, that is the size."""
        size = square_of(dice) or self.size
        return self._replace(dice=dice, size=size, before_options=self.as_written)

    def with_min_length(self, letters: int) -> Self:
        letters = check_range("--min-length", letters, MIN_WORD_LETTERS, MAX_WORD_LETTERS)
        return self._replace(min_length=letters, before_options=self.as_written)

    def with_vocabulary(self, vocabulary: Vocabulary) -> Self:
        if not isinstance(vocabulary, str) or vocabulary not in get_args(Vocabulary):
            raise OptionError(f"--vocabulary is easy, common or all, not {vocabulary!r:.40}")
        return self._replace(vocabulary=vocabulary, before_options=self.as_written)

    def spelled(self, spelling: Spelling) -> Self:
        """With the dice as a dictionary spells their faces."""
        dice = tuple(tuple(map(spelling.fold, die)) for die in self.dice)
        return self._replace(dice=dice, before_options=self.as_written)

    def value_of_letters(self, text: str) -> int:
        values = dict(self.letter_values)
        pairs = text.count(QU) if QU in values else 0
        rest = text.replace(QU, "") if pairs else text
        return pairs * values.get(QU, 0) + sum(values.get(letter, 0) for letter in rest)

    def score(self, word: Sized) -> int:
        """table_score_all in native/lib/table/table.c does the same for a whole dictionary."""
        if not self.min_length <= len(word) < len(self.points):
            return 0
        is_priced = self.letter_values and isinstance(word, str)
        return self.points[len(word)] + (self.value_of_letters(str(word)) if is_priced else 0)

    def best_first(self, words: Iterable[str]) -> list[str]:
        """By points, then by length, then alphabetically."""
        return sorted(words, key=lambda word: (-self.score(word), -len(word), word))

    @property
    def usual_point(self) -> int:
        """About how many of this game's points are worth one of the standard game's. Hints,
        the race's clock and ranks are counted in these."""
        game = self.as_written
        faces = [face for die in game.dice for face in die]
        letter = sum(map(game.value_of_letters, faces)) / (sum(map(len, faces)) or 1)
        typical = list(zip(range(game.min_length, len(game.points)), _TYPICAL_WORDS, strict=False))
        own = sum(share * (game.points[length] + length * letter) for length, share in typical)
        usual = sum(share * _USUAL_POINTS[length] for length, share in typical)
        return max(round(float(f"{own / usual:.1g}")), 1)  # to one digit


def square_of(dice: Dice) -> Size | None:
    """The square board that has a cell for each die."""
    side = isqrt(len(dice))
    return Size(side, side) if side > 1 and side * side == len(dice) else None
