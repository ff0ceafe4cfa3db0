"""Whether a stream is a terminal, and whether that shows colours."""

import os
import sys
from typing import IO, Any

if sys.platform == "win32":
    from boggle.files import windows


def is_terminal(stream: IO[Any] | None) -> bool:
    if stream is None or not getattr(stream, "isatty", bool)():
        return False
    if sys.platform == "win32":
        try:
            return windows.is_console(stream.fileno())
        except (OSError, ValueError, AttributeError):  # an editor's own console
            return False
    return True


def wants_colour() -> bool:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    if plain or not is_terminal(sys.stdout):
        return False
    if sys.platform == "win32":
        return windows.allow_colours(sys.stdout.fileno())
    return True
