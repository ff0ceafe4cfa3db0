import tempfile
from pathlib import Path

import pytest

from pipeline.bench.workloads import workloads_named
from pipeline.timing import workload_costs
from pipeline.timing.commands import Timed
from pipeline.timing.workload_costs import split_by_extras, time_workloads
from pipeline.timing.workload_parts import Program, SolveBatch, Source, Workload
from pipeline.timing.workloads import WORKLOADS

pytestmark = [pytest.mark.slow_when_sanitized, pytest.mark.posix]


def test_each_kind_of_workload_finds_the_plain_total_and_leaves_no_file(tmp_path, monkeypatch):
    """CI's timing report holds every workload to its total."""
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    first_of_kind = {(type(each.way), each.has_own_boards): each for each in reversed(WORKLOADS)}
    workloads = list(first_of_kind.values())
    rows = list(time_workloads(workloads, boards=60, repeats=1))
    assert [row.name for row in rows] == [workload.name for workload in workloads]
    assert [row.name for row in rows if row.wrong or not row.total] == []
    assert not list(tmp_path.iterdir())


def test_a_workload_that_loses_boards_is_wrong_and_one_with_its_own_scoring_is_not():
    one_board = Source("one.txt", lambda boards, path: path.write_text(boards.read_text()[:26]))
    longer = "--min-length 5"
    workloads = [
        Workload("loses boards", Program("solve_many_scores", one_board)),
        Workload("other scores", SolveBatch(options=longer)),
        Workload("other scores, declared", SolveBatch(options=longer), scored_as=longer),
    ]
    assert [row.wrong for row in time_workloads(workloads, boards=20, repeats=1)] == [
        True,
        True,
        False,
    ]


def test_a_cost_is_the_best_cpu_time_over_the_best_of_the_plain_runs_beside_it(monkeypatch):
    cpu_seconds = {"a": [9, 6], "plain": [2, 3, 5, 4], "b": [1, 7], "c": [12, 20]}
    order = []

    def stopwatch(command, printed):
        order.append(name := command[2] if printed else "plain")
        if printed:
            Path(printed).write_text("0")
        return Timed(seconds=99, cpu_seconds=cpu_seconds[name].pop(0), peak_bytes=0)

    monkeypatch.setattr(workload_costs, "timed", stopwatch)
    rows = time_workloads([Workload(name, Program(name)) for name in "abc"], boards=10, repeats=2)
    assert [row.cost for row in rows] == [6 / 2, 1 / 2, 12 / 4]
    assert order == ["a", "plain", "b"] * 2 + ["c", "plain"] * 2


def test_a_workload_whose_extra_is_missing_is_named_and_not_run():
    here, absent = (Workload(name, SolveBatch(), needs=name) for name in ("json", "no_such_module"))
    assert split_by_extras([absent, here]) == ([here], ["no_such_module: needs no_such_module"])


def test_workloads_are_picked_by_parts_of_their_names():
    names = [workload.name for workload in workloads_named(["loop", "-o x.jsonl.gz"])]
    assert names == ["solve-batch -o x.jsonl.gz", "solve() in a loop"]
    assert workloads_named([]) == WORKLOADS
    with pytest.raises(SystemExit, match="no workload has 'xlsx' in its name"):
        workloads_named(["loop", "xlsx"])
