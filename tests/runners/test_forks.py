"""Outcomes that are left half read hang neither a forked child nor the exit."""

import subprocess
import sys

import pytest

from tests.support import PATIENCE_SECONDS

pytestmark = pytest.mark.slow_when_sanitized

ROLL = """
import os, signal, sys, boggle
def roll(jobs): return boggle.roll(40, seed=1, min_words=330, jobs=jobs)
expected = list(roll(1))
"""


def output_of(program):
    command = [sys.executable, "-W", "ignore::DeprecationWarning", "-c", program]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


@pytest.mark.posix
@pytest.mark.parametrize(
    "in_child",
    [
        "assert list(boards) == expected[1:]",
        "assert list(roll(2)) == expected",
        "boards.close()",
        "",
    ],
)
def test_both_sides_of_a_fork_go_on(in_child):
    program = f"""{ROLL}
boards = roll(3)
next(boards)
if not os.fork():
    signal.alarm(60)
    {in_child}
    sys.exit()
print(os.wait()[1], list(boards) == expected[1:])
"""
    assert output_of(program) == ["0", "True"]


def test_the_exit_stops_tasks_that_nobody_will_read():
    program = """
import time
from boggle.solver.runners.threads import Threads
def work(task, worker):
    while task:
        worker.check()
        time.sleep(0.001)
outcomes = Threads(2).map(work, range(9))
print(next(outcomes))
"""
    assert output_of(program) == ["None"]


def test_an_exit_handler_can_read_the_rest():
    program = f"""{ROLL}
import atexit
atexit.register(lambda: print(list(boards) == expected[1:], list(roll(2)) == expected))
boards = roll(2)
next(boards)
"""
    assert output_of(program) == ["True", "True"]
