"""Splits a word list's letters into groups, whose members play a like part in words."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise

_SAMPLE = 10_000
_COMMON = 0.7  # of all consonants in the list
_CLEARLY = 0.3  # of a vowel's neighbours: by so much, consonants outnumber vowels


def _vowels(letters: list[str], pairs: Counter[tuple[str, str]]) -> set[str]:
    """Vowels stand beside consonants. So letters change sides, the most telling first, while that
    parts more neighbours; this is after Boris Sukhotin. Those that hardly care, such as the h of
    English, are left with the consonants."""
    vowels: set[str] = set()

    def gain(letter: str) -> int:
        return sum(
            (pairs[letter, other] + pairs[other, letter])
            * (1 if (other in vowels) == (letter in vowels) else -1)
            for other in letters
            if other != letter
        )

    while gain(best := max(letters, key=gain)) > 0:
        vowels ^= {best}
    beside = Counter(letter for pair in pairs.elements() for letter in pair)
    return {letter for letter in vowels if -gain(letter) > _CLEARLY * beside[letter]}


def groups_of(letters: str, words: Sequence[str]) -> list[str]:
    """The vowels, the commoner consonants and the rest, each with its commonest letter first. A
    small alphabet may have fewer groups."""
    sample = words[:: len(words) // _SAMPLE + 1]
    counts = Counter("".join(sample))
    ranked = sorted(letters, key=lambda letter: (-counts[letter], letter))
    vowels = _vowels(ranked, Counter(pair for word in sample for pair in pairwise(word)))
    consonants = [letter for letter in ranked if letter not in vowels]
    sums = list(accumulate(counts[letter] for letter in consonants))
    common = sum(each <= _COMMON * sums[-1] for each in sums)
    groups = (
        [letter for letter in ranked if letter in vowels],
        consonants[:common],
        consonants[common:],
    )
    return ["".join(group) for group in groups if group]
