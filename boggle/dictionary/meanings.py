"""What words mean, from the shipped file. tools/meanings/packing.py describes its format."""

import struct
import zlib
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from boggle.errors import DictionaryError
from boggle.files.paths import SHIPPED_FOLDER
from boggle.rules.spelling import without_accents

SHIPPED_MEANINGS = SHIPPED_FOLDER / "meanings.dat"
MAGIC, FORMAT = b"BGLMEANS", 1
HEADER = struct.Struct("<8sII")  # the magic, the format, and the size of the index
# When a meaning is shown.
ALWAYS, CENSORED_ONLY, UNCENSORED_ONLY = "+", "-", "!"
PARTS = {
    "n": "noun",
    "v": "verb",
    "a": "adjective",
    "r": "adverb",
    "p": "pronoun",
    "s": "preposition",
    "c": "conjunction",
    "d": "determiner",
    "i": "interjection",
    "x": "note",
}


@dataclass(frozen=True)
class Meaning:
    """One sense of a word, and its part of speech."""

    part: str
    text: str


@dataclass(frozen=True)
class Definition:
    """A word's meanings, the most familiar first. `base` is the word that the first belongs to."""

    word: str
    base: str
    meanings: tuple[Meaning, ...]


@cache
def _index(path: Path) -> tuple[list[str], list[int]]:
    """The first word of each block, and where the blocks start and end in the file."""
    with open(path, "rb") as file:
        magic, version, size = HEADER.unpack(file.read(HEADER.size))
        if (magic, version) != (MAGIC, FORMAT):
            raise ValueError("another format")
        firsts, bounds = [], [HEADER.size + size]
        for line in file.read(size).decode().splitlines():
            first, length = line.split("\t")
            firsts.append(first)
            bounds.append(bounds[-1] + int(length))
    return firsts, bounds


@lru_cache(maxsize=4)  # words are often asked for in order
def _block(path: Path, start: int, end: int) -> bytes:
    with open(path, "rb") as file:
        file.seek(start)
        return b"\n" + zlib.decompress(file.read(end - start))


def _fields(word: str) -> list[str]:
    if not (word.isascii() and word.isalpha()):
        return []
    firsts, bounds = _index(SHIPPED_MEANINGS)
    number = max(bisect_right(firsts, word) - 1, 0)
    lines = _block(SHIPPED_MEANINGS, bounds[number], bounds[number + 1])
    line = lines.partition(f"\n{word}\t".encode())[2].partition(b"\n")[0]
    return line.decode().split("\t") if line else []


def _definition(word: str, hidden: str) -> Definition:
    base, meanings = "", []
    plain = without_accents(word)  # WordNet has none
    for field in _fields(plain):
        when, part, (owner, text) = field[0], field[1], field[2:].split("|")
        if when == hidden:
            continue
        owner = owner or plain
        if text.isdigit():  # a place in the owner's line
            text = _fields(owner)[int(text)].partition("|")[2]
        base = base or owner
        named = owner != base and PARTS[part] != "note"
        meanings.append(Meaning(PARTS[part], f"{owner}: {text}" if named else text))
    return Definition(word, base or word, tuple(meanings))


def look_up(word: str, uncensored: bool) -> Definition:
    try:
        return _definition(word, CENSORED_ONLY if uncensored else UNCENSORED_ONLY)
    except (OSError, ValueError, LookupError, struct.error, zlib.error) as error:
        raise DictionaryError(
            f"{SHIPPED_MEANINGS}: the file of meanings is missing or damaged; install boggle again"
        ) from error
