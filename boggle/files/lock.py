"""The lock that whatever writes a file holds on it, so that two runs never write the same one.

It is an flock on the file itself. For a file that is still to come it is on a hidden stand-in
beside it, so that readers never meet an empty document. Windows cannot replace a file that is
open, so there the lock is always the stand-in.
"""

import errno
import os
import stat
import sys
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Self

from boggle.errors import OutputError
from boggle.files.paths import StrPath
from boggle.files.source import name_of

if sys.platform == "win32":
    from boggle.files import windows

_RETRY_SECONDS = 0.01


def _hidden_beside(path: Path, ending: str) -> Path:
    return path.with_name(f".{path.name[:50]}.{ending}")


def temporary_beside(path: Path) -> Path:
    return _hidden_beside(path, f"{os.urandom(6).hex()}.tmp")


def _flock(descriptor: int) -> None:
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _open_locked(path: Path, flags: int = 0) -> int:
    """Raises BlockingIOError if another run has it."""
    while True:
        try:
            descriptor = os.open(path, os.O_WRONLY | flags, 0o666)  # as a lock over NFS needs
        except PermissionError:
            if not os.access(path, os.R_OK):
                raise
            descriptor = os.open(path, os.O_RDONLY)  # a renaming may still replace it
        try:
            _flock(descriptor)
        except BlockingIOError:
            os.close(descriptor)
            raise
        except OSError:  # a file system without locks
            return descriptor
        with suppress(FileNotFoundError):
            if os.path.samestat(os.fstat(descriptor), os.stat(path)):
                return descriptor
        os.close(descriptor)  # its last holder has replaced or removed it


class Lock:
    """Holds nothing until it is taken, which a pipe's or a device's never is."""

    def __init__(self, target: StrPath) -> None:
        self.target = target
        self.path = Path(os.path.realpath(target))
        self.is_new = False  # there was no such file
        self._descriptor: int | None = None
        self._stand_in: Path | None = None

    def take(self, patience_seconds: float = 0) -> Self:
        deadline = time.monotonic() + patience_seconds
        while True:
            try:
                if self._try():
                    return self
            except BlockingIOError:
                if time.monotonic() >= deadline:
                    name = name_of(self.target)
                    raise OutputError(f"another run is writing {name}; wait, or stop it") from None
                time.sleep(_RETRY_SECONDS)

    def _beside(self, ending: str) -> Path:
        name = os.fsencode(os.path.normcase(self.path.name))
        return _hidden_beside(self.path, f"{zlib.crc32(name):08x}.{ending}")

    def _try(self) -> bool:
        if sys.platform == "win32":
            if ":" in self.path.name:  # what is written would go to a hidden part of another file
                raise OSError(errno.EINVAL, "")
            self._descriptor = windows.open_alone(self._beside("lock"))
            self.is_new = not self.path.exists()
            return True
        self.is_new = not self.path.exists()
        if not self.is_new:
            with suppress(FileNotFoundError):
                self._descriptor = _open_locked(self.path)
                return True
            return False
        self._descriptor = _open_locked(self._beside("lock"), os.O_CREAT)
        self._stand_in = self._beside("lock")
        if not self.path.exists():
            return True
        self.release()  # the stand-in's last holder has just made the file
        return False

    def create(self) -> None:
        """Before the file is opened for writing: a stand-in that has its lock becomes the file."""
        if self._stand_in:
            os.replace(self._stand_in, self.path)
            self._stand_in = None

    def replace_by(self, temporary: Path) -> None:
        """The lock passes to the new file with no gap."""
        if sys.platform == "win32":
            windows.replace(temporary, self.path, self._beside(f"{os.urandom(6).hex()}.old"))
            self._remove_old_files()
            return
        descriptor = _open_locked(temporary)
        try:
            os.replace(temporary, self.path)
        finally:
            self.release()
            self._descriptor = descriptor

    def _remove_old_files(self) -> None:
        """Those that were set aside while they were mapped, once nobody has them mapped."""
        import glob

        for old in glob.glob(f"{glob.escape(str(self._beside('')))}*.old"):
            with suppress(OSError):
                os.chmod(old, stat.S_IWRITE)  # one that is read-only cannot be removed
                os.unlink(old)

    def remove_if_new(self) -> None:
        if self.is_new:
            with suppress(OSError):
                self.path.unlink()

    def release(self) -> None:
        if self._stand_in:
            with suppress(OSError):
                self._stand_in.unlink()
        if self._descriptor is not None:
            os.close(self._descriptor)
        self._descriptor = self._stand_in = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()
