"""A game's rules: dice, size, clock and scoring. formats/game_file.py reads them."""

from collections.abc import Mapping
from math import isqrt
from typing import Literal, NamedTuple, Self, get_args

from boggle.errors import OptionError, check_range
from boggle.limits import MAX_WORD_LETTERS, SHORTEST_WORD
from boggle.rules.board import Neighbours, Size
from boggle.rules.dice import Dice
from boggle.rules.spelling import Spell, Spelling
from boggle.rules.tiles import QU, Q

Vocabulary = Literal["easy", "common", "all"]  # each holds the one before
Accents = Literal["drop", "fold", "keep"]
Capitals = Literal["drop", "fold"]

DEFAULT_GAME = "standard"
DEFAULT_DICTIONARY = "american-english"
LANGUAGES = ("french", "german")  # each has a list, labels and a game of that name
DICTIONARY_FILES = {DEFAULT_DICTIONARY: "american-english", "enable": "enable.gz"}  # in data/
DICTIONARY_FILES |= {language: f"{language}.toml" for language in LANGUAGES}
FACTOR_UNIT = 1000  # factors are held in thousandths, so that all is exact

# The words that players find, from the shortest that counts: how many in ten have each length.
_TYPICAL_WORDS = (3, 4, 2, 1)


def points_by_length(listed: Mapping[int, int], each_further: int) -> tuple[int, ...]:
    """Each is from its length up. Past the last, each letter adds `each_further`."""
    points = [0]
    for length in range(1, MAX_WORD_LETTERS + 1):
        points.append(listed.get(length, points[-1] + each_further * (length > max(listed))))
    return tuple(points)


_USUAL_POINTS = points_by_length({2: 1, 5: 2, 6: 3, 7: 5, 8: 11}, 0)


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
    q: Q = "qu"
    neighbours: Neighbours = "all"
    length_factor: tuple[tuple[int, int], ...] = ()  # sorted; a length, and the factor from it up
    bonuses: tuple[str, ...] = ()  # each goes on another cell of a rolled board
    dictionary: str = DEFAULT_DICTIONARY  # where none is named
    spell: Spell = ()
    before_options: "Game | None" = None

    @property
    def as_written(self) -> "Game":
        """What its file says, whatever options have changed since."""
        return self.before_options or self

    @property
    def is_foreign(self) -> bool:
        """A game that says what to do with accents is not meant for the shipped English words."""
        letters = (each for each, _ in self.spell if each.isalpha())
        return self.accents != "drop" or not all(map(str.isascii, letters))

    @property
    def needs_own_list(self) -> bool:
        return self.is_foreign and self.dictionary == DEFAULT_DICTIONARY

    @property
    def has_short_words(self) -> bool:
        return self.min_length == SHORTEST_WORD

    def with_dice(self, dice: Dice) -> Self:
        """Other dice. If they fill a square, that is the size."""
        size = square_of(dice) or self.size
        return self._replace(dice=dice, size=size, before_options=self.as_written)

    def with_min_length(self, letters: int) -> Self:
        letters = check_range("--min-length", letters, SHORTEST_WORD, MAX_WORD_LETTERS)
        return self._replace(min_length=letters, before_options=self.as_written)

    def with_vocabulary(self, vocabulary: Vocabulary) -> Self:
        if not isinstance(vocabulary, str) or vocabulary not in get_args(Vocabulary):
            raise OptionError(f"--vocabulary is easy, common or all, not {vocabulary!r:.40}")
        return self._replace(vocabulary=vocabulary, before_options=self.as_written)

    def typing(self, spelling: Spelling) -> Spelling:
        """How what people type is read, with a dictionary that spells so."""
        return spelling._replace(q=self.q)

    def spelled(self, spelling: Spelling) -> Self:
        """With the dice as a dictionary spells their faces."""
        fold = self.typing(spelling).fold_tile
        dice = tuple(tuple(map(fold, die)) for die in self.dice)
        return self._replace(dice=dice, before_options=self.as_written)

    def values_in(self, word: str) -> list[int]:
        """Of each letter. Where qu has a value, its q has that and its u has none."""
        values = dict(self.letter_values)
        if QU in values:
            word, values = word.replace(QU, "QU"), values | {"Q": values[QU]}
        return [values.get(letter, 0) for letter in word]

    def factor(self, length: int) -> int:
        reached = [factor for least, factor in self.length_factor if least <= length]
        return reached[-1] if reached else FACTOR_UNIT

    def with_length(self, value: int, length: int) -> int:
        """The points of a word whose tiles are worth so much."""
        return value * self.factor(length) // FACTOR_UNIT + self.points[length]

    def score(self, word: str) -> int:
        """With no special tile; scoring.py has the rest. table_score_all in C does the same."""
        if not self.min_length <= len(word) < len(self.points):
            return 0
        return self.with_length(sum(self.values_in(word)) if self.letter_values else 0, len(word))

    @property
    def usual_point(self) -> int:
        """About how many of this game's points are worth one of the standard game's. Hints,
        the race's clock and ranks are counted in these."""
        game = self.as_written
        faces = [face.letters for die in game.dice for face in die]
        letter = sum(sum(game.values_in(face)) for face in faces) / (sum(map(len, faces)) or 1)
        typical = list(zip(range(game.min_length, len(game.points)), _TYPICAL_WORDS, strict=False))
        own = sum(
            share * (game.points[length] + length * letter * game.factor(length) / FACTOR_UNIT)
            for length, share in typical
        )
        usual = sum(share * _USUAL_POINTS[length] for length, share in typical)
        return max(round(float(f"{own / usual:.1g}")), 1)  # to one digit


def square_of(dice: Dice) -> Size | None:
    """The square board that has a cell for each die."""
    side = isqrt(len(dice))
    return Size(side, side) if side > 1 and side * side == len(dice) else None
