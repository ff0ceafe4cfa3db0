"""The roads that are timed: each is one way through the program. Reports call them workloads.

To add one, add an entry. road_kinds.py has what an entry can say.
"""

from tools.timing import saved_forms as saved
from tools.timing.road_kinds import ARRAY, Program, Report, Road, SolveBatch, results

ARROW = "pyarrow"
COMMON = "--vocabulary common"
LETTERS = "--game letters"

PLAIN = SolveBatch()

ROADS = [
    Road("report on .jsonl", Report(results(".jsonl")), at_most=1.5),
    Road("report on .jsonl.gz", Report(results(".jsonl.gz"))),
    Road("report on .jsonl.zst", Report(results(".jsonl.zst"))),
    Road("report on .csv", Report(results(".csv"))),
    Road("report on .parquet", Report(results(".parquet")), needs=ARROW),
    Road("solve-batch -o x.jsonl.gz", SolveBatch(output="x.jsonl.gz"), at_most=2.5),
    Road("solve-batch -o x.jsonl.zst", SolveBatch(output="x.jsonl.zst"), at_most=2.5),
    Road("solve-batch -o x.parquet", SolveBatch(output="x.parquet"), at_most=2.5, needs=ARROW),
    Road(
        "solve-batch --vocabulary common", SolveBatch(options=COMMON), at_most=1.3, scored_as=COMMON
    ),
    Road(
        "solve-batch --game letters", SolveBatch(options=LETTERS), at_most=1.15, scored_as=LETTERS
    ),
    Road("solve-batch --format csv", SolveBatch(options="--format csv", output="x.csv")),
    Road("solve-batch reading CSV with ids", SolveBatch(saved.CSV), at_most=1.5),
    Road("solve-batch reading JSON lines", SolveBatch(saved.JSON_LINES), at_most=1.5),
    Road("solve-batch reading a JSON array", SolveBatch(saved.JSON_ARRAY), at_most=1.5),
    Road("solve-batch reading JSON arrays of tiles", SolveBatch(saved.JSON_TILES)),
    Road("solve-batch reading spaced grids", SolveBatch(saved.SPACED_GRIDS), at_most=1.5),
    Road("solve-batch reading rows with spaces", SolveBatch(saved.ROWS_WITH_SPACES), at_most=1.5),
    Road(
        "solve-batch reading accented boards",
        SolveBatch(saved.ACCENTED, own_dictionary=True),
        at_most=1.5,
    ),
    Road("solve-batch reading results, .jsonl", SolveBatch(results(".jsonl")), at_most=2),
    Road("solve-batch reading results, .csv", SolveBatch(results(".csv")), at_most=2),
    Road(
        "solve-batch reading results, .parquet",
        SolveBatch(results(".parquet")),
        at_most=2,
        needs=ARROW,
    ),
    Road("solve_many, with .words read", Program("solve_many_words"), at_most=2),
    Road("solve() in a loop", Program("solve_in_a_loop", sums="words"), at_most=4),
    Road("scores() on a uint8 array", Program("scores", ARRAY), at_most=0.8),
    Road("table() on a uint8 array", Program("table", ARRAY), needs=ARROW),
]
