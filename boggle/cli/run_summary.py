"""The parts of the summary that long commands end with."""

from boggle.engines.engine import DeviceEngine
from boggle.engines.kernels import Device
from boggle.errors import counted
from boggle.solver.solver import BoggleSolver, scoring_engine_of


def pace(boards: int, seconds: float, detail: str = "") -> str:
    rate = boards / seconds if seconds else 0
    return f"{counted(boards, 'board')}{detail} in {seconds:.2f} s, {rate:,.0f} boards/s"


def setting(
    solver: BoggleSolver, scheduler: str | None = None, device: Device | None = None
) -> str:
    engine = scoring_engine_of(solver, device)
    where = f"kernel {engine.name}" if scheduler is None else f"cluster {scheduler}"
    if isinstance(engine, DeviceEngine):
        where = f"device {engine.name}, {counted(engine.left_to_cpu, 'board')} left to the CPU"
    return f"dictionary {engine.dictionary.name}, {where}"
