"""What a list's letters say: whether it is Turkish, and why its script cannot be played."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import filterfalse

from boggle.limits import MAX_ALPHABET
from boggle.rules.spelling import DOTLESS_I

_DOTTED_CAPITAL_I = "\N{LATIN CAPITAL LETTER I WITH DOT ABOVE}"
_OTHER_TURKISH_LETTERS = frozenset("ğĞşŞ")
_NAMES = {"CJK": "Chinese characters", "HANGUL": "Korean syllables"}
_SAMPLE = 2000


def is_turkish_share(with_turkish_i: int, words: int) -> bool:
    """A third of Turkish words have one. A borrowed name in another list is not enough."""
    return with_turkish_i * (20 if with_turkish_i > 1 else 3) >= max(words, 1)


def is_turkish(entries: Collection[str]) -> bool:
    foreign = [unicodedata.normalize("NFC", entry) for entry in filterfalse(str.isascii, entries)]
    count = sum(DOTLESS_I in entry or _DOTTED_CAPITAL_I in entry for entry in foreign)
    if count == 1 and sum(not _OTHER_TURKISH_LETTERS.isdisjoint(entry) for entry in foreign) > 1:
        count = 2  # in a short list, these bear a single one out
    return is_turkish_share(count, len(entries))


def script_of(letters: Iterable[str]) -> str:
    """That of most of the letters, as messages name it."""
    names = Counter(unicodedata.name(letter, "?").split()[0] for letter in letters)
    script = names.most_common(1)[0][0] if names else "LATIN"
    return _NAMES.get(script, f"the {script.title()} script")


def _has_marks(entry: str) -> bool:
    return any(unicodedata.category(sign)[0] == "M" for sign in unicodedata.normalize("NFC", entry))


def script_fault(entries: Collection[str], drops_accents: bool) -> str | None:
    """Why most of a list in another script than Latin is lost, if it is."""
    foreign = list(filterfalse(str.isascii, entries))
    if len(foreign) * 4 <= len(entries):
        return None
    sample = foreign[:: len(foreign) // _SAMPLE + 1]
    letters = list(filter(str.isalpha, "".join(sample)))
    script = script_of(letters)
    is_latin = script == script_of("a")
    if sum(map(_has_marks, sample)) * 4 > len(sample) and (drops_accents or not is_latin):
        return (
            f"the words are in {script} with combining vowel signs or marks, which no tile can "
            "hold, so the words that have one cannot be played"
        )
    if is_latin:
        return None
    if len(set(letters)) > MAX_ALPHABET:
        return (
            f"the words are in {script}, which cannot be played: "
            f"a dictionary has at most {MAX_ALPHABET} different letters"
        )
    if drops_accents:
        return f"the words are in {script}, which only boggle build-dict --accents keep keeps"
    return None
