"""What people see of a game whose points are large, or come from letters."""

import re
from pathlib import Path

import pytest

from boggle import BoggleSolver, Round, high_scores, save_round
from boggle.commands.check.check import judge_table
from boggle.commands.check.scorecard import scorecard
from boggle.commands.play import wording
from boggle.commands.play.attempt import Attempt
from boggle.commands.play.screen_state import ScreenState
from boggle.commands.play.view import View, Window
from boggle.commands.report.layout import as_text
from boggle.commands.report.tally import Tally
from boggle.formats.game_file import read_game
from boggle.rules.drawing import ROUNDED
from boggle.rules.scoring_text import values_text
from boggle.rules.tiles import plain

BOARD = "zap/ste/rna"


def solver_of(text):
    Path("house.toml").write_text(text)
    return BoggleSolver.from_words(["zap", "tap", "tape"], game="house.toml")


@pytest.fixture
def millions():
    return solver_of('name = "a game with a long name"\npoints = [7, 1000000]')


def test_standings_and_high_scores_keep_their_columns(millions, new_home):
    for word in ("tape", "zap"):
        played = Round(BOARD, solver=millions, mode="zen")
        played.guess(word)
        save_round(played)
    assert wording.score_lines(played) == [
        "You            7 points       1 word",
        "Solver 1,000,014 points      3 words",
        "Rank: Beginner (99,995 more for Spotter)",
    ]
    rows = wording.score_table(high_scores())[3:]
    rows = [rows[0], rows[1], rows[3]]  # each round has a line for its house rules
    assert [row[:15] for row in rows] == ["  score      of", "1000000 1000014", "      7 1000014"]
    assert len({row.rindex(" ") for row in rows}) == 1


def test_the_scorecard_keeps_its_columns(millions):
    table = judge_table(BOARD, {"ann": ["tape"], "bob": ["zap"]}, millions, True, False)
    assert scorecard(table, 80)[:3] == [
        "player    score  words  cancelled  rejected",
        "ann     1000000      1          0         0",
        "bob           7      1          0         0",
    ]


def tally_of_millions():
    tally, scores = Tally(), {n * 1_000_000: 1 for n in range(100)} | {900_000_000: 1}
    tally.add_counts(scores, {5: 101}, {1500: 101})
    return tally


def test_a_report_writes_large_scores_in_full():
    text = as_text(tally_of_millions())
    assert " 10,000,000-19,999,999 " in text and " 100,000,000+ " in text


def test_a_chart_writes_large_scores_in_full():
    page = pytest.importorskip("boggle.commands.report.page").as_html(tally_of_millions())
    assert "all from 100,000,000 up" in page and ">20,000,000<" in page


@pytest.mark.parametrize(
    ("tiles", "shown"),
    [
        (["qu", "a"], "A: 1 · Qu: 5"),
        (["q", "a"], "A: 1 · Q: 10"),
        (["q", "u"], "U: 1 · Qu: 5 · Q: 10"),
    ],
)
def test_only_values_that_a_word_on_the_board_can_earn_are_shown(tiles, shown):
    assert values_text(read_game("letters"), map(plain, tiles)) == shown


def test_values_that_do_not_fit_on_the_screen_are_left_out_whole():
    values = {letter: 100_001 + n for n, letter in enumerate("aenprstz")}
    solver = solver_of("[letter_values]\n" + "\n".join(f"{k} = {v}" for k, v in values.items()))
    attempt = Attempt(Round(BOARD, solver=solver), "", False, False)
    lines = View(ScreenState(attempt.round), attempt, ROUNDED).lines(Window(64, 24))
    shown = "".join(text for _, text in lines[-2])
    assert re.fullmatch(r"( +[A-Z]: 100,00\d)+", shown) and shown.endswith("Z: 100,008")
