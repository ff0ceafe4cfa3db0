"""A tile is the lower-case letters that it spells: "a", "qu", "th", or none if blocked."""

import re
import unicodedata

from boggle.errors import BoardError, quoted
from boggle.limits import MAX_WORD_LETTERS

QU = "qu"
BLOCKED = ""

_TOKEN = re.compile(r"\([^()]*\)|.", re.DOTALL)
_SHORTHAND = {"q": QU, ".": BLOCKED, "_": BLOCKED}
_WRITTEN = {QU: "q", "q": "(q)", BLOCKED: "."}


def fold_case(text: str) -> str:
    """The one spelling that boards, words and guesses are compared in."""
    if text.isascii():
        return text.lower()
    # Lower-casing İ makes two characters of one, and a sigma's form depends on its place.
    lower = unicodedata.normalize("NFC", text).replace("İ", "i").lower().replace("ς", "σ")
    return unicodedata.normalize("NFC", lower)


def split_tokens(text: str) -> list[str]:
    """Unspaced tiles, as written: each is a character or stands in parentheses."""
    return _TOKEN.findall(text) if "(" in text else list(text)


def advice_on(token: str) -> str:
    """Of what is no tile. Other games have kinds of tile that this one has not."""
    advice = "write a letter, (th) or . for a block"
    if re.search(r"\w[/|]\w", token):
        return "a tile with a choice of letters cannot be played"
    if re.search("[*?]", token):
        return f"{advice}; wildcards cannot be played"
    return f"{advice}; bonus tiles cannot be played" if re.search("[0-9]", token) else advice


def read_tile(token: str) -> str:
    """The tile of a lower-case token: `a`, `q`, `.`, `th` or `(th)`."""
    if token in _SHORTHAND:
        return _SHORTHAND[token]
    letters = token[1:-1] if len(token) > 1 and token[0] + token[-1] == "()" else token
    if not letters.isalpha():
        raise BoardError(f"{quoted(token)} is not a tile; {advice_on(token)}")
    if len(letters) > MAX_WORD_LETTERS:
        raise BoardError(f"a tile has {len(letters):,} letters; the limit is {MAX_WORD_LETTERS}")
    return letters


def write_tile(tile: str) -> str:
    """The canonical token."""
    return _WRITTEN.get(tile) or (tile if len(tile) == 1 else f"({tile})")


def capital(letters: str) -> str:
    """Upper case, but for letters such as ß that would not read back from it."""
    return "".join(
        upper if fold_case(upper := letter.upper()) == letter else letter for letter in letters
    )


def label(tile: str) -> str:
    """What a player sees on the tile: A, Qu, Th, (Ing), (Q) for a lone Q, or a full stop."""
    if tile == BLOCKED:
        return "."
    shown = capital(tile[0]) + tile[1:]
    return f"({shown})" if tile == "q" or len(tile) > 2 else shown
