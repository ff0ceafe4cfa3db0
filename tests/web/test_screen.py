"""The game's hints, keys, wording and layout, in a real browser."""

import pytest

from boggle import BoggleSolver, web
from tests.support import CLASSIC

pytestmark = pytest.mark.slow_when_sanitized

UPRIGHT, ON_ITS_SIDE = {"width": 320, "height": 568}, {"width": 568, "height": 260}


def page_with(*words, board=CLASSIC, **options):
    return web(boards=[board], solver=BoggleSolver.from_words(words, **options))


def is_in_sight(me, selector):
    """Whole, and with nothing in front of it."""
    return me.page.locator(selector).evaluate(
        """part => {
          const { left, top, right, bottom } = part.getBoundingClientRect();
          const seen = y => part.contains(document.elementFromPoint((left + right) / 2, y));
          return left >= 0 && right <= innerWidth && seen(top + 1) && seen(bottom - 1);
        }"""
    )


def test_after_a_click_a_key_enters_the_word_and_buys_no_hint(player):
    me = player(page_with("plate", "slate", "pea", "plaster"))
    for word, key, score in ("plate", "Enter", "1 point"), ("slate", "Space", "2 points"):
        me.type(word)
        me.button("Hint").click()
        me.page.keyboard.press(key)
        me.page.keyboard.press(key)
        assert (me.text("verdict")[:16], me.text("score")) == (f"{word}: +2 points", score)
    for cell in 0, 1, 5:
        me.page.locator("#board button").nth(cell).click()
    me.page.keyboard.press("Space")
    assert me.text("score") == "3 points"


def test_a_key_that_is_held_buys_one_hint(player):
    me = player(page_with("plate", "plaster"))
    for _ in range(3):
        me.page.keyboard.down("?")
    assert me.text("score") == "-1 points"
    me.button("Hint").focus()
    for _ in range(3):
        me.page.keyboard.down("Enter")
    assert me.text("score") == "-2 points"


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

    me.finish()
    me.page.locator("#lists button").nth(70).tap()
    assert ":" in me.text("verdict") and is_in_sight(me, "#verdict") and me.fits
    assert me.lit and is_in_sight(me, "#tray")
    me.button("Share").tap()
    me.page.get_by_text("Copied").wait_for()
    assert is_in_sight(me, "#verdict")


def test_a_bonus_word_shows_no_points_and_the_review_promises_meanings(player):
    me = player(web(boards=["te/as"]))
    bonus = BoggleSolver(vocabulary="common").result("te/as").bonus_words[0]
    me.type(f"tea\n{bonus}\n")
    assert me.page.get_by_role("button", name=bonus, exact=True).inner_text() == bonus
    me.finish()
    assert me.text("verdict") == "Choose a word to see its path and what it means."


def test_a_french_page_is_in_capitals_and_promises_no_meanings(player):
    me = player(page_with("dégréée", "gréée", board="degr/xeee", accents="fold"))
    me.type("?gréée")
    assert me.text("hints") == "Hint: DE… (7 letters)"
    style = "field => getComputedStyle(field).textTransform"
    assert me.page.locator("#word").evaluate(style) == "uppercase"
    me.type("\n")
    assert me.text("verdict").startswith("GREEE: +2 points")
    me.finish()
    assert me.page.locator("#lists button").all_inner_texts() == ["DEGREEE 5", "GREEE 2"]
    assert me.text("verdict") == "Choose a word to see its path."


def test_the_points_to_the_next_rank_are_shown_whole_or_not_at_all(player):
    me = player(web(boards=[CLASSIC], solver=BoggleSolver(game="hunt"), seconds=180), phone=True)
    me.button("Start").click()
    line, next_rank = me.box("#standing p"), me.box("#next-rank")
    assert next_rank["top"] >= line["bottom"] - 1 and is_in_sight(me, "#rank")
    me.page.set_viewport_size({"width": 480, "height": 800})
    assert me.box("#next-rank")["right"] <= me.box("#standing p")["right"]
    assert is_in_sight(me, "#next-rank")
