"""The games, as data: dice, size, clock and scoring."""

from collections.abc import Sized
from math import isqrt
from typing import Literal, NamedTuple, Self, get_args

from boggle.errors import OptionError, check_range, quoted
from boggle.limits import MAX_WORD_LETTERS, MIN_WORD_LETTERS
from boggle.rules.board import Size
from boggle.rules.dice import Dice, read_die

Vocabulary = Literal["easy", "common", "all"]  # each holds the one before

_LENGTHS = range(MAX_WORD_LETTERS + 1)
_USUAL = tuple((0, 0, 0, 1, 1, 2, 3, 5, 11)[min(letters, 8)] for letters in _LENGTHS)
_SUPER = tuple(2 * letters if letters > 8 else _USUAL[letters] for letters in _LENGTHS)

_STANDARD_DICE = """
    AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ CCENST CEIILT CEILPT CEIPST
    DDHNOT DHHLOR DHLNOR DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU"""
_MASTER_DICE = """
    AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ CCNSTW CEIILT CEILPT CEIPST
    DDLNOR DHHLOR DHHNOT DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU"""
_CLASSIC_DICE = """
    AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY
    DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNQU HLNNRZ"""
_1976_DICE = """
    AACIOT ABILTY ABJMOQ ACDEMP ACELRS ADENVZ AHMORS BIFORX
    DENOSW DKNOTU EEFHIY EGKLUY EGINTV EHINPS ELPSTU GILRUW"""
_SUPER_DICE = """
    AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN AEILMN AEINOU AFIRSY
    (AN)(ER)(HE)(IN)Q(TH) BBJKXZ CCENST CDDLNN CEIITT CEIPST CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR
    EHILRS EIILST EILPST EIO... EMOTTT ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQWXZ NOOTUW OOOTTU"""

# name: dice, side, shortest word, seconds, points by length
_GAMES = {
    "standard": (_STANDARD_DICE, 5, 3, 60, _USUAL),
    "classic": (_CLASSIC_DICE, 4, 3, 180, _USUAL),
    "classic-1976": (_1976_DICE, 4, 3, 180, _USUAL),
    "big": (_STANDARD_DICE, 5, 4, 180, _USUAL),
    "master": (_MASTER_DICE, 5, 4, 180, _USUAL),
    "super": (_SUPER_DICE, 6, 4, 240, _SUPER),
}
GAME_NAMES = tuple(_GAMES)
DEFAULT_GAME = "standard"


class Game(NamedTuple):
    name: str
    dice: Dice
    size: Size
    min_length: int
    seconds: int
    points: tuple[int, ...]  # by the number of letters
    vocabulary: Vocabulary = "all"  # the words that count; the others are bonus words
    censored: bool = False  # offensive words are neither

    @classmethod
    def named(cls, name: str) -> Self:
        if not isinstance(name, str) or name.lower() not in _GAMES:
            names = ", ".join(GAME_NAMES)
            raise OptionError(f"there is no game {quoted(str(name))}; the games are {names}")
        dice, side, min_length, seconds, points = _GAMES[name.lower()]
        faces = tuple(map(read_die, dice.split()))
        return cls(name.lower(), faces, Size(side, side), min_length, seconds, points)

    def with_dice(self, dice: Dice) -> Self:
        """Other dice. If they fill a square, that is the size."""
        side = isqrt(len(dice))
        fills_square = side > 1 and side * side == len(dice)
        return self._replace(dice=dice, size=Size(side, side) if fills_square else self.size)

    def with_min_length(self, letters: int) -> Self:
        letters = check_range("--min-length", letters, MIN_WORD_LETTERS, MAX_WORD_LETTERS)
        return self._replace(min_length=letters)

    def with_vocabulary(self, vocabulary: Vocabulary) -> Self:
        if not isinstance(vocabulary, str) or vocabulary not in get_args(Vocabulary):
            raise OptionError(f"--vocabulary is easy, common or all, not {vocabulary!r:.40}")
        return self._replace(vocabulary=vocabulary)

    def score(self, word: Sized) -> int:
        return self.points[len(word)] if self.min_length <= len(word) < len(self.points) else 0
