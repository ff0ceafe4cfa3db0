"""The workloads that are timed: each is one way through the program.

To add one, add an entry. workload_parts.py has what an entry can say.
"""

import shlex
from pathlib import Path

from pipeline.timing import saved_forms as saved
from pipeline.timing.special_boards import BONUSES, CHOICES, WILDCARD
from pipeline.timing.workload_parts import (
    ARRAY,
    TEXT,
    Program,
    Report,
    SolveBatch,
    Source,
    Workload,
    results,
)

ARROW = "pyarrow"
COMMON = "--vocabulary common"
LETTERS = "--game letters"
SIDES = shlex.join(["--game", str(Path(__file__).with_name("sides.toml"))])

PLAIN = SolveBatch()


def _rule(
    name: str,
    options: str = "",
    source: Source = TEXT,
    at_most: float | None = None,
    per_visit: bool = False,
) -> Workload:
    return Workload(
        f"rules: {name}",
        SolveBatch(source, options),
        at_most,
        scored_as=options,
        has_own_boards=source is not TEXT,
        per_visit=per_visit,
    )


WORKLOADS = [
    Workload("report on .jsonl", Report(results(".jsonl")), at_most=1.5),
    Workload("report on .jsonl.gz", Report(results(".jsonl.gz"))),
    Workload("report on .jsonl.zst", Report(results(".jsonl.zst"))),
    Workload("report on .json", Report(results(".json"))),
    Workload("report on .csv", Report(results(".csv"))),
    Workload("report on .parquet", Report(results(".parquet")), needs=ARROW),
    Workload("solve-batch -o x.jsonl.gz", SolveBatch(output="x.jsonl.gz"), at_most=2.5),
    Workload("solve-batch -o x.jsonl.zst", SolveBatch(output="x.jsonl.zst"), at_most=2.5),
    Workload("solve-batch -o x.json", SolveBatch(output="x.json")),
    Workload("solve-batch -o x.parquet", SolveBatch(output="x.parquet"), at_most=2.5, needs=ARROW),
    Workload(
        "solve-batch --vocabulary common", SolveBatch(options=COMMON), at_most=1.3, scored_as=COMMON
    ),
    Workload(
        "solve-batch --game letters", SolveBatch(options=LETTERS), at_most=1.15, scored_as=LETTERS
    ),
    _rule("four bonus tiles", LETTERS, BONUSES, at_most=1.8),
    _rule("two-letter words", "--min-length 2", at_most=1.2),
    _rule("neighbours at the sides", SIDES, at_most=1.2),
    _rule("a visit, with a wildcard", source=WILDCARD, at_most=10, per_visit=True),
    _rule("a visit, with two either/or tiles", source=CHOICES, at_most=10, per_visit=True),
    _rule("--game ruzzle, with four bonus tiles", "--game ruzzle", BONUSES),
    _rule("--game blitz, with four bonus tiles", "--game blitz", BONUSES),
    _rule("--game wordament", "--game wordament"),
    _rule("--game squaredle", "--game squaredle"),
    Workload("solve-batch --points", SolveBatch(options="--points")),
    Workload("solve-batch --format csv", SolveBatch(options="--format csv", output="x.csv")),
    Workload("solve-batch --format excel", SolveBatch(options="--format excel", output="x.csv")),
    Workload("solve-batch reading CSV with ids", SolveBatch(saved.CSV), at_most=1.5),
    Workload("solve-batch reading JSON lines", SolveBatch(saved.JSON_LINES), at_most=1.5),
    Workload("solve-batch reading a JSON array", SolveBatch(saved.JSON_ARRAY), at_most=1.5),
    Workload("solve-batch reading JSON arrays of tiles", SolveBatch(saved.JSON_TILES)),
    Workload("solve-batch reading spaced grids", SolveBatch(saved.SPACED_GRIDS), at_most=1.5),
    Workload(
        "solve-batch reading rows with spaces", SolveBatch(saved.ROWS_WITH_SPACES), at_most=1.5
    ),
    Workload(
        "solve-batch reading accented boards",
        SolveBatch(saved.ACCENTED, own_dictionary=True),
        at_most=1.5,
    ),
    Workload("solve-batch reading results, .jsonl", SolveBatch(results(".jsonl")), at_most=2),
    Workload("solve-batch reading results, .csv", SolveBatch(results(".csv")), at_most=2),
    Workload(
        "solve-batch reading results, .parquet",
        SolveBatch(results(".parquet")),
        at_most=2,
        needs=ARROW,
    ),
    Workload("solve_many, with .words read", Program("solve_many_words"), at_most=2),
    Workload("solve() in a loop", Program("solve_in_a_loop", sums="words"), at_most=4),
    Workload("scores() on a uint8 array", Program("scores", ARRAY), at_most=0.8),
    Workload("table() on a uint8 array", Program("table", ARRAY), needs=ARROW),
]
