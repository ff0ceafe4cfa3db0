"""The words that can score in a proof, laid out for native/lib/proof/keys.h."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import accumulate, pairwise
from math import gcd
from typing import NamedTuple

from boggle.commands.prove.letters import groups_of
from boggle.dictionary.standing import standings
from boggle.rules.tiles import TYPED_Q
from boggle.solver.engines.engine import Engine

MOST_CELLS = 16
_MOST_GROUPS = 4
_ANY_ANAGRAM = 63
_MOST_UNITS = 255


class Words(NamedTuple):
    """Letters are numbered by their place in `letters`, where q stands for the game's Q tile."""

    letters: str
    groups: list[range]
    shares: list[float]  # of each letter, among all
    unit: int  # the points that the bound counts as one
    patterns: bytes
    words: bytes


def _points_by_tiles(engine: Engine, cells: int, by_words: bool) -> dict[str, int]:
    lexicon, game = engine.dictionary.lexicon, engine.game
    numbers, points = lexicon.all_numbers(), lexicon.points(game)
    left_out = standings(engine.dictionary, game) or bytes(lexicon.room)
    q = TYPED_Q[game.q].letters
    return {
        word.replace(q, "q"): 1 if by_words else points[number]
        for number, word in zip(numbers, lexicon.spell(numbers), strict=True)
        if game.min_length <= len(word) <= cells + word.count(q) * (len(q) - 1)
        and word.count("q") == word.count(q)
        and (by_words or points[number])
        and not left_out[number]
    }


def _packed(units: Mapping[str, int], groups: list[str]) -> tuple[bytes, bytes]:
    as_numbers = {ord(letter): number for number, letter in enumerate("".join(groups))}
    as_groups = {ord(letter): number for number, group in enumerate(groups) for letter in group}
    by_pattern: defaultdict[str, list[bytes]] = defaultdict(list)
    anagrams: Counter[bytes] = Counter()
    for word, worth in units.items():
        letters = word.translate(as_numbers).encode("latin-1")
        anagram = min(anagrams[same := bytes(sorted(letters))], _ANY_ANAGRAM)
        anagrams[same] += 1
        by_pattern[word.translate(as_groups)].append(
            b"%b%c%c" % (letters.ljust(MOST_CELLS), worth, anagram)
        )

    starts = sorted(
        {pattern[:end] for pattern in by_pattern for end in range(len(pattern) + 1)} | {""}
    )
    numbers = {pattern: number for number, pattern in enumerate(starts)}
    patterns, words = array("I"), list[bytes]()
    for pattern in starts:
        patterns.extend(numbers.get(pattern + chr(group), 0) for group in range(_MOST_GROUPS))
        patterns.extend((len(words), len(by_pattern[pattern])))
        words += by_pattern[pattern]
    return patterns.tobytes(), b"".join(words)


def words_for(engine: Engine, cells: int, by_words: bool) -> Words:
    points = _points_by_tiles(engine, cells, by_words)
    # Rounding large points up keeps the bound sound, and it loses little.
    unit = gcd(*points.values()) or 1
    unit *= -(-max(points.values(), default=unit) // (unit * _MOST_UNITS))
    groups = groups_of(engine.dictionary.alphabet, list(points))
    letters, text = "".join(groups), "".join(points)
    return Words(
        letters,
        [range(*ends) for ends in pairwise(accumulate(map(len, groups), initial=0))],
        [(text.count(letter) + 1) / (len(text) + len(letters)) for letter in letters],
        unit,
        *_packed({word: -(-worth // unit) for word, worth in points.items()}, groups),
    )
