"""Theme words, in a real browser."""

from functools import partial
from pathlib import Path

import pytest

from boggle import BoggleSolver, BoggleWarning, InputError, OptionError, web
from tests.support import boggle

pytestmark = pytest.mark.slow_when_sanitized

BOARD = "oslo/cats"  # oslo is in no dictionary
SOLVER = BoggleSolver.from_words(["cat", "cats", "lost"])
page = partial(web, boards=[BOARD], solver=SOLVER)


def gold(me):
    return "".join(me.page.locator("#board .theme span").all_text_contents())


@pytest.mark.parametrize(("motion", "hops"), [("no-preference", 4), ("reduce", 0)])
def test_finding_the_theme_word_is_an_event(player, motion, hops):
    count = "hops = 0; Element.prototype.animate = () => hops++"
    me = player(page(feature=["Oslo"]), phone=True, reduced_motion=motion, before=count)
    me.shows(verdict="Find the theme word: 4 letters", stars="☆")
    assert "oslo" not in me.page.content().lower() and me.text("left-heading") == "4 words left"
    me.type("cat\n")
    assert (gold(me), me.page.evaluate("hops")) == ("", 0)
    me.type("oslo\n")
    me.shows(score="2 points", stars="★", theme="")
    assert me.page.get_by_role("status").filter(has_text="Theme word! Oslo: +1 point").count() == 1
    assert (gold(me), me.page.evaluate("hops"), me.fits) == ("OSLO", hops, True)


def test_the_review_and_the_shared_result_do_not_give_it_away(player):
    me = player(page(feature=["Oslo", "at"]))
    me.type("at\n")
    me.button("Finish").click()
    me.page.evaluate("document.getElementById('give-up').click()")
    assert "★☆ Theme words: 1 of 2 found" in me.text("shared")
    assert "oslo" not in me.page.content().lower() and "lost" in me.text("lists").lower()
    me.button("Show it").click()
    assert me.text("verdict").lower().startswith("oslo") and me.lit == [0, 1, 2, 3]


def test_it_scores_its_best_path_and_is_told_even_as_the_last_word(player):
    solver = BoggleSolver.from_words(["zzz"], game="ruzzle")
    me = player(web(boards=["osl(o:3w)/zzoa"], feature=["Oslo"], solver=solver))
    me.type("oslo\n")
    assert me.text("verdict").startswith("Theme word! Oslo: +12 points")
    assert me.text("result-heading") == "You found every word!"


def test_progress_outlasts_a_change_of_theme(player, site):
    daily = partial(web, boards=[BOARD], daily_from="2027-01-03", vocabulary="easy")
    me = player(daily(), site=site)
    me.type("cat\nscat\n")
    me.shows(score="1 point")  # scat is a bonus word
    me.visit(daily(feature=["scat"]))
    me.shows(score="2 points", stars="★")
    me.visit(daily(feature=["oslo"]))
    me.type("oslo\n")
    me.visit(daily())
    me.shows(score="1 point")
    assert me.page.locator("#stars").is_hidden() and "streak: 1 day" in me.text("heading")
    me.visit(daily(feature=["oslo", "scat"]))
    me.shows(score="3 points", stars="★★")


def test_boards_and_words_that_do_not_meet_are_warned_of():
    with pytest.warns(BoggleWarning) as warnings:
        page(boards=[BOARD, "ca/ts"], feature=["Oslo", "Rome"])
    unseen, bare = (str(each.message) for each in warnings)
    assert "no board has 'Rome'" in unseen and "theme word on 1 board, first on number 2" in bare
    with pytest.raises(InputError, match="has no words"):
        page(feature=[])


def test_the_command_reads_a_file_and_never_overwrites_it():
    Path("theme.html").write_text("Oslo\n")
    assert boggle("web", "--feature", "theme.html", stdin=BOARD).stdout == web(
        boards=[BOARD], feature=["Oslo"]
    )
    with pytest.raises(OptionError):
        page(feature="theme.html", output="theme.html", force=True)
    assert Path("theme.html").read_text() == "Oslo\n"
