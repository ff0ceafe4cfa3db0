"""Which words are put before a player, in what order, and what is said of them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property

from boggle.dictionary.artifact import Dictionary
from boggle.dictionary.meanings import define
from boggle.dictionary.standing import is_english
from boggle.errors import DictionaryError
from boggle.rules.games import Game

_LETTERS = re.compile(r"[^\W\d_]+")


class WordChoice:
    """With neither flag it hides nothing, ranks by points alone, and reads no labels."""

    def __init__(
        self, dictionary: Dictionary, game: Game, censored: bool, familiar_first: bool
    ) -> None:
        self._dictionary, self._game = dictionary, game
        self._hidden = dictionary.labels.offensive if censored else frozenset[str]()
        self._familiar_first = familiar_first

    @cached_property
    def _is_english(self) -> bool:
        return is_english(self._dictionary)

    @cached_property
    def knows_familiar(self) -> bool:
        """Under another language, the shipped labels would favour words that look English."""
        if not self._familiar_first:
            return False
        labels = self._dictionary.labels
        return labels.is_own("easy") or labels.is_own("common") or self._is_english

    def hides(self, text: str) -> bool:
        """Is any word of this lowercase text offensive?"""
        return bool(self._hidden) and not self._hidden.isdisjoint(_LETTERS.findall(text))

    def is_rare(self, word: str) -> bool:
        return self.knows_familiar and word not in self._dictionary.labels.common

    def arranged(self, words: Iterable[str]) -> list[str]:
        """Those that may be shown: the familiar ones, then the rare; the best first in each."""
        return sorted(self._game.best_first(set(words) - self._hidden), key=self.is_rare)

    def meaning(self, word: str) -> str | None:
        """Its first meaning that may be shown, after its base and its part of speech."""
        if not self._is_english:
            return None
        with suppress(DictionaryError):  # a round does not end for want of meanings
            found = define(word, uncensored=not self._hidden)
            base = "" if found.base == word else f" (from {found.base})"
            for meaning in found.meanings:
                part = "" if meaning.part == "note" else f", {meaning.part}"
                if not self.hides((text := f"{word}{base}{part}: {meaning.text}").lower()):
                    return text
        return None
