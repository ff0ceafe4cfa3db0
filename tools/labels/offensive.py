"""Obscenities, slurs and explicit sexual terms, with their inflections."""

from tools.labels.corrections import PLAYABLE, corrections
from tools.labels.wordnet import WordNet, with_ending, with_s

ENDINGS = {"+": ("ed", "ing"), "*": ("er", "est")}
COMPOUND_VERBS = ("shit", "dam")  # these double their last letter at the end of a longer word too


def _forms(entry: str) -> set[str]:
    """Forms are asked for word by word, since -ed or -er often makes an innocent word."""
    word = entry.rstrip(".+*")
    mark = entry[len(word) :]
    forms = {word} | (with_s(word) if mark in ("", "+") else set())
    for ending in ENDINGS.get(mark, ()):
        doubles = word.endswith(COMPOUND_VERBS)
        forms.add(word + word[-1] + ending if doubles else with_ending(word, ending))
    return forms


def offensive_words(ldnoobw: set[str], wordnet: WordNet) -> set[str]:
    innocent = corrections("innocent.rot13")
    listed = set(filter(PLAYABLE.fullmatch, ldnoobw | wordnet.only_offensive)) - innocent
    entries = listed | corrections("offensive.rot13")
    return {form for entry in entries for form in _forms(entry)} - innocent
