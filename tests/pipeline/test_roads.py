import tempfile
from pathlib import Path

import pytest

from tools.bench_roads import roads_named
from tools.timing import road_costs
from tools.timing.commands import Timed
from tools.timing.road_costs import split_by_extras, time_roads
from tools.timing.road_kinds import Program, Road, SolveBatch, Source
from tools.timing.roads import ROADS

pytestmark = pytest.mark.slow_when_sanitized


def test_every_road_finds_the_plain_total_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    roads, _ = split_by_extras(ROADS)
    rows = list(time_roads(roads, boards=60, repeats=1))
    assert [row.name for row in rows] == [road.name for road in roads]
    assert [row.name for row in rows if row.wrong or not row.total] == []
    assert not list(tmp_path.iterdir())


def test_a_road_that_loses_boards_is_wrong_and_one_with_its_own_scoring_is_not():
    one_board = Source("one.txt", lambda boards, path: path.write_text(boards.read_text()[:26]))
    longer = "--min-length 5"
    roads = [
        Road("loses boards", Program("solve_many_scores", one_board)),
        Road("other scores", SolveBatch(options=longer)),
        Road("other scores, declared", SolveBatch(options=longer), scored_as=longer),
    ]
    assert [row.wrong for row in time_roads(roads, boards=20, repeats=1)] == [True, True, False]


def test_a_cost_is_the_best_cpu_time_over_the_best_of_the_plain_runs_beside_it(monkeypatch):
    cpu_seconds = {"a": [9, 6], "plain": [2, 3, 5, 4], "b": [1, 7], "c": [12, 20]}
    order = []

    def stopwatch(command, printed):
        order.append(name := command[2] if printed else "plain")
        if printed:
            Path(printed).write_text("0")
        return Timed(seconds=99, cpu_seconds=cpu_seconds[name].pop(0), peak_bytes=0)

    monkeypatch.setattr(road_costs, "timed", stopwatch)
    rows = time_roads([Road(name, Program(name)) for name in "abc"], boards=10, repeats=2)
    assert [row.cost for row in rows] == [6 / 2, 1 / 2, 12 / 4]
    assert order == ["a", "plain", "b"] * 2 + ["c", "plain"] * 2


def test_a_road_whose_extra_is_missing_is_named_and_not_run():
    here, absent = (Road(name, SolveBatch(), needs=name) for name in ("json", "no_such_module"))
    assert split_by_extras([absent, here]) == ([here], ["no_such_module: needs no_such_module"])


def test_roads_are_picked_by_parts_of_their_names():
    names = [road.name for road in roads_named(["loop", "-o x.jsonl.gz"])]
    assert names == ["solve-batch -o x.jsonl.gz", "solve() in a loop"]
    assert roads_named([]) == ROADS
    with pytest.raises(SystemExit, match="no workload has 'xlsx' in its name"):
        roads_named(["loop", "xlsx"])
