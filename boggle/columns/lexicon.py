"""What is known of each word of a dictionary, by its number: its text and its points."""

from array import array
from functools import cached_property
from typing import TYPE_CHECKING

from boggle.columns.texts import Texts
from boggle.rules.games import Game
from boggle.rules.tiles import QU

if TYPE_CHECKING:
    from boggle.native._native import Table

# boggle/native/lib/table/table.h has the same numbers.
SLOT_BYTES = 16
TEXT_PADDING = 272

Numbers = memoryview | bytes  # of 32 bits each


def scoring_of(game: Game) -> tuple[bytes, bytes, bytes, int]:
    """The fields of a Scoring in boggle/native/lib/boggle.h."""
    values = dict(game.letter_values)
    pair = values.pop(QU, -1)
    letters = array("I", [each for item in values.items() for each in (ord(item[0]), item[1])])
    factors = array("I", map(game.factor, range(len(game.points))))
    return array("I", game.points).tobytes(), factors.tobytes(), letters.tobytes(), pair


class Lexicon:
    """A word's number is the slot where its text starts, so numbers sort as the words do."""

    def __init__(self, text: memoryview, table: "Table | None") -> None:
        self._text, self.table = text, table
        self.room = (len(text) - TEXT_PADDING) // SLOT_BYTES  # every number is below this

    def _word(self, number: int) -> str:
        start = number * SLOT_BYTES + 1
        return str(self._text[start : start + self._text[start - 1] + 1], "utf-8", "replace")

    @cached_property
    def numbers(self) -> dict[str, int]:
        numbers, number = {}, 0
        while number < self.room:
            numbers[self._word(number)] = number
            number += -(-(self._text[number * SLOT_BYTES] + 4) // SLOT_BYTES)
        return numbers

    def all_numbers(self) -> memoryview:
        return (
            self.table.numbers()[0] if self.table else memoryview(array("I", self.numbers.values()))
        )

    def spell(self, numbers: Numbers) -> list[str]:
        if self.table:
            return self.table.spell(numbers)
        return list(map(self._word, array("I", bytes(numbers))))

    def texts(self, numbers: Numbers) -> Texts:
        return Texts(*self.table.texts(numbers)) if self.table else Texts.of(self.spell(numbers))

    def mark(self, column: bytearray, words: bytes, value: int) -> None:
        """Sets the byte of each of `words` that is here. They stand a line each, sorted."""
        if self.table:
            self.table.mark(column, words, value)
            return
        for word in words.decode(errors="replace").split():
            if word in self.numbers:
                column[self.numbers[word]] = value

    def points(self, game: Game) -> memoryview:
        """Each word's points on a board with no special tile."""
        if self.table:
            return self.table.points(*scoring_of(game))[0]
        points = array("I", [0]) * self.room
        for word, number in self.numbers.items():
            points[number] = game.score(word)
        return memoryview(points)
