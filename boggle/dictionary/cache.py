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
    language_of,
    named_dictionary,
)
from boggle.errors import (
    DictionaryError,
    InputError,
    OptionError,
    OutputError,
    on_wait,
    printable,
    warn,
)
from boggle.files.compression import suffix_of
from boggle.files.paths import StrPath, cache_folder
from boggle.files.source import check_readable, digest_of, name_of
from boggle.formats.game_file import read_game
from boggle.formats.words.affix_file import affix_file_of
from boggle.rules.games import Accents, Capitals, Game
from boggle.rules.spelling import Spell
from boggle.version import VERSION

_PATIENCE_SECONDS = 5  # programs that fill the cache together wait for each other
_SLOW_WORDS, _SLOW_BYTES = 250_000, 3_000_000  # compiling more takes a second or so
_READER = 7  # goes up whenever some list comes to be read differently
# The SHA-256 of what each release compiles the shipped list to. A release may only add to these.
SHIPPED_BUILDS = {
    "8addfd3288e6adbb99f0cff64c76b146cf8efcf14f3f92fadfabf8e16c094185",
    "720d98d34eaa07047f821fc03a52a53633a4422e95876c89f964810a177c949a",
}


def _sha256(data: bytes | memoryview) -> str:
    import hashlib

    return hashlib.sha256(data).hexdigest()


def open_dictionary(
    source: StrPath,
    accents: Accents = "drop",
    capitals: Capitals = "drop",
    plays_short: bool = False,
    spell: Spell = (),
) -> Dictionary:
    """The options are for a list; an artifact was built with its own."""
    check_readable(source)
    if is_artifact(source):
        return Dictionary.map(source)
    dictionary = _open_list(source, accents, capitals, plays_short, spell)
    for hint in dictionary.manifest["hints"]:
        warn(f"{dictionary.name}: {hint}")
    return dictionary


def _open_default_artifact() -> Dictionary:
    """Nobody named this file, so none of it is read before it proves to be the shipped list's."""
    name = name_of(DEFAULT_ARTIFACT)
    data = map_file(DEFAULT_ARTIFACT) if os.path.isfile(DEFAULT_ARTIFACT) else b""
    is_released = _sha256(memoryview(data)) in SHIPPED_BUILDS
    # marisa may lay the same words out differently on another kind of machine.
    if is_released or memoryview(data) == bytes(open_dictionary(SHIPPED_LIST)):
        return Dictionary(data, name, intact=True)
    raise DictionaryError(
        f"{name} is not the built-in dictionary; give --dict {name} if you trust it and want its "
        f"words, or --dict {SHIPPED_NAME} for the built-in ones, or move the file away"
    )


def spelled_as(source: StrPath, game: Game) -> Game:
    """The game whose keys say how a list is compiled. A language's own list is played as in the
    game of its name, unless this game has a spelling of its own."""
    language = language_of(source)
    return read_game(language) if language and game.accents == "drop" and not game.spell else game


def _check_built_for(game: Game, dictionary: Dictionary) -> None:
    for key, wanted in (("accents", game.accents), ("capitals", game.capitals)):
        built = dictionary.manifest["options"].get(key, "drop")
        if wanted not in ("drop", built):
            with_game = " and this --game" if game.spell else ""
            raise DictionaryError(
                f"{dictionary.name} was built with --{key} {built}, and {game.name} says "
                f"{wanted}; give its plain list, or build it with --{key} {wanted}{with_game}"
            )
    if game.spell not in ((), dictionary.spelling.spell):
        played = ", ".join(f"{sign} as {letters or 'nothing'}" for sign, letters in game.spell)
        raise DictionaryError(
            f"{dictionary.name} was not built with the spelling of {game.name} ({played}); give "
            "its plain list, or run boggle build-dict again with this --game"
        )


def open_for_game(name: StrPath | None, game: Game) -> Dictionary:
    source = find_dictionary(name, game)
    if named_dictionary(name) is None and game.dictionary == SHIPPED_NAME:
        if game.needs_own_list:
            raise OptionError(
                f"the game {game.name} needs a word list in its language; give --dict FILE, "
                f"or --dict {SHIPPED_NAME} to play it in English"
            )
        if source == DEFAULT_ARTIFACT and not (game.has_short_words or game.spell):
            return _open_default_artifact()
        return open_dictionary(SHIPPED_LIST, plays_short=game.has_short_words, spell=game.spell)
    own = spelled_as(source, game)
    dictionary = open_dictionary(source, own.accents, own.capitals, game.has_short_words, own.spell)
    _check_built_for(own, dictionary)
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

    def compiled() -> bytes:
        from boggle.dictionary.build import recompile

        if dictionary.words > _SLOW_WORDS:
            on_wait.get()(f"compiling {dictionary.name} for this game; it is kept for next time")
        return recompile(dictionary, wanted)

    key = f"{_sha256(bytes(dictionary))[:32]}-{VERSION}"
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
    source: StrPath, accents: Accents, capitals: Capitals, plays_short: bool, spell: Spell
) -> Dictionary:
    def compiled() -> bytes:
        from boggle.dictionary.build import compile_lists

        is_large = os.path.isfile(source) and os.path.getsize(source) > _SLOW_BYTES
        if is_large or language_of(source) or affix_file_of(source):
            on_wait.get()(f"compiling the word list {name}; it is kept for next time")
        return compile_lists(
            [source], (), accents, capitals, plays_short=plays_short, spell=spell
        ).data

    name = next((name for name, file in NAMED_LISTS.items() if file == source), name_of(source))
    options = f"{accents}-{capitals}{'-short' * plays_short}"
    if spell:
        options += f"-{_sha256(ascii(spell).encode())[:16]}"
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
