"""The C extension: its sources, and whether this install has it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from boggle.native import _native as extension

    BUILT: bool
else:
    try:
        from boggle.native import _native as extension
    except ImportError:
        extension = None
    BUILT = extension is not None

__all__ = ["BUILT", "extension"]
