"""What players keep when a page is published again, in a real browser."""

import json
from functools import partial

import pytest

from boggle import BoggleSolver, web
from tests.support import CLASSIC, ROOT

pytestmark = pytest.mark.slow_when_sanitized

A, B, C, D, E = WEEK = [CLASSIC, "te/as", "te/ar", "te/am", "te/al"]
OTHERS = ["te/ab", "te/ah", "te/an"]
daily = partial(web, boards=WEEK, daily_from="2027-01-01")


def stored_by(release, name):
    return json.loads((ROOT / "tests/promises/stored" / release / name).read_text("utf-8"))


def filling(entries):
    return f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(entries)})"


def found(me, address=None):
    if address:
        me.page.goto(me.url + address)
    words = me.page.locator("[aria-label=Found] button").all_text_contents()
    return [each.split()[0].lower() for each in words]


@pytest.fixture
def regular(player, site):
    """Has played on each of three days, and it is the third."""
    me = player(daily(title="Daly words"), now="2027-01-01T12:00Z", site=site)
    me.type("plate\n")
    for day, word in (2, "sea"), (3, "rate"):
        me.visit(daily(title="Daly words"), now=f"2027-01-0{day}T12:00Z")
        me.type(f"{word}\n")
    return me


def test_words_follow_their_board_and_the_streak_the_dates(regular):
    for change, first, last in [
        ({"title": "Daily words"}, "01", "03"),
        ({"boards": [C, B, A]}, "03", "01"),
        ({"boards": [A, C, D]}, "01", "02"),
        ({"boards": [A, OTHERS[0], C]}, "01", "03"),
        ({"boards": [D, A, C], "daily_from": "2026-12-31"}, "01", "02"),
    ]:
        regular.visit(daily(**change))
        assert regular.text("heading").endswith("streak: 3 days"), change
        assert found(regular, f"#2027-01-{first}") == ["plate"], change
        assert found(regular, f"#2027-01-{last}") == ["rate"], change
    regular.visit(web(boards=[C, A]))
    assert found(regular) == ["rate"]


def test_another_time_limit_keeps_the_streak_and_another_word_list_the_words_too(player, site):
    def with_words(*words, seconds=None):
        return daily(solver=BoggleSolver.from_words(words), seconds=seconds)

    me = player(with_words("tea", "rate", "tare"), site=site)
    me.type("tea\nrate\n?")
    me.visit(with_words("tea", "rate", "tare", seconds=60))
    assert (me.text("heading"), found(me)) == ("3 Jan 2027 · streak: 1 day", [])
    me.visit(with_words("tea", "ear"))
    assert (found(me), me.text("hints")) == (["tea"], "")
    me.type("ear\n")
    me.visit(with_words("tea", "ear", "rate"))
    assert found(me) == ["ear", "rate", "tea"]


def test_two_games_on_a_site_have_a_streak_each_which_moves_with_its_game(regular):
    regular.visit(daily(boards=[A, *OTHERS]), "/other.html")  # with one board in common
    regular.type("tea\n")
    assert regular.text("heading") == "3 Jan 2027 · streak: 1 day"
    regular.visit(daily(seconds=60), "/quick.html")
    assert regular.text("heading") == "3 Jan 2027"
    regular.visit(daily(boards=[D, B, C]), "/moved/")
    assert regular.text("heading") == "3 Jan 2027 · streak: 3 days"
    next_year = daily(boards=OTHERS, daily_from="2027-01-04")
    regular.visit(next_year, "/index.html", now="2027-01-04T12:00Z")
    assert regular.text("heading") == "4 Jan 2027 · streak: 3 days"


def test_a_board_that_comes_again_is_a_new_puzzle(player, site):
    me = player(daily(boards=[A, B, C, A]), now="2027-01-04T12:00Z", site=site)
    me.type("plate\n")
    assert found(me, "#2027-01-01") == []
    me.visit(daily(boards=[A, C, A, D]))
    assert (found(me, "#2027-01-01"), found(me, "#2027-01-03")) == ([], ["plate"])


def test_a_finished_board_that_moves_to_today_does_not_break_the_streak(regular):
    regular.finish()
    regular.visit(daily(boards=[E, *WEEK]), now="2027-01-04T12:00Z")
    assert regular.text("heading") == "4 Jan 2027 · streak: 4 days"


def test_a_tab_that_slept_overwrites_nothing(player):
    asleep = "addEventListener('storage', event => event.stopImmediatePropagation())"
    me = player(daily(), before=asleep)
    other = me.context.new_page()
    other.goto(me.url)
    other.locator("#word").fill("rate ")
    me.page.wait_for_function("Object.values(localStorage).join().includes('rate')")
    me.type("tea\n")
    assert found(me) == ["tea", "rate"]


@pytest.mark.parametrize("title", ["Word puzzles", "Another title"])
def test_a_list_of_release_1_1_is_taken_up(player, title):
    saved = stored_by("1.1.0", "web-progress.json")
    me = player(web(boards=[A, "tea/xxx"], seconds=600, title=title), before=filling(saved))
    me.button("Go on").click()
    assert (found(me), me.text("score")) == (["pea", "plate"], "2 points")  # less one for a hint
    assert me.text("clock").startswith("6:")
    me.open(address="#2")
    me.shows(score="1 point", **{"result-heading": "Time is up"})


@pytest.mark.parametrize(("title", "boards"), [("Daly words", WEEK), ("Daily words", [A, C, B])])
def test_the_daily_games_of_release_1_1_are_taken_up(player, site, title, boards):
    """The sample is of two games on one site: "Daly words", and "Quick words" with a clock."""
    saved = stored_by("1.1.0", "web-daily-progress.json")
    me = player(daily(title=title, boards=boards), before=filling(saved), site=site)
    assert me.text("heading") == "3 Jan 2027 · streak: 3 days"
    assert (found(me, "#2027-01-01"), me.text("score")) == (["pea", "plate"], "2 points")
    assert found(me, f"#2027-01-0{boards.index(B) + 1}") == ["sea"]
    assert me.text("result-heading") == "Finished"
    assert found(me, f"#2027-01-0{boards.index(C) + 1}") == ["tea", "rate"]
    me.type("ear\n")

    me.visit(daily(daily_from="2026-12-31"))
    assert me.text("heading") == "3 Jan 2027 · streak: 3 days"
    assert found(me, "#2027-01-02") == ["ear", "tea", "rate"]
    me.visit(daily(title="Fast words", seconds=600), "/quick.html")
    assert (me.text("heading"), found(me)) == ("3 Jan 2027 · streak: 1 day", ["eat"])
    assert me.text("clock").startswith("6:")
    me.visit(daily(solver=BoggleSolver(game="hunt")), "/hunt.html")
    assert (me.text("heading"), found(me)) == ("3 Jan 2027", [])
    assert me.page.evaluate("({ ...localStorage })").items() >= saved.items()


def test_the_progress_of_release_2_0_is_taken_up(player, site):
    """The sample is of a daily game, and of a list with a clock."""
    me = player(daily(), before=filling(stored_by("2.0.0", "web-progress.json")), site=site)
    assert (me.text("heading"), found(me)) == ("3 Jan 2027 · streak: 2 days", ["tea", "rate"])
    assert (found(me, "#2027-01-02"), me.text("result-heading")) == (["sea"], "Finished")
    me.visit(web(boards=[A], seconds=600), "/list.html")
    me.button("Go on").click()
    assert (found(me), me.text("score")) == (["pet", "pea", "plate"], "3 points")  # after a hint
    assert me.text("clock").startswith("6:")
