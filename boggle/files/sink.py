"""A stream of lines that ends on a whole line, even after Ctrl-C or on a full disk."""

import os
import select
import sys
from contextlib import suppress
from typing import Self

from boggle.errors import OutputError
from boggle.files.output import STDOUT, is_regular, unwritable
from boggle.files.paths import StrPath
from boggle.files.source import name_of

if sys.platform != "win32":
    import fcntl

_STANDARD = {"/dev/stdout": 1, "/dev/stderr": 2}
_PATIENCE_SECONDS = 0.5  # for a pipe's reader to take the end of a line after Ctrl-C


class LineSink:
    """Opens `target` as it is: `keep` says how much of it stays. A .gz name gets gzip."""

    def __init__(self, target: StrPath) -> None:
        self._target = target
        self._gzip = os.fspath(target).endswith(".gz")
        try:
            self._descriptor = self._open()
        except OSError as error:
            raise unwritable(target, error) from None

    def _open(self) -> int | None:
        if self._target == STDOUT:
            sys.stdout.flush()
            try:
                return os.dup(sys.stdout.fileno())
            except (OSError, ValueError):  # redirected within Python
                return None
        if standard := _STANDARD.get(os.fspath(self._target)):
            return os.dup(standard)  # opened anew, it would have its own place in a file
        flags = os.O_WRONLY | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0)
        descriptor = os.open(self._target, flags, 0o666)
        if sys.platform != "win32" and is_regular(self._target):
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                os.close(descriptor)
                name = name_of(self._target)
                raise OutputError(f"another run is writing {name}; wait, or stop it") from None
            except OSError:  # a file system without locks
                pass
        return descriptor

    def keep(self, size: int) -> None:
        if self._descriptor is not None and is_regular(self._target):
            os.ftruncate(self._descriptor, size)
            self.write(b"")  # a gzip of nothing still has a header

    def write(self, lines: bytes | bytearray, size: int | None = None) -> None:
        """Writes the first `size` bytes, which end in a newline."""
        if self._descriptor is None:
            sys.stdout.write(lines[:size].decode())
            return
        if self._gzip:
            import gzip

            lines, size = gzip.compress(lines[:size], 1, mtime=0), None
        written: list[int] = []
        with memoryview(lines) as whole, whole[:size] as data:
            try:
                while (done := sum(written)) < len(data):
                    try:
                        # Through map, so that Ctrl-C cannot part a write from its count.
                        written.extend(map(os.write, [self._descriptor], [data[done:]]))
                    except BlockingIOError:  # another program made the pipe non-blocking
                        select.select([], [self._descriptor], [])
            except BrokenPipeError:
                raise
            except (OSError, KeyboardInterrupt) as error:
                with suppress(OSError):
                    self._end_line(self._descriptor, lines, sum(written), len(data))
                if isinstance(error, OSError):
                    raise unwritable(self._target, error) from None
                raise

    def _end_line(self, descriptor: int, lines: bytes | bytearray, done: int, size: int) -> None:
        torn = done if self._gzip else done - (lines.rfind(b"\n", 0, done) + 1)
        if not torn or done == size:
            return
        with suppress(OSError):  # a file loses the torn part
            os.ftruncate(descriptor, os.lseek(descriptor, -torn, os.SEEK_CUR))
            return
        rest = lines[done : lines.find(b"\n", done) + 1]  # a pipe gets the rest of it
        if sys.platform == "linux":
            with suppress(OSError):
                room = fcntl.fcntl(descriptor, fcntl.F_GETPIPE_SZ) + len(rest) + select.PIPE_BUF
                fcntl.fcntl(descriptor, fcntl.F_SETPIPE_SZ, room)
        while rest and select.select([], [descriptor], [], _PATIENCE_SECONDS)[1]:
            rest = rest[os.write(descriptor, rest[: select.PIPE_BUF]) :]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._descriptor is not None:
            try:
                os.close(self._descriptor)
            except OSError as error:
                raise unwritable(self._target, error) from None
