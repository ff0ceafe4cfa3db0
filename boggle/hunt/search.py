"""`search`: runs the annealer until a limit is met, and tells of each better board."""

import math
from collections.abc import Callable
from contextlib import suppress
from queue import Empty
from typing import Literal, get_args

from boggle.boards.boggle import BoardLike, as_board
from boggle.engines.c_engine import Engines
from boggle.engines.kernels import HOW_TO_GET_C, PYTHON
from boggle.errors import BoardError, BoggleError, OptionError, check_range
from boggle.hunt.places import Inbox, on_cluster, on_threads
from boggle.hunt.plan import Event, Plan
from boggle.hunt.referee import Improvement, Referee
from boggle.limits import MAX_SEED
from boggle.rules.board import Board, Size, SizeLike
from boggle.rules.rolling import seed_or_fresh
from boggle.runners.threads import jobs_or_all_cores
from boggle.solver.solver import BoggleSolver, engines_of

Objective = Literal["score", "words"]

DEFAULT_SECONDS = 30
_FIRST_BOARD_SECONDS = 5
_PATIENCE_SECONDS = 0.05


def _check_limits(seconds: float | None, steps: int | None, target: int | None) -> None:
    if seconds is not None and not 0 < seconds < math.inf:
        raise OptionError(f"--seconds is above 0, not {seconds}")
    if steps is not None:
        check_range("--steps", steps, 1, MAX_SEED)
    if target is not None:
        check_range("--target", target, 0, MAX_SEED)


def _start_and_size(
    board: BoardLike | None, size: SizeLike | None, engines: Engines
) -> tuple[Board | None, Size]:
    given = None if size is None else Size.of(size)
    if board is None:
        return None, given or engines.game.size
    try:
        start = as_board(board, given)
    except BoardError as error:
        raise BoardError(f"--from: {error}") from None
    if given not in (None, start.size):
        raise OptionError(f"--from is a board of {start.size}, but --size is {given}")
    return start, start.size


def _listen(
    inbox: Inbox, referee: Referee, seconds: float, on_progress: Callable[[int, float], object]
) -> None:
    while not referee.has_reached_target:
        # However short the time, there should be a board to show for it.
        if referee.seconds >= seconds + (0 if referee.best else _FIRST_BOARD_SECONDS):
            return
        with suppress(Empty):
            if (event := inbox.get(timeout=_PATIENCE_SECONDS)) is None:
                return
            if isinstance(event, BaseException):
                raise event
            referee.hear(event)
        on_progress(referee.evaluations, referee.seconds)


def search(
    *,
    size: SizeLike | None = None,
    objective: Objective = "score",
    seconds: float | None = None,
    steps: int | None = None,
    target: int | None = None,
    from_board: BoardLike | None = None,
    dice_only: bool = False,
    seed: int | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    solver: BoggleSolver | None = None,
    on_improvement: Callable[[Improvement], object] = lambda improvement: None,
    on_progress: Callable[[int, float], object] = lambda evaluations, seconds: None,
) -> Improvement:
    """The best board found when the first of `seconds`, `steps` and `target` is met.

    Without `seconds` or `steps`, it has 30 seconds. With `steps` and `seed`, the result is the
    same for any `jobs`.
    """
    if objective not in get_args(Objective):
        raise OptionError(f"--objective is score or words, not {objective!r}")
    _check_limits(seconds, steps, target)
    if seconds is None and steps is None:
        seconds = DEFAULT_SECONDS
    jobs, engines = jobs_or_all_cores(jobs), engines_of(solver or BoggleSolver())
    if engines.kernel == PYTHON:
        raise BoggleError(f"search needs a C kernel; unset BOGGLE_KERNEL, or {HOW_TO_GET_C}")
    start, board_size = _start_and_size(from_board, size, engines)
    plan = Plan.make(
        engines, board_size, seed_or_fresh(seed), objective == "words", start, dice_only
    )

    inbox, referee = Inbox(), Referee(plan, steps is not None, target, on_improvement)
    work = engines, plan, plan.runs(steps), lambda: referee.floor, inbox
    try:
        with on_threads(*work, jobs) if scheduler is None else on_cluster(*work, scheduler):
            _listen(inbox, referee, seconds or math.inf, on_progress)
    finally:  # after Ctrl-C too
        while not inbox.empty():
            if isinstance(event := inbox.get(), Event):
                referee.hear(event)
        referee.hear_the_rest()
        on_progress(referee.evaluations, referee.seconds)
    if not referee.best:
        why = "the boards are too costly" if scheduler is None else "no worker did any work"
        raise BoggleError(f"no board was scored in the time: {why}")
    return referee.best
