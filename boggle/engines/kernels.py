"""Which kernels this install can run on this CPU, and which one to use."""

import os

from boggle import native
from boggle.errors import InputError, quoted, warn

PYTHON = "python"
_BY_PREFERENCE = ("avx512", "avx2", "portable", PYTHON)
HOW_TO_GET_C = "install a C compiler and Python's headers, then install boggle again"


def available_kernels() -> list[str]:
    """The default comes first."""
    built = native.extension.kernels() if native.BUILT else []
    return [name for name in _BY_PREFERENCE if name in built or name == PYTHON]


def choose_kernel(name: str | None) -> str:
    available = available_kernels()
    wanted = (name or os.environ.get("BOGGLE_KERNEL", "")).strip().lower()
    if not wanted:
        if not native.BUILT:
            warn(f"solving in Python, a thousand times slower than the C kernel; {HOW_TO_GET_C}")
        return available[0]
    if wanted not in available:
        raise InputError(
            f"{'kernel' if name else 'BOGGLE_KERNEL'}: {quoted(wanted)} is not available here; "
            f"choose from {', '.join(available)}" + ("" if native.BUILT else f", or {HOW_TO_GET_C}")
        )
    return wanted
