"""Which file a dictionary's name means."""

import os
from pathlib import Path

from boggle.files.paths import SHIPPED_FOLDER, StrPath
from boggle.files.source import digest_of

SHIPPED_NAME = "american-english"
SHIPPED_LIST = SHIPPED_FOLDER / SHIPPED_NAME
# Of its words, which never change. Opening the list may mean compiling it.
SHIPPED_DIGEST = "37edcc1d0ae721dc10919159618edbd8ff5cae6f0149065bb8b6310a579f6932"
ARTIFACTS = Path("artifacts")
DEFAULT_ARTIFACT = ARTIFACTS / f"{SHIPPED_NAME}.bgl"


def find_list(name: StrPath) -> StrPath:
    return SHIPPED_LIST if os.fspath(name) == SHIPPED_NAME and not os.path.isfile(name) else name


def is_shipped(source: StrPath) -> bool:
    return digest_of(source) == digest_of(SHIPPED_LIST)


def named_dictionary(name: StrPath | None) -> StrPath | None:
    return os.environ.get("BOGGLE_DICT") or None if name is None else name


def find_dictionary(name: StrPath | None) -> StrPath:
    name = named_dictionary(name)
    if name is None:
        return DEFAULT_ARTIFACT if os.path.exists(DEFAULT_ARTIFACT) else SHIPPED_LIST
    return find_list(name)
