"""A tile: what it spells, where in a word it may stand, and what it is worth."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from boggle.errors import BoardError, quoted
from boggle.limits import MAX_CHOICES, MAX_POINTS, MAX_WORD_LETTERS

QU = "qu"
ANY = "?"  # the spelling of a wildcard
BARE_Q = "Q"  # that of the q in Q:tw or Q/X, until a Spelling says what it is

Place = Literal["any", "start", "end"]
Q = Literal["qu", "q", "either"]  # what a typed Q may be


class Tile(NamedTuple):
    spellings: tuple[str, ...] = ()  # in lower case; none if the cell is blocked
    place: Place = "any"
    value: int | None = None  # in place of its letters' values
    letter_bonus: int = 1
    word_bonus: int = 1
    is_in_full: bool = False  # a Qu that is written (qu), as where a typed Q is something else

    @property
    def is_blocked(self) -> bool:
        return not self.spellings

    @property
    def is_special(self) -> bool:
        """Is it more than fixed letters, or a blocked cell?"""
        return ANY in self.spellings or self[:5] != (self.spellings[:1], "any", None, 1, 1)

    @property
    def letters(self) -> str:
        """Of a tile that is not special."""
        return "".join(self.spellings[:1])

    @property
    def bonuses(self) -> list[str]:
        kinds = (self.letter_bonus, "l"), (self.word_bonus, "w")
        return [f"{factor}{kind}" for factor, kind in kinds if factor > 1]

    def with_bonus(self, bonus: str) -> "Tile":
        if "l" in bonus:
            return self._replace(letter_bonus=int(bonus[0]), is_in_full=False)
        return self._replace(word_bonus=int(bonus[0]), is_in_full=False)

    @property
    def takes_bonus(self) -> bool:
        return not (self.is_blocked or self.bonuses)

    @property
    def has_lone_q(self) -> bool:
        """Beside a Qu, as in Q/Qu, a Q needs no parentheses to be a plain one."""
        return "q" in self.spellings and QU not in self.spellings

    def parts_of(self, word: str, start: int) -> Iterator[str]:
        """What it can spell of the word, from that letter on."""
        for spelling in self.spellings if self.place != "start" or not start else ():
            part = word[start : start + len(spelling)]
            is_placed = self.place != "end" or start + len(part) == len(word)
            if part and spelling in (part, ANY) and is_placed:
                yield part

    def written(self, spellings: str) -> str:
        """Its marks, round these spellings."""
        text = {"any": "{}", "start": "{}-", "end": "-{}"}[self.place].format(spellings)
        return ":".join([text if self.value is None else f"{text}={self.value}", *self.bonuses])

    def __str__(self) -> str:
        """The canonical token."""
        return _token(self)


BLOCKED = Tile()
QU_TILE, QU_IN_FULL, LONE_Q = Tile((QU,)), Tile((QU,), is_in_full=True), Tile(("q",))
TYPED_Q: dict[Q, Tile] = {"qu": QU_TILE, "q": LONE_Q, "either": Tile(("q", QU))}

BONUSES = {f"{factor}{kind}": f"{factor}{kind}" for kind in "lw" for factor in "234"}
BONUSES |= {"dl": "2l", "tl": "3l", "dw": "2w", "tw": "3w"}

OUTSIDE = r"(?![^()\s,]{0,600}\))"  # in a pattern: this place is not within parentheses
_TOKEN = re.compile(r"\([^()]*\)|.", re.DOTALL)
_SHORTHAND = {"q": QU_TILE, ".": BLOCKED, "_": BLOCKED}
_MARKED = re.compile(r"(-?)([^-=:]+)(-?)(?:=([0-9]{1,9}))?((?::\w+)*)")
_HOW_TO_WRITE = (
    "write a letter, (th), . for a block, ? for any letter, (e|o) for either, (re-) or (-ing) for "
    "a word's start or end, (h:3w) for a bonus, or (la=9) for a value"
)


def plain(letters: str) -> Tile:
    """The tile with these letters; with none, a blocked cell."""
    return Tile((letters,)) if letters else BLOCKED


@lru_cache(maxsize=4096)
def _token(tile: Tile) -> str:
    if tile in (BLOCKED, QU_TILE):
        return tile.letters[:1] or "."
    text = tile.written("|".join(tile.spellings))
    return text if len(text) == 1 and tile != LONE_Q else f"({text})"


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


def _with_bonuses(tile: Tile, written: list[str]) -> Tile:
    bonuses = [BONUSES.get(each, "") for each in written]
    if "" in bonuses or len({each[1] for each in bonuses}) < len(bonuses):
        raise BoardError(
            "it may have one letter bonus (2l, 3l, 4l) and one word bonus (2w, 3w, 4w), as in "
            "(e:2l:3w)"
        )
    for bonus in bonuses:
        tile = tile.with_bonus(bonus)
    return tile


def _marked_tile(text: str) -> Tile:
    if not (match := _MARKED.fullmatch(text.replace("*", ANY))):
        raise BoardError(_HOW_TO_WRITE)
    before, letters, after, value, bonuses = match.groups()
    spellings = tuple(dict.fromkeys(re.split("[|/]", letters)))
    if spellings != (ANY,) and not all(map(str.isalpha, spellings)):
        raise BoardError(_HOW_TO_WRITE)
    if before and after:
        raise BoardError("write (re-) for a word's start or (-ing) for its end, but not both")
    if len(spellings) > MAX_CHOICES or max(map(len, spellings)) > MAX_WORD_LETTERS:
        raise BoardError(f"the limit is {MAX_CHOICES} spellings of {MAX_WORD_LETTERS} letters")
    if int(value or 0) > MAX_POINTS:
        raise BoardError(f"the limit of its value is {MAX_POINTS:,}")
    place: Place = "end" if before else "start" if after else "any"
    tile = Tile(spellings, place, int(value) if value else None)
    return _with_bonuses(tile, bonuses.split(":")[1:])


@lru_cache(maxsize=4096)
def read_tile(token: str) -> Tile:
    """Of a lower-case token, such as `a`, `.`, `th` or `(e|o:2w)`. A bare `q` is Qu."""
    if token in _SHORTHAND:
        return _SHORTHAND[token]
    try:
        is_enclosed = len(token) > 1 and token[0] + token[-1] == "()"
        tile = _marked_tile(token[1:-1] if is_enclosed else token)
    except BoardError as error:
        raise BoardError(f"{quoted(token)} is not a tile; {error}") from None
    if tile.has_lone_q and not is_enclosed:
        return tile._replace(spellings=tuple(BARE_Q if s == "q" else s for s in tile.spellings))
    return QU_IN_FULL if tile == QU_TILE else tile


def capital(letters: str) -> str:
    """Upper case, but for letters such as ß that would not read back from it."""
    return "".join(
        upper if fold_case(upper := letter.upper()) == letter else letter for letter in letters
    )
