"""The recipe for a solver behind another program: one answer at once for each line."""

import json
import subprocess

import pytest

from tests.support import BOGGLE, FIRST, started

# As plain lines, most of these would wait for the next, or be skipped as a title or a comment.
BAD_BOARDS = [
    *["a" * 24, "abcd", "a b c d", "4", "4 4", "+---+---+", "abc/de", "a1/bc", "id,board"],
    *["", " ", "# a comment", "Week twelve", "board", "[", '"', "\0", "\ud800", "a" * 1_100_000],
    *["abcd\nefg", "aq/ax\naq/ax", '[\n"a', None, 7, [], {}, ["aq/ax", "aq/ax"], [["a"], [1]]],
    "(h:3l)a/tx",  # which is read, but the game has no letter values
]
GOOD_BOARDS = {FIRST: 121, "aq\nax": 2, "zzzzzzzzz": 0, "Week twelve\naq\nax": 2}


@pytest.mark.parametrize("jobs", ["1", "3"])
def test_each_line_is_answered_before_the_next_is_sent(jobs):
    command = [*BOGGLE, "solve-batch", "-", "--errors", "-", "--quiet", "--jobs", jobs]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with started(command, **pipes) as solver:
        indexes = []

        def ask(line):
            solver.stdin.write(f"{line}\n".encode())
            solver.stdin.flush()
            answer = json.loads(solver.stdout.readline())
            indexes.append(answer["index"])
            return answer

        for board in BAD_BOARDS:
            assert ask(json.dumps({"board": board}))["error"]
            for good, score in GOOD_BOARDS.items():
                assert ask(json.dumps({"board": good}))["score"] == score
        for line in ["{}", '{"bord": "aq/ax"}', '{"board": "aq/a', "{board: 1}", "abcd"]:
            assert ask(line)["error"]
        assert indexes == list(range(len(indexes)))
        assert solver.communicate() == (b"", b"")  # an unread standard error must not fill up
        assert solver.returncode == 1
