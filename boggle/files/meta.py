"""FILE.meta.json, the record of how FILE was made: finding, judging and replacing it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from boggle.errors import OptionError
from boggle.files.draft import Draft
from boggle.files.lock import hidden_beside
from boggle.files.paths import StrPath
from boggle.files.source import name_of

Meta = dict[str, Any]
SUFFIX = ".meta.json"


def meta_path(results: StrPath) -> str:
    return f"{os.fspath(results)}{SUFFIX}"


def record_of(results: StrPath) -> Meta | None:
    """None also for a file of that name which boggle did not write."""
    if not os.path.isfile(meta_path(results)):
        return None
    import json

    with suppress(OSError, ValueError, RecursionError), open(meta_path(results), "rb") as file:
        meta = json.loads(file.read())
        if isinstance(meta, dict) and {"format", "game", "dictionary"} <= meta.keys():
            return meta
    return None


def is_open_proof(meta: Meta) -> bool:
    return isinstance(proof := meta.get("proof"), dict) and not proof.get("finished")


def is_open_batch(meta: Meta) -> bool:
    return meta.get("totals", {}) is None


def origin_of(results: StrPath) -> Meta:
    """How the file itself was made. A proof that is under way has not replaced it yet."""
    # Writing through a link removes the record of the file itself, so that one is never the older.
    meta = record_of(os.path.realpath(results)) or record_of(results) or {}
    return meta.get("earlier") or {} if is_open_proof(meta) else meta


def check_finished(results: StrPath) -> None:
    """An unfinished proof is its meta file alone."""
    for name in (results, os.path.realpath(results)):
        meta = record_of(name) or {}
        has_results = os.path.isfile(name) and os.path.getsize(name) > 0
        if is_open_proof(meta) or (is_open_batch(meta) and has_results):
            which = "" if is_open_proof(meta) else " (of plain JSON lines or CSV)"
            raise OptionError(
                f"{name_of(results)} belongs to a run that has not finished; add --force to "
                f"replace it, or repeat that run{which} with --resume to continue it"
            )


@contextmanager
def meta_replaced(results: StrPath, meta: Meta | None) -> Iterator[None]:
    """After the block, which starts only once there has been room for the new one."""
    if meta is None:
        yield
        return
    import json

    draft = Draft(meta_path(results))
    try:
        draft.path.write_bytes(json.dumps(meta, indent=2).encode() + b"\n")
        yield
        draft.put_in_place()
    finally:
        draft.discard()


@contextmanager
def meta_removed(results: StrPath) -> Iterator[None]:
    """Before the block, so a kill leaves no file beside another's record. A fault undoes it."""
    if not record_of(results):
        yield
        return
    path = os.path.realpath(meta_path(results))
    os.replace(path, aside := hidden_beside(path, "earlier"))
    try:
        yield
    except BaseException:
        os.replace(aside, path)
        raise
    aside.unlink()
