import re
from pathlib import Path

from boggle import BoggleSolver, sheets
from tests.support import FIRST, MARKUP, Page, boggle


def test_puzzles_give_no_word_away_and_answers_are_grouped_by_length():
    puzzles, answers = sheets(boards=["aq/ax"]).split('class="answers"')
    assert "2 words" in puzzles and "aqua" not in puzzles and "<polyline" not in puzzles
    assert re.findall("<dt>(.*?)</dt><dd>(.*?)</dd>", answers) == [
        ("4 letters", "aqua"),
        ("3 letters", "qua"),
    ]
    assert 'points="5,5 15,5 5,15 "' in answers


def test_the_sheet_states_the_games_rules():
    html = sheets(boards=[FIRST, "xx/xx"], solver=BoggleSolver(game="big"))
    assert "4 letters or more" in html and "4 letters: 1 · 5: 2 · 6: 3 · 7: 5 · 8+: 11" in html


def test_markup_in_a_title_or_id_stays_text_and_a_bad_board_costs_no_other():
    Path("boards.csv").write_text(f"id,board\n{MARKUP},{FIRST}\n2,x1\n")
    done = boggle("sheets", "boards.csv", "--title", MARKUP, "-o", "out.html")
    assert (done.returncode, done.stderr[:13]) == (1, "boards.csv:3:")
    page = Page(Path("out.html").read_text())
    assert page.text.count(MARKUP) == 5
    assert page.is_inert_and_offline


def test_no_boards_is_an_error_and_writes_nothing():
    assert (boggle("sheets", "-o", "out.html").returncode, Path("out.html").exists()) == (1, False)
