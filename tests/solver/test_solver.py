import pickle
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from pathlib import Path

import pytest

from boggle import BoardError, Boggle, BoggleError, BoggleSolver, BoggleWarning, native
from tests.support import FIRST, SECOND


def test_solve_takes_a_board_or_text_and_gives_a_set(solver):
    assert solver.solve("aq/ax") == solver.solve(Boggle("A Qu\nA X")) == {"aqua", "qua"}
    assert solver.result("aq/ax").paths["qua"] == [(0, 1), (0, 0)]


def test_look_ups_follow_the_games_shortest_word(solver):
    assert ("Qua" in solver, "qux" in solver, 3 in solver) == (True, False, False)
    assert "qua" not in BoggleSolver(game="big")
    assert BoggleSolver(min_length=4).solve("aq/ax") == {"aqua"}


def test_solve_many_is_lazy_and_reads_a_rolling_board_as_it_was(solver):
    board, shown = Boggle(seed=3), []

    def endless():
        for _ in count():
            board.roll()
            shown.append(board.canonical)
            yield board

    results = list(islice(solver.solve_many(endless()), 20))
    assert [result.board for result in results] == shown[:20]
    assert all(result.words == sorted(solver.solve(result.board)) for result in results)


@pytest.mark.parametrize("bad", ["abc", None, f"{FIRST}\n{FIRST}", ""])
def test_solve_many_yields_the_boards_before_a_bad_one(solver, bad):
    results = solver.solve_many([FIRST, SECOND.upper()] * 4 + [bad, FIRST])
    assert [result.score for result in islice(results, 8)] == [121, 106] * 4
    with pytest.raises(BoardError):
        next(results)


def test_threads_share_a_solver(solver):
    boards = [Boggle(seed=seed).canonical for seed in range(300)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(solver.solve, boards)) == list(map(solver.solve, boards))


def test_a_pickled_solver_needs_no_file():
    Path("list").write_text("aqua qua")
    pickled = pickle.dumps(BoggleSolver(Path("list"), min_length=4))
    Path("list").unlink()
    result = pickle.loads(pickled).result("aq/ax")
    assert result.words == ["aqua"]
    assert pickle.loads(pickle.dumps(result)) == result


@pytest.mark.parametrize(
    "options",
    [
        {"dictionary": "missing"},
        {"dictionary": "."},
        {"game": "chess"},
        {"min_length": 1},
        {"kernel": "gpu"},
    ],
)
def test_bad_options_are_value_errors(options):
    with pytest.raises(BoggleError) as caught:
        BoggleSolver(**options)
    assert isinstance(caught.value, ValueError)


def test_without_the_extension_python_solves_and_says_so(monkeypatch):
    monkeypatch.setattr(native, "BUILT", False)
    with pytest.warns(BoggleWarning, match="thousand times slower.*install boggle again"):
        assert next(BoggleSolver().solve_many([FIRST])).score == 121
