"""Turns a list's entries into words, and accounts for every entry that it drops."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import filterfalse, islice
from operator import itemgetter
from string import ascii_lowercase

from boggle.errors import DictionaryError, quoted, warn
from boggle.files.paths import StrPath
from boggle.files.source import check_readable, name_of
from boggle.formats.words.entries import entries_of
from boggle.formats.words.list_file import Entry, ListFile
from boggle.formats.words.plain import plain_entries
from boggle.limits import MAX_WORD_LETTERS, MAX_WORDS, MIN_WORD_LETTERS, SHORTEST_WORD
from boggle.rules.games import Accents, Capitals
from boggle.rules.scripts import is_turkish, script_fault
from boggle.rules.spelling import Spell, Spelling, respellings

_MARKED = re.compile(r"[^\W\d_][*+$^!?%~:=/<>@]")  # unlike apostrophes, no part of any spelling
# As in x-ray, don't, girls' and St. Louis.
_SILENT_SIGN = re.compile(r"(?<=[^\W\d_])(?:['\u2019]|-(?=[^\W\d_])|\.(?!\S))")
_TOO_MANY = "the list is past the limit of 5 million words; use fewer"
_BATCH = 256  # entries counted at a time
_ENTRIES_A_WORD = 4  # more different entries than this many times the limit are not held


@dataclass
class WordList:
    words: dict[str, None] = field(default_factory=dict)  # in the list's order, which sorts quickly
    short: set[str] = field(default_factory=set)  # of two letters: set aside, as too short
    dropped: Counter[str] = field(default_factory=Counter)  # entries, by reason
    notes: list[tuple[str, str]] = field(default_factory=list)  # a list's name, what was assumed
    script_fault: str | None = None
    turkish: bool = False
    spell: Spell = ()
    first_not_letters: str = ""


def _counted(entries: Iterable[Entry], file: ListFile) -> tuple[dict[str, int], dict[str, int]]:
    """How often each entry comes, and the line of each that may prove too long."""
    counts: Counter[str] = Counter()
    lines: dict[str, int] = {}
    entries = iter(entries)
    while batch := list(islice(entries, _BATCH)):
        texts = list(map(itemgetter(1), batch))
        counts.update(texts)
        if max(map(len, texts)) > MAX_WORD_LETTERS // 2:  # folding makes two letters of some
            for number, entry in batch:
                if len(entry) > MAX_WORD_LETTERS // 2:
                    lines.setdefault(entry, number)
        if len(counts) > MAX_WORDS * _ENTRIES_A_WORD:
            raise file.fault(0, _TOO_MANY)
    return counts, lines


def _capitals_mark_names(entries: Iterable[str], notes: list[str]) -> bool:
    """They do not in a list that is written in capitals, even if a few entries are not."""
    words = list(filter(str.isalpha, entries))
    capitalised = [word for word in filterfalse(str.islower, words) if word != word.lower()]
    lower, upper = len(words) - len(capitalised), sum(map(str.isupper, capitalised))
    if not lower or not (upper > 2 * lower or len(capitalised) > 10 * lower):
        return lower > 0
    notes.append(
        f"took it for a list in capitals, and kept them beside the {lower:,} in lower case"
    )
    return False


def add_entries(
    entries: Iterable[Entry],
    file: ListFile,
    into: WordList,
    accents: Accents,
    capitals: Capitals,
    shortest: int = MIN_WORD_LETTERS,
) -> None:
    counts, lines = _counted(entries, file)
    drops_capitals = capitals == "drop" and _capitals_mark_names(counts, file.notes)
    turkish = is_turkish(counts) or (into.turkish and file.is_chosen)
    spelling, words = Spelling(accents == "fold", turkish, spell=into.spell), into.words
    kept = "".join([ascii_lowercase, *respellings(into.spell).values()])
    keeps_ascii = not turkish and not any(sign.isascii() for sign, _ in into.spell)
    marked: list[str] = []
    taken = len(words)  # with repeats
    for entry, count in counts.items():
        if keeps_ascii and entry.isascii():
            word = entry if entry.islower() else entry.lower()  # a copy would double the memory
        else:
            word = spelling.played(spelling.lower(entry))
        if not word.isalpha():
            into.dropped["not_letters"] += count
            into.first_not_letters = into.first_not_letters or entry
            if _MARKED.search(entry):
                marked.append(entry)
        elif drops_capitals and entry != word and entry != entry.lower():
            into.dropped["capitals"] += count
        elif accents == "drop" and not word.isascii() and word.strip(kept):
            into.dropped["accents"] += count
        elif len(word) < shortest:
            into.dropped["too_short"] += count
            if len(word) == SHORTEST_WORD:
                into.short.add(word)
        elif len(word) > MAX_WORD_LETTERS:
            problem = f"{quoted(word)} has {len(word):,} letters; the limit is {MAX_WORD_LETTERS}"
            raise file.fault(lines.get(entry, 0), f"{problem}, so take it out")
        else:
            words[word] = None
            taken += count
    into.dropped["repeats"] += taken - len(words)
    if marked and not file.is_chosen:
        file.notes.append(
            f"dropped the entries with a mark, as {quoted(marked[0])} ({len(marked):,} of them)"
        )
    if len(words) > MAX_WORDS:
        raise file.fault(0, _TOO_MANY)
    into.turkish |= turkish
    into.script_fault = into.script_fault or script_fault(
        counts, accents == "drop" and kept.isascii()
    )
    if said := file.said():
        into.notes.append((file.name, said))


def read_list(
    source: StrPath,
    into: WordList,
    accents: Accents = "drop",
    capitals: Capitals = "drop",
    column: str | None = None,
    encoding: str | None = None,
) -> None:
    file = ListFile(name_of(source), column, encoding)
    add_entries(entries_of(source, file), file, into, accents, capitals)


def given_entries(given: Iterable[str], name: str) -> Iterator[Entry]:
    """Strings that a program holds, numbered from 1."""
    for number, word in enumerate(given, 1):
        if not isinstance(word, str):
            raise DictionaryError(f"{name}:{number}: a word is a string, not {type(word).__name__}")
        if entry := word.strip():
            yield number, entry


def read_every_word(
    source: StrPath | Iterable[str],
    accents: Accents,
    *,
    encoding: str | None = None,
    turkish: bool = False,
    spell: Spell = (),
    joins_phrases: bool = True,
) -> set[str]:
    """Words to avoid, exclude or label, from a file or as they are.

    Capitals and length do not matter here.

    A phrase is one entry: its letters in a row, as a board would show it, or else of no effect.
    `turkish` says that they are meant for a Turkish dictionary.
    """
    entries, file = _every_entry(source, "the words to avoid", encoding, joins_phrases)
    return _every_word(entries, file, accents, turkish, spell)


def read_as_written(
    source: StrPath | Iterable[str], name: str, spelling: Spelling, encoding: str | None = None
) -> dict[str, str]:
    """The words of `read_every_word` in the list's order: as a board spells each, and as the list
    first does. A board leaves out spaces, hyphens, apostrophes and a word's last dot.
    `name` is for messages about a list that is in no file."""
    written: dict[str, str] = {}
    for word, text in read_in_order(source, name, spelling, encoding):
        written.setdefault(word, text)
    return written


def read_in_order(
    source: StrPath | Iterable[str], name: str, spelling: Spelling, encoding: str | None = None
) -> list[tuple[str, str]]:
    """The same, with the repeats."""
    entries, file = _every_entry(source, name, encoding, joins_phrases=True)
    given = list(entries)
    listed = [(number, _SILENT_SIGN.sub("", text)) for number, text in given]
    is_turkish_list = spelling.turkish or is_turkish({text.replace(" ", "") for _, text in listed})
    words = _every_word(listed, file, "keep", spelling.turkish, spelling.spell)
    as_listed = Spelling(turkish=is_turkish_list, spell=spelling.spell)
    written: list[tuple[str, str]] = []
    for (_, joined), (_, text) in zip(listed, given, strict=True):
        if (word := as_listed.fold(joined.replace(" ", ""))) in words:
            written.append((spelling.fold(word), text))
    return written


def _every_entry(
    source: StrPath | Iterable[str], name: str, encoding: str | None, joins_phrases: bool
) -> tuple[Iterable[Entry], ListFile]:
    file = ListFile(name, encoding=encoding, is_chosen=True, joins_phrases=joins_phrases)
    if not isinstance(source, str | os.PathLike):
        given = given_entries(source, name)
        lines = [(number, line) for number, text in given for line in text.splitlines()]
        return plain_entries(lines, lines, file, are_strings=True) if lines else [], file
    check_readable(source)
    file.name = name_of(source)
    return entries_of(source, file), file


def _every_word(
    entries: Iterable[Entry], file: ListFile, accents: Accents, turkish: bool, spell: Spell
) -> set[str]:
    if file.joins_phrases:
        entries = ((number, entry.replace(" ", "")) for number, entry in entries)
    unwanted = WordList(turkish=turkish, spell=spell)
    add_entries(entries, file, unwanted, "fold" if accents == "fold" else "keep", "fold", 1)
    if odd := unwanted.dropped["not_letters"]:
        named = quoted(unwanted.first_not_letters) + f" and {odd - 1:,} more" * (odd > 1)
        if not unwanted.words:
            raise file.fault(0, f"there are signs other than letters in {named}; take them out")
        file.notes.append(f"left out {named}, for signs other than letters")
    if said := file.said():
        warn(f"{file.name}: {said}")
    return set(unwanted.words)
