"""The files that the stages read and leave. The pipeline runs in the repository's root."""

import os
from pathlib import Path

WORD_LIST = Path("data/american-english")
BOARDS = Path("data/boards.txt")
ARTIFACTS = Path("artifacts")
DICTIONARY = ARTIFACTS / "american-english.bgl"
RESULTS = ARTIFACTS / "results.jsonl"
TIMING_JSON = ARTIFACTS / "timing.json"
TIMING_MARKDOWN = ARTIFACTS / "timing.md"
TIMING_CHART = ARTIFACTS / "timing.svg"
BASELINE = Path("pipeline/baseline.json")
NO_ENABLE2K = "needs wordlists/enable2k.txt in the folder that BOGGLE_TEST_REFERENCE names"


def enable2k() -> Path | None:
    """The list that record boards are scored under. It is no part of this repository."""
    folder = os.environ.get("BOGGLE_TEST_REFERENCE")
    path = Path(folder or "", "wordlists", "enable2k.txt")
    return path if folder and path.is_file() else None
