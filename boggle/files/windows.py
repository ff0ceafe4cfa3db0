"""What Windows does in its own way: sharing and replacing open files, pipes, and the console."""

import ctypes
import glob
import msvcrt
import os
import sys
import time
from contextlib import suppress
from ctypes import wintypes
from pathlib import Path

assert sys.platform == "win32"

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateFileW.restype = wintypes.HANDLE

_READ, _SHARE_ALL, _OPEN_EXISTING = wintypes.DWORD(0x8000_0000), 7, 3
_NO_HANDLE = wintypes.HANDLE(-1).value
_ACCESS_DENIED, _BROKEN_PIPE = 5, 109
_DISK_FILE = 1
_OBEYS_ESCAPES = 0x4

_POLL_SECONDS = 0.005
_IN_USE_SECONDS = 2.0  # a virus scanner, or a reader of a meta file, soon lets go


def _handle(descriptor: int) -> wintypes.HANDLE:
    return wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))


def open_movable(path: str, flags: int) -> int:
    """An `opener` for reading. What Python opens by itself cannot be renamed until it is closed."""
    handle = _kernel.CreateFileW(os.fspath(path), _READ, _SHARE_ALL, None, _OPEN_EXISTING, 0, None)
    if handle == _NO_HANDLE:
        raise ctypes.WinError(ctypes.get_last_error())
    return msvcrt.open_osfhandle(handle, os.O_NOINHERIT)


def _swap(new: Path, path: Path) -> None:
    aside = new.with_suffix(f".{os.urandom(6).hex()}.old")
    try:
        os.rename(path, aside)
        os.rename(new, path)
    finally:
        if not os.path.lexists(path):
            os.rename(aside, path)
    with suppress(OSError):
        aside.unlink()


def replace(new: Path, path: Path) -> None:
    """A file that is mapped cannot be replaced, but it can be renamed, and removed later."""
    for old in new.parent.glob(f"{glob.escape(new.stem)}.*.old"):
        with suppress(OSError):
            old.unlink()
    deadline = time.monotonic() + _IN_USE_SECONDS
    while True:
        try:
            return os.replace(new, path)
        except PermissionError as error:
            if error.winerror == _ACCESS_DENIED:  # if not, it is `new` that somebody has open
                with suppress(PermissionError, FileNotFoundError):
                    return _swap(new, path)
            if time.monotonic() > deadline:
                raise
        time.sleep(_POLL_SECONDS)


def is_console(descriptor: int) -> bool:
    """`isatty` says the same of NUL."""
    return bool(_kernel.GetConsoleMode(_handle(descriptor), ctypes.byref(wintypes.DWORD())))


def allow_colours(descriptor: int) -> bool:
    """An older console shows escape sequences as text, until it is told not to."""
    mode = wintypes.DWORD()
    _kernel.GetConsoleMode(_handle(descriptor), ctypes.byref(mode))
    return bool(_kernel.SetConsoleMode(_handle(descriptor), mode.value | _OBEYS_ESCAPES))


def _has_input(descriptor: int) -> bool | None:
    if os.isatty(descriptor):
        return msvcrt.kbhit() or not is_console(descriptor)
    handle, waiting = _handle(descriptor), wintypes.DWORD()
    if _kernel.GetFileType(handle) == _DISK_FILE:
        return True
    if _kernel.PeekNamedPipe(handle, None, 0, None, ctypes.byref(waiting), None):
        return waiting.value > 0
    return ctypes.get_last_error() == _BROKEN_PIPE or None


def wait_for_input(descriptor: int, seconds: float | None) -> bool | None:
    """As `select` would, which here takes only sockets. None if there is no telling."""
    began = time.monotonic()
    while (has_input := _has_input(descriptor)) is False:
        if seconds is not None and time.monotonic() - began >= seconds:
            break
        time.sleep(_POLL_SECONDS)
    return has_input
