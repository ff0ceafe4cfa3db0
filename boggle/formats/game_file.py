"""Games as TOML files: the shipped ones in data/games, and users' own."""

import os
import re
import tomllib
from functools import cache

from boggle.errors import InputError, OptionError, quoted, warn
from boggle.files.paths import SHIPPED_FOLDER, StrPath
from boggle.files.source import STDIN, check_name, name_of
from boggle.formats.game_keys import (
    MOST_NAME_LETTERS,
    READERS,
    USUAL,
    Keys,
    game_of,
    keys_of,
    read_value,
)
from boggle.limits import MAX_LINE_BYTES
from boggle.rules.games import DEFAULT_GAME, DICTIONARY_FILES, Game, square_of

GameLike = StrPath | Game  # a shipped game's name, or a file

_FOLDER = SHIPPED_FOLDER / "games"
_SUFFIX = ".toml"
_NOTES = {
    "points": "from 3 letters up; the last goes on for longer words,",
    "each_further": "plus this for each further letter",
    "letter_values": "added for each letter; qu prices that pair",
    "q": 'what a typed Q is: "qu", "q" or "either"',
    "neighbours": 'the cells that touch: "all" or "sides"',
    "length_factor": "multiplies the letters' values, from each length up",
    "bonuses": "each goes on another cell of a rolled board",
    "dictionary": "a name or a file, used where none is named",
    "accents": "how a plain list given as --dict is compiled",
    "spell": "how a letter or sign is played, before accents",
}
_WIDTH = 96


@cache
def _names() -> tuple[str, ...]:
    names = (name.removesuffix(_SUFFIX) for name in os.listdir(_FOLDER) if name.endswith(_SUFFIX))
    return tuple(sorted(names, key=lambda name: (name != DEFAULT_GAME, name)))


def game_names() -> list[str]:
    """The names of the shipped games, the default first."""
    return list(_names())


def _parse(text: str, name: str) -> Keys:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        problem, _, place = str(error).partition(" (at ")
        line = re.match(r"line (\d+)", place)
        raise InputError(
            f"{name}:{line[1] if line else len(text.splitlines())}: this is not valid TOML "
            f'({problem[:1].lower()}{problem[1:60]}); write a line as size = "4x4", with text '
            "in quotes. boggle games classic prints a whole file"
        ) from None


def _values_in(text: str, name: str, stem: str, folder: str | None = None) -> Keys:
    """Every key's value, with those of its base for the missing ones."""

    def place_of(key: str) -> str:
        found = re.search(rf"""^[ \t\["']*{re.escape(key)}(?![\w-])""", text, re.M)
        return f"{name}:{text.count(chr(10), 0, found.start()) + 1}" if found else name

    given = _parse(text, name)
    if not given:
        warn(f"{name} has no keys, so its rules are those of {DEFAULT_GAME}")
    own: Keys = {"name": stem}
    for key, value in given.items():
        try:
            if key in READERS:
                own[key] = read_value(key, value)
            elif key != "base":
                raise InputError(f"there is no key {quoted(key)}; {_advice_on(key)}")
            elif not (isinstance(value, str) and value.lower() in _names()):
                raise InputError(f"base is one of {', '.join(_names())}, not {value!r:.40}")
        except InputError as error:
            raise InputError(f"{place_of(key)}: {error}") from None
    if folder is not None and "dictionary" in own:
        own["dictionary"] = _dictionary_in(folder, own["dictionary"])
    is_whole = own.keys() == READERS.keys()
    values = own if is_whole else _shipped_values(given.get("base", DEFAULT_GAME).lower()) | own
    if not values["letter_values"] and any(each.endswith("l") for each in values["bonuses"]):
        raise InputError(
            f"{place_of('bonuses' if 'bonuses' in own else 'letter_values')}: bonuses has a letter "
            "bonus, but no letter has a value; give letter_values, or only 2w 3w 4w as bonuses"
        )
    dice = own.get("dice")
    if dice and len(dice[0]) == 1:
        warn(f"{place_of('dice')}: every die has one face; write a die's faces together, as AAEEGN")
    if dice and "size" not in own:
        values["size"] = square_of(dice) or values["size"]
    return values


def _dictionary_in(folder: str, name: str) -> str:
    """A file beside the game's comes before a list of that name."""
    path = os.path.abspath(os.path.join(folder, name))
    return name if name in DICTIONARY_FILES and not os.path.isfile(path) else path


def _advice_on(key: str) -> str:
    from difflib import get_close_matches

    keys = ["base", *READERS]
    near = get_close_matches(key.lower(), keys, 1)
    return f"{f'did you mean {near[0]}? The' if near else 'the'} keys are {', '.join(keys)}"


@cache
def _shipped_values(name: str) -> Keys:
    file = _FOLDER / (name + _SUFFIX)
    return _values_in(file.read_text("utf-8"), file.name, name)


@cache
def shipped_game(name: str) -> Game | None:
    return game_of(_shipped_values(name)) if name in _names() else None


def _text_of(source: StrPath) -> str:
    from boggle.files.text import text_blocks, tidy

    text = b""
    for block in text_blocks(source):
        if len(text := text + block) > MAX_LINE_BYTES:
            raise InputError(f"{name_of(source)}: a game's file is limited to 1 MB; is this one?")
    # Quotes that a word processor has curled are made straight, unless they stand within others.
    lines = text.decode().split("\n")
    return "\n".join(line if re.search("[\"'].*[“”]", line) else tidy(line) for line in lines)


def file_of(game: GameLike) -> StrPath | None:
    """A shipped game's name comes before a file of that name."""
    if isinstance(game, Game):
        return None
    is_shipped = isinstance(game, str) and game.lower() in _names()
    return _FOLDER / f"{game}{_SUFFIX}".lower() if is_shipped else game


def read_game(game: GameLike) -> Game:
    if isinstance(game, Game):
        return game
    if isinstance(game, str) and (shipped := shipped_game(game.lower())):
        return shipped
    path = os.fspath(game) if isinstance(game, str | os.PathLike) else None
    if not isinstance(path, str) or path == STDIN or not _may_be_a_file(path):
        raise OptionError(
            f"there is no game {quoted(str(game))}; the games are {', '.join(_names())}, "
            "or give a TOML file of your own"
        )
    check_name(game)
    stem = name_of(os.path.basename(path)).partition(_SUFFIX)[0][:MOST_NAME_LETTERS] or "own"
    return game_of(_values_in(_text_of(game), name_of(game), stem, os.path.dirname(path)))


def _may_be_a_file(path: str) -> bool:
    return os.path.exists(path) or bool(os.path.dirname(path)) or path.lower().endswith(_SUFFIX)


def _written(key: str, value: object, columns: int) -> str:
    import json

    def toml(item: object) -> str:
        return json.dumps(item, ensure_ascii=False)

    if key == "dice":
        dice = str(value).split()
        rows = (" ".join(dice[at : at + columns]) for at in range(0, len(dice), columns))
        return 'dice = """\n' + "".join(f"    {row}\n" for row in rows) + '"""'
    text = toml(value)
    if isinstance(value, dict):
        keys = {each: each if each.isascii() and each.isalnum() else toml(each) for each in value}
        pairs = (f" {keys[each]} = {toml(value[each])}" for each in value)
        text = f"{{{','.join(pairs)}{' ' * bool(value)}}}"
    line = f"{key} = {text}"
    if key not in _NOTES:
        return line
    note = _NOTES[key]
    if key == "points" and isinstance(value, dict):
        note = "each from that length up; the last goes on for longer words,"
    noted = f"{line:<35} # {note}"
    return noted if len(noted) <= _WIDTH else f"# {note[0].upper() + note[1:]}\n{line}"


def game_file(game: GameLike = DEFAULT_GAME) -> str:
    """The text of a TOML file with every rule of that game."""
    rules = read_game(game)
    values = USUAL | keys_of(rules)
    keys = {key: values[key] for key in READERS}
    columns = min(max(rules.size.columns, 4), 12)
    return "".join(_written(key, value, columns) + "\n" for key, value in keys.items())


def recorded_rules(record: Keys) -> Keys | None:
    """Of a meta file or a saved round. Release 1.0.0 recorded only a shipped game's name."""
    if isinstance(rules := record.get("rules"), dict):
        return rules
    shipped = shipped_game(str(record["game"]))
    return shipped and keys_of(shipped)


def recorded_game(record: Keys) -> Game:
    rules = USUAL | (recorded_rules(record) or {})
    return game_of({key: read_value(key, rules[key]) for key in READERS})
