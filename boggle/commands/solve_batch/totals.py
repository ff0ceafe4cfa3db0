"""What a run adds up to."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class BatchSummary:
    """The whole run, with any part that was resumed. `seconds` is this call's alone."""

    boards: int = 0
    score: int = 0
    words: int = 0
    sizes: Counter[str] = field(default_factory=Counter)  # boards by size, such as "5x5"
    bad_boards: int = 0
    bad_files: int = 0  # those that could not be read to their end
    resumed: int = 0  # boards that were in the results file already
    seconds: float = 0.0
    seed: int | None = None
