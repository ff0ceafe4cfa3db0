"""What a board must meet, as sieves that each keep some of a chunk's boards."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import ge, le

from boggle.engines.c_engine import TOO_COSTLY_SCORE, Check, Engines, Figures
from boggle.errors import OptionError, check_range
from boggle.limits import MAX_SEED, MIN_WORD_LETTERS
from boggle.rules.board import Board


class Batch:
    """Canonical lines, solved only if a sieve asks."""

    def __init__(self, boards: list[bytes], engines: Engines, check: Check) -> None:
        self.boards, self._engines, self.check = boards, engines, check

    @cached_property
    def figures(self) -> Figures:
        return self._engines.measure(b"\n".join(self.boards), self.check)

    def text_of(self, places: Sequence[int]) -> bytes:
        return b"\n".join([self.boards[place] for place in places])


@dataclass(frozen=True)
class Sieve:
    option: str  # as a message names it
    keep: Callable[[Batch, Sequence[int]], list[int]]  # from places in the batch, those that pass


def _bound(option: str, figure: str, holds: Callable[[int, int], bool], bound: int) -> Sieve:
    def keep(batch: Batch, places: Sequence[int]) -> list[int]:
        values, scores = getattr(batch.figures, figure), batch.figures.score
        return [i for i in places if holds(values[i], bound) and scores[i] != TOO_COSTLY_SCORE]

    return Sieve(f"{option} {check_range(option, bound, 0, MAX_SEED)}", keep)


def between(figure: str, least: int | None, most: int | None) -> list[Sieve]:
    """`figure` is a field of Figures, and the end of the options' names."""
    ends = [(f"--min-{figure}", ge, least), (f"--max-{figure}", le, most)]
    sieves = [
        _bound(name, figure, holds, bound) for name, holds, bound in ends if bound is not None
    ]
    if least is not None and most is not None and least > most:
        raise OptionError(f"{sieves[0].option} is above {sieves[1].option}")
    return sieves


def all_tiles_used(engines: Engines) -> Sieve:
    def keep(batch: Batch, places: Sequence[int]) -> list[int]:
        figures = engines.measure(batch.text_of(places), batch.check, dead_tiles=True)
        rows = zip(places, figures.dead_tiles, figures.score, strict=True)
        return [place for place, dead, score in rows if not dead and score != TOO_COSTLY_SCORE]

    return Sieve("--all-tiles", keep)


def avoiding(words: Collection[str], engines: Engines) -> Sieve:
    """The words become a dictionary of their own, of which a board must hold nothing."""
    from boggle.dictionary.artifact import Dictionary
    from boggle.dictionary.build import compile_words

    short = [word for word in words if len(word) < MIN_WORD_LETTERS]
    others = [word for word in words if len(word) >= MIN_WORD_LETTERS]
    game = engines.game.with_min_length(MIN_WORD_LETTERS)
    finder = None
    if others:
        finder = Engines(Dictionary(compile_words(others, {}), "--avoid"), game, engines.kernel)

    def has_short_word(canonical: bytes) -> bool:
        board = Board.from_canonical(canonical.decode())
        return any(next(board.paths(word), None) for word in short)

    def keep(batch: Batch, places: Sequence[int]) -> list[int]:
        if finder:
            scores = finder.measure(batch.text_of(places), batch.check).score
            places = [place for place, score in zip(places, scores, strict=True) if not score]
        return [place for place in places if not (short and has_short_word(batch.boards[place]))]

    return Sieve("--avoid", keep)
