"""Builds the C kernels. All else about the package is in pyproject.toml."""

import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CompileError

compiling = SimpleNamespace(**runpy.run_path("tools/wheels/compiling.py"))
# Free-threaded Python has no stable ABI, so its build serves one version.
FREE_THREADED = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
MACROS = [("Py_GIL_DISABLED", "1")] if FREE_THREADED else []
WINDOWS_TARGETS = {"win-amd64": "x86_64-windows-gnu", "win-arm64": "aarch64-windows-gnu"}


class BuildKernels(build_ext):
    def build_extension(self, extension):
        path = Path(self.get_ext_fullpath(extension.name))
        path.parent.mkdir(parents=True, exist_ok=True)
        if built := os.environ.get("BOGGLE_BUILT_EXTENSION"):  # by tools/wheels
            shutil.copy(built, path.parent)
        elif sys.platform == "win32":
            self.build_for_windows(path)
        else:
            self.compile_on_all_cores()
            super().build_extension(extension)

    def compile_on_all_cores(self):
        compile_files = self.compiler.compile

        def compile_each(sources, **options):
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                return list(pool.map(lambda file: compile_files([file], **options)[0], sources))

        self.compiler.compile = compile_each

    def build_for_windows(self, path):
        """Microsoft's compiler lacks the extensions to C that the kernels use."""
        if not (target := WINDOWS_TARGETS.get(sysconfig.get_platform())):
            raise CompileError("the C kernels need a 64-bit Python")
        more = [f"-I{folder}" for folder in self.include_dirs]
        more += [f"-D{name}={value}" for name, value in MACROS]
        library = f"python3{sys.version_info.minor}t.lib" if FREE_THREADED else "python3.lib"
        more.append(Path(sys.base_exec_prefix, "libs", library))
        with TemporaryDirectory() as work:  # the linker leaves other files beside it
            try:
                compiling.build_with_zig(target, more, Path(work, path.name))
            except subprocess.CalledProcessError:
                raise CompileError("zig could not compile the C kernels") from None
            shutil.copy(Path(work, path.name), path)


setup(
    ext_modules=[
        Extension(
            "boggle.native._native",
            compiling.c_files(".c"),
            depends=compiling.c_files(".h"),
            define_macros=MACROS,
            extra_compile_args=compiling.FLAGS,
            libraries=["m"],
            py_limited_api=not FREE_THREADED,
            optional=True,  # without a compiler the package installs, and solves in Python
        )
    ],
    cmdclass={"build_ext": BuildKernels},
    options={} if FREE_THREADED else {"bdist_wheel": {"py_limited_api": "cp311"}},
)
