"""The parts of the summary that long commands end with."""

from boggle.errors import counted
from boggle.solver.solver import BoggleSolver


def pace(boards: int, seconds: float, detail: str = "") -> str:
    rate = boards / seconds if seconds else 0
    return f"{counted(boards, 'board')}{detail} in {seconds:.2f} s, {rate:,.0f} boards/s"


def setting(solver: BoggleSolver, scheduler: str | None = None) -> str:
    info = solver.info()
    where = f"kernel {info['kernel']}" if scheduler is None else f"cluster {scheduler}"
    return f"dictionary {info['dictionary']}, {where}"
