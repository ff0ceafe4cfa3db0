"""Chooses the easy and the common words: base words first, then their ordinary inflections."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from tools.labels.corrections import corrections
from tools.labels.sources import Scowl
from tools.labels.wordnet import WordNet

# The least Zipf frequency of a base word, for SCOWL's levels up to each key. SCOWL vouches for
# a word of a low level; at a high one, frequency is often owed to a name or an abbreviation.
COMMON_BASE = {20: 1.5, 35: 2.1, 40: 2.3, 50: 2.9}
EASY_BASE = {20: 5.4}
# Short words are learned earlier than long ones of the same frequency.
SHORT = 5
EASY_SHORT_BASE = {35: 3.5}
EASY_SHORT_NAME = {20: 4.0}  # for one that is also a name, such as "mark"
LATIN_PLURAL = 2.9  # the least frequency of one: "fungi" has it, and "podia" does not
SELDOM_A_VERB = 2.9  # the same for a verb made of a noun: "parked" has it, "shored" does not
NOT_A_FORM = 0.3  # a word this much more frequent than its seeming base is a word of its own


@dataclass(frozen=True)
class Inflecting:
    """How frequent an inflection must be to follow its base."""

    least: float
    least_comparison: float  # for -er and -est, where the odd forms are
    widest_gap: float  # below its base: "waters" is ordinary, and "musics" is not
    least_share: float  # of the base's uses, in that part of speech: "broad" is seldom a noun


COMMON_FORMS = Inflecting(least=1.0, least_comparison=1.7, widest_gap=3.0, least_share=0)
EASY_FORMS = Inflecting(least=1.5, least_comparison=1.9, widest_gap=2.4, least_share=0.03)


@dataclass(frozen=True)
class Evidence:
    words: frozenset[str]
    scowl: Scowl
    frequency: dict[str, float]
    wordnet: WordNet

    def zipf(self, word: str) -> float:
        return self.frequency.get(word, 0)

    def forms(self, bases: Iterable[str]) -> set[str]:
        return {form for base in bases for form, _ in self.wordnet.inflections(base)}

    @cached_property
    def bases(self) -> frozenset[str]:
        """The words that are judged for themselves, and not as a form of another."""
        return self.words - {
            form
            for base in self.words
            for form in self.forms([base])
            if self.zipf(form) <= self.zipf(base) + NOT_A_FORM
        }

    def passes(self, word: str, thresholds: dict[int, float]) -> bool:
        level = self.scowl.level.get(word, 100)
        return any(level <= top and self.zipf(word) >= least for top, least in thresholds.items())

    def inflected(self, bases: set[str], rule: Inflecting) -> set[str]:
        found = set(bases)
        for base in bases & self.words:
            uses = {part: self.wordnet.uses[base, part] for part in self.wordnet.parts[base]}
            for form, part in self.wordnet.inflections(base):
                least = rule.least_comparison if part == "adj" else rule.least
                if part == "noun" and form.endswith(("a", "ae", "i")):
                    least = LATIN_PLURAL
                expected = rule.least_share * sum(uses.values())
                if uses[part] + 1 < expected:  # the count is of a small sample, so one is allowed
                    continue
                if part == "verb" and uses[part] < expected:
                    least = SELDOM_A_VERB
                frequent = self.zipf(form) >= max(least, self.zipf(base) - rule.widest_gap)
                if frequent and form in self.scowl.level:
                    found.add(form)
        return found & self.words


def familiar_words(evidence: Evidence, offensive: set[str]) -> tuple[set[str], set[str]]:
    """The easy words, and the further words that are common."""
    banned = offensive | corrections("rare.txt")
    unfit = corrections("unfit.txt")
    hard = banned | unfit | evidence.forms(unfit) | corrections("not_easy.txt")

    def is_easy(word: str) -> bool:
        if len(word) > SHORT:
            return evidence.passes(word, EASY_BASE)
        is_name = word in evidence.scowl.names
        return evidence.passes(word, EASY_SHORT_NAME if is_name else EASY_SHORT_BASE)

    easy = set(filter(is_easy, evidence.bases)) | corrections("easy.txt")
    easy = evidence.inflected(easy - hard, EASY_FORMS) - hard

    common = {word for word in evidence.bases if evidence.passes(word, COMMON_BASE)}
    # An inflection with a meaning of its own, such as "stunning", need not wait for its base.
    common |= {
        word
        for word in evidence.words - evidence.forms(banned)
        if evidence.wordnet.parts[word] and evidence.passes(word, COMMON_BASE)
    } - evidence.forms(word for word in evidence.words if "adj" in evidence.wordnet.parts[word])
    common |= easy | corrections("common.txt")
    common = evidence.inflected(common - banned, COMMON_FORMS) - banned
    return easy, common - easy
