import subprocess
from itertools import pairwise, permutations, product
from pathlib import Path

import pytest

from boggle import BoardError, BoggleError, BoggleSolver, OptionError, search
from boggle.rules.board import Board
from tests.support import (
    BOGGLE,
    C_KERNELS,
    FIRST,
    KILLED,
    boggle,
    press_ctrl_c,
    records,
    started,
    word_list,
)


@pytest.mark.parametrize(
    ("words", "size", "score"),
    [
        ("american-english", "3x3", 372),
        ("enable2k", "3x3", 545),
        ("enable2k", "3x4", 1651),
        ("enable2k", "4x4", 3625),
    ],
)
def test_the_known_records_are_found(words, size, score):
    solver = BoggleSolver(word_list(words))
    best = search(size=size, target=score, steps=10**7, seed=1, solver=solver)
    assert best.score == solver.result(best.board).score == score


@pytest.mark.parametrize("objective", ["score", "words"])
def test_the_best_of_a_small_space_is_that_of_trying_every_board(objective):
    Path("list").write_text("été tété thé hêtre être rêt the her tre ret", "utf-8")
    boggle("build-dict", "list", "--accents", "keep", "-o", "list.bgl")
    solver, field = BoggleSolver("list.bgl"), {"score": "score", "words": "word_count"}[objective]
    boards = ("{}{}{}{}{}/".format(*tiles) for tiles in product("étrheê", repeat=5))
    expected = max(getattr(result, field) for result in solver.solve_many(boards))
    best = search(size="1x5", objective=objective, steps=20_000, seed=1, solver=solver)
    assert getattr(best, field) == expected


def test_dice_only_finds_the_best_that_the_dice_can_show():
    dice = ["AE.", "AXZ", "(TH)QS", "RXZ", "NTZ"]
    solver = BoggleSolver(dice=dice)
    faces = [["a", "e", "."], "axz", ["(th)", "q", "s"], "rxz", "ntz"]
    boards = {"{}{}/{}{}".format(*up) for four in permutations(faces, 4) for up in product(*four)}
    seen = []
    best = search(
        size="2x2", dice_only=True, steps=20_000, seed=1, solver=solver, on_improvement=seen.append
    )
    assert best.score == max(result.score for result in solver.solve_many(boards))
    assert {each.board for each in seen} <= boards
    with pytest.raises(BoardError, match="cannot show"):
        search(from_board="ee/st", dice_only=True, solver=solver)


def test_steps_and_seed_give_the_same_improvements_for_any_jobs_and_kernel(solver):
    def improvements(jobs, kernel):
        seen, own = [], BoggleSolver(kernel=kernel)
        search(size="4x4", steps=30_000, seed=2, jobs=jobs, solver=own, on_improvement=seen.append)
        return tuple((each.board, each.score, each.word_count, each.evaluations) for each in seen)

    (line,) = {improvements(1, C_KERNELS[0]), *(improvements(5, kernel) for kernel in C_KERNELS)}
    assert all(before[1] < after[1] for before, after in pairwise(line))
    results = solver.solve_many(board for board, *_ in line)
    assert [(r.board, r.score, r.word_count) for r in results] == [each[:3] for each in line]


def test_a_start_is_never_made_worse_and_keeps_its_blocks():
    assert search(from_board=FIRST, steps=1).score == 121
    best = Board.from_canonical(search(from_board="(th)xx/x.x/xxx", steps=3000, seed=1).board)
    letters = [tile.letters for tile in best.tiles]
    assert (letters.index(""), letters.count("")) == (4, 1) and "x" not in letters


@pytest.mark.parametrize("size", ["1x1", "2x1", "6x6", "9x9"])
def test_any_size(solver, size):
    best = search(size=size, steps=300, seed=1)
    assert str(Board.from_canonical(best.board).size) == size
    assert solver.result(best.board).score == best.score


def test_the_printed_turn_sorts_first():
    assert Board.from_canonical("tslp/eiae/rntr/segs").first_of_its_turns() == "pers/latg/sine/ters"


@pytest.mark.parametrize(
    "options",
    [{"seconds": 0}, {"steps": 0}, {"objective": "x"}, {"from_board": FIRST, "size": "4x4"}],
)
def test_wrong_usage(options):
    with pytest.raises(OptionError):
        search(**options)


def test_the_python_kernel_is_refused_at_once():
    with pytest.raises(BoggleError, match="C kernel"):
        search(solver=BoggleSolver(kernel="python"))


@pytest.mark.parametrize(("target", "status"), [(50, 0), (10**6, 1)])
def test_a_missed_target_exits_with_1(target, status):
    done = boggle("search", "--size", "3x3", "--target", target, "--seconds", 0.3, "-o", "out")
    last = records(Path("out").read_text())[-1]
    assert list(last) == ["board", "score", "word_count", "evaluations", "seconds"]
    assert (done.returncode, last["board"] in done.stderr) == (status, True)


@pytest.mark.parametrize(
    ("stop", "status"),
    [
        (press_ctrl_c, 130),
        pytest.param(subprocess.Popen.terminate, 130, marks=pytest.mark.posix),
        (subprocess.Popen.kill, KILLED),
    ],
)
def test_improvements_are_out_before_the_search_is_stopped(stop, status):
    with started(
        [*BOGGLE, "search", "-q", "--seconds", "999"], stdout=subprocess.PIPE, text=True
    ) as process:
        text = "".join(process.stdout.readline() for _ in range(20))
        stop(process)
        scores = [line["score"] for line in records(text + process.stdout.read())]
    assert (process.returncode, scores) == (status, sorted(set(scores)))


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_callback_may_use_the_solver(jobs):
    solver, pairs = BoggleSolver(), []

    def solve_again(found):
        pairs.append((found.word_count, len(solver.solve(found.board))))

    search(size="3x3", steps=3000, seed=1, jobs=jobs, solver=solver, on_improvement=solve_again)
    assert len(pairs) > 1
    assert all(told == solved for told, solved in pairs)
