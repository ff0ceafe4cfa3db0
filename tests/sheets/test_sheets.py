import re
import sys
from html import unescape
from pathlib import Path

import pytest

from boggle import BoggleSolver, BoggleWarning, InputError, OutputError, roll, sheets
from boggle.commands.sheets.browser import find_browsers
from tests.support import CLASSIC, FIRST, MARKUP, Page, boggle


def test_puzzles_give_no_word_away_and_answers_are_grouped_by_length():
    puzzles, answers = sheets(boards=["aq/ax"]).split('class="answers"')
    assert "2 words" in puzzles and "aqua" not in puzzles and "<polyline" not in puzzles
    assert re.findall("<dt>(.*?)</dt> <dd>(.*?)</dd>", answers) == [
        ("4 letters", "aqua"),
        ("3 letters", "qua"),
    ]
    assert 'points="5,5 15,5 5,15 "' in answers


def test_the_sheet_states_the_games_rules():
    html = sheets(boards=[FIRST, "xx/xx"], solver=BoggleSolver(game="big"))
    header = re.search("<header>.*?</header>", html, re.S)[0]
    table = [("Letters", "Points"), ("4", "1"), ("5", "2"), ("6", "3"), ("7", "5"), ("8+", "11")]
    assert "4 letters or more" in header and re.findall("<i>(.*?)</i> (.*?)<", header) == table


def test_markup_in_a_title_or_id_stays_text():
    Path("boards.csv").write_text(f"id,board\n{MARKUP},{FIRST}\n")
    done = boggle("sheets", "boards.csv", "--title", MARKUP, "-o", "out.html")
    assert done.returncode == 0
    page = Page(Path("out.html").read_text())
    assert page.text.count(MARKUP) == 5
    assert page.is_inert_and_offline


def test_no_boards_is_an_error_and_writes_nothing():
    assert (boggle("sheets", "-o", "out.html").returncode, Path("out.html").exists()) == (1, False)


def banks(html):
    found = re.findall('<article class="puzzle">.*?</article>', html, re.S)
    return [re.findall('<b class="tick">(.*?)</b>', puzzle) for puzzle in found]


def traced(html):
    """Each caption, and the tiles under its line."""
    spelled = {}
    for figure in re.findall("<figure.*?</figure>", html, re.S):
        tiles = re.findall(r'<rect x="(\d+)\.5" y="(\d+)\.5"[^>]*><text[^>]*>(\w+)', figure)
        at = {f"{int(x) + 5},{int(y) + 5}": tile for x, y, tile in tiles}
        points = re.search('points="(.*?)"', figure)[1].split()
        spelled[Page(figure.split("</svg>")[1]).text] = "".join(map(at.get, points)).lower()
    return spelled


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_word_bank_has_the_words_on_each_board_as_they_were_written(encoding):
    Path("list").write_text(
        "\r\n".join(["Zorp", "at ", "ice cream", "ZORP", "Щип"]), encoding, newline=""
    )
    html = sheets(boards=["zor/tap", "ice/erc/amt", "щи/пж", "xx/xx"], feature="list")
    assert banks(html) == [["Zorp", "at"], ["ice cream"], ["Щип"], []]
    assert {
        "Zorp word bank": "zorp",
        "at word bank": "at",
        "ice cream word bank": "icecream",
        "Щип word bank": "щип",
    }.items() <= traced(html).items()


def test_a_featured_word_that_is_rude_or_on_no_board_is_left_out_with_a_warning():
    given = {"boards": ["sh/ti"], "feature": ["hit", "Shit", "zebra"]}
    with pytest.warns(BoggleWarning) as told:
        assert "shit" not in Page(sheets(**given)).text.lower()
        assert banks(sheets(**given, uncensored=True)) == [["hit", "Shit"]]
    assert "1 offensive word" in str(told[0].message) and "'zebra'" in str(told[1].message)


def test_the_traced_word_has_the_most_points_and_the_letter_values_show():
    Path("game.toml").write_text("letter_values = { z = 10 }\n")
    solver = BoggleSolver.from_words(["zoo", "stool"], game="game.toml")
    html = sheets(boards=["zol/sto"], solver=solver)
    assert traced(html) == {"zoo best: 11 points": "zoo"} and "Z: 10" in html


def test_a_trace_on_a_large_board_is_drawn_close_up():
    rows = ["x" * 30] * 20 + ["x" * 25 + "catxx"] + ["x" * 30] * 9
    html = sheets(boards=["/".join(rows)], solver=BoggleSolver.from_words(["cat"]))
    assert traced(html) == {"cat best: 1 point from row 21, column\xa026": "cat"}
    assert 'viewBox="0 0 50 30"' in html


@pytest.mark.parametrize(
    ("board", "scores"),
    [(FIRST, ["11", "31", "52"]), ("aq/ax", ["1"]), ("zz/zz", [])],  # par is 75 * sqrt(118 / 250)
)
def test_targets_are_shares_of_par(board, scores):
    html = sheets(boards=[board], targets=True, uncensored=True)
    assert re.findall(r'<span class="tick">\w+ <b>(\d+)', html) == scores


@pytest.mark.posix  # Windows allows no such name
def test_instructions_replace_how_to_play_and_stay_text_as_a_sections_name_does():
    Path("<img src=x>.txt").write_text(FIRST)
    page = Page(sheets("<img src=x>.txt", instructions=MARKUP, sections=True))
    assert (page.text.count(MARKUP), page.text.count("<img src=x>")) == (1, 4)
    assert "Find words" not in page.text and "Points" in page.text
    assert page.is_inert_and_offline


def test_what_has_too_little_room_is_told():
    words = sorted(BoggleSolver().solve(CLASSIC))
    with pytest.warns(BoggleWarning, match="only the answers have its whole word bank"):
        html = sheets(boards=[CLASSIC], feature=words, per_page=4, uncensored=True)
    assert f"and {len(words) - len(banks(html)[0])} more" in html and len(traced(html)) == len(
        words
    )
    with pytest.warns(BoggleWarning, match="puzzle 2: its tiles are 0.7 mm wide"):
        sheets(boards=[FIRST, "x" * 256 + "/"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"page": "a9"}, "a4, letter or width x height"),
        ({"page": "210x297"}, "in inches"),
        ({"page": "0x9"}, "from 3 to 100"),
        ({"per_page": 3}, "1, 2 or 4"),
        ({"feature": []}, "no words"),
        ({"feature": "list", "output": "list"}, "also an input"),
    ],
)
def test_a_bad_option_says_what_would_do(options, message):
    Path("list").write_text("cat\n")
    with pytest.raises(InputError, match=message):
        sheets(boards=[FIRST], **options)


@pytest.mark.parametrize(
    ("browser", "boards", "message"),
    [
        ("no-such-browser", "missing", "BOGGLE_BROWSER is 'no-such-browser'"),
        (sys.executable, "boards", "made no PDF: it ended with status 2"),
    ],
)
def test_without_a_working_browser_the_old_pdf_stays_and_the_advice_is_html(
    browser, boards, message
):
    Path("boards").write_text(FIRST)
    Path("out.pdf").write_text("old")
    done = boggle("sheets", boards, "-o", "out.pdf", env={"BOGGLE_BROWSER": browser})
    assert (done.returncode, Path("out.pdf").read_text()) == (1, "old")
    assert message in done.stderr and ".html" in done.stderr


def test_a_browser_is_found_where_windows_keeps_it(monkeypatch, tmp_path):
    for name in ("PATH", "PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.delenv("BOGGLE_BROWSER", raising=False)
    monkeypatch.setattr("boggle.commands.sheets.browser._MAC_APPS", ())
    with pytest.raises(OutputError, match=r"none was found.*Save as PDF"):
        sheets(boards=[FIRST], output="out.pdf")
    edge = tmp_path / "Microsoft/Edge/Application/msedge.exe"
    edge.parent.mkdir(parents=True)
    edge.touch(0o755)
    assert find_browsers() == [str(edge)]


def test_hyphens_and_apostrophes_are_in_the_word_bank_and_on_no_tile():
    words = ["don't", "X-ray", "o\u2019clock"]
    [board] = roll(1, seed=1, spread=words)
    [bank] = banks(sheets(boards=[board], feature=words))
    assert list(map(unescape, bank)) == words


def test_special_tiles_are_drawn_and_explained_and_the_best_path_is_traced():
    solver = BoggleSolver.from_words(["tea"], game="letters")
    html = sheets(boards=["tea/(re-)(a=4:3w)x"], solver=solver, feature=["Tea"])
    assert all(f">{mark}</text>" in html for mark in ("Re-", "3W", "4", "8"))
    assert html.count("<polyline") == 1 and 'points="5,5 15,5 15,15 "' in html
    text = unescape(html)
    assert "best: 18 points" in text and "Re- can only start a word" in text
    assert "3W multiplies the value of all the word's tiles by 3." in text
    assert not any(rule in text for rule in ("any one", "end a word", "that tile's value"))


def test_the_sheet_tells_of_sides_and_length_factors():
    Path("game.toml").write_text('base = "letters"\nneighbours = "sides"\nlength_factor = {5=1.5}')
    html = sheets(boards=[FIRST], solver=BoggleSolver(game="game.toml"))
    assert "never by corners" in html and "5+ letters: x1.5" in html
