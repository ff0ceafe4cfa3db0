"""What each word of a dictionary is in a game: one to find, a bonus word, or hidden."""

from enum import IntEnum
from typing import TYPE_CHECKING

from boggle.dictionary.artifact import Dictionary
from boggle.errors import DictionaryError, warn
from boggle.rules.games import Game

if TYPE_CHECKING:
    from boggle.dictionary.labels import Label

_LEAST_SHARE = 0.3  # of what could be labelled; a list with less is in another language
_SMALL_LIST = 200
_LABELS: "dict[str, list[Label]]" = {"all": [], "easy": ["easy"], "common": ["easy", "common"]}


class Standing(IntEnum):
    """boggle/native/solve/depth_first.h has the same numbers."""

    COUNTED = 0
    BONUS = 1
    HIDDEN = 2


def standings(dictionary: Dictionary, game: Game) -> bytes:
    """A byte for each word number; or none at all, if every word counts."""
    if game.vocabulary == "all" and not game.censored:
        return b""
    lexicon, labels = dictionary.lexicon, dictionary.labels
    rest = Standing.COUNTED if game.vocabulary == "all" else Standing.BONUS
    column = bytearray([rest]) * lexicon.room
    for label in _LABELS[game.vocabulary]:
        lexicon.mark(column, labels.text(label), Standing.COUNTED)
    offensive = Standing.HIDDEN if game.censored else Standing.BONUS
    lexicon.mark(column, labels.text("offensive"), offensive)
    return bytes(column)


def is_english(dictionary: Dictionary) -> bool:
    """Do the shipped labels and meanings fit it?"""
    from boggle.dictionary.labels import shipped_text

    column, labelled = bytearray(dictionary.lexicon.room), 0
    for text in map(shipped_text, _LABELS["common"]):
        dictionary.lexicon.mark(column, text, 1)
        labelled += text.count(b"\n")
    return column.count(1) >= _LEAST_SHARE * min(labelled, dictionary.words)


def has_labels(dictionary: Dictionary) -> bool:
    """Under another language, the shipped labels would favour words that look English."""
    labels = dictionary.labels
    return labels.is_own("easy") or labels.is_own("common") or is_english(dictionary)


def check_vocabulary(dictionary: Dictionary, game: Game) -> None:
    """The shipped labels are English, so under another language they leave little to find."""
    if game.vocabulary == "all":
        return
    counted = standings(dictionary, game).count(Standing.COUNTED)
    labelled = sum(dictionary.labels.text(label).count(b"\n") for label in _LABELS[game.vocabulary])
    advice = f"label its words with boggle build-dict --{game.vocabulary} FILE"
    if not counted:
        raise DictionaryError(f"{dictionary.name}: no word is labelled {game.vocabulary}; {advice}")
    is_few = counted < _LEAST_SHARE * min(labelled, dictionary.words)
    if is_few and dictionary.words > _SMALL_LIST and not dictionary.labels.is_own(game.vocabulary):
        warn(
            f"{dictionary.name}: the built-in labels are English, and call only {counted:,} of its "
            f"words {game.vocabulary}; {advice}"
        )
