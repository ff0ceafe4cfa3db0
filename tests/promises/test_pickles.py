"""Objects as release 1.0.0 pickled them. Every later release must load them, in working order."""

import pickle
from pathlib import Path

import pytest

from boggle import BadBoard, BatchSummary, BoggleSolver, report

STORED = Path(__file__).with_name("stored") / "1.0.0"
BOARD, WORDS = "aqe/tea/été", ["aqua", "eat", "equate", "qua", "tea", "été"]


@pytest.fixture(params=["as stored", "pickled again"])
def load(request):
    def load(name):
        loaded = pickle.loads((STORED / "pickles" / f"{name}.pickle").read_bytes())
        return loaded if request.param == "as stored" else pickle.loads(pickle.dumps(loaded))

    return load


def test_the_solver(load):
    solver = load("solver")
    assert repr(solver).endswith("words.bgl, classic, portable>")
    assert solver.solve(BOARD) == set(WORDS)
    assert solver.scores([BOARD]).tolist() == [8]
    assert report(random=3, seed=1, solver=solver).figures()["boards"] == 3


def test_the_result(load):
    result = load("result")
    assert (result.board, result.score, result.word_count, result.words) == (BOARD, 8, 6, WORDS)
    assert result.paths["qua"] == [(0, 1), (0, 0)]
    assert result == BoggleSolver(STORED / "words.bgl").result(BOARD)


def test_the_summary(load):
    summary, fresh = load("summary"), report(STORED / "rolled.jsonl")
    assert (summary.figures()["boards"], summary.figures()["score"]["mean"]) == (20, 38 / 20)
    assert summary.figures() == fresh.figures()
    assert summary.render() == fresh.render()
    assert (summary + fresh).figures() == (fresh + summary).figures() == (fresh + fresh).figures()


def test_the_board(load):
    board = load("board")
    assert board.canonical == "xlht/atki/uzoa/tvoo"
    board.roll()
    assert board.canonical == "enyr/iiih/coin/daoa"


def test_a_runs_totals_and_its_bad_board(load):
    run, bad = load("batch-summary"), load("bad-board")
    assert isinstance(run, BatchSummary) and (run.boards, run.bad_boards) == (0, 1)
    assert isinstance(bad, BadBoard) and (bad.index, bad.text) == (0, "ab1")
    assert str(bad).startswith("bad.txt:1: ")
