"""Which words are easy, common or offensive: as an artifact says, else by the shipped labels."""

import zlib
from collections.abc import Callable, Iterable
from functools import cache, cached_property
from typing import Literal

from boggle.files.paths import SHIPPED_FOLDER

Label = Literal["easy", "common", "offensive"]  # `common` need not repeat the easy words


def pack_label(words: Iterable[str]) -> bytes:
    """An artifact's section."""
    return zlib.compress("".join(f"{word}\n" for word in sorted(words)).encode())


@cache
def shipped_text(label: Label) -> bytes:
    folder = SHIPPED_FOLDER / "labels"
    if label == "offensive":  # packed, to keep it out of plain sight
        return zlib.decompress((folder / "offensive.dat").read_bytes())
    return (folder / f"{label}.txt").read_bytes()


class Labels:
    """They are read when first asked for. `own` gives the artifact's text for a label, if any."""

    def __init__(self, own: Callable[[Label], bytes | None]) -> None:
        self._own = own

    def is_own(self, label: Label) -> bool:
        return self._own(label) is not None

    def text(self, label: Label) -> bytes:
        """A word a line, sorted."""
        own = self._own(label)
        if own is not None:
            return own
        if label == "common" and self.is_own("easy"):  # the shipped easy words are still common
            both = shipped_text("easy") + shipped_text("common")
            return b"".join(sorted(both.splitlines(keepends=True)))
        return shipped_text(label)

    def _words(self, label: Label) -> frozenset[str]:
        return frozenset(self.text(label).decode(errors="replace").split())

    @cached_property
    def offensive(self) -> frozenset[str]:
        return self._words("offensive")

    @cached_property
    def easy(self) -> frozenset[str]:
        return self._words("easy") - self.offensive

    @cached_property
    def common(self) -> frozenset[str]:
        """With the easy ones."""
        return self.easy | (self._words("common") - self.offensive)
