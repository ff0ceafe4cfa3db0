"""`search`: runs the annealer until a limit is met, and tells of each better board."""

import math
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from functools import partial
from itertools import chain
from typing import Literal, NamedTuple, get_args

from boggle.commands.followed import check_followed
from boggle.commands.meta import meta_of
from boggle.commands.roll.given_words import words_to_plant
from boggle.commands.search.plan import Event, Plan, Run
from boggle.commands.search.referee import Improvement, Referee
from boggle.commands.search.tasks import anneal, tasks_of
from boggle.errors import BoardError, BoggleError, OptionError, check_range, quoted
from boggle.files.names import JSON, check_apart
from boggle.files.output import Output
from boggle.files.paths import StrPath
from boggle.formats.boards.items import Reading
from boggle.formats.json_records import JsonRecords
from boggle.limits import MAX_SEED
from boggle.rules.board import Board, Size, SizeLike
from boggle.rules.rolling import seed_or_fresh
from boggle.solver.board import BoardLike, as_board
from boggle.solver.engines.engine import Engine
from boggle.solver.engines.kernels import Sendable, c_engine_for
from boggle.solver.runners import choose_runner
from boggle.solver.runners.runner import Runner
from boggle.solver.solver import BoggleSolver

Objective = Literal["score", "words"]

DEFAULT_SECONDS = 30
_FIRST_BOARD_SECONDS = 5


class _Enough(Exception):
    """The time is up, or the target is reached."""


class _Limits(NamedTuple):
    seconds: float | None
    steps: int | None
    target: int | None

    def checked(self) -> "_Limits":
        seconds, steps, target = self
        if seconds is not None and not 0 < seconds < math.inf:
            raise OptionError(f"--seconds is above 0, not {seconds}")
        return _Limits(
            DEFAULT_SECONDS if seconds is None and steps is None else seconds,
            None if steps is None else check_range("--steps", steps, 1, MAX_SEED),
            None if target is None else check_range("--target", target, 0, MAX_SEED),
        )


def check_objective(objective: Objective) -> None:
    if objective not in get_args(Objective):
        raise OptionError(f"--objective is score or words, not {objective!r}")


def _start_and_size(
    board: BoardLike | None, size: SizeLike | None, solver: BoggleSolver
) -> tuple[Board | None, Size]:
    given = None if size is None else Size.of(size)
    if board is None:
        return None, given or solver.game.size
    try:
        start = as_board(board, Reading(given, solver.spelling))
    except BoardError as error:
        raise BoardError(f"--from: {error}") from None
    check_followed("search --from", solver.game, start.tiles)
    if given not in (None, start.size):
        raise OptionError(f"--from is a board of {start.size}, but --size is {given}")
    return start, start.size


def _anneal(
    engine: Engine,
    plan: Plan,
    referee: Referee,
    runner: Runner,
    limits: _Limits,
    on_progress: Callable[[int, float], object],
) -> Improvement | None:
    def check() -> None:
        # However short the time, there should be a board to show for it.
        allowed = (limits.seconds or math.inf) + (0 if referee.best else _FIRST_BOARD_SECONDS)
        if referee.has_reached_target or referee.seconds >= allowed:
            raise _Enough
        on_progress(referee.evaluations, referee.seconds)

    outcomes = runner.map(
        partial(anneal, Sendable(engine), plan, runner.task_seconds),
        tasks_of(plan, limits.steps, runner.task_seconds, lambda: referee.floor),
        on_news=lambda fields: referee.hear(Event(Run(*fields[0]), *fields[1:])),
        check=check,
    )
    try:
        with suppress(_Enough), closing(outcomes):
            for events in outcomes:
                for event in events:
                    referee.hear(event)
    finally:  # after Ctrl-C too
        referee.hear_the_rest()
        on_progress(referee.evaluations, referee.seconds)
    return referee.best


def search(
    *,
    size: SizeLike | None = None,
    objective: Objective = "score",
    seconds: float | None = None,
    steps: int | None = None,
    target: int | None = None,
    from_board: BoardLike | None = None,
    dice_only: bool = False,
    plant: str | Iterable[str] | None = (),
    output: StrPath | None = None,
    force: bool = False,
    seed: int | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    solver: BoggleSolver | None = None,
    on_improvement: Callable[[Improvement], object] | None = None,
    on_progress: Callable[[int, float], object] | None = None,
) -> Improvement:
    """The best board found when the first of `seconds`, `steps` and `target` is met.

    Without `seconds` or `steps`, it has 30 seconds. With `steps` and `seed`, the result is the
    same for any `jobs`. `output` gets each better board. Every board holds the words of `plant`.
    """
    on_improvement = on_improvement or (lambda improvement: None)
    on_progress = on_progress or (lambda evaluations, seconds: None)
    check_objective(objective)
    limits = _Limits(seconds, steps, target).checked()
    solver, seed = solver or BoggleSolver(), seed_or_fresh(seed)
    runner = choose_runner(solver.engine, jobs, scheduler)
    engine = c_engine_for("search", solver.engine)
    check_followed("search", solver.game)
    start, board_size = _start_and_size(from_board, size, solver)
    if dice_only:
        check_followed("search --dice-only", solver.game, chain(*solver.game.dice))
        solver.check_dice()
    planted = words_to_plant(plant, solver.spelling)
    for word in planted:
        if start and not next(start.paths(word, solver.game.neighbours), None):
            raise OptionError(
                f"--from: this board does not hold {quoted(word)}, as --plant asks; "
                "start from one that does, or leave out --from"
            )
    plan = Plan.make(engine, board_size, seed, objective == "words", start, dice_only, planted)

    check_apart(solver.inputs, [output])
    with Output(output, JSON, force) as file:
        options = {"size": str(board_size), "objective": objective, "dice_only": bool(dice_only)}
        file.describe(
            meta_of(file.target, "search", engine, options | {"plant": planted}, seed=seed)
        )
        records = JsonRecords(file, at_once=not file.has_earlier)

        def improved(found: Improvement) -> None:
            records.add(found)
            on_improvement(found)

        referee = Referee(plan, steps is not None, limits.target, improved)
        best = _anneal(engine, plan, referee, runner, limits, on_progress)
        if not best:
            why = "the boards are too costly" if scheduler is None else "no worker did any work"
            raise BoggleError(f"no board was scored in the time: {why}")
        file.finish()
    return best
