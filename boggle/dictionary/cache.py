"""Opens a dictionary: an artifact as it is, a plain list through the cache."""

import os
from collections.abc import Callable
from contextlib import suppress

from boggle.dictionary.artifact import FORMAT, SUFFIX, Dictionary, is_artifact, map_file
from boggle.dictionary.locate import (
    DEFAULT_ARTIFACT,
    NAMED_LISTS,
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
_READER = 6  # goes up whenever some list comes to be read differently
# The SHA-256 of what each release compiles the shipped list to. A release may only add to these.
SHIPPED_BUILDS = {
    "8addfd3288e6adbb99f0cff64c76b146cf8efcf14f3f92fadfabf8e16c094185",
    "720d98d34eaa07047f821fc03a52a53633a4422e95876c89f964810a177c949a",
}


def open_dictionary(
    source: StrPath,
    accents: Accents = "drop",
    capitals: Capitals = "drop",
    plays_short: bool = False,
) -> Dictionary:
    """The options are for a list; an artifact was built with its own."""
    check_readable(source)
    if is_artifact(source):
        return Dictionary.map(source)
    dictionary = _open_list(source, accents, capitals, plays_short)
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
    source = find_dictionary(name, game)
    if named_dictionary(name) is None and game.dictionary == SHIPPED_NAME:
        if game.needs_own_list:
            raise OptionError(
                f"the game {game.name} needs a word list in its language; give --dict FILE, "
                f"or --dict {SHIPPED_NAME} to play it in English"
            )
        if source == DEFAULT_ARTIFACT and not game.has_short_words:
            return _open_default_artifact()
        return open_dictionary(SHIPPED_LIST, plays_short=game.has_short_words)
    dictionary = open_dictionary(source, game.accents, game.capitals, game.has_short_words)
    for key, wanted in (("accents", game.accents), ("capitals", game.capitals)):
        built = dictionary.manifest["options"].get(key, "drop")
        if wanted not in ("drop", built):
            raise DictionaryError(
                f"{dictionary.name} was built with --{key} {built}, and {game.name} says "
                f"{wanted}; give its plain list, or build it with --{key} {wanted}"
            )
    return dictionary


def fitted(dictionary: Dictionary, game: Game) -> Dictionary:
    """With its two-letter words in its tries if, and only if, the game has such words."""
    wanted = game.has_short_words
    if wanted and dictionary.short_words is None:
        raise DictionaryError(
            f"{dictionary.name} was built by boggle 1, which kept no two-letter words, and this "
            "game has them; rebuild it with boggle build-dict, or give --min-length 3"
        )
    if not dictionary.short_words or dictionary.plays_short == wanted:
        return dictionary
    import hashlib

    def compiled() -> bytes:
        from boggle.dictionary.build import recompile

        return recompile(dictionary, wanted)

    key = f"{hashlib.sha256(bytes(dictionary)).hexdigest()[:32]}-{VERSION}"
    return _cached(dictionary.name, lambda: key, "refitted", compiled)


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


def _open_list(
    source: StrPath, accents: Accents, capitals: Capitals, plays_short: bool
) -> Dictionary:
    def compiled() -> bytes:
        from boggle.dictionary.build import compile_lists

        return compile_lists([source], (), accents, capitals, plays_short=plays_short).data

    name = next((name for name, file in NAMED_LISTS.items() if file == source), name_of(source))
    options = f"{accents}-{capitals}{'-short' * plays_short}"
    return _cached(name, lambda: _key(source), options, compiled)


def _cached(
    name: str, key_now: Callable[[], str | None], options: str, compiled: Callable[[], bytes]
) -> Dictionary:
    key = key_now()
    cached = cache_folder() / f"{key}-{options}{SUFFIX}"
    if key:
        with suppress(InputError):  # not there yet, or damaged: compile it
            return Dictionary.map(cached, name)

    from boggle.files.output import Output

    data = compiled()
    if key and key == key_now():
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
