"""python -m tools.wheels [PLATFORM...]: the sdist, and wheels that are built from it, in dist/."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

from tools.wheels.compiling import NATIVE, build_with_zig, zig

DIST = Path("dist")


class Platform(NamedTuple):
    tag: str
    target: str  # to zig, with the oldest system that the tag promises


PLATFORMS = {
    "linux_x86_64": Platform("manylinux_2_17_x86_64", "x86_64-linux-gnu.2.17"),
    "linux_aarch64": Platform("manylinux_2_17_aarch64", "aarch64-linux-gnu.2.17"),
    "win_amd64": Platform("win_amd64", "x86_64-windows-gnu"),
    "macos_arm64": Platform("macosx_11_0_arm64", "aarch64-macos.11.0"),
    "macos_x86_64": Platform("macosx_11_0_x86_64", "x86_64-macos.11.0"),
}


def run(*arguments: str | Path, **variables: str) -> None:
    """Runs a module, and shows what it said only if it fails."""
    command = [sys.executable, "-m", *arguments]
    done = subprocess.run(command, env=os.environ | variables, capture_output=True)
    if done.returncode:
        sys.stderr.buffer.write(done.stdout + done.stderr)
        done.check_returncode()


def build(work: Path, *arguments: str | Path, **variables: str) -> Path:
    """Returns the sdist or wheel, which is made in `work`."""
    run("uv", "build", "--python", sys.executable, "-o", work, *arguments, **variables)
    (made,) = work.glob("boggle_batch-*")
    return made


def python_headers(work: Path) -> Path:
    headers = Path(shutil.copytree(sysconfig.get_path("include"), work / "include"))
    shutil.copy(Path(__file__).with_name("pyconfig.h"), headers)
    return headers


def python_library(work: Path, headers: Path) -> Path:
    """Tells the Windows linker that Python's names are in python3.dll, as abi3audit then checks."""
    text = "".join(path.read_text(encoding="utf-8") for path in headers.glob("*.h"))
    names = sorted(set(re.findall(r"\b_?Py\w+", text)))
    exports, library = work / "python3.def", work / "python3.lib"
    exports.write_text("\n".join(["LIBRARY python3.dll", "EXPORTS", *names, ""]))
    zig("dlltool", "-m", "i386:x86-64", "-d", exports, "-l", library)
    return library


def build_extension(work: Path, target: str) -> Path:
    headers = python_headers(work)
    more: list[str | Path] = ["-isystem", headers]
    extension = work / ("_native.pyd" if "windows" in target else "_native.abi3.so")
    if "windows" in target:
        more.append(python_library(work, headers))
    if "macos" in target:
        more += ["-undefined", "dynamic_lookup", f"-Wl,-install_name,@rpath/{extension.name}"]
    build_with_zig(target, more, extension)
    return extension


def build_wheel(work: Path, sdist: Path, platform: Platform) -> Path:
    extension = build_extension(work, platform.target)
    tag = f"--config-setting=--build-option=--plat-name={platform.tag}"
    wheel = build(work, "--wheel", sdist, tag, BOGGLE_BUILT_EXTENSION=str(extension))
    with ZipFile(wheel) as files:
        if (NATIVE / extension.name).as_posix() not in files.namelist():
            sys.exit(f"{wheel.name} lacks the C kernels")
    run("abi3audit", "--strict", "--verbose", wheel)
    return wheel


def keep(made: Path) -> Path:
    print(DIST / made.name)
    return Path(shutil.move(made, DIST / made.name))


def main(names: list[str]) -> None:
    for name in set(names) - set(PLATFORMS):
        sys.exit(f"there is no platform {name!r}; choose from {' '.join(PLATFORMS)}")
    DIST.mkdir(exist_ok=True)
    with TemporaryDirectory() as work:
        sdist = keep(build(Path(work), "--sdist"))
    for name in names or PLATFORMS:
        for older in DIST.glob(f"boggle_batch-*-{PLATFORMS[name].tag}.whl"):
            older.unlink()
        with TemporaryDirectory() as work:
            keep(build_wheel(Path(work), sdist, PLATFORMS[name]))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except subprocess.CalledProcessError as error:
        sys.exit(f"no wheel was made: {error.cmd[2]} failed")
