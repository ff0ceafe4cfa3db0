"""Which words are put before a player, in what order, and what is shown with them."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property

from boggle.columns.results import Places
from boggle.commands.define import define
from boggle.dictionary.artifact import Dictionary
from boggle.dictionary.standing import has_labels
from boggle.errors import DictionaryError
from boggle.rules.board import Board, Path
from boggle.solver.solver import BoggleSolver

_LETTERS = re.compile(r"[^\W\d_]+")


def best_first(words: Iterable[str], points: Mapping[str, int]) -> list[str]:
    """By points, then by length, then alphabetically."""
    return sorted(words, key=lambda word: (-points[word], -len(word), word))


def cells_of(places: Places, board: Board) -> Path:
    return tuple(row * board.size.columns + column for row, column in places)


def best_paths(solver: BoggleSolver, board: Board) -> dict[str, Path]:
    """Of the words in the solver's vocabulary."""
    return {word: cells_of(path, board) for word, path in solver.result(str(board)).paths.items()}


class WordChoice:
    """With neither flag it hides nothing, ranks by points alone, and reads no labels."""

    def __init__(self, dictionary: Dictionary, censored: bool, familiar_first: bool) -> None:
        self._dictionary = dictionary
        self._hidden = dictionary.labels.offensive if censored else frozenset[str]()
        self._familiar_first = familiar_first

    @cached_property
    def knows_familiar(self) -> bool:
        return self._familiar_first and has_labels(self._dictionary)

    def hides(self, text: str) -> bool:
        """Is any word of this lowercase text offensive?"""
        return bool(self._hidden) and not self._hidden.isdisjoint(_LETTERS.findall(text))

    def hints(self, word: str) -> list[int]:
        """How many of its letters each hint shows: from two up to half. An innocent word may
        start badly, and then no hint stops there."""
        return [n for n in range(2, (len(word) + 1) // 2 + 1) if not self.hides(word[:n])]

    def is_rare(self, word: str) -> bool:
        return self.knows_familiar and word not in self._dictionary.labels.common

    def arranged(self, words: Iterable[str], points: Mapping[str, int]) -> list[str]:
        """Those that may be shown: the familiar ones, then the rare; the best first in each."""
        return sorted(best_first(set(words) - self._hidden, points), key=self.is_rare)

    def meaning(self, word: str) -> str | None:
        """Its first meaning that may be shown, after its base and its part of speech."""
        if not self._dictionary.labels.is_english:
            return None
        with suppress(DictionaryError):  # a round does not end for want of meanings
            found = define(word, uncensored=not self._hidden)
            base = "" if found.base == word else f" (from {found.base})"
            for meaning in found.meanings:
                part = "" if meaning.part == "note" else f", {meaning.part}"
                if not self.hides((text := f"{word}{base}{part}: {meaning.text}").lower()):
                    return text
        return None
