"""Which words are easy, common or offensive: as an artifact says, and in English as shipped."""

import zlib
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property
from typing import Any, Literal

from boggle.columns.lexicon import Lexicon
from boggle.dictionary.locate import SHIPPED_DIGEST, SHIPPED_LIST
from boggle.files.paths import SHIPPED_FOLDER

Label = Literal["easy", "common", "offensive"]  # `common` need not repeat the easy words

_SAMPLE = 10_000
# The files start at three letters. These are model-labelled.
_SHORT = {
    "easy": "ah am an as at ax be by do go ha he hi if in is it me my no of oh on or ow ox so to "
    "up us we",
    "common": "ad aw eh ex id lo ma pa pi uh um ye yo",
    "offensive": "",
}


def pack_label(words: Iterable[str]) -> bytes:
    """An artifact's section."""
    return zlib.compress("".join(f"{word}\n" for word in sorted(words)).encode())


@cache
def shipped_text(label: Label) -> bytes:
    folder = SHIPPED_FOLDER / "labels"
    if label == "offensive":  # packed, to keep it out of plain sight
        return zlib.decompress((folder / "offensive.dat").read_bytes())
    return (folder / f"{label}.txt").read_bytes()


def _joined(*texts: bytes) -> bytes:
    return b"".join(sorted({line for text in texts for line in text.splitlines(keepends=True)}))


def _is_mostly_english(lexicon: Lexicon) -> bool:
    """Half of a small list's words are in the shipped list. A large one, however many rare words
    it adds, has half of the shipped words of its lengths; a French one has under a third."""
    numbers = lexicon.all_numbers()
    step = len(numbers) // _SAMPLE + 1
    sample = lexicon.spell(bytes(numbers[::step]))
    lengths = set(map(len, sample))
    entries = (SHIPPED_LIST.read_bytes() + shipped_text("offensive")).decode().split()
    english = {word for word in entries if len(word) in lengths and word.islower()}
    english = set(filter(str.isalpha, english))
    shared = step * len(english.intersection(sample))
    return shared > 0 and 2 * shared >= min(len(numbers), len(english))


class Labels:
    """They are read when first asked for. `own` gives the artifact's text for a label, if any."""

    def __init__(
        self, own: Callable[[Label], bytes | None], lexicon: Lexicon, manifest: Mapping[str, Any]
    ) -> None:
        self._own, self._lexicon, self._manifest = own, lexicon, manifest

    @cached_property
    def is_english(self) -> bool:
        """Do the shipped labels and meanings fit the dictionary?"""
        return self._manifest["digest"] == SHIPPED_DIGEST or _is_mostly_english(self._lexicon)

    def is_own(self, label: Label) -> bool:
        return self._own(label) is not None

    def _shipped(self, label: Label) -> bytes:
        if not self._manifest.get("plays_short"):
            return shipped_text(label)
        short = "".join(f"{word}\n" for word in _SHORT[label].split())
        return _joined(shipped_text(label), short.encode())

    def text(self, label: Label) -> bytes:
        """A word a line, sorted."""
        own, given = self._own(label), self._manifest["options"]
        if not self.is_english:
            # With --common alone, the artifact's easy words are those that are easy in English.
            is_borrowed = label == "easy" and "easy" not in given and "common" in given
            return b"" if own is None or is_borrowed else own
        if own is not None:
            return _joined(own, shipped_text(label)) if label == "offensive" else own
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
