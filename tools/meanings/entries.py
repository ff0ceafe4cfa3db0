"""Chooses the few meanings that a word is given, and their order."""

import codecs
import re
from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from pathlib import Path

from boggle.dictionary.meanings import ALWAYS, CENSORED_ONLY, PARTS, UNCENSORED_ONLY
from tools.meanings.inflections import Reading, inflections
from tools.meanings.screening import Screen
from tools.meanings.wordnet import FILE_OF_PART, Synset, WordNet

MOST_SHOWN, MOST_HIDDEN = 4, 2
LONG_TEXT = 110
OFFENSIVE_NOTE = "a word that can give offence"
_LETTER_OF_PART = {name: letter for letter, name in PARTS.items()}
_NAME_USAGES = {"trade_name", "trademark", "abbreviation", "acronym"}
_UNITS = 23  # the category of quantities


@dataclass(frozen=True)
class Choice:
    owner: str  # the word whose sense it is
    part: str
    text: str
    weight: float = 0.0
    when: str = ALWAYS


def _rows(name: str) -> Iterator[list[str]]:
    for line in Path(__file__).with_name(name).read_text().splitlines():
        if line and not line.startswith("#"):
            yield [cell.strip() for cell in line.split("|")]


def shortened(gloss: str) -> str:
    """The first clause, and as many more as keep it short."""
    gloss = re.sub(r"\s+", " ", gloss.replace("`", "'").replace("|", "/")).strip(" ;:,")
    if len(gloss) > LONG_TEXT:
        gloss = re.sub(r" \([^()]*\)", "", gloss)
    text, *clauses = re.split(r"; ?(?![^(]*\))", gloss)
    for clause in clauses:
        if len(text) + len(clause) > LONG_TEXT * 0.7 or clause.startswith(("-", "e.g")):
            break
        text += f"; {clause}"
    return text.strip(" ;:,") + ")" * (text.count("(") - text.count(")"))


def _abbreviates(word: str, synset: Synset) -> bool:
    """Such as "ft" and "rpm". A clipped word, such as "lab", is a word."""
    if len(word) > 4:
        return False
    for name in synset.synonyms:
        initials = "".join(piece[:1] for piece in re.split("[_-]", name.lower()))
        if word == initials and len(word) > 1:
            return True
    is_short_unit = synset.category == _UNITS and len(word) < 3
    return (is_short_unit or not re.search("[aeiouy]", word)) and len(synset.synonyms) > 1


class Entries:
    def __init__(self, wordnet: WordNet, listed: Set[str], offensive: Set[str]) -> None:
        self._wordnet, self._listed, self._offensive = wordnet, listed, offensive
        self._inflections = inflections(wordnet, listed | offensive)
        hidden = {
            (codecs.decode(word, "rot13"), codecs.decode(start, "rot13"))
            for words, start in _rows("hidden.txt")
            for word in words.split()
        }
        self._screen = Screen(wordnet, offensive, hidden)
        self._written: dict[str, list[list[str]]] = defaultdict(list)
        for words, *cells in _rows("written.txt"):
            for word in words.split():
                self._written[word].append(cells)
        self._senses: dict[str, list[Choice]] = {}

    def words(self) -> set[str]:
        known = {word for word, _ in self._wordnet.senses}
        return known | set(self._inflections) | set(self._written) | set(self._offensive)

    def _is_name(self, word: str, synset: Synset) -> bool:
        usages = (self._wordnet.synsets[key].synonyms for key in synset.targets(";u", word))
        return _abbreviates(word, synset) or any(_NAME_USAGES.intersection(u) for u in usages)

    def _from_wordnet(self, word: str) -> list[Choice]:
        weighed = []
        for part in FILE_OF_PART:
            senses = self._wordnet.senses.get((word, part), [])
            senses = [each for each in senses if not self._is_name(word, each.synset)]
            for place, sense in enumerate(senses):
                # Among senses that were never tagged: the earlier, those that the word is the
                # first name of, and those of the part in which the word has the most.
                leads = sense.synset.synonyms[0] == word
                guess = (0.4 + 0.2 * leads + 0.02 * min(len(senses), 9)) / (1 + place)
                weighed.append((sense.count + guess, sense.synset))
        weighed.sort(key=lambda pair: -pair[0])
        choices = []
        for place, (weight, synset) in enumerate(weighed):
            text = shortened(synset.gloss)
            allowed = self._screen.allows(word, synset, text, is_main=place == 0)
            when = ALWAYS if allowed else UNCENSORED_ONLY
            choices += [Choice(word, synset.part, text, weight, when)] if text else []
        return choices

    def _own(self, word: str) -> list[Choice]:
        """The senses of the word as it stands, the most familiar first."""
        if word not in self._senses:
            found = self._from_wordnet(word)
            if rows := [row for row in self._written.get(word, ()) if len(row) == 2]:
                top = max((each.weight for each in found), default=0) + 1
                written = [
                    Choice(word, _LETTER_OF_PART[part], text, top * 0.999**place)
                    for place, (part, text) in enumerate(rows)
                ]
                found = written + [each for each in found if each.when != ALWAYS]
            self._senses[word] = found
        return self._senses[word]

    def _readings(self, word: str) -> list[Reading]:
        readings = self._inflections.get(word, [])
        sure = [each for each in readings if not each.is_doubtful]
        readings = sure if sure or self._own(word) else readings
        # A base outside the list is too rare to rival one in it, or the word itself.
        usual = [each for each in readings if each.base in self._listed]
        return usual if usual or self._own(word) else readings

    def _candidates(self, word: str) -> list[Choice]:
        own = self._own(word)
        inflected = [
            replace(sense, weight=sense.weight * reading.share)
            for reading in self._readings(word)
            for sense in self._own(reading.base)
            if sense.part == reading.part
        ]
        if word.endswith(("ed", "ing")) and any(each.part == "v" for each in inflected):
            # WordNet has adjectives such as "stopped", of a nose; untagged, they follow the verb.
            own = [replace(e, weight=e.weight * 0.1) if e.weight < 1 else e for e in own]
        return sorted(own + inflected, key=lambda each: -each.weight)

    def _shown(self, word: str, candidates: list[Choice]) -> list[Choice]:
        """The most familiar, with room kept for each base and, less firmly, each part of speech."""
        worth: dict[Choice, float] = {}
        for each in candidates:
            kin = [other for other in worth if other.owner == each.owner]
            alike = sum(other.part == each.part for other in kin)
            if all(other.text != each.text for other in worth):
                worth[each] = min(each.weight, 5) / 3**alike + (0 if kin else 100)
        kept = sorted(worth, key=lambda each: -worth[each])[:MOST_SHOWN]
        return [each for each in worth if each in kept]

    def of(self, word: str) -> list[Choice]:
        if rows := self._written.get(word):
            written = [
                Choice(base[0] if base else word, _LETTER_OF_PART[part], text)
                for part, text, *base in rows
            ]
            return written + [each for each in self._own(word) if each.when != ALWAYS][:MOST_HIDDEN]
        candidates = self._candidates(word)
        fit = [
            each
            for each in candidates
            if each.when == ALWAYS and (each.owner == word or each.owner not in self._offensive)
        ]
        unfit = [replace(each, when=UNCENSORED_ONLY) for each in candidates if each not in fit]
        if word not in self._offensive:
            return self._shown(word, fit) + unfit[:MOST_HIDDEN]
        note = Choice(word, "x", OFFENSIVE_NOTE, when=CENSORED_ONLY if candidates else ALWAYS)
        return [*unfit[:MOST_SHOWN], *self._shown(word, fit)[: MOST_SHOWN - 1], note]
