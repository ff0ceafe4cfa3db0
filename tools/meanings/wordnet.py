"""Reads WordNet's database files: the senses of single words, and the irregular forms."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FILE_OF_PART = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_PART_OF_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_ADJECTIVE_POSITION = re.compile(r"\((a|p|ip)\)$")


@dataclass(frozen=True)
class Pointer:
    symbol: str
    target: str  # a synset's key
    source: int  # the synonym that it is about, from 1; 0 for all of them


@dataclass(frozen=True)
class Synset:
    """A meaning, and the words that share it."""

    key: str  # the part's letter and the offset in its file
    category: int  # WordNet's lexicographer file, such as 5 for animals
    synonyms: tuple[str, ...]
    lexical_ids: tuple[int, ...]
    pointers: tuple[Pointer, ...]
    gloss: str  # without the examples

    @property
    def part(self) -> str:
        return self.key[0]

    def targets(self, symbol: str, word: str) -> list[str]:
        return [
            each.target
            for each in self.pointers
            if each.symbol == symbol and (not each.source or self.synonyms[each.source - 1] == word)
        ]


@dataclass(frozen=True)
class Sense:
    synset: Synset
    count: int  # how often it was tagged in WordNet's corpus


@dataclass(frozen=True)
class WordNet:
    synsets: dict[str, Synset]
    senses: dict[tuple[str, str], list[Sense]]  # by word and part, in WordNet's order
    irregular: dict[tuple[str, str], list[str]]  # the bases of a form, by form and part

    def usages(self, word: str, synset: Synset) -> set[str]:
        """How this sense is marked, such as slang or trade_name."""
        return {name for key in synset.targets(";u", word) for name in self.synsets[key].synonyms}


def _lines(path: Path) -> Iterator[str]:
    return (line for line in path.read_text().splitlines() if not line.startswith(" "))


def _synset(part: str, line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    cells = head.split()
    end = 4 + 2 * int(cells[3], 16)
    pointers = (
        Pointer(cells[i], cells[i + 2].replace("s", "a") + cells[i + 1], int(cells[i + 3][:2], 16))
        for i in range(end + 1, end + 1 + 4 * int(cells[end]), 4)
    )
    return Synset(
        key=part + cells[0],
        category=int(cells[1]),
        synonyms=tuple(_ADJECTIVE_POSITION.sub("", word) for word in cells[4:end:2]),
        lexical_ids=tuple(int(number, 16) for number in cells[5:end:2]),
        pointers=tuple(pointers),
        gloss=re.split(r'(?:^|[;:,.)]|e\.g\.)\s*"| {2}"', gloss.replace(') "', '); "'))[0].strip(),
    )


def _tag_counts(folder: Path) -> dict[tuple[str, str, int, int, str], int]:
    """By the parts of a sense's key, since the file's sense numbers are of an older release."""
    counts = {}
    for line in _lines(folder / "cntlist.rev"):
        key, _, count = line.split()
        word, kind, category, lexical_id, head, _ = re.split("[%:]", key)
        head = _ADJECTIVE_POSITION.sub("", head)
        counts[word, _PART_OF_KEY[kind], int(category), int(lexical_id), head] = int(count)
    return counts


def read_wordnet(folder: Path) -> WordNet:
    """Senses in which a word has capitals, which are names and abbreviations, are left out."""
    synsets, heads, irregular = {}, {}, {}
    senses = defaultdict(list)
    counts = _tag_counts(folder)
    for part, name in FILE_OF_PART.items():
        satellites = []
        for line in _lines(folder / f"data.{name}"):
            synset = _synset(part, line)
            synsets[synset.key] = synset
            if line.split(" ", 3)[2] == "s":
                satellites.append(synset)
        for synset in satellites:
            heads[synset.key] = synsets[synset.targets("&", "")[0]].synonyms[0].lower()
        for line in _lines(folder / f"index.{name}"):
            word, _, total, *rest = line.split()
            for offset in rest[-int(total) :] if word.isalpha() else ():
                synset = synsets[part + offset]
                if word in synset.synonyms:
                    lexical_id = synset.lexical_ids[synset.synonyms.index(word)]
                    key = word, part, synset.category, lexical_id, heads.get(synset.key, "")
                    senses[word, part].append(Sense(synset, counts.get(key, 0)))
        for line in _lines(folder / f"{name}.exc"):
            form, *bases = line.split()
            irregular[form, part] = bases
    return WordNet(synsets, dict(senses), irregular)
