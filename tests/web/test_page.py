"""What `web` writes. No browser is needed."""

import base64
import json
import re
import zlib
from pathlib import Path

import pytest

from boggle import BoggleSolver, BoggleWarning, InputError, roll, web
from boggle.dictionary.labels import shipped_text
from tests.support import CLASSIC, ROOT, Page, boggle


def answers_in(html):
    packed = re.search(r'id="answers"[^>]*>([^<]*)', html)[1]
    return json.loads(zlib.decompress(base64.b64decode(packed)))


@pytest.mark.slow_when_sanitized
def test_a_year_of_rich_boards_is_small_and_its_source_shows_no_word():
    boards = list(roll(366, seed=1, min_words=150, solver=BoggleSolver(game="classic")))
    html = web(boards=boards, daily_from="2028-01-01")
    assert len(html.encode()) < 2_000_000
    seen = set(re.findall(r"[a-z]{6,}", html)) - set(re.findall(r"[a-z]+", web(boards=["tea/"])))
    assert len(words := dict(answers_in(html)["facts"])) > 5000 and not seen & set(words)


def test_the_words_are_the_common_ones_where_the_dictionary_has_labels():
    common = BoggleSolver(vocabulary="common").result(CLASSIC)
    [puzzle] = answers_in(web(boards=[CLASSIC]))["puzzles"]
    assert sorted(puzzle["words"]) == common.words and set(puzzle["bonus"]) <= {*common.bonus_words}
    assert answers_in(web(boards=[CLASSIC], vocabulary="all"))["puzzles"][0]["bonus"] == []
    foreign = BoggleSolver.from_words(["pela", "tnes", "rsg"])
    assert answers_in(web(boards=[CLASSIC], solver=foreign))["vocabulary"] == "all"


@pytest.mark.parametrize(
    "file", ["meanings.copyright", "american-english.copyright", "labels/NOTICE"]
)
def test_a_page_carries_the_whole_notice_of_the_data_that_it_uses(file):
    def words_in(text):
        return " ".join(re.findall(r"\w+", text))

    notice = words_in((ROOT / "data" / file).read_text("utf-8"))
    assert notice in words_in(Page(web(boards=[CLASSIC])).text)
    foreign = BoggleSolver.from_words(["pela", "tnes", "rsg"])
    assert "Credits" not in web(boards=[CLASSIC], solver=foreign)


def test_an_offensive_word_is_not_there_unless_asked_for():
    solver = BoggleSolver()
    rude = next(
        w for w in shipped_text("offensive").decode().split() if w in solver and "q" not in w
    )
    board = f"{rude}/{'tea'.ljust(len(rude), 'x')}"
    for uncensored in (False, True):
        answers = answers_in(web(boards=[board], vocabulary="all", uncensored=uncensored))
        assert (rude in dict(answers["facts"])) == uncensored


def test_progress_is_kept_under_names_that_never_change_and_that_more_boards_leave_alone():
    for boards in [CLASSIC], [CLASSIC, "tea/"]:
        answers = answers_in(web(boards=boards, daily_from="2027-01-01"))
        assert (answers["rules"], answers["oldKey"], answers["puzzles"][0]["key"]) == (
            "e3c5e8f631110c26",
            "750bfdbcd8778ec2",
            "877c5372ebc3ae6a",
        )


def test_a_page_of_hunt_has_the_name_that_it_had_with_a_qu_tile():
    html = web(boards=[CLASSIC], solver=BoggleSolver(game="hunt"))
    assert answers_in(html)["oldKey"] == "236d58a80d5fe205"


def test_the_command_tells_of_every_bad_board_and_writes_nothing():
    Path("boards.txt").write_text(f"{CLASSIC}\nab1/def\n{'a' * 13}/\ntea/\n")
    done = boggle("web", "boards.txt", "-o", "game.html")
    assert done.returncode == 1 and "boards.txt:2:" in done.stderr
    assert "boards.txt:3: a 1x13 board fits no phone" in done.stderr
    assert not Path("game.html").exists()
    assert boggle("web", "boards.txt", "-o", "game.pdf").returncode == 2


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"daily_from": "1 Jan"}, "--daily-from is a day as YYYY-MM-DD"),
        ({"seconds": 0}, "for no clock, leave it out"),
        ({"title": " "}, "--title is empty"),
        ({"boards": []}, "there is no board"),
    ],
)
def test_wrong_options(options, said):
    with pytest.raises(InputError, match=said):
        web(**{"boards": [CLASSIC]} | options)


def test_a_board_without_words_is_told():
    with pytest.warns(BoggleWarning, match="on 1 board, first on number 2"):
        web(boards=[CLASSIC, "xxx/xxx"])
