"""A game as the keys of its file: what each may hold, and the way from keys to rules and back."""

import re
from collections.abc import Callable, Mapping
from typing import Any, get_args

from boggle.errors import InputError, printable, quoted
from boggle.limits import (
    MAX_FACTOR,
    MAX_POINTS,
    MAX_SECONDS,
    MAX_SIDE,
    MAX_WORD_LETTERS,
    MIN_WORD_LETTERS,
    SHORTEST_WORD,
)
from boggle.rules.board import Neighbours, Size
from boggle.rules.dice import Dice, WrittenDie, read_dice, write_dice
from boggle.rules.games import (
    DEFAULT_DICTIONARY,
    FACTOR_UNIT,
    Accents,
    Capitals,
    Game,
    points_by_length,
)
from boggle.rules.spelling import DOTLESS_I, Spell, Spelling, spelled_out
from boggle.rules.tiles import ANY, BONUSES, QU, Q

Keys = dict[str, Any]

MOST_NAME_LETTERS = 40
_LENGTHS = MAX_WORD_LETTERS - MIN_WORD_LETTERS + 1
_POINTS = f"a whole number from 0 to {MAX_POINTS:,}"


class NotAllowed(Exception):
    """Its arguments are what is allowed, the value found, and any key within the table."""


def _whole(least: int, most: int) -> Callable[[Any], int]:
    def read(value: Any) -> int:
        if type(value) is not int or not least <= value <= most:
            raise NotAllowed(f"a whole number from {least:,} to {most:,}", value)
        return value

    return read


def _one_of(choices: object) -> Callable[[Any], str]:
    def read(value: Any) -> str:
        *others, last = (f'"{each}"' for each in get_args(choices))
        if not isinstance(value, str) or value.lower() not in get_args(choices):
            raise NotAllowed(f"{', '.join(others)} or {last}", value)
        return value.lower()

    return read


def _name(value: Any) -> str:
    name = value.strip() if isinstance(value, str) else ""
    if not (0 < len(name) <= MOST_NAME_LETTERS and name.isprintable()):
        raise NotAllowed(f"text in quotes, of 1 to {MOST_NAME_LETTERS} printable characters", value)
    return name


def _size(value: Any) -> Size:
    try:
        return Size.of(value)
    except InputError:
        allowed = f'rows x columns in quotes, from "1x1" to "{MAX_SIDE}x{MAX_SIDE}"'
        raise NotAllowed(allowed, value) from None


def _spelling_of(texts: object) -> Spelling:
    return Spelling(turkish=not {"İ", DOTLESS_I}.isdisjoint(str(texts)))


def _dice(value: Any) -> Dice:
    def is_texts(items: Any) -> bool:
        return isinstance(items, list) and all(isinstance(item, str) for item in items)

    if isinstance(value, str) and re.fullmatch(r"\S+\.(txt|dice|csv|json)", value.strip(), re.I):
        raise NotAllowed("the dice themselves (a file of dice goes to --dice)", value)
    dice = re.findall(r"[^\s,]+", re.sub("#.*", "", value)) if isinstance(value, str) else value
    if not isinstance(dice, list) or not all(isinstance(die, str) or is_texts(die) for die in dice):
        raise NotAllowed('each die as its faces, in quotes, such as "AAEEGN ABBJOO"', value)
    return read_dice("dice", [WrittenDie("dice", die) for die in dice], _spelling_of(dice))


def _is_points(value: Any) -> bool:
    return type(value) is int and 0 <= value <= MAX_POINTS


def _by_length(table: dict[str, Any], example: str) -> dict[int, Any]:
    for key in table:
        if key not in map(str, range(SHORTEST_WORD, MAX_WORD_LETTERS + 1)):
            lengths = f"lengths from {SHORTEST_WORD} to {MAX_WORD_LETTERS}"
            raise NotAllowed(f"a table whose keys are {lengths}, such as {example}", key)
    return {int(key): value for key, value in table.items()}


def _points(value: Any) -> dict[int, int]:
    if isinstance(value, dict) and value:
        points = _by_length(value, "{ 2 = 3, 3 = 4, 5 = 9 }")
    elif isinstance(value, list) and 0 < len(value) <= _LENGTHS:
        points = {SHORTEST_WORD: value[0], **dict(enumerate(value, MIN_WORD_LETTERS))}
    else:
        allowed = f"a list of 1 to {_LENGTHS} numbers, from {MIN_WORD_LETTERS} letters up"
        raise NotAllowed(f"{allowed}, such as [1, 1, 2, 3, 5, 11], or a table by length", value)
    for each in points.values():
        if not _is_points(each):
            raise NotAllowed(f"a list or a table, of which each is {_POINTS}", each)
    return points


def _length_factor(table: Any) -> tuple[tuple[int, int], ...]:
    example = "{ 5 = 1.5, 6 = 2 }"
    if not isinstance(table, dict):
        raise NotAllowed(f"a table by length, such as {example}", table)
    factors = _by_length(table, example)
    for length, each in factors.items():
        if type(each) not in (int, float) or not 0 <= each <= MAX_FACTOR or round(each, 3) != each:
            allowed = f"a number from 0 to {MAX_FACTOR}, with at most three decimals"
            raise NotAllowed(allowed, each, str(length))
    return tuple(sorted((length, round(each * FACTOR_UNIT)) for length, each in factors.items()))


def _bonuses(value: Any) -> tuple[str, ...]:
    written = value.lower().replace(",", " ").split() if isinstance(value, str) else [""]
    if not BONUSES.keys() >= set(written):
        raise NotAllowed('some of 2l 3l 4l 2w 3w 4w in quotes, such as "2l 3l 2w"', value)
    return tuple(map(BONUSES.__getitem__, written))


def _dictionary(value: Any) -> str:
    if not (isinstance(value, str) and value.strip() and value.isprintable()):
        raise NotAllowed('the name of a dictionary or of a file in quotes, such as "enable"', value)
    return value


def _letter_values(table: Any) -> tuple[tuple[str, int], ...]:
    if not isinstance(table, dict):
        raise NotAllowed("a table, such as { a = 1, qu = 5 }", table)
    values: dict[str, int] = {}
    for key, value in table.items():
        letter = _spelling_of(table.keys()).lower(key)
        if key in READERS and not (key == "q" and type(value) is int):
            raise InputError(f"{key} stands under [letter_values]; move it above that line")
        if not letter.isalpha() or (len(letter) > 1 and letter != QU):
            raise NotAllowed("a table whose keys are single letters, or qu", key)
        if not _is_points(value):
            raise NotAllowed(_POINTS, value, key)
        if values.setdefault(letter, value) != value:
            raise InputError(f"letter_values has two values for {quoted(letter)}; keep one")
    return tuple(sorted(values.items()))


def _spell(table: Any) -> Spell:
    example = '{ "ä" = "ae", "ñ" = "ñ", "·" = "" }'
    if not isinstance(table, dict):
        raise NotAllowed(f"a table, such as {example}", table)
    lower, spell = _spelling_of(table).lower, dict[str, str]()
    for key, value in table.items():
        if key in READERS and key != "q":
            raise InputError(f"{key} stands under [spell]; move it above that line")
        if len(sign := spelled_out(lower(key))) != 1 or not sign.isprintable():
            raise NotAllowed(f"a table whose keys are single letters or signs, as {example}", key)
        if not isinstance(value, str) or not (value == "" or lower(value).isalpha()):
            raise NotAllowed('letters in quotes, or "" to ignore it', value, key)
        letters = spelled_out(lower(value))
        if sign in ("q", ANY) or "q" in letters:
            raise InputError(f"spell cannot have q or {ANY}; the key q says what a Q is")
        if spell.setdefault(sign, letters) != letters:
            raise InputError(f"spell has two values for {quoted(sign)}; keep one")
    for sign, letters in spell.items():
        if again := [each for each in letters if spell.get(each, each) != each]:
            raise InputError(
                f"spell plays {quoted(sign)} as {quoted(letters)}, but respells {quoted(again[0])} "
                "too; give the letters that are played in the end"
            )
    return tuple(sorted(spell.items()))


# Each checks a value as TOML gives it, and returns it as a game holds it.
READERS: dict[str, Callable[[Any], object]] = {
    "name": _name,
    "size": _size,
    "min_length": _whole(SHORTEST_WORD, MAX_WORD_LETTERS),
    "seconds": _whole(1, MAX_SECONDS),
    "dice": _dice,
    "points": _points,
    "each_further": _whole(0, MAX_POINTS),
    "letter_values": _letter_values,
    "accents": _one_of(Accents),
    "capitals": _one_of(Capitals),
    "spell": _spell,
    "q": _one_of(Q),
    "neighbours": _one_of(Neighbours),
    "length_factor": _length_factor,
    "bonuses": _bonuses,
    "dictionary": _dictionary,
}
# A record leaves these out where they have their usual value, so that it equals one of release 1.
USUAL: Keys = {
    "spell": {},
    "q": "qu",
    "neighbours": "all",
    "length_factor": {},
    "bonuses": "",
    "dictionary": DEFAULT_DICTIONARY,
}


def read_value(key: str, value: Any) -> object:
    try:
        return READERS[key](value)
    except NotAllowed as error:
        allowed, found, *inner = error.args
        shown = str(found).lower() if isinstance(found, bool) else printable(repr(found)[:40])
        raise InputError(f"{'.'.join([key, *inner])} is {allowed}, not {shown}") from None


def game_of(values: Mapping[str, Any]) -> Game:
    """From every key's value, as `read_value` gives it."""
    fields = dict(values)
    fields["points"] = points_by_length(fields["points"], fields.pop("each_further"))
    fields["dice"] = tuple(
        tuple(map(Spelling(q=fields["q"]).fold_tile, die)) for die in fields["dice"]
    )
    return Game(**fields)


def keys_of(game: Game) -> Keys:
    """Its keys, in a form that JSON and TOML both hold. Equal rules give equal keys."""
    points = list(game.points[MIN_WORD_LETTERS:])
    each_further = points[-1] - points[-2]
    if not 0 <= each_further <= MAX_POINTS:  # every length is listed
        each_further = 0
    while len(points) > 1 and points[-1] - points[-2] == each_further:
        points.pop()
    listed: object = points
    if game.points[SHORTEST_WORD] != points[0]:
        lengths = enumerate([game.points[SHORTEST_WORD], *points], SHORTEST_WORD)
        listed = {str(length): each for length, each in lengths}
    keys = {
        "name": game.name,
        "size": str(game.size),
        "min_length": game.min_length,
        "seconds": game.seconds,
        "dice": " ".join(write_dice(game.dice)),
        "points": listed,
        "each_further": each_further,
        "letter_values": dict(game.letter_values),
        "accents": game.accents,
        "capitals": game.capitals,
        "spell": dict(game.spell),
        "q": game.q,
        "neighbours": game.neighbours,
        "length_factor": {str(length): each / FACTOR_UNIT for length, each in game.length_factor},
        "bonuses": " ".join(game.bonuses),
        "dictionary": game.dictionary,
    }
    return {key: value for key, value in keys.items() if value != USUAL.get(key)}
