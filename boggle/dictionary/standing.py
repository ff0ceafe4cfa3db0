"""What each word of a dictionary is in a game: one to find, a bonus word, or hidden."""

from enum import IntEnum
from typing import TYPE_CHECKING

from boggle.dictionary.artifact import Dictionary
from boggle.errors import DictionaryError
from boggle.rules.games import Game

if TYPE_CHECKING:
    from boggle.dictionary.labels import Label

_LABELS: "dict[str, list[Label]]" = {"all": [], "easy": ["easy"], "common": ["easy", "common"]}


class Standing(IntEnum):
    """boggle/native/lib/boggle.h has the same numbers."""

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


def has_labels(dictionary: Dictionary) -> bool:
    labels = dictionary.labels
    return labels.is_own("easy") or labels.is_own("common") or labels.language is not None


def _unlabelled(dictionary: Dictionary, label: str) -> DictionaryError:
    languages = "English" if label == "easy" else "English, French and German"
    has_shipped = dictionary.labels.is_english or (dictionary.labels.language and label != "easy")
    why = "" if has_shipped else f", as boggle has such labels only for {languages}"
    return DictionaryError(
        f"{dictionary.name}: no word is labelled {label}{why}; "
        f"label its words with boggle build-dict --{label} FILE"
    )


def check_vocabulary(dictionary: Dictionary, game: Game) -> None:
    if game.vocabulary != "all" and Standing.COUNTED not in standings(dictionary, game):
        raise _unlabelled(dictionary, game.vocabulary)


def words_to_clean(dictionary: Dictionary) -> frozenset[str]:
    """What --clean keeps off the boards. With no such word, it could not keep its promise."""
    if not dictionary.labels.offensive:
        raise DictionaryError(f"--clean: {_unlabelled(dictionary, 'offensive')}")
    return dictionary.labels.offensive
