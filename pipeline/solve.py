"""Stage 2: data/boards.txt becomes JSON lines."""

import json
from pathlib import Path

from pipeline import paths
from pipeline.timing.commands import BOGGLE, output_of


def solve() -> dict[str, int]:
    """Returns the run's totals."""
    output_of(
        [BOGGLE, "solve-batch", paths.BOARDS, "-o", paths.RESULTS, "--dict", paths.DICTIONARY]
    )
    totals = json.loads(Path(f"{paths.RESULTS}.meta.json").read_text())["totals"]
    return {name: totals[name] for name in ("boards", "score", "words")}
