"""What becomes of a run's meta file when its results are replaced."""

import os
from contextlib import suppress
from typing import Any

from boggle.errors import warn
from boggle.files.paths import StrPath
from boggle.files.source import name_of
from boggle.limits import MAX_RESULT_BYTES

_KEYS = {"seed", "dictionary", "totals"}, {"proof", "dictionary"}  # of solve-batch, and of prove


def meta_path(results: StrPath) -> str:
    return f"{os.fspath(results)}.meta.json"


def record_of(results: StrPath) -> dict[str, Any] | None:
    """None for a file of that name which no run wrote."""
    if not os.path.isfile(meta_path(results)):
        return None
    import json

    with suppress(OSError, ValueError, RecursionError), open(meta_path(results), "rb") as file:
        meta = json.loads(file.read(MAX_RESULT_BYTES))
        if isinstance(meta, dict) and any(keys <= meta.keys() for keys in _KEYS):
            return meta
    return None


def warn_of_replacing(results: StrPath, has_results: bool) -> None:
    """An unfinished proof is its meta file alone. A run's boards can be had again from its seed."""
    meta = record_of(results) or {}
    if isinstance(proof := meta.get("proof"), dict) and not proof.get("finished"):
        warn(
            f"{name_of(meta_path(results))} held a proof that had not finished; it is replaced "
            "(prove --resume continues a proof instead)"
        )
    elif has_results and "seed" in meta and meta.get("totals", {}) is None:
        seed = f", with seed {meta['seed']}" if isinstance(meta["seed"], int) else ""
        warn(
            f"{name_of(results)} held a run that had not finished{seed}; it is replaced "
            "(solve-batch --resume continues a run instead)"
        )


def forget_run(results: StrPath) -> None:
    """Before something that has no meta file takes the place of the results."""
    if record_of(results):
        warn_of_replacing(results, os.path.exists(results))
        with suppress(OSError):
            os.unlink(meta_path(results))
