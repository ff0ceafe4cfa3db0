"""Files as release 1.0.0 wrote them. Every later release must open them, whole."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from boggle import BoggleSolver, Round, high_scores, report, save_round, solve_batch
from tests.support import KERNELS, untimed


@pytest.fixture(autouse=True)
def stored(own_folder, monkeypatch):
    shutil.copytree(Path(__file__).with_name("stored") / "1.0.0", ".", dirs_exist_ok=True)
    monkeypatch.setenv("BOGGLE_HOME", ".")


@pytest.mark.parametrize("kernel", KERNELS)
def test_the_artifact(kernel):
    solver = BoggleSolver("words.bgl", kernel=kernel)
    assert all(word in solver for word in Path("words.txt").read_text("utf-8").split())
    assert solver.solve("aqe/tea/été") == {"aqua", "qua", "tea", "eat", "equate", "été"}
    assert solver.solve("counterrevolutionaries/") == {"counterrevolutionaries"}


@pytest.mark.parametrize(
    ("name", "files", "options"),
    [("read.jsonl", ["boards.csv"], {"paths": True}), ("rolled.jsonl", [], {"random": 20})],
)
def test_results_are_reported_and_resumed(name, files, options):
    text = Path(name).read_text("utf-8")
    totals = json.loads(Path(f"{name}.meta.json").read_text())["totals"]
    figures = report(name).figures()
    assert (figures["boards"], figures["score"]["mean"]) == (
        totals["boards"],
        totals["score"] / totals["boards"],
    )

    Path(name).write_text(text[:-10], "utf-8", newline="")
    run = solve_batch(*files, output=name, resume=True, solver=BoggleSolver("words.bgl"), **options)
    assert (run.resumed, run.score) == (totals["boards"] - 1, totals["score"])
    assert untimed(Path(name).read_text("utf-8")) == untimed(text)


def test_the_rounds():
    before = Path("rounds.jsonl").read_bytes()
    save_round(Round("aq/ax", solver=BoggleSolver("words.bgl")))
    scores = high_scores(date(2026, 12, 25))
    assert (scores["rounds"], scores["streak"]) == (3, 1)
    assert [each["found"] for each in scores["best"]] == [["rosette"], ["qua"]]
    assert Path("rounds.jsonl").read_bytes().startswith(before)
