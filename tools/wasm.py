"""Builds boggle/native/wasm/solver.wasm. With --check, says whether the one there is up to date.

It is committed, so that an installation needs no Zig. One release of Zig gives the same bytes on
every machine, and pyproject.toml names it.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.wheels.compiling import FLAGS, NATIVE, zig

MODULE = NATIVE / "wasm/solver.wasm"
_FOLDERS = ("lib/base", "lib/table", "lib/kernels", "lib/solve", "wasm")
_TARGET = ["-target", "wasm32-wasi", "-msimd128", "-mexec-model=reactor"]


def built() -> bytes:
    sources = sorted(file for folder in _FOLDERS for file in (NATIVE / folder).glob("*.c"))
    with TemporaryDirectory() as work:
        module = Path(work, MODULE.name)
        zig("cc", *_TARGET, *FLAGS, "-DNDEBUG", "-rdynamic", "-s", *sources, "-o", module)
        return module.read_bytes()


if __name__ == "__main__":
    if sys.argv[1:] != ["--check"]:
        MODULE.write_bytes(built())
    elif built() != MODULE.read_bytes():
        sys.exit(f"{MODULE} is not what the C compiles to; run make wasm, and commit it")
