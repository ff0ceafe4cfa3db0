"""The lock that whatever writes a file holds, so that two runs never write the same one."""

import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from boggle.errors import OutputError
from boggle.files.paths import StrPath
from boggle.files.source import name_of


def hidden_beside(target: StrPath, ending: str) -> Path:
    """The same for every link to a file, and short enough whatever its name."""
    path = Path(os.path.realpath(target))
    checksum = zlib.crc32(os.fsencode(os.path.normcase(path.name)))
    return path.with_name(f".{path.name[:50]}.{checksum:08x}.{ending}")


@contextmanager
def locked(target: StrPath, patience_seconds: float = 0) -> Iterator[None]:
    import filelock

    path = hidden_beside(target, "lock")
    path.parent.stat()  # filelock would make a mistyped folder
    try:
        lock = filelock.FileLock(path, patience_seconds).acquire()
    except filelock.Timeout:
        raise OutputError(f"another run is writing {name_of(target)}; wait, or stop it") from None
    with lock:
        try:
            yield
        finally:
            with suppress(OSError):  # while it is held: a run that waits then starts on a new one
                path.unlink()
