"""What WordNet says of a word: its parts of speech, its inflections and how it is used."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}  # with their digits in a sense key
# The usage domains "obscenity" and "ethnic slur", as a synset points to them.
OFFENSIVE_USAGE = re.compile(r";u (07124340|06718862) n")


def with_s(word: str) -> set[str]:
    if re.search("[^aeiou]y$", word):
        return {word[:-1] + "ies"}
    if re.search("(s|x|z|ch|sh)$", word):
        return {word + "es"}
    return {word + "s", word + "es"} if re.search("[^aeiou]o$", word) else {word + "s"}


def with_ending(word: str, ending: str) -> str:
    """Adds -ed, -ing, -er or -est. A final consonant is doubled in a word of one syllable."""
    if re.fullmatch("(s?qu|[^aeiou]*)[aeiou][^aeiouwxy]", word):
        return word + word[-1] + ending
    if ending == "ing":
        return re.sub("(?<![eoy])e$", "", re.sub("ie$", "y", word)) + ending
    return re.sub("(?<=[^aeiou])y$", "i", word.removesuffix("e")) + ending


class WordNet:
    def __init__(self, files: dict[str, bytes]) -> None:
        self.parts: defaultdict[str, set[str]] = defaultdict(set)
        self.irregular: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
        self.uses: Counter[tuple[str, str]] = Counter()  # in WordNet's sense-tagged texts
        marked: set[str] = set()
        innocent: set[str] = set()
        for part, digits in PARTS.items():
            for line in files[f"data.{part}"].decode().splitlines():
                if not line.startswith(" "):
                    fields = line.split()
                    lemmas = {w.partition("(")[0] for w in fields[4:][: 2 * int(fields[3], 16) : 2]}
                    (marked if OFFENSIVE_USAGE.search(line) else innocent).update(lemmas)
                    for lemma in lemmas:
                        self.parts[lemma].add(part)
            for line in files[f"{part}.exc"].decode().splitlines():
                form, *bases = line.split()
                for base in bases:
                    self.irregular[base, part].add(form)
            for line in files["cntlist.rev"].decode().splitlines():
                key, _, count = line.split()
                lemma, _, sense = key.partition("%")
                if sense[0] in digits:
                    self.uses[lemma, part] += int(count)
        self.only_offensive = {word.lower() for word in marked - innocent}

    def inflections(self, base: str) -> Iterator[tuple[str, str]]:
        """Each form that the word might take, with its part of speech. Some will not be words."""
        for part in sorted(self.parts.get(base, ())):
            irregular = self.irregular.get((base, part), set()) - {base}
            forms = set(irregular)
            if part in ("noun", "verb"):
                forms |= with_s(base)
            if part == "noun" and base.endswith("man"):
                forms.add(base[:-3] + "men")
            if part == "verb":
                forms.add(with_ending(base, "ing"))
                if all(form.endswith(("ing", "s", "ed", "t", "n")) for form in irregular):
                    forms.add(with_ending(base, "ed"))
            if part == "adj":
                forms |= {with_ending(base, "er"), with_ending(base, "est")}
            yield from ((form, part) for form in sorted(forms))
