"""Stage 2: data/boards.txt becomes JSON lines."""

from pipeline import paths
from pipeline.timing.commands import BOGGLE, output_of
from pipeline.timing.workload_parts import totals_in_meta


def solve() -> dict[str, int]:
    """Returns the run's totals."""
    output_of(
        [BOGGLE, "solve-batch", paths.BOARDS, "-o", paths.RESULTS, "--dict", paths.DICTIONARY]
    )
    totals = totals_in_meta(paths.RESULTS)
    return {name: totals[name] for name in ("boards", "score", "words")}
