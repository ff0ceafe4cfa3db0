"""Tallies rolled boards straight from the engines, with no records in between."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from boggle import native
from boggle.boards.rolled import Roller
from boggle.engines.c_engine import TOO_COSTLY_SCORE, Engines, Figures
from boggle.engines.reference import TOO_COSTLY
from boggle.errors import BoardError
from boggle.runners.runner import Post
from boggle.runners.threads import Workers
from boggle.summaries.distribution import Counts
from boggle.summaries.tally import Tally

_CELLS_A_TASK = 8_000_000  # about a second
_LEAST_TASKS = 16
_LARGER = 5  # than the usual pieces: merging a piece's counts costs by their distinct values


def _counts(column: Sequence[int]) -> Counts:
    if not native.BUILT:
        return Counter(column)
    return native.extension.count_values(array("q", column).tobytes())


def _scored(figures: Figures, lines: bytes) -> Iterable[tuple[int, str]]:
    return zip(figures.score, lines.decode().split(), strict=True)


def tally_rolled(
    engines: Engines,
    roller: Roller,
    numbers: range,
    jobs: int = 1,
    on_progress: Callable[[int], object] = lambda boards: None,
) -> Tally:
    counting = engines.twin()  # its engines count words for this call alone

    def measure(part: range) -> tuple[range, bytes, Figures]:
        lines = roller.lines(part)
        return part, lines, counting.measure(lines, workers.check, tally=True)

    tally = Tally()
    with Workers(engines.threads_for(jobs)) as workers:
        parts = roller.split(numbers, engines.slowness / _LARGER)
        for part, lines, figures in workers.map(measure, parts):
            if TOO_COSTLY_SCORE in (scores := _counts(figures.score)):
                raise BoardError(
                    f"board {part[figures.score.index(TOO_COSTLY_SCORE)]}: {TOO_COSTLY}"
                )
            times = _counts(figures.nanoseconds)
            tally.add(scores, _counts(figures.words), times, partial(_scored, figures, lines))
            on_progress(tally.boards)
    tally.words, tally.boards_with_words = counting.tally(), tally.boards
    return tally


def _tally_far_away(roller: Roller, numbers: range, post: Post) -> Tally:
    return tally_rolled(post.engines, roller, numbers, on_progress=lambda _: post.check())


def tally_on_cluster(
    engines: Engines, roller: Roller, numbers: range, url: str, on_progress: Callable[[int], object]
) -> Tally:
    from boggle.runners.cluster import Cluster

    step = max(min(_CELLS_A_TASK // roller.size.cells, len(numbers) // _LEAST_TASKS), 1)
    parts = (numbers[at : at + step] for at in range(0, len(numbers), step))
    tally = Tally()
    with Cluster(url, engines) as cluster:
        for part in cluster.results(partial(_tally_far_away, roller, part) for part in parts):
            tally.merge(part)
            on_progress(tally.boards)
    return tally
