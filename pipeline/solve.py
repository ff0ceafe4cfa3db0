"""Stage 2: data/boards.txt becomes JSON lines."""

import json
import textwrap

from boggle import Boggle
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


def last_result() -> str:
    """A solved board, to look at. The first ones are slower, while the dictionary is paged in."""
    result = json.loads(paths.RESULTS.read_text("utf-8").splitlines()[-1])
    figures = f"{result['word_count']} words, {result['score']} points, in {result['solve_us']} µs"
    words = textwrap.fill(" ".join(result["words"]), 100)
    return f"the last of them:\n{Boggle(result['board'])}\n{figures}\n{words}"
