"""Opens a dictionary: an artifact as it is, a plain list through the cache."""

import os
from contextlib import suppress

from boggle.dictionary.artifact import FORMAT, SUFFIX, Dictionary, is_artifact, map_file
from boggle.dictionary.locate import (
    DEFAULT_ARTIFACT,
    SHIPPED_LIST,
    SHIPPED_NAME,
    find_dictionary,
    named_dictionary,
)
from boggle.errors import DictionaryError, InputError, OptionError, OutputError, printable, warn
from boggle.files.compression import suffix_of
from boggle.files.paths import StrPath, cache_folder
from boggle.files.source import check_readable, digest_of, name_of
from boggle.formats.words.affix_file import affix_file_of
from boggle.rules.games import Accents, Capitals, Game
from boggle.version import VERSION

_PATIENCE_SECONDS = 5  # programs that fill the cache together wait for each other
_READER = 4  # goes up whenever some list comes to be read differently
# The SHA-256 of what each release compiles the shipped list to. A release may only add to these.
SHIPPED_BUILDS = {"8addfd3288e6adbb99f0cff64c76b146cf8efcf14f3f92fadfabf8e16c094185"}


def open_dictionary(
    source: StrPath, accents: Accents = "drop", capitals: Capitals = "drop"
) -> Dictionary:
    """`accents` and `capitals` are for a list; an artifact was built with its own."""
    check_readable(source)
    if is_artifact(source):
        return Dictionary.map(source)
    dictionary = _open_list(source, accents, capitals)
    for hint in dictionary.manifest["hints"]:
        warn(f"{dictionary.name}: {hint}")
    return dictionary


def _open_default_artifact() -> Dictionary:
    """Nobody named this file, so none of it is read before it proves to be the shipped list's."""
    import hashlib

    name = name_of(DEFAULT_ARTIFACT)
    data = map_file(DEFAULT_ARTIFACT) if os.path.isfile(DEFAULT_ARTIFACT) else b""
    is_released = hashlib.sha256(data).hexdigest() in SHIPPED_BUILDS
    # marisa may lay the same words out differently on another kind of machine.
    if is_released or memoryview(data) == bytes(open_dictionary(SHIPPED_LIST)):
        return Dictionary(data, name, intact=True)
    raise DictionaryError(
        f"{name} is not the built-in dictionary; give --dict {name} if you trust it and want its "
        f"words, or --dict {SHIPPED_NAME} for the built-in ones, or move the file away"
    )


def open_for_game(name: StrPath | None, game: Game) -> Dictionary:
    source = find_dictionary(name)
    if named_dictionary(name) is None:
        if game.needs_own_list:
            raise OptionError(
                f"the game {game.name} needs a word list in its language; give --dict FILE, "
                f"or --dict {SHIPPED_NAME} to play it in English"
            )
        return _open_default_artifact() if source == DEFAULT_ARTIFACT else open_dictionary(source)
    dictionary = open_dictionary(source, game.accents, game.capitals)
    for key, wanted in (("accents", game.accents), ("capitals", game.capitals)):
        built = dictionary.manifest["options"].get(key, "drop")
        if wanted not in ("drop", built):
            raise DictionaryError(
                f"{dictionary.name} was built with --{key} {built}, and {game.name} says "
                f"{wanted}; give its plain list, or build it with --{key} {wanted}"
            )
    return dictionary


def _key(source: StrPath) -> str | None:
    """All that the words and the warnings depend on. A pipe has none."""
    if not (digest := digest_of(source)):
        return None
    parts = [digest[:32]]
    if affix_file := affix_file_of(source):
        parts.append((digest_of(affix_file) or "")[:32])
    if (suffix := suffix_of(source)) in (".csv", ".tsv", ".dic"):
        parts.append(suffix[1:])
    return "-".join(map(str, [*parts, VERSION, FORMAT, _READER]))


def _open_list(source: StrPath, accents: Accents, capitals: Capitals) -> Dictionary:
    name = SHIPPED_NAME if source == SHIPPED_LIST else name_of(source)
    key = _key(source)
    cached = cache_folder() / f"{key}-{accents}-{capitals}{SUFFIX}"
    if key:
        with suppress(InputError):  # not there yet, or damaged: compile it
            return Dictionary.map(cached, name)

    from boggle.dictionary.build import compile_lists
    from boggle.files.output import Output

    data, _ = compile_lists([source], accents=accents, capitals=capitals)
    if key and key == _key(source):
        try:
            cached.parent.mkdir(parents=True, exist_ok=True)
            with Output(cached, None, patience_seconds=_PATIENCE_SECONDS) as file:
                file.write_whole(data)
            return Dictionary.map(cached, name)
        except (OSError, InputError, OutputError):
            warn(
                f"the cache {printable(str(cached.parent))} cannot be written, so {name} is "
                "compiled on every run; set BOGGLE_HOME to a folder that can"
            )
    return Dictionary(data, name)
