"""How the C is compiled. setup.py uses this too, so it needs only Python's own library."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

NATIVE = Path("boggle/native")
# Fused multiplications would round differently on ARM, and a seeded search would go another way.
FLAGS = ["-std=c11", "-O3", "-g0", "-fvisibility=hidden", "-ffp-contract=off"]


def c_files(suffix: str) -> list[str]:
    """Those of the extension."""
    paths = (path for folder in ("lib", "python") for path in (NATIVE / folder).rglob(f"*{suffix}"))
    return sorted(path.as_posix() for path in paths)


def zig(*arguments: str | Path) -> None:
    """Zig brings clang, a linker and each system's C library, and pip can install it."""
    subprocess.run([sys.executable, "-m", "ziglang", *arguments], check=True)


def build_with_zig(target: str, more: Sequence[str | Path], extension: Path) -> None:
    """`more` must say where Python's headers are, and on Windows its library."""
    like_python = ["-fwrapv", "-DNDEBUG"]
    flags = [*FLAGS, *like_python, "-shared", "-s"]
    if target.startswith("x86_64"):
        flags.append("-fomit-frame-pointer")  # the kernels need the register
    zig("cc", "-target", target, *flags, *c_files(".c"), *more, "-o", extension)
