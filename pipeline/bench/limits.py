"""python -m pipeline.bench.limits: is memory flat, and how long does the largest board take?"""

import json
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline.timing.board_sets import SEED, dice_boards
from pipeline.timing.commands import BOGGLE, SOLVE_BATCH, Command, best_in_turn, timed
from pipeline.timing.cpu import cpu_name
from pipeline.timing.tables import table

FEW, MANY = 200_000, 2_000_000
SUFFIXES = (".jsonl", ".jsonl.gz", ".jsonl.zst", ".csv", ".parquet")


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


def _input_rows() -> Iterator[list[str]]:
    for form, slow in (("text", False), ("CSV", False), ("JSON", False), ("text", True)):
        peaks = []
        for count in (FEW, MANY):
            with TemporaryDirectory() as folder:
                file = Path(folder, "boards")
                with file.open("w") as output:
                    output.writelines(_saved_as(form, count))
                peaks.append(timed([*SOLVE_BATCH, file], slow_reader=slow).peak_bytes)
        yield _growth(f"solve-batch reading {form}" + ", slow reader" * slow, *peaks)


def _peaks_with_results(suffix: str, count: int) -> dict[str, int]:
    """Of writing a results file, and then of what reads it."""
    with TemporaryDirectory() as folder:
        file = Path(folder, f"results{suffix}")
        commands: dict[str, Command] = {
            "solve-batch writing": [*SOLVE_BATCH, "--random", count, "--seed", SEED, "-o", file],
            "report on": [BOGGLE, "report", "-q", file],
        }
        if suffix == ".parquet":
            commands["solve-batch reading"] = [*SOLVE_BATCH, file]
        return {f"{name} {suffix}": timed(each).peak_bytes for name, each in commands.items()}


def _results_rows(suffixes: list[str]) -> Iterator[list[str]]:
    for suffix in suffixes:
        few, many = _peaks_with_results(suffix, FEW), _peaks_with_results(suffix, MANY)
        yield from (_growth(name, few[name], many[name]) for name in few)


def main() -> None:
    print(f"CPU: {cpu_name()}\n", flush=True)
    suffixes = [suffix for suffix in SUFFIXES if suffix != ".parquet" or find_spec("pyarrow")]
    header = ["workload", f"peak MB at {FEW:,}", f"at {MANY:,}", "growth"]
    print(table(header, [*_input_rows(), *_results_rows(suffixes)]))
    if ".parquet" not in suffixes:
        print("\nNot measured: .parquet: needs pyarrow.")
    largest = [*SOLVE_BATCH, "--random", 1, "--seed", SEED, "--size", "256x256"]
    print(f"\nA 256x256 board of dice: {best_in_turn(3, largest)[0].seconds:.2f} s")


if __name__ == "__main__":
    main()
