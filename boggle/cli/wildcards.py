"""Expands `*` and `?` in the names of input files: on Windows, the shell does not."""

import glob
from typing import Any

_FILE_LISTS = ("files", "wordlists", "exclude")  # as the commands name such arguments


def _matches(name: str) -> list[str]:
    """A name that matches nothing stays, and is reported as missing. Brackets are no pattern."""
    return sorted(glob.glob(name.replace("[", "[[]"))) or [name]


def expand_wildcards(group: Any) -> None:
    for parameter in (each for command in group.commands.values() for each in command.params):
        if parameter.name in _FILE_LISTS:
            parameter.callback = lambda context, parameter, names: [
                match for name in names or () for match in _matches(name)
            ]
