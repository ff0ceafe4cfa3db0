"""A solved board, as Python programs see it."""

import json

from boggle.engines.c_engine import Engines, carry_on
from boggle.engines.reference import TOO_COSTLY
from boggle.errors import BoardError


def solve_record(engines: Engines, canonical: str, words: bool, paths: bool) -> bytes:
    """The board's line of JSON."""
    output = bytearray()
    size, *_, too_costly = engines.mine().write(
        canonical.encode(), 0, 0, b"", words, paths, output, carry_on
    )
    if too_costly:
        raise BoardError(TOO_COSTLY)
    return bytes(output[:size])


class Result:
    """`board` is the canonical form. `words` and `paths` are worked out when first read."""

    __slots__ = ("_engines", "_paths", "_words", "board", "score", "word_count")

    def __init__(self, engines: Engines, board: str, score: int, word_count: int) -> None:
        self._engines = engines
        self.board = board
        self.score = score
        self.word_count = word_count
        self._words: list[str] | None = None
        self._paths: dict[str, list[tuple[int, int]]] | None = None

    def _work_out(self, paths: bool) -> None:
        record = json.loads(solve_record(self._engines, self.board, True, paths))
        self.score, self.word_count = record["score"], record["word_count"]
        self._words = record["words"]
        if paths:
            self._paths = {word: list(map(tuple, path)) for word, path in record["paths"].items()}

    @property
    def words(self) -> list[str]:
        """Sorted by code point."""
        if self._words is None:
            self._work_out(paths=False)
        return self._words or []

    @property
    def paths(self) -> dict[str, list[tuple[int, int]]]:
        """For each word, the row and column of each tile on the path that sorts first."""
        if self._paths is None:
            self._work_out(paths=True)
        return self._paths or {}

    def __getstate__(self) -> tuple[None, dict[str, object]]:
        """A pickle takes the answers along, and not the dictionary."""
        public = {name: getattr(self, name) for name in ("board", "score", "word_count")}
        return None, public | {"_words": self.words, "_paths": self.paths}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Result):
            return NotImplemented
        return (self.board, self.score, self.words) == (other.board, other.score, other.words)

    def __hash__(self) -> int:
        return hash((self.board, self.score))

    def __repr__(self) -> str:
        return f"Result(board={self.board!r}, score={self.score}, word_count={self.word_count})"


def solve_now(engines: Engines, canonical: str, paths: bool = False) -> Result:
    """A result with its words, from one solve."""
    result = Result(engines, canonical, 0, 0)
    result._work_out(paths)
    return result
