"""`prove`: closes every class in turn, and keeps a record from which it can carry on."""

import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from boggle.commands.meta import as_begun, check_resume_or_force
from boggle.commands.prove.classes import Class
from boggle.commands.prove.closing import Closer, too_many_boards
from boggle.commands.prove.question import ProvenBoard, Question
from boggle.commands.prove.record import Record, State
from boggle.commands.search.search import Objective
from boggle.errors import OptionError
from boggle.files.names import JSON, check_apart
from boggle.files.output import Output
from boggle.files.paths import StrPath
from boggle.formats.json_records import JsonRecords
from boggle.limits import MAX_PROVEN_BOARDS
from boggle.rules.board import SizeLike
from boggle.solver.runners import choose_runner
from boggle.solver.runners.runner import Runner, Worker
from boggle.solver.solver import BoggleSolver

_FAR_AHEAD = 16  # one class may take as long as dozens of others


@dataclass(frozen=True)
class Proof:
    """`boards` are all that reach `target`, the best first. `cpu_seconds` is of all its runs."""

    boards: list[ProvenBoard]
    target: int
    classes: int
    cpu_seconds: float


def _close(closer: Closer, task: tuple[Class, int], worker: Worker) -> tuple[set[str], float]:
    began = time.thread_time()
    return closer.close(*task, worker.check), time.thread_time() - began


def _add_boards(state: State, question: Question, boards: set[str]) -> None:
    """Where only the best are asked for, a better board raises the target."""
    new = question.solved(boards)
    if (
        question.min_score is None
        and (best := max(map(question.worth, new), default=0)) > state.target
    ):
        state.target, state.found = best, {}
    state.found.update((each.board, each) for each in new if question.worth(each) >= state.target)
    if len(state.found) > MAX_PROVEN_BOARDS:
        raise too_many_boards(state.target)


def _close_the_rest(
    question: Question, state: State, runner: Runner, tell: Callable[[], object]
) -> None:
    classes = question.classes
    tasks = ((classes[place], state.target) for place in range(state.closed, len(classes)))
    outcomes = runner.map(partial(_close, question.closer), tasks, check=tell, far_ahead=_FAR_AHEAD)
    with closing(outcomes):
        for boards, seconds in outcomes:
            _add_boards(state, question, boards)
            state.cpu_seconds += seconds
            state.closed += 1  # last, so that a record written after Ctrl-C misses nothing
            tell()


def prove(
    *,
    size: SizeLike | None = None,
    min_score: int | None = None,
    objective: Objective = "score",
    output: StrPath | None = None,
    resume: bool = False,
    force: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    solver: BoggleSolver | None = None,
    on_progress: Callable[[int, int], object] | None = None,
) -> Proof:
    """Every board that reaches `min_score`; or, without it, the best board and any that tie.

    It returns, and writes `output`, only when every board is accounted for. Until then
    `output`.meta.json records how far it has come, and `resume` carries on from there.
    """
    on_progress = on_progress or (lambda closed, classes: None)
    check_resume_or_force(resume, force)
    file = Output(output, JSON, force or resume)
    if resume and not file.is_file:
        raise OptionError("--resume needs -o FILE, beside which a proof keeps its record")
    if resume and solver:
        solver = as_begun(file.target, solver)
    question = Question(solver, size, min_score, objective)
    runner = choose_runner(question.engine, jobs, scheduler)
    check_apart(question.solver.inputs, [output])
    with file:
        record = Record(file, question) if file.is_file else None
        state = record.resumed() if record and resume else None
        state = state or State(question.first_target(jobs))
        classes, saved = len(question.classes), state.closed

        def save() -> None:
            nonlocal saved
            if record and state.closed != saved:
                record.save(state)
                saved = state.closed

        def tell() -> None:
            if record and record.is_due:
                save()
            on_progress(state.closed, classes)

        try:
            tell()
            _close_the_rest(question, state, runner, tell)
        finally:
            save()
        boards = sorted(state.found.values(), key=lambda each: (-question.worth(each), each.board))
        records = JsonRecords(file)
        with file.in_one_piece():
            records.add(*boards)
            if record:
                record.close(state)
            file.finish()
    return Proof(boards, state.target, classes, state.cpu_seconds)
