"""Which file a dictionary's name means."""

import os
from pathlib import Path

from boggle.errors import InputError
from boggle.files.paths import SHIPPED_FOLDER, StrPath
from boggle.files.source import digest_of, name_of
from boggle.rules.games import DEFAULT_DICTIONARY, DICTIONARY_FILES, LANGUAGES, Game

SHIPPED_NAME = DEFAULT_DICTIONARY
SHIPPED_LIST = SHIPPED_FOLDER / SHIPPED_NAME
# Of its words, which never change. Opening the list may mean compiling it.
SHIPPED_DIGEST = "37edcc1d0ae721dc10919159618edbd8ff5cae6f0149065bb8b6310a579f6932"
NAMED_LISTS = {name: SHIPPED_FOLDER / file for name, file in DICTIONARY_FILES.items()}
ARTIFACTS = Path("artifacts")
DEFAULT_ARTIFACT = ARTIFACTS / f"{SHIPPED_NAME}.bgl"


def find_list(name: StrPath) -> StrPath:
    found = name if os.path.isfile(name) else NAMED_LISTS.get(os.fspath(name), name)
    if str(found).isalpha() and not os.path.exists(found):
        raise InputError(
            f"{name_of(name)}: no such file; check the name, or give one of "
            f"{', '.join(NAMED_LISTS)}"
        )
    return found


def is_shipped(source: StrPath) -> bool:
    return digest_of(source) == digest_of(SHIPPED_LIST)


def language_of(source: StrPath) -> str | None:
    """Of what `find_list` gives for a list of the extra `languages`."""
    return next((name for name in LANGUAGES if NAMED_LISTS[name] == source), None)


def named_dictionary(name: StrPath | None) -> StrPath | None:
    return os.environ.get("BOGGLE_DICT") or None if name is None else name


def list_of(game: Game) -> StrPath:
    """Nobody asked for a file in the current folder, so none takes the place of a name here."""
    found = NAMED_LISTS.get(game.dictionary, game.dictionary)
    if not os.path.exists(found):
        raise InputError(
            f"{name_of(found)}: no such file, and it is the dictionary of the game {game.name}; "
            f"there, name a file or one of {', '.join(NAMED_LISTS)}"
        )
    return found


def find_dictionary(name: StrPath | None, game: Game) -> StrPath:
    if (name := named_dictionary(name)) is not None:
        return find_list(name)
    is_built = game.dictionary == SHIPPED_NAME and os.path.exists(DEFAULT_ARTIFACT)
    return DEFAULT_ARTIFACT if is_built else list_of(game)
