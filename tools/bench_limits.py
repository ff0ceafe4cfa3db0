"""python -m tools.bench_limits: does memory stay flat, and how long does the largest board take?"""

import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline.measure import cpu_name
from pipeline.report import table
from tools.timing.commands import BOGGLE, best_in_turn, timed
from tools.timing.workloads import SEED, dice_boards

FEW, MANY = 200_000, 2_000_000


def _saved_as(form: str, count: int) -> Iterator[str]:
    boards = enumerate(dice_boards("standard", count))
    if form == "text":
        yield from (f"{board}\n" for _, board in boards)
    elif form == "CSV":
        yield "id,board\n"
        yield from (f"{number},{board}\n" for number, board in boards)
    else:  # one array on one line
        yield from ("[,"[n > 0] + json.dumps({"id": n, "board": board}) for n, board in boards)
        yield "]"


def _growth(name: str, few: int, many: int) -> list[str]:
    return [name, f"{few / 1e6:.1f}", f"{many / 1e6:.1f}", f"{many / few - 1:+.0%}"]


def _memory_rows(file: Path) -> Iterator[list[str]]:
    for form, slow in (("text", False), ("CSV", False), ("JSON", False), ("text", True)):
        peaks = []
        for count in (FEW, MANY):
            with file.open("w") as output:
                output.writelines(_saved_as(form, count))
            peaks.append(timed([BOGGLE, "solve-batch", "-q", file], slow_reader=slow).peak_bytes)
        yield _growth(form + ", slow reader" * slow, *peaks)


def main() -> None:
    print(f"CPU: {cpu_name()}\n")
    with TemporaryDirectory() as folder:
        header = ["input", f"peak MB at {FEW:,}", f"at {MANY:,}", "growth"]
        print(table(header, _memory_rows(Path(folder, "boards"))))
    largest = [BOGGLE, "solve-batch", "-q", "--random", 1, "--seed", SEED, "--size", "256x256"]
    print(f"\nA 256x256 board of dice: {best_in_turn(3, largest)[0]:.2f} s")


if __name__ == "__main__":
    main()
