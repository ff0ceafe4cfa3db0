"""A hunspell .aff file: its flags, and the words that its prefixes and suffixes make of a stem."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from boggle.errors import DictionaryError, quoted
from boggle.formats.words.list_file import Line

Flags = frozenset[str]

_CONDITION_PART = re.compile(r"\[(\^?)([^\]]+)\]|(.)")
_SIGN = re.compile(r"[-'’.\d]")
_UNDECODED = re.compile("[\udc80-\udcff]")
_SYNONYMS = {"PSEUDOROOT": "NEEDAFFIX"}
_MARKS = ("NEEDAFFIX", "FORBIDDENWORD", "ONLYINCOMPOUND", "CIRCUMFIX")
_ENDING = 4  # letters by which the suffixes that may fit a stem are looked up


class Affix(NamedTuple):
    strip: str
    add: str
    condition: re.Pattern[str]
    span: int  # the letters that the condition looks at
    crosses: bool  # goes with an affix at the other end
    flags: Flags


def _condition(text: str) -> tuple[re.Pattern[str], int]:
    parts = [
        f"[{negation}{re.escape(letters)}]" if letters else "." if one == "." else re.escape(one)
        for negation, letters, one in _CONDITION_PART.findall("" if text == "." else text)
    ]
    return re.compile("".join(parts)), len(parts)


class Affixes:
    def __init__(self, lines: Iterable[Line], name: str) -> None:
        rows = [(number, line.split()) for number, line in lines if line.strip()]
        self.settings = {_SYNONYMS.get(row[0], row[0]): [*row, ""][1] for _, row in reversed(rows)}
        self._ignored = dict.fromkeys(map(ord, self.settings.get("IGNORE", "")))
        self._output = {row[1]: row[2] for _, row in rows if row[0] == "OCONV" and len(row) > 2}
        longest_first = sorted(self._output, key=len, reverse=True)
        self._converted = re.compile("|".join(map(re.escape, longest_first)))
        aliases = [row[1] for _, row in rows if row[0] == "AF" and len(row) > 1][1:]
        self._aliases = {str(at): self._split(text) for at, text in enumerate(aliases, 1)}
        self.needs_affix, self.forbidden, self.only_in_compounds, self._circumfix = (
            next(iter(self._split(self.settings.get(mark, ""))), "") for mark in _MARKS
        )
        self._prefixes: dict[str, list[Affix]] = defaultdict(list)
        self._suffixes: dict[str, list[Affix]] = defaultdict(list)
        self._by_ending: dict[tuple[str, str], list[Affix]] = {}
        self._read_rules([(at, row) for at, row in rows if row[0] in ("PFX", "SFX")], name)

    def _split(self, text: str) -> Flags:
        match self.settings.get("FLAG", "").lower():
            case "long":
                return frozenset(text[at : at + 2] for at in range(0, len(text), 2))
            case "num":
                return frozenset(flag.lstrip("0") or "0" for flag in text.split(",") if flag)
        return frozenset(text)

    def flags(self, text: str) -> Flags:
        return self._aliases.get(text, frozenset()) if self._aliases else self._split(text)

    def letters(self, text: str) -> str:
        return text.translate(self._ignored) if self._ignored else text

    def written(self, word: str) -> str:
        """As OCONV has it shown."""
        if self._output and self._converted.search(word):
            return self._converted.sub(lambda found: self._output[found[0]], word)
        return word

    def _read_rules(self, rows: Iterable[tuple[int, list[str]]], name: str) -> None:
        crosses: dict[tuple[str, str], bool] = {}
        for number, row in rows:
            if len(row) < 4:
                raise DictionaryError(
                    f"{name}:{number}: {quoted(' '.join(row))} is cut short; "
                    "a rule is PFX or SFX, a flag, what it strips, what it adds and a condition"
                )
            kind, flag, strip, added, condition = [*row, "."][:5]
            flag = min(self._split(flag), default="")
            if strip in ("Y", "N") and added.isdecimal() and condition[0] in ".#":
                crosses[kind, flag] = strip == "Y"
                continue
            add, _, following = added.partition("/")
            strip, add = ("" if text == "0" else self.letters(text) for text in (strip, add))
            if _UNDECODED.search(strip + add + condition):
                raise DictionaryError(
                    f"{name}:{number}: this rule is not in the file's encoding; "
                    "name that on a SET line, or save both files as UTF-8"
                )
            flags = self.flags(following)
            # French has dozens of elisions such as l' for each word, and none can be played.
            if _SIGN.search(add) or self.only_in_compounds in flags:
                continue
            crossing = crosses.get((kind, flag), False)
            rule = Affix(strip, add, *_condition(condition), crossing, flags)
            (self._prefixes if kind == "PFX" else self._suffixes)[flag].append(rule)

    def _leaves_enough(self, word: str, rule: Affix) -> bool:
        return len(word) > len(rule.strip) or "FULLSTRIP" in self.settings

    def _suffixed(self, word: str, flags: Flags) -> Iterator[tuple[str, Affix]]:
        ending = word[-_ENDING:]
        for flag in flags:
            if flag not in self._suffixes:
                continue
            if (rules := self._by_ending.get((flag, ending))) is None:
                rules = self._by_ending[flag, ending] = [
                    rule for rule in self._suffixes[flag] if ending.endswith(rule.strip[-_ENDING:])
                ]
            for rule in rules:
                if (
                    word.endswith(rule.strip)
                    and rule.condition.match(word, len(word) - rule.span)
                    and self._leaves_enough(word, rule)
                ):
                    yield word[: len(word) - len(rule.strip)] + rule.add, rule

    def _with_suffixes(self, stem: str, flags: Flags) -> Iterator[tuple[str, Flags, bool, bool]]:
        """Each word with one or two: their flags, whether they cross, and whether it is whole."""
        for once, first in self._suffixed(stem, flags):
            yield once, first.flags, first.crosses, self.needs_affix not in first.flags
            for twice, second in self._suffixed(once, first.flags):
                yield twice, first.flags | second.flags, first.crosses and second.crosses, True

    def _prefixes_of(self, flags: Flags) -> list[Affix]:
        return [rule for flag in self._prefixes.keys() & flags for rule in self._prefixes[flag]]

    def _prefixed(self, word: str, rule: Affix) -> Iterator[str]:
        fits = word.startswith(rule.strip) and rule.condition.match(word)
        if fits and self._leaves_enough(word, rule):
            yield rule.add + word[len(rule.strip) :]

    def _crossed(self, word: str, flags: Flags, is_whole: bool, prefix: Affix) -> Iterator[str]:
        """`word` has suffixes, with these flags."""
        paired = (self._circumfix in flags) == (self._circumfix in prefix.flags)
        if prefix.crosses and paired and (is_whole or self.needs_affix not in prefix.flags):
            yield from self._prefixed(word, prefix)

    def words(self, stem: str, flags: Flags) -> set[str]:
        words = set() if self.needs_affix in flags else {stem}
        prefixes = self._prefixes_of(flags)
        for word, following, crosses, is_whole in self._with_suffixes(stem, flags):
            if is_whole and self._circumfix not in following:
                words.add(word)
            for prefix in prefixes + self._prefixes_of(following) if crosses else ():
                words.update(self._crossed(word, following, is_whole, prefix))
        for prefix in prefixes:
            if prefix.flags.isdisjoint((self.needs_affix, self._circumfix)):
                words.update(self._prefixed(stem, prefix))
            for word, following, crosses, is_whole in self._with_suffixes(stem, prefix.flags):
                if crosses:
                    words.update(self._crossed(word, following, is_whole, prefix))
        return words
