import threading
from itertools import count, islice

import pytest

from boggle import OptionError
from boggle.solver.runners.threads import Threads, jobs_or_all_cores
from tests.support import PATIENCE_SECONDS

pytestmark = pytest.mark.slow_when_sanitized


@pytest.fixture(params=[1, 3])
def runner(request):
    before = set(threading.enumerate())
    yield Threads(request.param)
    assert set(threading.enumerate()) <= before


def same(task, worker):
    return task


def until_stopped(worker):
    for _ in range(PATIENCE_SECONDS * 1000):
        worker.check()
        threading.Event().wait(0.001)
    pytest.fail("the task was not stopped")


def test_outcomes_keep_the_order_of_tasks_that_end_in_reverse():
    ended = [threading.Event() for _ in range(3)]

    def work(task, worker):
        assert task == 2 or ended[task + 1].wait(PATIENCE_SECONDS)
        ended[task].set()
        return task

    assert list(Threads(3).map(work, range(3))) == [0, 1, 2]


def test_one_job_stays_on_the_callers_thread():
    assert set(Threads(1).map(lambda *_: threading.get_ident(), range(5))) == {
        threading.get_ident()
    }


def test_only_a_few_tasks_are_taken_ahead(runner):
    tasks = count()
    outcomes = runner.map(same, tasks)
    assert list(islice(outcomes, 50)) == list(range(50))
    outcomes.close()
    assert next(tasks) < 60
    assert list(runner.map(same, [])) == []


def test_a_pause_brings_every_outcome_so_far(runner):
    seen = []

    def tasks():
        yield from (0, 1, None)
        assert seen == [0, 1]
        yield 2

    for outcome in runner.map(same, tasks()):
        seen.append(outcome)
    assert seen == [0, 1, 2]


def test_what_a_task_leaves_over_is_done_next(runner):
    rest = {"a": ["a1", "a2"], "a1": list("0123456789"), "c": ["c1"]}
    outcomes = runner.map(same, "abc", left_over=lambda outcome: rest.get(outcome, ()))
    assert list(outcomes) == ["a", "a1", *"0123456789", "a2", "b", "c", "c1"]


def test_left_overs_start_while_an_earlier_task_still_runs():
    rest, met = {"a": ["a1"], "b": ["b1"]}, threading.Barrier(2)

    def work(task, worker):
        if task.endswith("1"):
            met.wait(PATIENCE_SECONDS)
        return task

    outcomes = Threads(3).map(work, "ab", left_over=lambda outcome: rest.get(outcome, ()))
    assert list(outcomes) == ["a", "a1", "b", "b1"]


def test_left_overs_keep_their_order_an_error_its_turn_and_few_outcomes_are_held(runner):
    started, given = [], []

    def work(task, worker):
        started.append(task)
        threading.Event().wait(task[0] * 7 % 5 / 2000 * (len(task) == 1))
        if task == (30,):
            raise ValueError
        return task

    def left_over(task):
        return [(*task, part) for part in range(task[0] % 4 * 4)] if len(task) == 1 else []

    with pytest.raises(ValueError):
        for outcome in runner.map(work, ((n,) for n in count()), left_over=left_over):
            given.append(outcome)
            assert len(started) - len(given) <= 24
    assert given == [task for n in range(30) for task in [(n,), *left_over((n,))]]


def test_news_reaches_the_callers_thread_while_the_task_runs(runner):
    heard, arrived = [], threading.Event()

    def work(task, worker):
        worker.send("early")
        while not arrived.wait(0.001):
            worker.check()
        worker.send("late")

    def on_news(news):
        heard.append((news, threading.get_ident()))
        arrived.set()

    list(runner.map(work, [0], on_news=on_news))
    assert heard == [(news, threading.get_ident()) for news in ("early", "late")]


def test_a_flood_of_news_does_not_put_off_the_callers_check(runner):
    heard, checked_after = [], set()

    def work(task, worker):
        for news in range(100):
            worker.send(news)
        while len(heard) < 100:
            worker.check()

    list(runner.map(work, [0], on_news=heard.append, check=lambda: checked_after.add(len(heard))))
    assert checked_after >= set(range(1, 101))


def test_closing_stops_the_tasks_that_run(runner):
    outcomes = runner.map(lambda task, worker: task and until_stopped(worker), count())
    assert next(outcomes) == 0
    outcomes.close()


def test_the_callers_check_stops_the_tasks_that_run(runner):
    running = threading.Event()

    def check():
        if running.is_set():
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        list(runner.map(lambda _, worker: running.set() or until_stopped(worker), [0], check=check))


@pytest.mark.parametrize("error", [ValueError, TimeoutError])
def test_an_error_follows_the_outcomes_before_it_and_stops_the_rest(runner, error):
    def work(task, worker):
        if task == 4:
            raise error("four")
        return task if task < 4 else until_stopped(worker)

    outcomes = runner.map(work, count())
    assert list(islice(outcomes, 4)) == [0, 1, 2, 3]
    with pytest.raises(error, match="four"):
        next(outcomes)


def test_an_error_in_making_the_tasks_reaches_the_caller(runner):
    with pytest.raises(ZeroDivisionError):
        list(runner.map(same, (1 / number for number in (2, 1, 0))))


@pytest.mark.parametrize("jobs", [0, -1, 1025, 1.5, True, "2"])
def test_jobs_are_a_whole_number_in_range(jobs):
    with pytest.raises(OptionError, match="--jobs"):
        jobs_or_all_cores(jobs)
