"""Stage 1: the word list becomes the artifact."""

from dataclasses import dataclass

from pipeline import paths
from pipeline.timing.commands import BOGGLE, results_of, timed


@dataclass(frozen=True)
class Built:
    words: int
    bytes: int
    seconds: float
    kernel: str
    kernels: list[str]


def build() -> Built:
    seconds = timed([BOGGLE, "build-dict", paths.WORD_LIST, "-o", paths.DICTIONARY]).seconds
    (info,) = results_of([BOGGLE, "info", "--json", "--dict", paths.DICTIONARY])
    return Built(info["words"], info["bytes"], seconds, info["kernel"], info["kernels"])
