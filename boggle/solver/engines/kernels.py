"""Which kernels this install can run on this CPU, and the engine for each."""

import os
import sys
from typing import Literal

from boggle import native
from boggle.dictionary.artifact import Dictionary
from boggle.errors import BoggleError, InputError, OptionError, quoted, warn
from boggle.limits import MAX_STEPS
from boggle.rules.games import Game
from boggle.solver.engines.c_engine import CEngine
from boggle.solver.engines.engine import Engine

Device = Literal["cpu", "gpu"]

_PYTHON = "python"
HOW_TO_GET_C = {
    # There pip fetches the compiler by itself, so only the wheel is surer.
    "win32": "install boggle again, in a 64-bit Python and from its win_amd64 wheel if you can",
    "darwin": "run xcode-select --install to get a C compiler, then install boggle again",
}.get(sys.platform, "install a C compiler and Python's headers, then install boggle again")


def available_kernels() -> list[str]:
    """The default comes first."""
    built = native.extension.kernels() if native.BUILT else []
    return [*built, _PYTHON]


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


def open_engine(
    dictionary: Dictionary, game: Game, kernel: str, step_limit: int = MAX_STEPS
) -> Engine:
    if kernel != _PYTHON:
        return CEngine(dictionary, game, kernel, step_limit)
    from boggle.solver.engines.python_engine import PythonEngine

    return PythonEngine(dictionary, game, step_limit)


def c_engine_for(command: str, engine: Engine) -> CEngine:
    if not isinstance(engine, CEngine):
        raise BoggleError(f"{command} needs a C kernel; unset BOGGLE_KERNEL, or {HOW_TO_GET_C}")
    return engine


def check_device(device: object) -> Device:
    if device not in ("cpu", "gpu"):
        raise OptionError(f"--device is cpu or gpu, not {device!r:.40}")
    return "gpu" if device == "gpu" else "cpu"


def open_gpu(cpu: Engine) -> Engine:
    from boggle.solver.gpu.devices import choose_device

    device = choose_device()  # first, since it names a missing extra
    from boggle.solver.gpu.gpu_engine import GpuEngine

    return GpuEngine(cpu, device)


class Sendable:
    """An engine that can be sent to a cluster, where each worker opens it on its best kernel."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def __getstate__(self) -> tuple[Dictionary, Game]:
        return self.engine.dictionary, self.engine.game

    def __setstate__(self, state: tuple[Dictionary, Game]) -> None:
        if (kernel := choose_kernel(None)) == _PYTHON:
            raise BoggleError("it has no C kernel; boggle info there says why")
        self.engine = open_engine(*state, kernel)
