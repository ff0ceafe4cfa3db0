"""Files as release 1.1.0 wrote them. Every later release must open them, whole.

labelled.bgl has the easy words east, eat, sea and tea; the common ones aqua, ate, seat and set;
and equate, eta, qua and teat, the last of which it labels offensive. Under house.toml a word of
three letters scores 100, of four 400, and 1,000 more a letter; each a adds 1, and each qu 5.
"""

import shutil
from dataclasses import astuple
from datetime import date
from pathlib import Path

import pytest

import boggle
from boggle import BoggleSolver, Round, high_scores, prove, report, solve_batch
from tests.support import C_KERNELS, KERNELS, records

EASY, BONUS = ["east", "eat", "sea", "tea"], ["ate", "eta", "seat", "set"]  # on te/as
ROLLED = ["ats/tte/tet", "eta/ett/qea", "qee/tee/ata", "aat/tet/aee"]  # house.toml's, of seed 11
RESULTS = ["read.jsonl", "read.csv", "read.parquet", "read.jsonl.gz", "read.csv.zst"]


@pytest.fixture(autouse=True)
def stored(own_folder):
    shutil.copytree(Path(__file__).with_name("stored") / "1.1.0", ".", dirs_exist_ok=True)


@pytest.fixture
def house(stored):
    return BoggleSolver("labelled.bgl", game="house.toml", vocabulary="easy")


@pytest.mark.parametrize("kernel", KERNELS)
def test_the_artifact_with_its_own_labels(kernel):
    def solver(vocabulary):
        return BoggleSolver("labelled.bgl", vocabulary=vocabulary, kernel=kernel)

    board = "eqa/tae/ets"
    everything = "aqua ate east eat equate eta qua sea seat set tea teat"
    assert solver("all").result(board).words == everything.split()
    assert solver("common").solve(board) == {*EASY, "aqua", "ate", "seat", "set"}
    assert solver("easy").solve(board) == set(EASY)
    assert Round(board, solver=solver("all"), censored=True).guess("teat").reason == "censored"


@pytest.mark.parametrize("kernel", KERNELS)
def test_the_artifact_that_folds_accents(kernel):
    solver = BoggleSolver("folded.bgl", kernel=kernel)
    result = solver.result("Éth/rêo/ofu")
    assert (result.board, result.words) == ("eth/reo/ofu", ["ete", "foret", "oeuf", "the"])
    assert "forêt" in solver


@pytest.mark.parametrize("name", ["house.toml", "printed.toml"])
def test_the_game_as_written_by_hand_and_by_boggle_games(name):
    solver = BoggleSolver("labelled.bgl", game=name)
    played = Round("eqa/xet", solver=solver)
    assert (played.game, played.time_given, played.min_length) == ("house", 80, 3)
    assert [played.points(word) for word in ("set", "qua", "seat", "equate")] == [
        100,
        106,
        401,
        2406,
    ]
    assert list(boggle.roll(4, seed=11, solver=solver)) == ROLLED


def test_the_made_dice():
    board = boggle.Boggle(dice="dice.txt")
    assert sorted("".join(die.faces) for die in board.dice) == [
        "AAEEQQ",
        "AAEEQQ",
        "AAQQTT",
        "AASTTU",
    ]
    assert tuple(board.size) == (2, 2)


@pytest.mark.parametrize("name", RESULTS)
def test_results_are_reported_and_read_back(name, house):
    figures = report(name).figures()
    assert (figures["boards"], figures["score"]["max"], figures["word_count"]["max"]) == (3, 704, 4)
    assert sorted(word for word, _ in figures["common_words"]) == EASY

    solve_batch(name, output="again", solver=house)
    again = records(Path("again").read_text("utf-8"))
    assert [(each["id"], each["board"], each["bonus_words"]) for each in again] == [
        ("=1+1", "te/as", BONUS),
        ("é, 2", "aq/ax", ["aqua", "qua"]),
        ("3", "xx/x.", []),
    ]
    assert boggle.sheets(name) == boggle.sheets(name, solver=house)  # as only the meta file tells


def test_parquet_keeps_its_columns(house):
    from pyarrow.parquet import read_table

    solve_batch("boards.csv", output="now.parquet", paths=True, solver=house)
    then, now = read_table("read.parquet"), read_table("now.parquet")
    kept = [name for name in then.column_names if name != "solve_us"]
    assert now.select(then.column_names).schema.types == then.schema.types
    assert now.select(kept).to_pylist() == then.select(kept).to_pylist()


@pytest.mark.parametrize("name", ["read.jsonl", "read.csv"])
def test_a_finished_run_has_nothing_to_resume(name, house):
    before = Path(name).read_bytes()
    run = solve_batch("boards.csv", output=name, paths=True, resume=True, solver=house)
    assert (run.resumed, run.boards, run.score, run.words) == (3, 3, 704, 4)
    assert Path(name).read_bytes() == before


@pytest.mark.parametrize("name", ["unfinished.jsonl", "unfinished.csv"])
def test_a_run_that_was_killed_within_a_line_resumes_with_its_seed(name, house):
    whole_lines = Path(name).read_bytes().rpartition(b"\n")[0]
    run = solve_batch(random=4, output=name, resume=True, solver=house)
    assert (run.seed, run.resumed, run.boards, run.score) == (11, 2, 4, 606)
    assert Path(name).read_bytes().startswith(whole_lines)
    assert list(boggle.read_boards(name)) == ROLLED
    assert report(name).figures()["score"]["mean"] == 606 / 4


@pytest.mark.skipif(not C_KERNELS, reason="prove needs a C kernel")
@pytest.mark.parametrize(("name", "closed"), [("proof.jsonl", 6), ("unfinished-proof.jsonl", 3)])
def test_a_proof_carries_on_where_it_was(name, closed, solver):
    """The unfinished one has 76 of the 80 boards."""
    written, seen = Path("proof.jsonl").read_bytes(), []
    asked = {"size": "2x3", "min_score": 70, "output": name, "solver": solver}
    boards = prove(**asked, resume=True, on_progress=lambda *counts: seen.append(counts)).boards
    assert seen[0] == (closed, 6)
    assert (len(boards), sum(each.score for each in boards)) == (80, 6224)
    assert (astuple(boards[0]), astuple(boards[-1])) == (("bas/let", 94, 69), ("mst/par", 70, 58))
    assert Path(name).read_bytes() == written
    assert list(boggle.read_boards(name)) == [each.board for each in boards]


def test_the_rounds(house, monkeypatch):
    monkeypatch.setenv("BOGGLE_HOME", ".")
    before = Path("rounds.jsonl").read_bytes()
    boggle.save_round(Round("aq/ax", solver=house))
    assert Path("rounds.jsonl").read_bytes().startswith(before)

    scores = high_scores(date(2026, 12, 25))
    assert (scores["rounds"], scores["streak"]) == (4, 1)
    [daily] = scores["best"]
    assert (daily["found"], daily["best_score"], daily["censored_best_score"]) == (
        ["this", "hit"],
        7,
        6,
    )
    assert {each["game"]: each["bonus_found"] for each in scores["house_best"]} == {
        "standard": ["asp"],
        "house": ["seat"],
    }
    [own] = high_scores(game="house.toml")["house_best"]  # found by its rules
    assert (own["score"], own["bonus_score"], own["vocabulary"]) == (101, 401, "easy")
    assert high_scores(game="standard")["best"] == [daily]


@pytest.mark.parametrize("kernel", KERNELS)
def test_the_artifact_in_which_a_ligature_is_one_letter(kernel):
    solver = BoggleSolver("ligature.bgl", kernel=kernel)
    assert solver.solve("Ĳs/je") == {"ĳsje", "sje"}
    assert "rĳst" in solver
