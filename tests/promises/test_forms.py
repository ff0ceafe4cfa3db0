"""The forms of arguments that docs/python.md allows."""

import pickle
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest

import boggle


@pytest.fixture
def solver():
    Path("list").write_text("cat\nact\n")
    Path("boards").write_text("ca/tx\n")
    return boggle.BoggleSolver("list")


@pytest.mark.parametrize("form", [lambda word: [word], lambda word: iter([word])])
def test_words_may_be_any_iterable(solver, form):
    lists = {"plant": form("cat"), "spread": form("act"), "avoid": form("zzz")}
    [board] = boggle.roll(**lists, solver=solver)
    assert solver.solve(board) == {"cat", "act"}
    pages = [
        boggle.sheets(boards=form("ca/tx"), feature=words, solver=solver)
        for words in (form("cat"), ["cat"], None)
    ]
    assert pages[0] == pages[1] != pages[2]
    Path("less").write_text("act")
    assert boggle.build_dict("list", exclude=form(Path("less")), output="built").words == 1


def test_one_word_or_file_may_stand_for_several(solver):
    [board] = boggle.roll(plant="cat", solver=solver)
    assert "cat" in solver.solve(board)
    Path("less").write_text("act")
    assert boggle.build_dict("list", exclude="less", output="built").words == 1


def test_none_for_a_callback_is_the_default(solver):
    run = {"solver": solver, "on_progress": None}
    assert boggle.report(random=1, **run).figures()["boards"] == 1
    assert len(list(boggle.roll(**run))) == 1
    assert boggle.search(size="2x2", steps=5, on_improvement=None, **run).board
    assert boggle.prove(size="1x2", min_score=1, **run).target == 1
    assert boggle.Round("ca/tx", solver=solver, clock=None).guess("cat").points == 1
    Path("boards").write_text("ca/tx\nc1/tx\n")
    with pytest.warns(boggle.BoggleWarning, match="boards:2"):
        assert boggle.solve_batch("boards", output="out", on_error=None, **run).boards == 1
    with pytest.raises(boggle.InputError, match="boards:2"):
        list(boggle.read_boards("boards", on_error=None))


def test_a_solver_and_its_results_travel_through_a_process_pool(solver):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        result = pool.submit(solver.result, "ca/tx").result()
    assert (result.words, result.bonus_words) == (["act", "cat"], [])
    assert result.paths == solver.result("ca/tx").paths
    assert pickle.loads(pickle.dumps(boggle.roll)) is boggle.roll
