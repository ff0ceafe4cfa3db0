"""python -m pipeline.bench.gpu: report and roll on a GPU, beside all of the CPU's cores."""

import json
import subprocess
import sys
import time
from typing import Annotated, Any

import typer

from boggle import BoggleError
from boggle.solver.gpu.devices import choose_device, name_of
from boggle.solver.runners.threads import jobs_or_all_cores
from pipeline.timing.commands import BOGGLE
from pipeline.timing.cpu import cpu_name

MOST_ON_CPU = 20_000_000


def _run(command: str, device: str, ending: str = "") -> tuple[float, str]:
    """The seconds and the output. `ending` is a part of the error that it has to end with."""
    words = [BOGGLE, *command.split(), "--seed", "1", "--quiet", "--device", device]
    began = time.perf_counter()
    done = subprocess.run(words, capture_output=True, encoding="utf-8")
    if bool(done.returncode) != bool(ending) or ending not in done.stderr:
        sys.exit(f"error: {' '.join(words)} ended with {done.returncode}\n{done.stderr}")
    return time.perf_counter() - began, done.stdout


def report(boards: int, device: str) -> tuple[float, dict[str, Any]]:
    seconds, printed = _run(f"report --random {boards} --format json", device)
    return seconds, json.loads(printed) | {"solve_us": None}


def roll(boards: int, device: str) -> tuple[float, str]:
    """No board scores this much, so all of them are tried."""
    command = f"roll --min-score 1000000 --max-tries {boards}"
    return _run(command, device, ending=f"tried {boards:,} boards and found 0")


def main(boards: Annotated[int, typer.Argument(min=1)] = 1_000_000_000) -> None:
    """Time whole processes, after a run that compares the answers and warms the driver's cache."""
    try:
        print(f"GPU: {name_of(choose_device())}")
    except BoggleError as error:
        sys.exit(f"error: {error}")
    print(f"CPU: {cpu_name()}, {jobs_or_all_cores(None)} threads", flush=True)
    few = min(boards, MOST_ON_CPU)
    if report(few, "gpu")[1] != report(few, "cpu")[1]:
        sys.exit("error: the GPU's report is not the CPU's")
    for job in (report, roll):
        for device, count in ("gpu", boards), ("cpu", few):
            seconds, _ = job(count, device)
            pace = f"{count:,} boards in {seconds:.1f} s, {count / seconds:,.0f} a second"
            print(f"{job.__name__} on the {device.upper()}: {pace}", flush=True)


if __name__ == "__main__":
    typer.run(main)
