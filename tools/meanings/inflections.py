"""Which words a form is an inflection of.

Forms are spelled forward from each base. Stripping endings would find "hop" in "hoped".
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Set
from dataclasses import dataclass

from tools.meanings.wordnet import WordNet

_DOUBLES = re.compile(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]")  # one short syllable, as in stop
_MAY_DOUBLE = re.compile(r".*(qu|[^aeiou])[aeiou][^aeiouwxy]")
_CONSONANT_Y = re.compile(r".*(qu|[^aeiou])y")


@dataclass(frozen=True)
class Reading:
    """A way to take a word: as `base` itself, or as one of its forms."""

    base: str
    part: str
    share: float = 1.0  # roughly how many of the base's uses have this form
    is_doubtful: bool = False  # believed only of a word that has no other reading


def _with_s(base: str, part: str) -> Iterator[str]:
    if _CONSONANT_Y.fullmatch(base):
        yield base[:-1] + "ies"
    if base.endswith(("s", "x", "z", "sh", "ch", "o")):
        yield base + "es"
    if not base.endswith(("s", "x", "z", "sh")):
        yield base + "s"
    if part == "n" and base.endswith("man"):
        yield base[:-3] + "men"
    if base.endswith("sis"):
        yield base[:-2] + "es"


def _with_ending(base: str, ending: str) -> Iterator[str]:
    """For the endings that start with a vowel: ed, er, est and ing."""
    if ending == "ing" and base.endswith("ie"):
        yield base[:-2] + "ying"
    elif base.endswith("e"):
        if ending == "ing":
            yield base + ending
        if ending != "ing" or not (base.endswith(("ee", "oe")) or len(base) == 2):
            yield base[:-1] + ending
    else:
        if ending != "ing" and _CONSONANT_Y.fullmatch(base):
            yield base[:-1] + "i" + ending
        if _MAY_DOUBLE.fullmatch(base) or _DOUBLES.fullmatch(base):
            yield base + base[-1] + ending
        if not _DOUBLES.fullmatch(base) or base.endswith("s"):
            yield base + ending


def _regular(
    base: str, part: str, listed: Container[str], is_strong: bool
) -> Iterator[tuple[str, Reading]]:
    if part in "nv":
        share = 0.3 if part == "n" else 0.08
        yield from ((form, Reading(base, part, share)) for form in _with_s(base, part))
    if part == "v":
        for ending, doubt in (("ed", is_strong), ("ing", False)):
            share = 0.25 if ending == "ed" else 0.12
            yield from ((f, Reading(base, part, share, doubt)) for f in _with_ending(base, ending))
    if part in "ar":
        forms = [list(_with_ending(base, ending)) for ending in ("er", "est")]
        # "Owner" does not compare "own", for there is no "ownest".
        compares = all(any(form in listed for form in degree) for degree in forms)
        reading = Reading(base, part, 0.05, not compares)
        yield from ((form, reading) for degree in forms for form in degree)


def inflections(
    wordnet: WordNet, bases: Set[tuple[str, str]], listed: Container[str]
) -> dict[str, list[Reading]]:
    """The readings of each form: all irregular ones, and the regular ones that spelling allows."""
    found: dict[str, dict[tuple[str, str], Reading]] = defaultdict(dict)
    strong = set()  # verbs such as see, of which "seed" is no form
    for (form, part), stems in wordnet.irregular.items():
        for base in stems if form.isalpha() and form not in stems else ():
            if (base, part) in bases:
                found[form][base, part] = Reading(base, part, 0.3 if part == "n" else 0.15)
                if part == "v" and not form.endswith(("ed", "ing", "s")):
                    strong.add(base)
    for base, part in sorted(bases):
        if len(base) < 2:
            continue
        for form, reading in _regular(base, part, listed, base in strong and len(base) < 4):
            if form in listed and form not in wordnet.irregular.get((form, part), ()):
                found[form].setdefault((base, part), reading)
    return {form: list(readings.values()) for form, readings in found.items()}
