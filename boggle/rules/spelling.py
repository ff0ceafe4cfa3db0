"""How a dictionary spells: what becomes of the capitals and accents in what people type."""

import unicodedata
from typing import NamedTuple

from boggle.rules.board import Board
from boggle.rules.tiles import fold_case, label

DOTLESS_I = "\N{LATIN SMALL LETTER DOTLESS I}"

# Letters that Unicode does not take apart into a plain letter and a mark.
UNACCENTED = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th"}
UNACCENTED[DOTLESS_I] = "i"
_UNACCENTING = str.maketrans(UNACCENTED)


def without_accents(word: str) -> str:
    parts = unicodedata.normalize("NFKD", word)
    plain = "".join(part for part in parts if not unicodedata.combining(part))
    return fold_case(plain).translate(_UNACCENTING)


class Spelling(NamedTuple):
    folds_accents: bool = False
    turkish: bool = False  # a capital I is that of the dotless i

    def lower(self, text: str) -> str:
        if self.turkish:
            text = unicodedata.normalize("NFC", text).replace("I", DOTLESS_I)
        return fold_case(text)

    def fold(self, text: str) -> str:
        """A word or a tile, as the dictionary would have it."""
        lower = self.lower(text)
        if lower.isascii() or not self.folds_accents:
            return lower
        plain = without_accents(lower)
        return plain if plain.isalpha() else lower

    def label(self, tile: str) -> str:
        """What a player sees on the tile. `lower` reads it back."""
        if not self.turkish or not tile.startswith(("i", DOTLESS_I)):
            return label(tile)
        return label("i" + tile[1:]).replace("I", "İ" if tile[0] == "i" else "I", 1)

    def fold_board(self, board: Board) -> Board:
        """A tile stays one tile: ß becomes (ss)."""
        if not self.folds_accents or "".join(board.tiles).isascii():
            return board
        return board._replace(tiles=tuple(map(self.fold, board.tiles)))


PLAIN = Spelling()
