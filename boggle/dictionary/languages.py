"""The lists of the extra `languages`. A file in data/ says which packages' files make each."""

import gzip
import json
import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import Any

from boggle.dictionary.locate import NAMED_LISTS
from boggle.errors import DictionaryError, missing_extra
from boggle.files.source import digest_of, name_of
from boggle.formats.words.list_file import Entry
from boggle.rules.games import LANGUAGES


def _recipe(language: str) -> dict[str, Any]:
    return tomllib.loads(NAMED_LISTS[language].read_text("utf-8"))


def _installed(part: dict[str, str]) -> Path | None:
    try:
        files = metadata.files(part["package"]) or []
    except metadata.PackageNotFoundError:
        return None
    paths = (Path(file.locate()) for file in files if file.name == part["file"])
    return next(filter(Path.is_file, paths), None)


def available_lists() -> list[str]:
    """The names that --dict takes here."""
    return [
        name
        for name in NAMED_LISTS
        if name not in LANGUAGES or all(map(_installed, _recipe(name)["lists"]))
    ]


def _checked(language: str, part: dict[str, str]) -> Path:
    """Another release of a package would give other words, and so other scores and daily boards."""
    if not (path := _installed(part)):
        raise missing_extra(f"the word list {language}", "languages")
    if digest_of(path) != part["sha256"]:
        raise DictionaryError(
            f"{name_of(path)}: the word list {language} is made from another version of this file; "
            f"uninstall {part['package']}, and install the languages extra again"
        )
    return path


def entries_in(language: str) -> Iterator[Entry]:
    recipe = _recipe(language)
    paths = [_checked(language, part) for part in recipe["lists"]]
    unwanted = set(recipe["without"].split())
    for path in paths:
        data = path.read_bytes()  # its digest is known, so it needs none of a reader's care
        entries = (
            json.loads(gzip.decompress(data)) if path.suffix == ".gz" else data.decode().split()
        )
        for entry in entries:
            if entry.isalpha() and entry.islower() and entry not in unwanted:
                yield 0, entry
