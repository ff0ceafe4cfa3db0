"""Which words are easy, common or offensive: as an artifact says, and as shipped."""

import zlib
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property
from typing import Any, Literal

from boggle.columns.lexicon import Lexicon
from boggle.dictionary.locate import SHIPPED_DIGEST, SHIPPED_LIST
from boggle.files.paths import SHIPPED_FOLDER
from boggle.rules.games import LANGUAGES
from boggle.rules.spelling import Spelling

Label = Literal["easy", "common", "offensive"]  # `common` need not repeat the easy words

ENGLISH = "english"

_SAMPLE = 10_000
# The files start at three letters. These are model-labelled.
_SHORT = {
    "easy": "ah am an as at ax be by do go ha he hi if in is it me my no of oh on or ow ox so to "
    "up us we",
    "common": "ad aw eh ex id lo ma pa pi uh um ye yo",
    "offensive": "",
}


def as_lines(words: Iterable[str]) -> bytes:
    return "\n".join([*words, ""]).encode()


def pack_label(words: Iterable[str]) -> bytes:
    """An artifact's section."""
    return zlib.compress(as_lines(sorted(words)))


@cache
def shipped_text(label: Label, language: str = ENGLISH) -> bytes:
    file = SHIPPED_FOLDER / "labels" / (label if language == ENGLISH else f"{language}-{label}")
    if label == "offensive":  # packed, to keep it out of plain sight
        return zlib.decompress(file.with_suffix(".dat").read_bytes())
    return (
        file.with_suffix(".txt").read_bytes() if label == "common" or language == ENGLISH else b""
    )


@cache
def _spelled_text(label: Label, language: str, spelling: Spelling) -> bytes:
    text = shipped_text(label, language)
    if not spelling.spell and text.isascii():
        return text
    return as_lines(sorted(set(map(spelling.fold, text.decode().split()))))


def _joined(*texts: bytes) -> bytes:
    return b"".join(sorted({line for text in texts for line in text.splitlines(keepends=True)}))


def _known_words(language: str, spelling: Spelling) -> list[str]:
    if language != ENGLISH:
        text = _spelled_text("common", language, spelling)
        return (text + _spelled_text("offensive", language, spelling)).decode().split()
    entries = (SHIPPED_LIST.read_bytes() + shipped_text("offensive")).decode().split()
    words = [word for word in entries if word.islower() and word.isalpha()]
    return list(map(spelling.fold, words)) if spelling.spell else words


def _language_of(lexicon: Lexicon, spelling: Spelling) -> str | None:
    """Half of a small list's words are known in its language. A large one, however many rare
    words it adds, has half of the known words of its lengths; in another it has under a third."""
    numbers = lexicon.all_numbers()
    step = len(numbers) // _SAMPLE + 1
    sample = lexicon.spell(bytes(numbers[::step]))
    lengths = set(map(len, sample))
    for language in (ENGLISH, *LANGUAGES):
        known = {word for word in _known_words(language, spelling) if len(word) in lengths}
        shared = step * len(known.intersection(sample))
        if shared > 0 and 2 * shared >= min(len(numbers), len(known)):
            return language
    return None


class Labels:
    """They are read when first asked for. `own` gives the artifact's text for a label, if any."""

    def __init__(
        self,
        own: Callable[[Label], bytes | None],
        lexicon: Lexicon,
        manifest: Mapping[str, Any],
        spelling: Spelling,
    ) -> None:
        self._own, self._lexicon, self._manifest = own, lexicon, manifest
        # Where no word has an accent, a board's plain letters read as the accented ones too.
        is_plain = manifest["alphabet"].isascii()
        self._spelling = spelling._replace(folds_accents=spelling.folds_accents or is_plain)

    @cached_property
    def language(self) -> str | None:
        """That whose shipped labels fit the dictionary."""
        if self._manifest["digest"] == SHIPPED_DIGEST:
            return ENGLISH
        return _language_of(self._lexicon, self._spelling)

    @property
    def is_english(self) -> bool:
        """Do the shipped meanings fit the dictionary?"""
        return self.language == ENGLISH

    def is_own(self, label: Label) -> bool:
        return self._own(label) is not None

    def _shipped(self, label: Label) -> bytes:
        if self.language is None:
            return b""
        text = _spelled_text(label, self.language, self._spelling)
        if self.is_english and self._manifest.get("plays_short"):
            return _joined(text, as_lines(_SHORT[label].split()))
        return text

    def text(self, label: Label) -> bytes:
        """A word a line, sorted."""
        own, given = self._own(label), self._manifest["options"]
        # With --common alone, the artifact's easy words are those that are easy in English.
        if label == "easy" and "easy" not in given and "common" in given and not self.is_english:
            return b""
        if own is not None:
            return _joined(own, self._shipped(label)) if label == "offensive" else own
        if label == "common" and self.is_own("easy"):  # the shipped easy words are still common
            return _joined(self._shipped("easy"), self._shipped("common"))
        return self._shipped(label)

    def _words(self, label: Label) -> frozenset[str]:
        return frozenset(self.text(label).decode(errors="replace").split())

    @cached_property
    def offensive(self) -> frozenset[str]:
        return self._words("offensive")

    @cached_property
    def abbreviations(self) -> frozenset[str]:
        """With the Roman numerals. Only answer keys leave them out, so no artifact has its own."""
        text = (SHIPPED_FOLDER / "labels/abbreviations.txt").read_text(encoding="utf-8")
        return frozenset(text.split() if self.is_english else ())

    @cached_property
    def easy(self) -> frozenset[str]:
        return self._words("easy") - self.offensive

    @cached_property
    def common(self) -> frozenset[str]:
        """With the easy ones."""
        return self.easy | (self._words("common") - self.offensive)
