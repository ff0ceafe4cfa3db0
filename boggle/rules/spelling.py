"""How a dictionary spells: what becomes of the capitals and accents in what people type."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from boggle.rules.board import Board
from boggle.rules.tiles import (
    BARE_Q,
    QU_IN_FULL,
    QU_TILE,
    TYPED_Q,
    Q,
    Tile,
    capital,
    fold_case,
    read_tile,
)

Spell = tuple[tuple[str, str], ...]  # sorted; a letter or sign, and the letters it is played as

DOTLESS_I = "\N{LATIN SMALL LETTER DOTLESS I}"

# Letters that Unicode does not take apart into a plain letter and a mark.
UNACCENTED = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th"}
UNACCENTED[DOTLESS_I] = "i"
_UNACCENTING = str.maketrans(UNACCENTED)
_TWO_LETTERS = re.compile("[ĲĳǄ-ǌǱ-ǳﬀ-ﬆ]")


def spelled_out(text: str) -> str:
    return _TWO_LETTERS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)


def without_accents(word: str) -> str:
    parts = unicodedata.normalize("NFKD", word)
    plain = "".join(part for part in parts if not unicodedata.combining(part))
    return fold_case(plain).translate(_UNACCENTING)


def respellings(spell: Spell) -> dict[str, str]:
    """The letters that it gives are kept too, so that a word may be folded again."""
    return {letter: letter for _, letters in spell for letter in letters} | dict(spell)


class _Playing(dict[int, str]):
    """A table for `str.translate`, which grows as characters are met."""

    def __init__(self, spell: Spell, folds_accents: bool) -> None:
        self._spell, self._folds_accents = respellings(spell), folds_accents

    def __missing__(self, point: int) -> str:
        letters = chr(point)
        if letters not in self._spell:
            letters = spelled_out(without_accents(letters) if self._folds_accents else letters)
        self[point] = "".join(self._spell.get(each, each) for each in letters)
        return self[point]


_playing = cache(_Playing)


def _with_bare_q(tile: Tile, q: Q) -> Tile:
    if BARE_Q not in tile.spellings:
        return tile
    choices = (TYPED_Q[q].spellings if each == BARE_Q else (each,) for each in tile.spellings)
    return read_tile(f"({tile.written('|'.join(chain(*choices)))})")


class Spelling(NamedTuple):
    folds_accents: bool = False
    turkish: bool = False  # a capital I is that of the dotless i
    q: Q = "qu"  # the game's
    spell: Spell = ()

    def lower(self, text: str) -> str:
        if self.turkish:
            text = unicodedata.normalize("NFC", text).replace("I", DOTLESS_I)
        return fold_case(text)

    def played(self, lower: str) -> str:
        """Text in lower case: `spell` comes first, and the rule for accents treats the rest."""
        if lower.isascii() and not self.spell:
            return lower
        return lower.translate(_playing(self.spell, self.folds_accents))

    def for_tiles(self, text: str) -> str:
        """Lower case, without the signs that it ignores. Those of ASCII mean more on a board."""
        text = self.lower(text)
        for sign, letters in self.spell:
            if not (letters or sign.isascii() or sign.isalpha()):
                text = text.replace(sign, "")
        return text

    def fold(self, text: str) -> str:
        """A word, as the dictionary would have it."""
        lower = self.lower(text)
        return played if (played := self.played(lower)).isalpha() else lower

    def face(self, tile: Tile) -> str:
        """Its letters as a player sees them: A, Qu, Ing, E/O."""
        dotted = (each.replace("i", "İ", 1) if each[0] == "i" else each for each in tile.spellings)
        spellings = dotted if self.turkish else tile.spellings
        return "/".join(self._capital(each[0]) + each[1:] for each in spellings)

    def _capital(self, letter: str) -> str:
        return "I" if self.turkish and letter == DOTLESS_I else capital(letter)

    def label(self, tile: Tile) -> str:
        """The tile in a drawing, which reads back: A, Qu, (Ing), H:3w, or a full stop."""
        text = tile.written(self.face(tile)) or "."
        is_long = any(len(each) > 2 for each in tile.spellings)
        is_word = is_long and (text.isalpha() or "/" in text)
        return f"({text})" if is_word or (tile.has_lone_q and self.q != "q") else text

    def fold_tile(self, tile: Tile) -> Tile:
        """A tile stays one tile: ß becomes (ss). Qu is written so that it reads back."""
        tile = _with_bare_q(tile, "qu")
        if self.spell or not "".join(tile.spellings).isascii():
            spellings = tuple(dict.fromkeys(map(self.fold, tile.spellings)))
            tile = tile._replace(spellings=spellings, is_in_full=False)
        if tile in (QU_TILE, QU_IN_FULL):
            return QU_TILE if self.q == "qu" else QU_IN_FULL
        return tile

    def typed_tile(self, tile: Tile) -> Tile:
        """Of one from `read_tile`, which takes a bare Q for Qu."""
        return self.fold_tile(TYPED_Q[self.q] if tile == QU_TILE else _with_bare_q(tile, self.q))

    def fold_board(self, board: Board) -> Board:
        return board._replace(tiles=tuple(map(self.fold_tile, board.tiles)))

    def typed_board(self, board: Board) -> Board:
        return Board(board.size, tuple(map(_typing(self), board.tiles)))


@cache
def _typing(spelling: Spelling) -> Callable[[Tile], Tile]:
    return lru_cache(maxsize=4096)(spelling.typed_tile)


PLAIN = Spelling()
