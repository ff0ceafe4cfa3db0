"""FILE.meta.json: what run a results file belongs to."""

import json
import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import get_args

from boggle.dictionary.standing import standings
from boggle.errors import InputError, OptionError, warn
from boggle.files.meta import Meta, is_open_batch, meta_path, origin_of
from boggle.files.paths import StrPath
from boggle.files.source import name_of, open_source
from boggle.formats.game_file import read_game, recorded_rules
from boggle.formats.game_keys import USUAL, keys_of
from boggle.formats.results.formats import ResultFormat, can_resume
from boggle.limits import MAX_LINE_BYTES, MAX_SEED
from boggle.rules.games import Game
from boggle.rules.spelling import PLAIN
from boggle.solver.engines.engine import Engine
from boggle.solver.solver import BoggleSolver
from boggle.version import VERSION

FORMAT = 1


def _file_from(results: StrPath, name: str) -> str | None:
    """As seen from the folder of the results, so that both may move together."""
    if not os.path.isfile(name):
        return None
    path, folder = os.path.realpath(name), folder_of(results)
    if not os.path.isabs(name) or Path(path).is_relative_to(folder):
        with suppress(ValueError):  # on another drive
            return os.path.relpath(path, folder)
    return os.path.abspath(name)


def folder_of(results: StrPath) -> str:
    return os.path.realpath(os.path.dirname(results))


def meta_of(results: StrPath, command: str, engine: Engine, options: Meta, **more: object) -> Meta:
    """`labels` is a checksum of which words count: other labels give other results."""
    game, words = engine.game, engine.dictionary
    column = standings(words, game)
    rules = {"min_length": game.min_length, "vocabulary": game.vocabulary}
    short = {"short_words": words.short_words} if game.has_short_words else {}
    return {
        "format": FORMAT,
        "version": VERSION,
        "command": command,
        "game": game.name,
        "rules": keys_of(game.as_written),
        **more,
        "options": options | rules | {"labels": f"{zlib.crc32(column):08x}" if column else None},
        "dictionary": {
            "name": words.name,
            "file": _file_from(results, words.name),
            "words": words.words,
            "digest": words.digest,
            **short,
        },
    }


def cannot_resume(results: StrPath, why: str) -> InputError:
    return InputError(
        f"{name_of(results)}: cannot resume: {why}; the file is left as it is. "
        "Repeat the first run's command, or start again with --force in place of --resume"
    )


def read_meta(results: StrPath) -> Meta:
    path = meta_path(results)
    if not os.path.exists(path):
        raise cannot_resume(results, f"{name_of(path)} is missing")
    with open_source(path) as file:
        text = file.read(16 * MAX_LINE_BYTES)
    try:
        meta: Meta = json.loads(text)
        if "totals" not in meta and "dictionary" in meta:
            raise cannot_resume(results, f"boggle {meta.get('command', 'prove')} wrote it")
        if meta["format"] > FORMAT:
            raise cannot_resume(results, "a later release of boggle wrote it")
        if meta["options"].setdefault("format", "jsonl") not in get_args(ResultFormat):
            raise ValueError
        meta["options"].setdefault("vocabulary", "all")
        meta["options"].setdefault("points", False)
        _identity(meta)
        if meta["seed"] is not None and not (
            type(meta["seed"]) is int and 0 <= meta["seed"] <= MAX_SEED
        ):
            raise ValueError
    except InputError:
        raise
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise cannot_resume(results, f"{name_of(path)} is damaged") from None
    return meta


def warn_if_unfinished(results: StrPath) -> None:
    if is_open_batch(meta := origin_of(results)):
        advice = "--resume cannot continue this format, so run it again with --force"
        with suppress(KeyError, AttributeError):
            if can_resume(results, meta["options"].get("format", "jsonl")):
                advice = "repeat its solve-batch command with --resume"
        warn(f"{name_of(results)} is from a run that has not finished; if it has stopped, {advice}")


def settings_in(meta: Meta) -> dict[str, object]:
    """The rules, options and words of a run or a proof, under the names that messages give them."""
    options = {f"--{key.replace('_', '-')}": value for key, value in meta["options"].items()}
    options["set of labels"] = options.pop("--labels", None)
    rules = USUAL | (recorded_rules(meta) or {})
    del rules["dictionary"]  # the words are what matters, wherever they are now
    return {
        **{f"value of the game's {key}": rules[key] for key in rules},
        **options,
        "dictionary": meta["dictionary"]["digest"],
        "list of two-letter words": meta["dictionary"].get("short_words"),
    }


def _identity(meta: Meta) -> dict[str, object]:
    """All that the results depend on."""
    inputs = meta["inputs"]
    return {
        "game": meta["game"],
        **settings_in(meta),
        "seed": meta["seed"],
        "input": [each["sha256"] for each in inputs],
        "list of files": [each["file"] for each in inputs] if len(inputs) > 1 else None,
    }


def check_same_run(results: StrPath, then: Meta, now: Meta) -> None:
    check_same(results, _identity(then), _identity(now))


def check_same(results: StrPath, before: dict[str, object], now: dict[str, object]) -> None:
    for name, value in now.items():
        if (old := before.get(name)) != value:
            if isinstance(old, bool):
                raise cannot_resume(results, f"it was written with{'' if old else 'out'} {name}")
            if name.endswith("'s spell") and not old:
                raise InputError(
                    f"{name_of(results)}: cannot resume: it was begun when its game had no spell; "
                    "the file is left as it is. Give as --game a file of the game's name, with "
                    "that game as its base and spell = {}; or start again with --force"
                )
            short = isinstance(old, int | None) or (isinstance(old, str) and len(old) < 20)
            was = f" ({json.dumps(old)})" if short and old is not None else ""
            raise cannot_resume(results, f"it was written with another {name}{was}")


def _with_qu(game: Game) -> Game:
    return game._replace(q="qu").spelled(PLAIN)._replace(before_options=None)


def as_begun(results: StrPath, solver: BoggleSolver) -> BoggleSolver:
    """In release 1 hunt, and so each game based on it, read Q as Qu. Its runs end as they began."""
    game = solver.game
    if game.q != "q" or game.as_written.dice != read_game("hunt").dice:
        return solver
    earlier = _with_qu(game.as_written)
    with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):  # resuming tells of it
        meta = json.loads(Path(meta_path(results)).read_bytes())
        if meta["rules"] == keys_of(earlier):
            if "proof" in meta or meta["inputs"]:  # its dice have only a plain Q
                warn(f"{name_of(results)} was begun with a Q that is read as Qu, and goes on so")
            return solver.with_game(_with_qu(game)._replace(before_options=earlier))
    return solver


def check_resume_or_force(resume: bool, force: bool) -> None:
    if resume and force:
        raise OptionError("--resume continues a run and --force replaces it; give one of them")
