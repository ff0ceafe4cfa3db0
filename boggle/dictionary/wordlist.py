"""Reads word lists, and accounts for every entry that it drops."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from boggle.errors import DictionaryError, counted, quoted, warn
from boggle.files.lines import content_lines
from boggle.files.paths import StrPath
from boggle.files.source import name_of
from boggle.files.text import check_text
from boggle.limits import MAX_WORD_LETTERS, MAX_WORDS, MIN_WORD_LETTERS
from boggle.rules.spelling import without_accents
from boggle.rules.tiles import fold_case

Accents = Literal["drop", "fold", "keep"]
Capitals = Literal["drop", "fold"]

_NOTE = re.compile("[\t,;]")


@dataclass
class WordList:
    words: set[str] = field(default_factory=set)
    dropped: Counter[str] = field(default_factory=Counter)  # entries, by reason
    notes: int = 0  # lines whose end, after a tab, comma or semicolon, was ignored

    def about_notes(self) -> str:
        lines = counted(self.notes, "line")
        return f"ignored what follows a tab, comma or semicolon on {lines}, as a count or a note"

    def add(self, word: str, place: str) -> None:
        if len(word) > MAX_WORD_LETTERS:
            raise DictionaryError(
                f"{place}: {quoted(word)} has {len(word):,} letters; "
                f"the limit is {MAX_WORD_LETTERS}, so take it out"
            )
        if word in self.words:
            self.dropped["repeats"] += 1
        self.words.add(word)
        if len(self.words) > MAX_WORDS:
            raise DictionaryError(
                f"{place}: the list is past the limit of 5 million words; use fewer"
            )


def _entries(source: StrPath, into: WordList) -> Iterator[tuple[int, str]]:
    for number, line in content_lines(source):
        if line.isalpha():
            yield number, line
            continue
        entries, *note = _NOTE.split(line, maxsplit=1)
        into.notes += bool(note and note[0].strip("\t,; "))
        is_one_cell = entries.startswith('"') and entries.count('"') == 2
        for entry in [entries.strip()] if is_one_cell else entries.split():
            yield number, entry.strip('"')


def _spelling(entry: str, accents: Accents, shortest: int) -> tuple[str, str | None]:
    """The entry as a word, and the reason to drop it if there is one, capitals aside."""
    word = fold_case(entry)
    if not word.isascii() and accents == "fold":
        word = without_accents(word)
    if not word.isalpha():
        return word, "not_letters"
    if not word.isascii() and accents == "drop":
        return word, "accents"
    return word, "too_short" if len(word) < shortest else None


def read_list(
    source: StrPath,
    into: WordList,
    accents: Accents = "drop",
    capitals: Capitals = "drop",
    shortest: int = MIN_WORD_LETTERS,
) -> None:
    add_entries(_entries(source, into), name_of(source), into, accents, capitals, shortest)


def add_entries(
    entries: Iterable[tuple[int, str]],
    name: str,
    into: WordList,
    accents: Accents,
    capitals: Capitals,
    shortest: int = MIN_WORD_LETTERS,
) -> None:
    """Each entry comes with its line."""
    # Entries with capitals are words only if the list turns out to have no others.
    if_all_capitals: WordList | None = WordList()
    capitalised = 0
    for number, entry in entries:
        word, reason = _spelling(entry, accents, shortest)
        target = into
        if reason != "not_letters" and capitals == "drop":
            if entry == entry.lower():
                if_all_capitals = None
            else:
                capitalised += 1
                if if_all_capitals is None:
                    continue
                target = if_all_capitals
        if reason:
            target.dropped[reason] += 1
        else:
            target.add(word, f"{name}:{number}")
    if if_all_capitals is None:
        into.dropped["capitals"] += capitalised
        return
    into.dropped += if_all_capitals.dropped
    for word in if_all_capitals.words:
        into.add(word, name)


def read_every_word(source: StrPath | Iterable[str], accents: Accents) -> set[str]:
    """Unwanted words, from a file or as they are. Capitals and length do not matter here."""
    unwanted, accents = WordList(), "fold" if accents == "fold" else "keep"
    if isinstance(source, str | os.PathLike):
        check_text(source)
        name = name_of(source)
        read_list(source, unwanted, accents, "fold", shortest=1)
    else:
        name = "the words to avoid"
        for entry in (entry for text in source for entry in text.split()):
            word, reason = _spelling(entry, accents, shortest=1)
            if reason:
                unwanted.dropped[reason] += 1
            else:
                unwanted.add(word, name)
    if odd := unwanted.dropped["not_letters"]:
        message = f"{name}: entries with signs other than letters have no effect ({odd:,} of them)"
        if not unwanted.words:
            raise DictionaryError(f"{message}, and there are no others; write a word a line")
        warn(message)
    if unwanted.notes:
        warn(f"{name}: {unwanted.about_notes()}")
    return unwanted.words
