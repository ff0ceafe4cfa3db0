"""Writing files whole, and keeping outputs off inputs."""

import errno
import os
import stat
import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import TextIO

from boggle.errors import OptionError, OutputError, printable
from boggle.files.earlier_run import forget_run
from boggle.files.lock import Lock, temporary_beside
from boggle.files.paths import StrPath
from boggle.files.source import STDIN, name_of

STDOUT = "-"

_RENAMING_SECONDS = 1.0  # programs that fill the cache together wait for each other

_FAULTS = {
    errno.ENOSPC: "the disk is full; free some space",
    errno.EDQUOT: "the disk quota is used up; free some space",
    errno.ENOENT: "its folder does not exist; create it first",
    errno.EISDIR: "this is a folder; name a file",
    errno.EACCES: "no permission to write there; choose another place",
}
_ON_WINDOWS = {
    errno.EACCES: "another program has it open, or it is protected; close that program, or choose "
    "another place",
    errno.EINVAL: 'a name cannot hold any of < > : " | ? *; choose another',
}
_NO_FILES = ("/dev/std", "/dev/fd/", "/proc/", "\\\\.\\")  # the last leads to Windows' devices


def reader_has_left(error: BaseException, descriptor: int) -> bool:
    """Is this fault that of a pipe which nobody reads any more?"""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return stat.S_ISFIFO(os.fstat(descriptor).st_mode)
    return isinstance(error, BrokenPipeError)


def unwritable(target: StrPath, error: OSError) -> OutputError:
    name = "standard output" if target == STDOUT else printable(os.fspath(target))
    code = error.errno or 0
    fault = _FAULTS.get(code) or error.strerror or error
    if sys.platform == "win32" and target != STDOUT:
        if os.path.isdir(target):
            fault = _FAULTS[errno.EISDIR]
        elif code == errno.EINVAL or os.path.exists(target):
            fault = _ON_WINDOWS.get(code, fault)
        elif code == errno.ENOENT and os.path.isdir(os.path.dirname(os.path.realpath(target))):
            fault = "its full path is too long, or its folder is protected; choose another place"
    return OutputError(f"cannot write {name}: {fault}")


def is_regular(target: StrPath) -> bool:
    """Is it a regular file, or will it be one? /dev/stdout is none, wherever it leads."""
    if target == STDOUT or os.path.abspath(target).startswith(_NO_FILES):
        return False
    return os.path.isfile(target) or not os.path.exists(target)


def check_writable(target: StrPath) -> None:
    """Fails before long work, for the usual reasons that writing would fail after it."""
    if os.path.isdir(target):
        raise unwritable(target, OSError(errno.EISDIR, ""))
    folder = os.path.dirname(os.path.realpath(target))
    if is_regular(target) and not os.access(folder, os.W_OK):
        raise unwritable(
            target, OSError(errno.EACCES if os.path.isdir(folder) else errno.ENOENT, "")
        )


def locked(target: StrPath) -> Lock:
    try:
        return Lock(target).take() if is_regular(target) else Lock(target)
    except OSError as error:
        raise unwritable(target, error) from None


def write_whole(
    target: StrPath,
    data: bytes,
    when_ready: Callable[[], object] = lambda: None,
    lock: Lock | None = None,
    keeps_meta: bool = False,
) -> None:
    """Readers see the old file or the new one, and those that have the old one mapped keep it.

    `when_ready` is called once only the renaming is left. Without a `lock` that is held already,
    one is taken for the renaming.
    """
    try:
        if not is_regular(target):
            Path(target).write_bytes(data)
            when_ready()
            return
        path = Path(os.path.realpath(target))
        temporary = temporary_beside(path)
        try:
            with open(temporary, "xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):  # any other fault here would stop the renaming too
                temporary.chmod(stat.S_IMODE(path.stat().st_mode))
            with nullcontext(lock) if lock else Lock(target).take(_RENAMING_SECONDS) as held:
                when_ready()
                if not keeps_meta:
                    forget_run(target)
                held.replace_by(temporary)
        finally:
            temporary.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise unwritable(target, error) from None


def _identity(file: StrPath, standard: TextIO) -> object:
    """Equal for two names of one regular file; None for a pipe or a device."""
    with suppress(OSError, ValueError, AttributeError):
        status = os.fstat(standard.fileno()) if file == STDIN else os.stat(file)
        if not stat.S_ISREG(status.st_mode):
            return None
        if status.st_ino:  # on some network drives, no file has a number
            return status.st_dev, status.st_ino
    return None if file == STDIN else os.path.realpath(file)


def check_apart(inputs: Sequence[StrPath | None], outputs: Sequence[StrPath | None]) -> None:
    """Refuses an output that is also an input or another output, under any name."""
    if inputs.count(STDIN) > 1:
        raise OptionError("standard input can be read only once; give - once")
    taken = {_identity(file, sys.stdin): "an input" for file in inputs if file is not None}
    for file in outputs:
        if file is None or (identity := _identity(file, sys.stdout)) is None:
            continue
        if identity in taken:
            name = "standard output" if file == STDOUT else name_of(file)
            raise OptionError(f"{name} is also {taken[identity]}; write to another file")
        taken[identity] = "another output"
