"""The game's hints, keys, wording and layout, in a real browser."""

import pytest

from boggle import BoggleSolver, web
from tests.support import CLASSIC

pytestmark = pytest.mark.slow_when_sanitized

UPRIGHT, ON_ITS_SIDE = {"width": 320, "height": 568}, {"width": 568, "height": 260}


def page_with(*words, board=CLASSIC, **options):
    return web(boards=[board], solver=BoggleSolver.from_words(words, **options))


def finish(me):
    me.button("Finish").click()
    me.page.clock.fast_forward(2000)
    me.button("Show the words").click()


def is_in_sight(me, selector):
    """Whole, and with nothing in front of it."""
    return me.page.locator(selector).evaluate(
        """part => {
          const { left, top, right, bottom } = part.getBoundingClientRect();
          const seen = y => part.contains(document.elementFromPoint((left + right) / 2, y));
          return left >= 0 && right <= innerWidth && seen(top + 1) && seen(bottom - 1);
        }"""
    )


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_after_a_click_on_hint_a_key_enters_the_word_and_buys_nothing(player, key):
    me = player(page_with("plate", "plaster"))
    me.type("plate")
    me.button("Hint").click()
    me.page.keyboard.press(key)
    me.page.keyboard.press(key)
    assert (me.text("verdict")[:16], me.text("score")) == ("plate: +2 points", "1 point")


def test_a_key_that_is_held_buys_one_hint(player):
    me = player(page_with("plate", "plaster"))
    for _ in range(3):
        me.page.keyboard.down("?")
    assert me.text("score") == "-1 points"
    me.button("Hint").focus()
    for _ in range(3):
        me.page.keyboard.down("Enter")
    assert me.text("score") == "-2 points"


def test_space_enters_a_clicked_word(player):
    me = player(page_with("pea", "plaster"))
    for cell in 0, 1, 5:
        me.page.locator("#board button").nth(cell).click()
    me.page.keyboard.press("Space")
    assert me.text("score") == "1 point"


def test_a_hint_for_another_word_says_so(player):
    me = player(page_with("plate", "pea"))
    me.type("??")
    assert me.text("verdict") == "Hint: pla… (5 letters)"
    me.type("?")
    assert me.text("verdict") == "New word: pe… (3 letters)"
    assert me.text("hints") == "Hints for 2 words: pe… (3 letters), pla… (5 letters)"


def test_a_rank_that_a_hint_has_ruled_out_is_not_offered(player):
    me = player(page_with("plaster", "pea"))
    me.type("plaster\n")
    assert me.text("next-rank") == "1 to Perfect"
    me.type("?")
    assert (me.text("rank"), me.text("next-rank")) == ("Champion", "")


@pytest.mark.parametrize("screen", [UPRIGHT, ON_ITS_SIDE], ids=["upright", "on its side"])
def test_meanings_and_copied_are_in_sight_on_a_phone(player, screen):
    before = "navigator.clipboard.writeText = async () => {}; delete Navigator.prototype.share"
    me = player(web(boards=[CLASSIC]), phone=True, viewport=screen, before=before)
    words = sorted(BoggleSolver(vocabulary="common").solve(CLASSIC))
    assert is_in_sight(me, "#tray")
    me.type("plate\n")
    me.page.keyboard.insert_text(" ".join(words[:80]))
    me.button("plate,").tap()  # the last in the list
    assert me.text("verdict").startswith("plate, noun") and is_in_sight(me, "#verdict")

    finish(me)
    me.page.locator("#lists button").nth(70).tap()
    assert ":" in me.text("verdict") and is_in_sight(me, "#verdict") and me.fits
    assert me.lit and is_in_sight(me, "#tray")
    me.button("Share").tap()
    me.page.get_by_text("Copied").wait_for()
    assert is_in_sight(me, "#verdict")


def test_a_bonus_word_shows_no_points(player):
    me = player(web(boards=[CLASSIC]))
    bonus = BoggleSolver(vocabulary="common").result(CLASSIC).bonus_words[0]
    me.type(f"{bonus}\n")
    assert me.page.get_by_role("button", name=bonus, exact=True).inner_text() == bonus


def test_meanings_are_promised_only_by_a_page_that_has_them(player):
    me = player(web(boards=["tea/"]))
    finish(me)
    assert me.text("verdict") == "Choose a word to see its path and what it means."
    me = player(page_with("pela", "tnes", "rsg"))
    finish(me)
    assert me.text("verdict") == "Choose a word to see its path."


def test_words_that_have_lost_their_accents_are_in_capitals(player):
    me = player(page_with("dégréée", "gréée", board="degr/xeee", accents="fold"))
    me.type("?gréée")
    assert me.text("hints") == "Hint: DE… (7 letters)"
    style = "field => getComputedStyle(field).textTransform"
    assert me.page.locator("#word").evaluate(style) == "uppercase"
    me.type("\n")
    assert me.text("verdict").startswith("GREEE: +2 points")
    finish(me)
    assert me.page.locator("#lists button").all_inner_texts() == ["DEGREEE 5", "GREEE 2"]


def test_the_help_has_a_table_of_points(player):
    me = player(web(boards=["tea/"]), phone=True)
    me.button("How to play").tap()
    rows = me.page.get_by_role("dialog").get_by_role("row").all_inner_texts()
    assert rows == ["Letters\tPoints", "3–4\t1", "5\t2", "6\t3", "7\t5", "8+\t11"]
