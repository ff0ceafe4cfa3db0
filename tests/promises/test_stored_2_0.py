"""Files as release 2.0.0 wrote them. Every later release must open them, whole.

words.bgl was built under house.toml from at, ta, ass, eat, qat, qua, sea, seat, tea, reset, bär,
año and col·la, with eat labelled offensive. The points below were worked out by hand from
house.toml. The web page's progress is opened in tests/web/test_progress.py.
"""

import shutil
from pathlib import Path

import pytest

import boggle
from boggle import BoggleSolver, Round, high_scores, report, solve_batch
from tests.support import KERNELS, records

SOLVED = [
    ("=1+1", "(t:3w)(e:2l)/(s|t)a", {"at": 7, "eat": 10, "ta": 7, "tea": 22}),
    ("é, 2", "(re-)(s=5)/t?", {"at": 7, "reset": 33, "ta": 7}),
    ("3", "(q|qu)a/.t", {"at": 7, "qat": 18, "qua": 15, "ta": 7}),
    ("4", "b(ae)/ñr", {"baer": 10}),
]
ROLLED = ["ats/(t:3w)te/(t:2l)et", "e(t:2l)(a:3w)/ett/(qu)ea", "(qu)e(e:3w)/tee/at(a:2l)"]


@pytest.fixture(autouse=True)
def stored(own_folder):
    shutil.copytree(Path(__file__).with_name("stored") / "2.0.0", ".", dirs_exist_ok=True)


@pytest.fixture
def house(stored):
    return BoggleSolver("words.bgl", game="house.toml")


@pytest.mark.parametrize("kernel", KERNELS)
def test_the_artifact_with_short_words_and_its_own_spelling(kernel):
    solver = BoggleSolver("words.bgl", min_length=2, kernel=kernel)
    assert solver.solve("bä/ñr/ao/t.") == {"at", "ta", "año", "baer"}
    assert "col·la" in solver and "ano" not in solver
    assert solver.info()["words"] == 11
    played = Round("eas/tsx", solver=solver, censored=True)
    assert [played.guess(word).reason for word in ("eat", "ass")] == ["censored", "censored"]


@pytest.mark.parametrize("name", ["house.toml", "printed.toml"])
def test_the_game_as_written_by_hand_and_by_boggle_games(name):
    solver = BoggleSolver("words.bgl", game=name)
    typed = [board for _, board, _ in SOLVED[:2]] + ["qa/.t", "bä/ñr"]
    assert [solver.result(board).points for board in typed] == [each for *_, each in SOLVED]
    assert list(boggle.roll(3, seed=11, solver=solver)) == ROLLED
    assert 'dictionary = "enable"' in boggle.game_file(name)


@pytest.mark.parametrize("name", ["read.jsonl", "read.json", "excel.csv", "read.parquet"])
def test_results_are_reported_and_read_back(name, house):
    figures = report(name).figures()
    assert (figures["boards"], figures["score"]["mean"]) == (4, 150 / 4)
    assert dict(figures["common_words"])["at"] == 3

    solve_batch(name, output="again", points=True, solver=house)
    assert [
        (each["id"], each["board"], dict(zip(each["words"], each["points"], strict=True)))
        for each in records(Path("again").read_text("utf-8"))
    ] == SOLVED
    assert boggle.sheets(name) == boggle.sheets(name, solver=house)  # as only the meta file tells


@pytest.mark.parametrize("name", ["read.jsonl", "excel.csv"])
def test_a_run_that_lost_its_last_line_resumes(name, house):
    whole = Path(name).read_bytes()
    Path(name).write_bytes(whole[:-10])
    run = solve_batch("boards.csv", output=name, paths=True, points=True, resume=True, solver=house)
    assert (run.resumed, run.boards, run.score) == (3, 4, 150)
    assert Path(name).read_bytes().splitlines()[:-1] == whole.splitlines()[:-1]
    assert list(boggle.read_boards(name)) == [board for _, board, _ in SOLVED]


def test_rolled_boards_bring_their_rules(house):
    assert boggle.sheets("rolled.txt") == boggle.sheets(boards=ROLLED, solver=house)


def test_a_search_brings_its_rules():
    solver = BoggleSolver("words.bgl", min_length=2)
    assert list(boggle.read_boards("search.jsonl")) == ["ae/se", "ae/st"]
    assert boggle.sheets("search.jsonl") == boggle.sheets("search.jsonl", solver=solver)


def test_the_rounds_against_the_computer(house, monkeypatch):
    monkeypatch.setenv("BOGGLE_HOME", ".")
    before = Path("rounds.jsonl").read_bytes()
    boggle.save_round(Round("aq/ax", solver=house))
    assert Path("rounds.jsonl").read_bytes().startswith(before)

    scores = high_scores()
    [best], [own] = scores["best"], high_scores(game="house.toml")["house_best"]
    assert (scores["rounds"], own["score"], own["opponent"]["score"]) == (3, 29, 17)
    opponent = {"level": "unbeatable", "found": ["aqua", "qua"], "score": 1, "your_score": 0}
    assert best["opponent"] == opponent
