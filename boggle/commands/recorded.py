"""The solver that boards were made with, as their meta files record it."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from boggle.commands.meta import folder_of
from boggle.dictionary.locate import NAMED_LISTS
from boggle.errors import InputError
from boggle.files.meta import meta_path, origin_of
from boggle.files.paths import StrPath
from boggle.files.source import name_of
from boggle.formats.game_file import GameLike, recorded_game
from boggle.rules.games import LANGUAGES, Vocabulary
from boggle.solver.game_options import DiceLike
from boggle.solver.solver import BoggleSolver


class _Setting(NamedTuple):
    value: Any
    shown: str


class _Record(NamedTuple):
    meta_file: str
    settings: dict[str, _Setting]  # by option
    lists: list[str]  # where its dictionary may be


def _record_of(file: StrPath) -> _Record | None:
    if not (meta := origin_of(file)):
        return None
    name = name_of(meta_path(file))
    try:
        game, options, words = recorded_game(meta), meta["options"], meta["dictionary"]
        length, vocabulary = options["min_length"], options.get("vocabulary", "all")
        game.with_min_length(length).with_vocabulary(vocabulary)
        settings = {
            "--game": _Setting(game, game.name),
            "--min-length": _Setting(None if length == game.min_length else length, str(length)),
            "--vocabulary": _Setting(vocabulary, vocabulary),
            "--dict": _Setting(
                (str(words["digest"]), words.get("short_words")), str(words["name"])
            ),
        }
        lists = [os.path.join(folder_of(file), words.get("file") or words["name"]), words["name"]]
        return _Record(name, settings, list(filter(os.path.isfile, lists)))
    except (InputError, KeyError, TypeError, AttributeError):
        raise InputError(
            f"{name} is damaged, or is from a later release; remove it, and give the rules as "
            "options, such as --game"
        ) from None


def _agreed(option: str, records: Sequence[_Record]) -> _Setting:
    first = records[0].settings[option]
    for record in records:
        if (other := record.settings[option]).value != first.value:
            raise InputError(
                f"{records[0].meta_file} and {record.meta_file} differ in {option} ({first.shown}"
                f" and {other.shown}); give {option} to choose one for all the boards"
            )
    return first


def _with_words(words: _Setting, records: Sequence[_Record], **rules: Any) -> BoggleSolver:
    named = [name for name in NAMED_LISTS if name not in LANGUAGES or name == words.shown]
    for source in [*(each for record in records for each in record.lists), *named, None]:
        with suppress(InputError):
            solver = BoggleSolver(source, **rules)
            digest, short = words.value
            if solver.dictionary.digest == digest and short in (
                None,
                solver.dictionary.short_words,
            ):
                return solver
    raise InputError(
        f"{records[0].meta_file}: these boards were made with the dictionary {words.shown}, which "
        "is gone or has changed; give --dict"
    )


def solver_for(
    files: Sequence[StrPath],
    dictionary: StrPath | None = None,
    game: GameLike | None = None,
    dice: DiceLike | None = None,
    min_length: int | None = None,
    vocabulary: Vocabulary | None = None,
    tell: Callable[[str], object] = lambda message: None,
) -> BoggleSolver:
    """What is None comes from the meta files, where there are any, and `tell` hears of it."""
    given = {"--game": game, "--min-length": min_length, "--vocabulary": vocabulary}
    records = list(filter(None, map(_record_of, files)))
    wanted = [name for name, value in (given | {"--dict": dictionary}).items() if value is None]
    taken = {option: _agreed(option, records) for option in wanted if records}
    rules: dict[str, Any] = {"dice": dice}
    for option, value in given.items():
        if (value := taken[option].value if option in taken else value) is not None:
            rules[option.strip("-").replace("-", "_")] = value
    if "--dict" in taken:
        solver = _with_words(taken["--dict"], records, **rules)
    else:
        solver = BoggleSolver(dictionary, **rules)
    told = [
        f"{option.strip('-')} {each.shown}"
        for option, each in taken.items()
        if each.value not in (None, "all")
    ]
    if told:
        tell(f"from {records[0].meta_file}: {', '.join(told)}")
    return solver
