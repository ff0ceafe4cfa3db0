"""FILE.meta.json: what run a results file belongs to."""

import json
import os
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, get_args

from boggle.batch.totals import BatchSummary
from boggle.dictionary.standing import standings
from boggle.engines.engine import Engine
from boggle.errors import InputError, printable, warn
from boggle.files.earlier_run import meta_path, record_of
from boggle.files.lock import Lock
from boggle.files.output import write_whole
from boggle.files.paths import StrPath
from boggle.files.source import STDIN, name_of, open_source
from boggle.formats.game_file import recorded_rules
from boggle.formats.game_keys import keys_of
from boggle.formats.results.choose import ResultFormat, can_resume
from boggle.limits import MAX_LINE_BYTES, MAX_SEED

FORMAT = 1
Meta = dict[str, Any]

_SCORING = ("points", "each_further", "letter_values")
_TOTALS = ("boards", "score", "words", "sizes", "bad_boards", "bad_files")


def described_words(engine: Engine) -> tuple[Meta, str | None]:
    """The dictionary, and a checksum of which words count: other labels give other results."""
    dictionary = engine.dictionary
    column = standings(dictionary, engine.game)
    described = {"name": dictionary.name, "words": dictionary.words, "digest": dictionary.digest}
    return described, f"{zlib.crc32(column):08x}" if column else None


def write_meta(
    lock: Lock,
    meta: Meta,
    summary: BatchSummary | None = None,
    when_ready: Callable[[], object] = lambda: None,
) -> None:
    totals = summary and {name: getattr(summary, name) for name in _TOTALS}
    text = json.dumps({**meta, "totals": totals}, indent=2)
    write_whole(lock.target, text.encode() + b"\n", when_ready, lock)


def cannot_resume(results: StrPath, why: str) -> InputError:
    return InputError(
        f"{name_of(results)}: cannot resume: {why}; the file is left as it is. "
        "Repeat the first run's command, or leave out --resume to start again"
    )


def read_meta(results: StrPath) -> Meta:
    path = meta_path(results)
    if not os.path.exists(path):
        raise cannot_resume(results, f"{name_of(path)} is missing")
    with open_source(path) as file:
        text = file.read(16 * MAX_LINE_BYTES)
    try:
        meta: Meta = json.loads(text)
        if "proof" in meta:
            raise cannot_resume(results, "boggle prove wrote it")
        if meta["format"] > FORMAT:
            raise cannot_resume(results, "a later release of boggle wrote it")
        if meta["options"].setdefault("format", "jsonl") not in get_args(ResultFormat):
            raise ValueError
        meta["options"].setdefault("vocabulary", "all")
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
    meta: Meta = {}
    with suppress(InputError):  # results may well come without a record
        meta = {} if results == STDIN else read_meta(results)
    if meta and meta.get("totals") is None:
        advice = "repeat its solve-batch command with --resume"
        if not can_resume(results, meta["options"]["format"]):
            advice = "--resume cannot continue this format, so run it again"
        warn(f"{name_of(results)} is from a run that has not finished; if it has stopped, {advice}")


def _other_scoring(meta: Meta, engine: Engine) -> list[str]:
    """The options that would make the engine score boards as that run did."""
    then, now, options = recorded_rules(meta) or {}, keys_of(engine.game), meta["options"]
    words, vocabulary = meta["dictionary"], options.get("vocabulary", "all")
    differences = {
        f"--game {meta['game']}": any(then[key] != now[key] for key in _SCORING),
        f"--min-length {options['min_length']}": options["min_length"] != now["min_length"],
        f"--vocabulary {vocabulary}": vocabulary not in ("all", engine.game.vocabulary),
        f"--dict {words['name']}": words["digest"] != engine.dictionary.digest,
    }
    return [option for option, differs in differences.items() if differs]


def warn_of_other_scoring(files: Iterable[StrPath], engine: Engine) -> None:
    """For commands that take only the boards from a file of results."""
    for file in files:
        options = []
        with suppress(TypeError, KeyError, AttributeError):  # no record, or a damaged one
            options = _other_scoring(record_of(file) or {}, engine)
        if options:
            warn(
                f"{name_of(file)} was solved with {printable(' '.join(options))}; its boards are "
                "scored afresh here, so give the same to keep its scores"
            )


def settings_in(meta: Meta) -> dict[str, object]:
    """The rules, options and words of a run or a proof, under the names that messages give them."""
    options = {f"--{key.replace('_', '-')}": value for key, value in meta["options"].items()}
    options["set of labels"] = options.pop("--labels", None)
    rules = recorded_rules(meta) or {}
    return {
        **{f"value of the game's {key}": rules[key] for key in rules},
        **options,
        "dictionary": meta["dictionary"]["digest"],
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
            short = isinstance(old, int | None) or (isinstance(old, str) and len(old) < 20)
            was = f" ({json.dumps(old)})" if short and old is not None else ""
            raise cannot_resume(results, f"it was written with another {name}{was}")
