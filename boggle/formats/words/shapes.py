"""What a line or a cell looks like: the evidence by which a list's form is decided."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from boggle.rules.spelling import without_accents

DELIMITERS = "\t,;|"
SPACE = " "
# Headers and keys that stand over words, the surest first.
WORD_NAMES = (
    *("word", "words", "headword", "wordlist", "word_list", "spelling", "ortho", "lemma"),
    *("term", "entry", "token", "mot", "mots", "wort", "palabra", "palabras", "parola"),
    *("palavra", "woord", "kelime", "слово"),
)
# Headers of columns that say something about the words, and are never the words themselves.
FACT_NAMES = frozenset(
    {"id", "rank", "count", "freq", "frequency", "length", "score", "points", "level", "pos"}
    | {"type", "tag", "class", "category", "definition", "meaning", "note", "notes", "clue"}
)
HEADINGS = FACT_NAMES | {*WORD_NAMES, "name", "text", "answer", "translation"}
HEADINGS |= {"english", "french", "german", "spanish", "italian", "dutch", "portuguese"}

_LINKING_WORDS = frozenset(
    {"a", "an", "the", "of", "to", "or", "and", "in", "for", "with", "that"}
    | {"de", "la", "le", "un", "une", "el", "que", "der", "die", "ein", "eine"}
)
_WORD = re.compile(r"[^\W\d_][^\s\d\[\]()/=:.]*")
_NUMBER = re.compile(r"[-+#(]?\d[\d.,]*(?:[eE][-+]?\d+)?[%):]?")
_BULLETS = frozenset("-*+•·")
_OPENS_A_NOTE = re.compile(r"""[-–—=:(\[{<"/]|(?:n|v|adj|adv)\.""")
_FIRST_CELL = re.compile(r"""("[^"]*"|[^\s,;|]*) *([,;|])""")


def is_word(cell: str) -> bool:
    """Loosely: it may have an apostrophe or a vowel sign."""
    return _WORD.fullmatch(cell) is not None


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def is_marker(token: str) -> bool:
    """What may stand before the word on its line: a rank, a count or a bullet."""
    return token in _BULLETS or is_number(token)


def mostly(facts: Iterable[object]) -> bool:
    """At least half of them, and at least one."""
    counts = Counter(map(bool, facts))
    return counts[True] >= max(counts[False], 1)


def has_few_values(cells: Sequence[str]) -> bool:
    """As a column of parts of speech has."""
    return len(set(cells)) <= min(len(cells) * 2 / 3, 30)


def separator_of(line: str) -> str:
    """A delimiter that ends the first cell, else a space if there is one, else nothing."""
    line = line.strip(DELIMITERS + SPACE)
    if "\t" in line:
        return "\t"
    if cell := _FIRST_CELL.match(line):
        return cell[2]
    return SPACE if SPACE in line else ""


def has_linking_word(tokens: Iterable[str]) -> bool:
    return not _LINKING_WORDS.isdisjoint(map(str.lower, tokens))


def is_annotated(tokens: Sequence[str]) -> bool:
    """Whether what follows the first token is plainly about it."""
    word, following = tokens[:2]
    return (
        word.endswith(":")
        or (is_number(following) and (len(tokens) < 4 or not is_number(tokens[3])))
        or _OPENS_A_NOTE.match(following) is not None
        or (len(word) > 1 and word.isupper() and not "".join(tokens[1:]).isupper())
        or (word != following and without_accents(word) == without_accents(following))
    )


def is_run_of_words(tokens: Sequence[str], least: int = 4) -> bool:
    """Several words that are no phrase."""
    return (
        len(tokens) >= least
        and all(len(token) > 2 and is_word(token) for token in tokens)
        and not has_linking_word(tokens)
    )
