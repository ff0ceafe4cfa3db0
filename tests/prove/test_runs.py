"""The command, its record, and carrying on after it is stopped."""

import errno
import json
import os
import subprocess
import time
from math import prod
from pathlib import Path

import pytest

from boggle import BoggleSolver, InputError, OptionError, OutputError, estimate_proof, prove
from boggle.commands.prove import closing, question
from boggle.commands.prove.classes import share_of
from tests.support import BOGGLE, C_KERNELS, KILLED, boggle, press_ctrl_c, records, started

pytestmark = [
    pytest.mark.skipif(not C_KERNELS, reason="prove needs a C kernel"),
    pytest.mark.slow_when_sanitized,
]
SMALL = {"size": "2x3", "min_score": 50, "output": "out.jsonl"}


def record():
    return json.loads(Path("out.jsonl.meta.json").read_text())


def stop_after(count, **options):
    def stop(closed, classes):
        if closed >= count:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        prove(**SMALL | options, on_progress=stop)


def test_the_command_writes_the_best_board_as_search_spells_it():
    done = boggle("prove", "--size", "2x3")
    [*_, found] = records(boggle("search", "--size", "2x3", "--steps", 30_000, "--seed", 1).stdout)
    assert {key: found[key] for key in ("board", "score", "word_count")} in records(done.stdout)
    assert done.returncode == 0 and "and none has more" in done.stderr
    assert list(records(done.stdout)[0]) == ["board", "score", "word_count"]


def test_a_poor_search_does_not_change_the_answer(solver, monkeypatch):
    best = prove(size="2x3", solver=solver)
    monkeypatch.setattr(question.Question, "first_target", lambda self, jobs: 40)
    again = prove(size="2x3", solver=solver)
    assert (again.boards, again.target) == (best.boards, best.target) and best.target > 40


def test_an_unfinished_proof_keeps_the_earlier_results_and_resumes(solver):
    whole = prove(**SMALL, solver=solver)
    written = Path("out.jsonl").read_text()
    assert record()["proof"]["finished"] and len(records(written)) == len(whole.boards) > 1
    assert record()["dictionary"]["digest"] == solver.info()["digest"]
    assert record()["rules"]["points"] == [1, 1, 2, 3, 5, 11]

    stop_after(whole.classes - 2, solver=solver)
    proof = record()["proof"]
    assert Path("out.jsonl").read_text() == written and record()["earlier"]["proof"]["finished"]
    assert not proof["finished"] and proof["target"] == 50
    assert (proof["closed"], proof["classes"]) == (whole.classes - 2, whole.classes)
    for first_closed in (whole.classes - 2, whole.classes):  # and once more, when it has finished
        seen = []
        prove(**SMALL, resume=True, solver=solver, on_progress=lambda n, _: seen.append(n))  # noqa: B023
        assert seen[0] == first_closed and Path("out.jsonl").read_text() == written


STALLS_AFTER_A_RECORD = """
import time
from boggle.cli import main
from boggle.commands.prove.record import Record
write = Record.save
def write_and_stall(*args, **options):
    Record.save = write
    write(*args, **options)
    print("written", flush=True)
    time.sleep(100)
Record.is_due, Record.save = True, write_and_stall
main()
"""


@pytest.mark.parametrize("stop", [press_ctrl_c, subprocess.Popen.kill], ids=["Ctrl-C", "kill -9"])
def test_a_stopped_command_carries_on(stop):
    command = ["prove", "--size", "2x3", "-j", "1"]
    stalling = [BOGGLE[0], "-c", STALLS_AFTER_A_RECORD, *command, "-o", "out.jsonl"]
    with started(stalling, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert (
            process.stdout.readline()
            and 0 < record()["proof"]["closed"] < record()["proof"]["classes"]
        )
        stop(process)
        assert process.wait() == (130 if stop is press_ctrl_c else KILLED)
        assert (b"not proven" in process.stderr.read()) == (stop is press_ctrl_c)
    assert not Path("out.jsonl").exists() and not record()["proof"]["finished"]
    assert boggle(*command, "-o", "out.jsonl", "--resume").returncode == 0
    assert Path("out.jsonl").read_text() == boggle(*command).stdout != ""


@pytest.mark.parametrize(
    ("options", "rules", "said"),
    [
        ({"min_score": 51}, {}, r"another --min-score \(50\)"),
        ({"size": "3x2"}, {}, "another --size"),
        ({}, {"game": "letters"}, "another value of the game's"),
        ({}, {"vocabulary": "easy"}, "another --vocabulary"),
    ],
)
def test_another_question_is_not_resumed(solver, options, rules, said):
    stop_after(2, solver=solver)
    before = record()
    with pytest.raises(InputError, match=said):
        prove(**SMALL | options, resume=True, solver=BoggleSolver(**rules))
    assert record() == before


@pytest.mark.parametrize(
    "damage", [{"closed": 10**6}, {"target": 49}, {"boards": ["zz/zz"]}, {"boards": 1}], ids=str
)
def test_a_damaged_record_is_not_resumed(solver, damage):
    stop_after(2, solver=solver)
    meta = record()
    meta["proof"] |= damage
    Path("out.jsonl.meta.json").write_text(json.dumps(meta))
    with pytest.raises(InputError, match="is damaged"):
        prove(**SMALL, resume=True, solver=solver)


def test_an_unfinished_proof_is_replaced_only_by_force(solver):
    stop_after(2, solver=solver)
    before = record()
    with pytest.raises(OptionError, match=r"--force.*--resume"):
        prove(**SMALL, solver=solver)
    assert boggle("solve-batch", "--random", 1, "-o", "out.jsonl").returncode == 2
    assert record() == before
    assert prove(**SMALL, force=True, solver=solver).boards and record()["proof"]["finished"]


def test_a_full_disk_leaves_the_earlier_results(solver, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "")

    prove(**SMALL, solver=solver)
    before = Path("out.jsonl").read_text(), record()
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OutputError, match="the disk is full"):
        prove(**SMALL | {"min_score": 55}, solver=solver)
    assert (Path("out.jsonl").read_text(), record()) == before
    refused = boggle("solve-batch", "--random", 1, "-o", "out.jsonl", "--resume")
    assert "boggle prove wrote it" in refused.stderr


def test_where_every_board_ties_it_says_so_at_once(solver):
    with pytest.raises(InputError, match="give a higher --min-score"):
        prove(size="4x4", min_score=0, solver=solver)
    with pytest.raises(InputError, match="every board ties"):
        prove(size="2x4", solver=BoggleSolver.from_words(["elephants", "giraffesque"]))


@pytest.mark.parametrize("objective", ["score", "words"])
def test_a_word_that_the_search_misses_is_found(objective):
    solver = BoggleSolver.from_words(["blacksmith", "abcdefghijklmnopqrstuvwxyz"])
    proof = prove(size="1x10", objective=objective, jobs=1, solver=solver)
    assert [(each.board, each.word_count) for each in proof.boards] == [("blacksmith/", 1)]


def test_other_output_in_its_place_takes_the_record_away(solver):
    prove(**SMALL, solver=solver)
    boggle("report", "--random", 1, "--format", "json", "-o", "out.jsonl")
    assert not Path("out.jsonl.meta.json").exists()


def test_too_many_boards_are_an_error_and_no_proof(solver, monkeypatch):
    monkeypatch.setattr(closing, "MAX_PROVEN_BOARDS", 100)
    with pytest.raises(InputError, match="give a higher --min-score"):
        prove(**SMALL | {"min_score": 1}, solver=solver)
    assert not Path("out.jsonl").exists()


@pytest.mark.parametrize(
    ("args", "said"),
    [
        ([], "a proof takes at most 16"),
        (["--size", "2x2", "--resume"], "needs -o FILE"),
        (["--size", "2x2", "--estimate", "--resume"], "a whole proof"),
    ],
)
def test_wrong_usage(args, said):
    done = boggle("prove", *args)
    assert done.returncode == 2 and said in done.stderr


def test_an_estimate_weighs_each_sample_by_its_chance(solver, monkeypatch):
    """Where a class takes as long as its share of the letters, any sample gives the whole sum."""
    asked, clock = question.Question(solver, "2x3", 50, "score"), [0]

    def work_of(part):
        return prod(share_of(asked.closer.words, letters) for letters in part.ranges)

    def close_if_small(self, part, target, check):
        if work_of(part) > 0.001:
            return None
        clock[0] += work_of(part)
        return closing.Closed(set(), 0)

    monkeypatch.setattr(closing.Closer, "close_whole", close_if_small)
    monkeypatch.setattr(time, "thread_time", lambda: clock[0])
    guess = estimate_proof(size="2x3", min_score=50, jobs=1, solver=solver)
    assert guess.cpu_seconds == pytest.approx(sum(map(work_of, asked.classes)))
    monkeypatch.undo()
    done = boggle("prove", "--size", "2x2", "--estimate")
    assert done.returncode == 0 and "of CPU time" in done.stdout
