"""The common and the offensive words of French and German."""

import re
from collections.abc import Callable, Mapping

from tools.labels.corrections import corrections

_LEAST_ZIPF = {2: 4.5, 3: 3.3, 4: 3.0}  # a short word is often frequent as a name or initials
_LEAST_OF_LONGER = 2.8
_ALWAYS_NATIVE = 4.5
_FRENCH_VERB = (
    "er e es ons ez ent é ée és ées ant ais ait ions iez aient ai as a âmes âtes èrent asse asses "
    "ât assions assiez assent erai eras era erons erez eront erais erait erions eriez eraient"
)
_GERMAN_VERB = "en e st t est et te test ten tet"
_GERMAN_ADJECTIVE = ("", "e", "em", "en", "er", "es")


def common_words(own: Mapping[str, float], english: Mapping[str, float]) -> set[str]:
    """By frequency alone. A word that is ten times as frequent in English is taken for English."""
    return {
        word
        for word, zipf in own.items()
        if len(word) > 1 and word.isalpha()
        if zipf >= _LEAST_ZIPF.get(len(word), _LEAST_OF_LONGER)
        if zipf >= min(english.get(word, 0) - 1, _ALWAYS_NATIVE)
    }


def _french_forms(word: str, mark: str) -> set[str]:
    if mark == "+":
        return {word.removesuffix("er") + ending for ending in _FRENCH_VERB.split()}
    return {word + ending for ending in {".": [""], "": ["", "s"], "*": ["", "e", "s", "es"]}[mark]}


def _german_forms(word: str, mark: str) -> set[str]:
    if mark != "+":
        return {word + ending for ending in (_GERMAN_ADJECTIVE if mark else [""])}
    stem = word.removesuffix("en")
    participle = f"{stem}t" if re.match("ver|.*ier$", stem) else f"ge{stem}t"
    forms = {stem, *(stem + ending for ending in _GERMAN_VERB.split())}
    return forms | _german_forms(participle, "*") | _german_forms(f"{word}d", "*")


_FORMS: dict[str, Callable[[str, str], set[str]]] = {
    "french": _french_forms,
    "german": _german_forms,
}


def offensive_in(language: str, ldnoobw: set[str]) -> set[str]:
    words = {word.lower() for word in ldnoobw if word.isalpha()}
    for entry in corrections(f"{language}_offensive.rot13"):
        word = entry.rstrip(".+*")
        words |= _FORMS[language](word, entry[len(word) :])
    return words - corrections(f"{language}_innocent.rot13")
