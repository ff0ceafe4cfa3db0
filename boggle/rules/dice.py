"""Dice: their notation, and one die as an object."""

import re
from collections import Counter
from typing import NamedTuple, Self

from boggle.errors import BoardError, InputError, counted, quoted
from boggle.rules.spelling import DOTLESS_I, PLAIN, Spelling
from boggle.rules.tiles import OUTSIDE, Tile, capital, read_tile, split_tokens

Die = tuple[Tile, ...]  # its faces
Dice = tuple[Die, ...]

MAX_FACES = 50_000  # in a set; the C numbers them in 16 bits
_MOST_BARE_LETTERS = 3  # of a face outside parentheses; more is likelier a word such as "blank"


class WrittenDie(NamedTuple):
    place: str  # for messages
    faces: str | list[str]  # together, or one by one


def _face(token: str, spelling: Spelling) -> Tile:
    if len(token) > _MOST_BARE_LETTERS and token.isalpha():
        raise BoardError(f"{quoted(token)} is not a face; write . for a block, or put it in ()")
    return spelling.fold_tile(read_tile(token))


def read_die(text: str | list[str], spelling: Spelling = PLAIN) -> Die:
    """`BJKQXZ`, `(AN)(ER)(HE)(IN)Q(TH)` or a list. Among capitals, `Qu` may be spelled out."""
    if isinstance(text, list):
        tokens = [spelling.for_tiles(face.strip()) or "." for face in text]
    else:
        bare = "".join(token for token in split_tokens(text) if len(token) == 1)
        if bare.replace("Qu", "Q").isupper():
            text = re.sub(f"Qu{OUTSIDE}", "Q", text)
        tokens = split_tokens(spelling.for_tiles(text))
    if not tokens:
        raise BoardError("a die needs a face")
    return tuple(_face(token, spelling) for token in tokens)


def write_die(die: Die) -> str:
    return capital("".join(map(str, die)))


def write_dice(dice: Dice) -> list[str]:
    """Beside a dotless i, a capital I would be read as that, so such dice are in lower case."""
    is_turkish = any(DOTLESS_I in str(face) for die in dice for face in die)
    return ["".join(map(str, die)) if is_turkish else write_die(die) for die in dice]


def read_dice(name: str, written: list[WrittenDie], spelling: Spelling) -> Dice:
    def fault(number: int, problem: object) -> InputError:
        place, faces = written[number]
        text = faces if isinstance(faces, str) else " ".join(faces)
        return InputError(f"{place}: die {number + 1}, {quoted(text)}: {problem}")

    if not written:
        raise InputError(f"{name}: there are no dice; write each as its faces, such as AAEEGN")
    dice: list[Die] = []
    for number, (_, faces) in enumerate(written):
        try:
            dice.append(read_die(faces, spelling))
        except BoardError as error:
            raise fault(number, error) from None
    sides = Counter(map(len, dice))
    usual = max(sides, key=lambda count: (sides[count], count == 6))
    for number, die in enumerate(dice):
        if len(die) != usual:
            raise fault(number, f"it has {counted(len(die), 'face')}; the other dice have {usual}")
    if len(dice) * usual > MAX_FACES:
        raise fault(MAX_FACES // usual, f"a set of dice is limited to {MAX_FACES:,} faces")
    return tuple(dice)


class BoggleDie:
    """A die with one face up. `faces` is written as in a dice file: "BJKQXZ"."""

    __slots__ = ("_faces", "_up")

    def __init__(self, faces: str) -> None:
        if not isinstance(faces, str):
            raise InputError(f"a die is a string such as 'BJKQXZ', not {type(faces).__name__}")
        self._faces = read_die(faces)
        self.roll()

    @classmethod
    def _showing(cls, faces: Die, up: Tile) -> Self:
        die = cls.__new__(cls)
        die._faces, die._up = faces, up
        return die

    @property
    def faces(self) -> str:
        return write_die(self._faces)

    def roll(self) -> None:
        import random  # no command needs it

        self._up = random.choice(self._faces)

    def get(self) -> str:
        """The face up, as a dice file writes it: "A", "Q" for Qu, "(TH)", "." if blocked."""
        return write_die((self._up,))

    def __str__(self) -> str:
        return PLAIN.label(self._up)

    def __repr__(self) -> str:
        return f"<BoggleDie {self.faces} showing {self}>"
