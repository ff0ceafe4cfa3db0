"""Where the shipped data, the cache and the saved rounds live."""

import os
from importlib import import_module
from pathlib import Path

StrPath = str | os.PathLike[str]
SHIPPED_FOLDER = Path(import_module("boggle.data").__path__[0])


def files_among(*given: object) -> list[StrPath]:
    """Of arguments that may each be a file's name, what it would hold, or None."""
    return [each for each in given if isinstance(each, str | os.PathLike)]


def cache_folder() -> Path:
    if home := os.environ.get("BOGGLE_HOME"):
        return Path(os.path.expanduser(home)) / "cache"
    import platformdirs

    return platformdirs.user_cache_path("boggle", appauthor=False)


def data_folder() -> Path:
    if home := os.environ.get("BOGGLE_HOME"):
        return Path(os.path.expanduser(home))
    import platformdirs

    return platformdirs.user_data_path("boggle", appauthor=False)
