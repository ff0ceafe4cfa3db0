import json

import pytest

from pipeline import paths
from pipeline.build import Built
from pipeline.measure import Measures, Speed
from pipeline.report import report, wrong_totals
from pipeline.timing.board_sets import (
    RECORD_5X5,
    SEED,
    dice_boards,
    mean_visits,
    near_record_boards,
)
from pipeline.timing.commands import BOGGLE, results_of
from pipeline.timing.hard_cases import Cost
from pipeline.timing.workload_costs import WorkloadCost


def measures(ratio, total=500, workload_total=700):
    row = Speed("5x5", "avx2", 1000, 1e5, 30, 2.0, 5.0, total, 500, 1e4, ratio, 10)
    workload = WorkloadCost("a workload", 1000, 2.6, 2.5, 7.8, 3.0, "score", workload_total, 700)
    return Measures("a CPU", 0.1, [row], [Cost("a cost", 3.5, 3, "")], [workload], ["a row: why"])


@pytest.mark.parametrize(
    ("ratio", "flags"), [(12, []), (10.3, []), (10.1, ["slower"]), (9, ["slower", "10 (missed)"])]
)
def test_a_drop_of_over_15_percent_and_a_missed_target_are_flagged(ratio, flags):
    paths.ARTIFACTS.mkdir()
    paths.BASELINE.parent.mkdir()
    paths.BASELINE.write_text('{"ci": {"avx2": {"5x5": 12}, "portable": {"5x5": 99}}}')
    text = report(Built(9, 9, 0.5, "avx2", []), {"boards": 1, "score": 2}, measures(ratio), "ci")
    assert [flag for flag in ("slower", "10 (missed)") if flag in text] == flags
    assert "3 (missed)" in text and "Not measured: a row: why" in text
    assert json.loads(paths.TIMING_JSON.read_text())["speeds"][0]["ratio"] == ratio
    assert "<svg" in paths.TIMING_CHART.read_text()


def test_only_a_total_that_differs_from_the_yardsticks_is_wrong():
    assert (len(wrong_totals(measures(1))), len(wrong_totals(measures(12, total=501)))) == (0, 1)


@pytest.mark.parametrize(("total", "wrong"), [(700, False), (701, True)])
def test_a_workload_is_reported_and_its_total_must_be_that_of_the_plain_run(total, wrong):
    paths.ARTIFACTS.mkdir()
    found = measures(12, workload_total=total)
    text = report(Built(9, 9, 0.5, "avx2", []), {"boards": 1, "score": 2}, found, "ci")
    (line,) = (line for line in text.splitlines() if "a workload" in line)
    assert "2.60" in line and "2.5 (missed)" in line and ("WRONG" in line) == wrong
    assert ["a workload" in message for message in wrong_totals(found)] == [True] * wrong
    assert json.loads(paths.TIMING_JSON.read_text())["workloads"][0]["cost"] == 2.6


@pytest.mark.posix
def test_dice_boards_are_those_that_the_command_rolls_from_the_same_seed():
    rolled = results_of(
        [BOGGLE, "solve-batch", "-q", "--random", 50, "--seed", SEED, "--game=super"]
    )
    assert list(dice_boards("super", 50)) == [result["board"] for result in rolled]


def test_near_record_boards_differ_in_exactly_one_tile():
    assert {sum(map(str.__ne__, board, RECORD_5X5)) for board in near_record_boards(500)} == {1}


def test_visits_count_every_path_that_is_a_prefix():
    # a twice, aqu twice, aqua twice; qu once, qua twice
    assert mean_visits(["aq/ax"], ["aqua", "qua"]) == 9
