"""`prove --estimate`: the CPU time that a proof would take, from a sample of its classes.

Classes are drawn with chances that follow their likely work, and each one's time is divided by its
chance. Of a class that is too large or too slow, one half is drawn in turn, as in Donald Knuth's
way of sizing a search tree.
"""

import time
from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, count
from math import prod, sqrt
from statistics import fmean, stdev

from boggle.commands.prove.classes import Class, Classes, halves, share_of
from boggle.commands.prove.closing import Closer
from boggle.commands.prove.question import Question
from boggle.commands.search.search import Objective
from boggle.errors import OptionError
from boggle.limits import MAX_SECONDS
from boggle.rules.board import SizeLike
from boggle.rules.rolling import Stream
from boggle.solver.runners import choose_runner
from boggle.solver.runners.runner import Worker
from boggle.solver.solver import BoggleSolver

DEFAULT_SECONDS = 30
_LEAST_SAMPLES, _MOST_SAMPLES = 6, 5000
_SECONDS_A_SAMPLE = 10
_HALVINGS_IF_SLOW = 3
_GOLDEN = (sqrt(5) - 1) / 2  # its multiples spread evenly, however many are taken


@dataclass(frozen=True)
class ProofEstimate:
    """`error` is the standard error of `cpu_seconds`."""

    cpu_seconds: float
    error: float
    samples: int
    classes: int
    target: int


class _TooSlow(Exception):
    pass


def _draws(classes: Classes) -> Iterator[tuple[int, Class, float]]:
    shares = classes.shares()
    ranked = sorted(range(len(shares)), key=shares.__getitem__)
    sums = list(accumulate(shares[place] for place in ranked))
    for number in count():
        place = ranked[bisect_left(sums, (0.5 + number * _GOLDEN) % 1 * sums[-1])]
        yield number, classes[place], shares[place]


def _one_half(closer: Closer, whole: Class, coin: Stream) -> tuple[Class, float]:
    """With the chance that it had."""
    both = halves(closer.words, closer.size, whole)
    shares = [prod(share_of(closer.words, letters) for letters in each.ranges) for each in both]
    side = int(coin.below(2**32) / 2**32 * sum(shares) >= shares[0])
    return both[side], shares[side] / sum(shares)


def _sample(
    closer: Closer, target: int, draw: tuple[int, Class, float], worker: Worker
) -> tuple[float, float]:
    """What this one sample says that the whole proof takes, and what it took itself."""
    (number, part, chance), start = draw, time.thread_time()
    coin, whole = Stream(0, number), 0.0

    def check() -> None:
        worker.check()
        if time.thread_time() > began + _SECONDS_A_SAMPLE:
            raise _TooSlow

    while True:
        began, halvings = time.thread_time(), _HALVINGS_IF_SLOW
        with suppress(_TooSlow):
            closed = closer.close_whole(part, target, check)
            # A proof too pays for finding that a class is too large.
            whole += (time.thread_time() - began) / chance
            if closed:
                return whole, time.thread_time() - start
            halvings = 1
        for _ in range(halvings):
            if any(len(letters) > 1 for letters in part.ranges):
                part, share = _one_half(closer, part, coin)
                chance *= share


def estimate_proof(
    *,
    size: SizeLike | None = None,
    min_score: int | None = None,
    objective: Objective = "score",
    seconds: float = DEFAULT_SECONDS,
    jobs: int | None = None,
    scheduler: str | None = None,
    solver: BoggleSolver | None = None,
    on_progress: Callable[[int], object] | None = None,
) -> ProofEstimate:
    """What `prove` would take. Sampling takes about `seconds` of CPU time, or less if the proof
    itself is that short; but there are at least six samples."""
    on_progress = on_progress or (lambda samples: None)
    if not 0 < seconds <= MAX_SECONDS:
        raise OptionError(f"--seconds is above 0 and at most a day, not {seconds}")
    question = Question(solver, size, min_score, objective)
    runner, target = choose_runner(question.engine, jobs, scheduler), question.first_target(jobs)
    guesses, spent = list[float](), 0.0
    work = partial(_sample, question.closer, target)
    with closing(
        runner.map(work, _draws(question.classes), check=lambda: on_progress(len(guesses)))
    ) as outcomes:
        for guess, took in outcomes:
            guesses.append(guess)
            spent += took
            is_enough = spent >= min(seconds, fmean(guesses)) or len(guesses) == _MOST_SAMPLES
            if is_enough and len(guesses) >= _LEAST_SAMPLES:
                break
    error = stdev(guesses) / sqrt(len(guesses))
    return ProofEstimate(fmean(guesses), error, len(guesses), len(question.classes), target)
