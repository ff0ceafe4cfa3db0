"""Which letters a word list needs on its dice, and a first set that has them."""

from collections import Counter
from typing import NamedTuple

import numpy

from boggle.rules.dice import Dice
from boggle.rules.tiles import QU, plain
from boggle.solver.engines.engine import Engine

MOST_ON_A_DIE = 2  # faces with one letter

_NEEDED_FROM = 1 / 200  # of the words
_USUAL_SIDES = 6
_FACES_A_NEEDED_LETTER = 2  # at least, or there would be no room for the common ones
_SAMPLE = 50_000
_LONGER_BY_ONE = 0.5  # about how much less likely such a word is to be on a board


class Letters(NamedTuple):
    needed: frozenset[str]  # tiles
    weights: dict[str, float]  # the heaviest first


def letters_of(engine: Engine) -> Letters:
    lexicon = engine.dictionary.lexicon
    numbers = lexicon.all_numbers()
    words = lexicon.texts(numbers)
    starts, text = numpy.frombuffer(words.starts, "i4"), numpy.frombuffer(words.data, "u1")

    def share_with(tile: str) -> float:
        """Of all words, exactly: a sample could miss a letter that is just common enough."""
        code = tile.encode()
        at = numpy.flatnonzero(text[: len(text) - len(code) + 1] == code[0])
        for offset in range(1, len(code)):
            at = at[text[at + offset] == code[offset]]
        owners = numpy.searchsorted(starts, at, "right")
        return float(numpy.count_nonzero(numpy.diff(owners, prepend=0))) / len(numbers)

    shares = {letter: share_with(letter) for letter in engine.dictionary.alphabet}
    has_qu = engine.game.q == "qu" and 0 < shares.get("q", 0) < 2 * share_with(QU)
    q = QU if has_qu else "q"  # one face serves that letter
    weights = dict.fromkeys(shares, 0.0)
    for word in lexicon.spell(numbers[:: len(numbers) // _SAMPLE + 1].tobytes()):
        if len(word) >= engine.game.min_length:
            for letter in word:
                weights[letter] += _LONGER_BY_ONE ** len(word)
    return Letters(
        frozenset(q if each == "q" else each for each in shares if shares[each] >= _NEEDED_FROM),
        {
            q if each == "q" else each: weights[each]
            for each in sorted(weights, key=weights.__getitem__, reverse=True)
        },
    )


def first_dice(letters: Letters, count: int) -> Dice:
    """Each needed letter has a face, and the other faces go by weight. Dealing them in turn
    spreads each letter over as many dice as it can be."""
    sides = max(_USUAL_SIDES, -(-_FACES_A_NEEDED_LETTER * len(letters.needed) // count))
    faces = Counter(letters.needed)
    while faces.total() < count * sides:
        wanted = max(letters.weights, key=lambda tile: letters.weights[tile] / (faces[tile] + 0.5))
        faces[wanted] += 1
    pile = [plain(tile) for tile in letters.weights for _ in range(faces[tile])]
    return tuple(tuple(pile[first::count]) for first in range(count))
