"""Chooses the few meanings that a word is given, and their order."""

import codecs
import re
from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from pathlib import Path

from boggle.dictionary.meanings import ALWAYS, CENSORED_ONLY, PARTS, UNCENSORED_ONLY
from tools.meanings.inflections import Reading, inflections
from tools.meanings.screening import Screen, Verdict, reworded
from tools.meanings.wordnet import FILE_OF_PART, Synset, WordNet

MOST_SHOWN, MOST_HIDDEN = 4, 2
LONG_TEXT = 110
OFFENSIVE_NOTE = "a word that can give offence"
_LETTER_OF_PART = {name: letter for letter, name in PARTS.items()}
_NAME_USAGES = {"trade_name", "trademark", "abbreviation", "acronym"}
_RARE_USAGES = {"slang", "archaism", "dialect", "regionalism"}
_EVERYDAY = {5, 6, 8, 13}  # the categories of animals, things, the body and food
_UNITS = {23, 28}  # of quantities and times
_ROMAN_NUMERAL = re.compile("[ivxlcdm]+")


@dataclass(frozen=True)
class Choice:
    owner: str  # the word whose sense it is
    part: str
    text: str
    weight: float = 0.0
    when: str = ALWAYS


def _rows(name: str, in_rot13: bool = False) -> Iterator[list[str]]:
    for line in Path(__file__).with_name(name).read_text().splitlines():
        if line and not line.startswith("#"):
            plain = codecs.decode(line, "rot13") if in_rot13 else line
            yield [cell.strip() for cell in plain.split("|")]


def shortened(gloss: str) -> str:
    """The first clause, and as many more as keep it short."""
    gloss = re.sub(r"\s+", " ", gloss.replace("`", "'").replace("|", "/")).strip(" ;:,")
    gloss = re.sub("^informal terms (for|referring to)", "an informal word for", reworded(gloss))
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
    if _ROMAN_NUMERAL.fullmatch(word) and any(name.isdigit() for name in synset.synonyms):
        return True
    if len(word) > 4:
        return False
    for name in synset.synonyms:
        initials = "".join(piece[:1] for piece in re.split("[_-]", name.lower()))
        if word == initials and len(word) > 1:
            return True
    is_short_unit = synset.category in _UNITS and len(word) < 3
    return (is_short_unit or not re.search("[aeiouy]", word)) and len(synset.synonyms) > 1


class Entries:
    def __init__(self, wordnet: WordNet, listed: Set[str], offensive: Set[str]) -> None:
        self._wordnet, self._listed, self._offensive = wordnet, listed, offensive
        hidden: dict[str, tuple[str, ...]] = defaultdict(tuple)
        for words, start in _rows("hidden.txt", in_rot13=True):
            for word in words.split():
                hidden[word] += (start,)
        self._screen = Screen(wordnet, offensive, hidden)
        self._written: dict[str, list[Choice]] = defaultdict(list)
        self._replaced: set[str] = set()
        for words, part, text, *base in _rows("written.txt"):
            for marked in words.split():
                word = marked.removesuffix("+")
                self._written[word].append(
                    Choice(base[0] if base else word, _LETTER_OF_PART[part], text)
                )
                if word == marked:
                    self._replaced.add(word)
        bases = {(each.owner, each.part) for rows in self._written.values() for each in rows}
        self._inflections = inflections(wordnet, bases | set(wordnet.senses), listed | offensive)
        self._senses: dict[str, list[Choice]] = {}
        self._offending = set(offensive)  # and words found to have no inoffensive sense

    def words(self) -> set[str]:
        known = {word for word, _ in self._wordnet.senses}
        return known | set(self._inflections) | set(self._written) | set(self._offensive)

    def _is_name(self, word: str, synset: Synset) -> bool:
        return _abbreviates(word, synset) or bool(_NAME_USAGES & self._wordnet.usages(word, synset))

    def _guess(self, word: str, synset: Synset, place: int, senses: int) -> float:
        """Under 1, to order senses that are tagged equally often, or never."""
        leads = synset.synonyms[0] == word
        guess = 0.4 + 0.2 * leads + 0.01 * min(senses, 9) + 0.1 * (synset.part != "v")
        if synset.category in _EVERYDAY:
            guess += 0.15
        is_special = synset.gloss.startswith("(") or _RARE_USAGES & self._wordnet.usages(
            word, synset
        )
        return guess / (1 + place / 2) / (2 if is_special else 1)

    def _from_wordnet(self, word: str) -> list[Choice]:
        weighed = []
        for part in FILE_OF_PART:
            senses = self._wordnet.senses.get((word, part), [])
            senses = [each for each in senses if not self._is_name(word, each.synset)]
            for place, sense in enumerate(senses):
                guess = self._guess(word, sense.synset, place, len(senses))
                weighed.append((sense.count + guess, sense.synset))
        weighed.sort(key=lambda pair: -pair[0])
        texts = [shortened(synset.gloss) for _, synset in weighed]
        verdicts = [
            self._screen.verdict(word, synset, text)
            for (_, synset), text in zip(weighed, texts, strict=True)
        ]
        # A word with nothing but adult senses hides no second meaning: it is given its first.
        is_plain = Verdict.FIT not in verdicts and word not in self._inflections
        if verdicts[:1] == [Verdict.ADULT] and is_plain:
            verdicts[0] = Verdict.FIT
        if verdicts and set(verdicts) == {Verdict.OFFENSIVE}:
            self._offending.add(word)
        return [
            Choice(
                word, synset.part, text, weight, ALWAYS if said is Verdict.FIT else UNCENSORED_ONLY
            )
            for (weight, synset), text, said in zip(weighed, texts, verdicts, strict=True)
            if text
        ]

    def _own(self, word: str) -> list[Choice]:
        """The senses of the word as it stands, the most familiar first."""
        if word not in self._senses:
            found = self._from_wordnet(word)
            written = [each for each in self._written.get(word, ()) if each.owner == word]
            top = max((each.weight for each in found), default=0) + 1
            if written and word in self._replaced:
                found = [each for each in found if each.when != ALWAYS]
            self._senses[word] = [replace(each, weight=top) for each in written] + found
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

    def _shown(self, candidates: list[Choice]) -> list[Choice]:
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
        if word in self._replaced and word not in self._offensive:
            return (
                self._written[word] + [e for e in self._own(word) if e.when != ALWAYS][:MOST_HIDDEN]
            )
        candidates = self._candidates(word)
        fit = [each for each in candidates if each.when == ALWAYS]
        if word in self._offensive:
            # Its base may be innocent, with senses that the stricter screen has not seen.
            fit = [each for each in fit if each.owner in self._offensive]
        else:
            fit = [each for each in fit if each.owner not in self._offensive]
        unfit = [replace(each, when=UNCENSORED_ONLY) for each in candidates if each not in fit]
        only_offends = unfit and all(each.owner in self._offending for each in candidates)
        if word not in self._offensive and (fit or not only_offends):
            return self._shown(fit) + unfit[:MOST_HIDDEN]
        note = Choice(word, "x", OFFENSIVE_NOTE, when=CENSORED_ONLY if candidates else ALWAYS)
        return [*unfit[:MOST_SHOWN], *self._shown(fit)[: MOST_SHOWN - 1], note]
