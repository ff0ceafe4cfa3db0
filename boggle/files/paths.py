"""Where the shipped data, the cache and the saved rounds live."""

import os
from importlib import import_module
from pathlib import Path

StrPath = str | os.PathLike[str]
SHIPPED_FOLDER = Path(import_module("boggle.data").__path__[0])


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
