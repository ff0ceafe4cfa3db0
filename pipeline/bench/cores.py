"""python -m pipeline.bench.cores [WORK...]: how much of a run on threads is serial.

Only CPU time is counted, so two threads tell as much as many. The GIL's share needs Linux,
and a Python that is linked to a shared libpython.
"""

import ctypes
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import boggle

BOARDS, THREADS, ROUNDS = 1_000_000, 2, 3
_CLOCK = Path(__file__).with_name("gil_clock.c")
_IN_MEMORY = "/dev/shm" if os.path.isdir("/dev/shm") else None


def _works(folder: Path) -> dict[str, Callable[[], object]]:
    solver, boards, results = boggle.BoggleSolver(), folder / "boards.txt", folder / "out.jsonl"
    boards.write_text("\n".join(boggle.roll(BOARDS, seed=1)).replace("/", "") + "\n")

    def solve(output: Path | str, words: bool) -> None:
        boggle.solve_batch(boards, output=output, words=words, jobs=THREADS, solver=solver)

    def roll() -> None:
        list(boggle.roll(BOARDS // 100, seed=1, min_words=300, jobs=THREADS, solver=solver))

    return {
        "words": lambda: solve(os.devnull, words=True),
        "no-words": lambda: solve(os.devnull, words=False),
        "words-to-file": lambda: solve(results, words=True),
        "no-words-to-file": lambda: solve(results, words=False),
        "random": lambda: boggle.solve_batch(
            random=BOARDS, seed=1, output=os.devnull, jobs=THREADS, solver=solver
        ),
        "report": lambda: boggle.report(random=BOARDS, seed=1, jobs=THREADS, solver=solver),
        "roll": roll,
    }


def _clocks() -> tuple[float, float, float]:
    released = ctypes.c_int64.in_dll(
        ctypes.CDLL(os.environ["GIL_CLOCK"]), "nanoseconds_without_gil"
    )
    return time.process_time(), time.thread_time(), released.value / 1e9


def _shares(work: Callable[[], object], folder: Path) -> tuple[float, float, float]:
    before = _clocks()
    work()
    whole, main, released = (end - start for start, end in zip(before, _clocks(), strict=True))
    for written in folder.glob("out.*"):
        written.unlink()
    return whole, main / whole, 1 - released / whole


def _measure(names: list[str]) -> None:
    print("| work | CPU seconds | main thread | GIL held |\n|---|---|---|---|")
    with TemporaryDirectory(dir=_IN_MEMORY) as name:
        works = _works(folder := Path(name))
        for each in names or works:
            rounds = [_shares(works[each], folder) for _ in range(ROUNDS)]
            seconds, main, gil = map(min, zip(*rounds, strict=True))
            held = f"{gil:.1%}" if gil < 1 else "unknown"
            print(f"| {each} | {seconds:.2f} | {main:.1%} | {held} |", flush=True)


def main() -> None:
    if "GIL_CLOCK" in os.environ:
        _measure(sys.argv[1:])
        return
    with TemporaryDirectory() as folder:
        clock = f"{folder}/gil_clock.so"
        subprocess.run(["cc", "-O2", "-shared", "-fPIC", _CLOCK, "-ldl", "-o", clock], check=True)
        command = [sys.executable, "-m", "pipeline.bench.cores", *sys.argv[1:]]
        sys.exit(
            subprocess.call(command, env=os.environ | {"GIL_CLOCK": clock, "LD_PRELOAD": clock})
        )


if __name__ == "__main__":
    main()
