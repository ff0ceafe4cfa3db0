"""The solver as one ES module: the C as WebAssembly, the words, the rules and module/*.js."""

import base64
import json
import re
import unicodedata
from array import array
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from itertools import pairwise
from os.path import commonprefix
from string import ascii_lowercase
from typing import Any

from boggle import limits
from boggle.columns.lexicon import scoring_of
from boggle.commands.web.page import joined
from boggle.dictionary.artifact import Dictionary
from boggle.dictionary.notices import notices_for
from boggle.dictionary.standing import standings
from boggle.files.paths import SHIPPED_FOLDER
from boggle.rules.games import Game
from boggle.rules.spelling import Spelling
from boggle.rules.tiles import QU_TILE
from boggle.solver.solver import BoggleSolver
from boggle.version import VERSION

_EXPORTS = re.compile(r"^(?=function (?:solve|score|isWord)\b)", re.M)
_IMPORTED_TYPES = re.compile(r"^/\*\* @import .*\n", re.M)
_PLACE_FOR_DATA = 'JSON.parse("module.py puts the data here")'
_CHARACTERS = range(1 << 16)


def _front_coded(words: list[str]) -> str:
    """Each word, less the start that it shares with the one before; then digits, whose sum is how
    many of its letters the next one lacks. gzip makes little more than a byte a word of this."""
    parts, shared = [], 0
    for word, following in pairwise([*words, ""]):
        new, shared = word[shared:], len(commonprefix([word, following]))  # noqa: RUF071
        nines, rest = divmod(len(word) - shared, 9)
        parts.append(f"{new}{'9' * nines}{rest}")
    return "".join(parts)


@cache
def _beyond_lower_case(spelling: Spelling) -> dict[str, str]:
    characters = (each for each in map(chr, _CHARACTERS) if unicodedata.is_normalized("NFC", each))
    played = ((each, spelling.played(spelling.lower(each))) for each in characters)
    return {each: fold for each, fold in played if fold != each.lower()}


def _folds(dictionary: Dictionary) -> dict[str, str]:
    """What its spelling does to a character, as far as that can make a word's letters."""
    useful = {*dictionary.alphabet, *ascii_lowercase, "σ"}
    folds = _beyond_lower_case(dictionary.spelling)
    return {character: fold for character, fold in folds.items() if useful.issuperset(fold)}


def _word_list(dictionary: Dictionary) -> dict[str, Any]:
    words = dictionary.lexicon.spell(dictionary.lexicon.all_numbers())
    size = len("".join(words).encode()) + len(words)
    return {"packed": _front_coded(words), "size": size, "folds": _folds(dictionary)}


def _standings(dictionary: Dictionary, game: Game) -> str:
    column = standings(dictionary, game)
    numbers = dictionary.lexicon.all_numbers() if column else ()
    return "".join(str(column[number]) for number in numbers)


def _rules(game: Game) -> list[int]:
    """A Game of boggle/native/wasm/binding.c."""
    by_length, factor, letters, qu = scoring_of(game)
    values = array("I", letters)
    head = [game.min_length, int(game.neighbours == "sides"), limits.MAX_WEB_STEPS, qu]
    return [*head, len(values) // 2, *array("I", by_length + factor), *values]


def _data(solvers: Mapping[str, BoggleSolver]) -> dict[str, Any]:
    def key_of(dictionary: Dictionary) -> object:
        return dictionary.digest, tuple(dictionary.short_words or ()), dictionary.spelling

    # The copy of a dictionary that has its two-letter words serves all of its games.
    by_size = sorted((each.dictionary for each in solvers.values()), key=lambda d: d.plays_short)
    shared = {key_of(dictionary): dictionary for dictionary in by_size}
    games, digits = [], dict[str, int]()
    for name, solver in solvers.items():
        key, game = key_of(solver.dictionary), solver.game
        games.append(
            {
                "name": name,
                "list": list(shared).index(key),
                "standings": digits.setdefault(_standings(shared[key], game), len(digits)),
                "hasBonusWords": game.vocabulary != "all",
                "minLength": game.min_length,
                "q": "|".join(solver.spelling.typed_tile(QU_TILE).spellings),
                "rules": _rules(game),
            }
        )
    too_costly = limits.too_costly(limits.MAX_WEB_STEPS)
    wasm = files("boggle.native").joinpath("wasm/solver.wasm").read_bytes()
    return {
        "limits": {
            "side": limits.MAX_SIDE,
            "choices": limits.MAX_CHOICES,
            "letters": limits.MAX_WORD_LETTERS,
            "value": limits.MAX_POINTS,
        },
        "refusals": ["", too_costly, limits.NO_VALUES, limits.TOO_MANY_POINTS],
        "games": games,
        "standings": list(digits),
        "lists": list(map(_word_list, shared.values())),
        "wasm": base64.b64encode(wasm).decode(),
    }


def notices_of(solvers: Iterable[BoggleSolver]) -> list[str]:
    """The files in data/ with the notices of the words and labels that these solvers use."""
    notices = set()
    for solver in solvers:
        is_labelled = solver.game.vocabulary != "all" or solver.game.censored
        notices |= notices_for(solver.dictionary, is_labelled)
    return sorted(notices)


def _header(solvers: Iterable[BoggleSolver]) -> str:
    """Minifiers keep a comment that opens with an exclamation mark."""
    notices = [(SHIPPED_FOLDER / name).read_text("utf-8") for name in notices_of(solvers)]
    title = f"A Boggle solver, made by boggle {VERSION}. Its code is under the MIT licence."
    lead = [" The notices of its words follow.\n"] * bool(notices)
    return "".join(["/*! ", title, *lead, *(f"\n{notice}" for notice in notices), "*/\n"])


def module_of(solvers: Mapping[str, BoggleSolver]) -> str:
    """For these games, by name; the first is the default. It may stand inside a script element."""
    code = _IMPORTED_TYPES.sub("", joined("web_solver/module/main.js", set()))
    code = _header(solvers.values()) + _EXPORTS.sub("export ", code)
    data = json.dumps(_data(solvers), ensure_ascii=False, separators=(",", ":"))
    return code.replace(_PLACE_FOR_DATA, data.replace("<", r"\u003c"))
