"""The parts of the summary that long commands end with."""

from boggle.errors import counted
from boggle.solver.engines.engine import DeviceEngine
from boggle.solver.engines.kernels import Device
from boggle.solver.solver import BoggleSolver

_UNITS = {"years": 365.25 * 86_400, "days": 86_400, "hours": 3600, "minutes": 60, "seconds": 1}


def pace(boards: int, seconds: float, detail: str = "") -> str:
    rate = boards / seconds if seconds else 0
    return f"{counted(boards, 'board')}{detail} in {seconds:.2f} s, {rate:,.0f} boards/s"


def duration(seconds: float) -> str:
    """To two digits, in the largest unit of which there are two."""
    for unit, length in _UNITS.items():
        if seconds >= 2 * length:
            return f"{float(f'{seconds / length:.2g}'):,.12g} {unit}"
    return f"{seconds:.2f} seconds"


def setting(
    solver: BoggleSolver, scheduler: str | None = None, device: Device | None = None
) -> str:
    engine = solver.engine_on(device)
    where = f"kernel {engine.name}" if scheduler is None else f"cluster {scheduler}"
    if isinstance(engine, DeviceEngine):
        where = f"device {engine.name}, {counted(engine.left_to_cpu, 'board')} left to the CPU"
    return f"dictionary {engine.dictionary.name}, {where}"
