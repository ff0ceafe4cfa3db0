"""Days, links, the browser's history and finishing, in a real browser."""

import re
from datetime import datetime

import pytest

from boggle import BoggleWarning, web
from tests.web.test_progress import WEEK, A, B, C, daily, found

pytestmark = pytest.mark.slow_when_sanitized

CLIPBOARD = "navigator.clipboard.writeText = async text => copied = text"
NIGHT, MORNING = "2027-01-02T23:58Z", "2027-01-03T08:00Z"


def shared_link(me):
    me.button("Share").click()
    return me.page.evaluate("copied").splitlines()[-1]


def choose(me, name):
    me.button("Puzzles").click()
    me.button(name).click()


def come_back(me, now):
    me.context.clock.set_system_time(datetime.fromisoformat(now))
    me.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_days_open_one_by_one_and_a_missed_one_can_be_made_up(player):
    me = player(daily(), now="2026-12-31T10:00Z", phone=True, timezone_id="Pacific/Auckland")
    assert me.text("notice") == "The first puzzle opens on 1 Jan 2027."
    me.page.clock.fast_forward("02:00:00")  # past midnight there
    me.shows(heading="1 Jan 2027")
    me.type("plate\n")
    me.open("2027-01-03T00:00Z", "")
    me.type("tea\n")
    choose(me, "2 Jan 2027")
    me.type("tea\n")
    assert me.text("heading") == "2 Jan 2027 · streak: 3 days"
    me.open("2027-03-01T00:00Z", "")
    assert me.text("heading") == "5 Jan 2027" and "no new puzzles" in me.text("notice")
    assert me.page.evaluate("location.hash") == ""  # so a reload finds boards that are added


def test_a_link_that_is_shared_in_play_at_night_has_its_date(player, site):
    me = player(daily(), now=NIGHT, site=site, before=CLIPBOARD)
    assert shared_link(me) == f"{me.url}#2027-01-02"
    me.open(MORNING, "#2027-01-02")
    assert me.text("heading") == "2 Jan 2027"


def test_a_link_into_a_list_follows_its_board(player, site):
    me = player(web(boards=WEEK), site=site, before=CLIPBOARD)
    me.open(address="#2")  # as release 1.1 gave them out
    me.type("sea\n")
    address = shared_link(me).removeprefix(me.url)
    me.visit(web(boards=[C, A, B]))
    assert (found(me, address), me.text("heading")) == (["sea"], "Puzzle 3")
    me.visit(web(boards=[A]))
    for missing in address, "#2":
        me.open(address=missing)
        assert "not on this page" in me.text("notice") and not me.page.is_visible("#board")
    choose(me, "Puzzle 1")
    assert (me.text("heading"), me.text("notice")) == ("Puzzle 1", "")


def test_without_a_clipboard_the_link_is_there_to_copy(player, site):
    me = player(daily(), site=site, before="delete Navigator.prototype.clipboard")
    me.button("Share").click()
    assert me.page.evaluate("getSelection().toString()").endswith(f"{me.url}#2027-01-03")


def test_a_link_to_a_closed_or_missing_day_says_so(player):
    me = player(daily())
    for day, said in ("2026-12-31", "not on this page"), ("2027-01-04", "opens on 4 Jan 2027"):
        me.page.goto(f"{me.url}#{day}")
        me.shows(notice=re.compile(said))
        assert not me.page.is_visible("#board") and me.button("Today").is_visible()
    me.page.clock.fast_forward("24:00:00")
    me.shows(heading="4 Jan 2027", notice="")


def test_back_steps_through_the_days_chosen_and_a_button_leads_to_today(player):
    me = player(daily())
    choose(me, "1 Jan")
    choose(me, "2 Jan")
    me.button("Finish").click()
    me.page.go_back()
    me.shows(heading="1 Jan 2027")
    assert not me.page.is_visible("#sure")  # it asked about the second
    me.page.go_back()
    me.shows(heading="3 Jan 2027")
    me.page.go_forward()
    me.button("Today").click()
    assert (me.text("heading"), me.page.url) == ("3 Jan 2027", me.url)


def test_the_calendar_has_weekdays_and_a_key(player):
    me = player(daily(), phone=True)
    me.type("tea\n")
    me.button("Puzzles").tap()
    friday = me.page.get_by_text("Fri", exact=True).bounding_box()
    assert friday["x"] == me.button("1 Jan").bounding_box()["x"] and me.fits
    assert me.button("3 Jan 2027, today, begun, counts for the streak").is_enabled()
    assert me.button("4 Jan 2027, closed").is_disabled()
    assert {"begun", "finished", "today"} < set(me.text("key").split())


def test_after_midnight_a_round_stays_and_the_new_day_is_offered(player):
    me = player(daily(), now=NIGHT)
    me.type("sea\n")
    me.page.clock.fast_forward("05:00")
    me.button("Today").wait_for()
    me.open()
    assert (me.text("heading"), found(me)) == ("2 Jan 2027 · streak: 1 day", ["sea"])
    me.button("Today").click()
    assert me.text("heading").startswith("3 Jan")
    come_back(me, "2027-01-04T08:00Z")  # with nothing begun
    assert me.text("heading") == "4 Jan 2027"


def test_an_open_question_finishes_only_its_own_day(player):
    me = player(daily(), now=NIGHT)
    me.button("Finish").click()
    come_back(me, MORNING)
    me.button("Show the words").click()
    assert (me.text("heading"), me.text("result-heading")) == ("2 Jan 2027", "Finished")
    me.button("Today").click()
    assert me.page.is_visible("#entry")


@pytest.mark.parametrize("seconds", [None, 60])
def test_a_day_that_ended_with_no_word_can_be_tried_again(player, seconds):
    me = player(daily(seconds=seconds))
    if seconds:
        me.button("Start").click()
        me.page.clock.fast_forward("02:00")
    else:
        me.finish()
    me.button("Puzzles").click()
    me.button("3 Jan 2027, today, no word$").click()
    me.button("Try again").click()
    me.type("\ntea\n" if seconds else "tea\n")  # the first Enter presses Start
    assert me.text("heading") == "3 Jan 2027 · streak: 1 day"


def test_a_board_without_words_does_not_break_the_streak(player):
    with pytest.warns(BoggleWarning):
        me = player(daily(boards=[A, B, "xx/xx"]))
    assert me.text("heading") == "3 Jan 2027 · streak: 1 day"


def test_a_double_tap_cannot_answer_the_question(player):
    me = player(daily(), phone=True)
    me.page.clock.pause_at(datetime.fromisoformat("2027-01-03T13:00Z"))
    me.button("Finish").tap()
    answer = me.box("#give-up")  # wherever the layout has it, a finger may be there
    me.page.clock.run_for(300)
    me.page.touchscreen.tap(answer["x"] + 20, answer["y"] + 20)
    me.page.clock.run_for(1000)
    assert me.page.is_visible("#sure") and not me.page.is_visible("#result")
    me.button("Show the words").tap()
    me.shows(**{"result-heading": "Finished"})


@pytest.mark.parametrize("seconds", [None, 60])
def test_persistent_storage_is_asked_for_once_there_is_a_word_and_no_clock(player, site, seconds):
    counting = "asked = 0; navigator.storage.persist = async () => ++asked"
    me = player(daily(seconds=seconds), site=site, before=counting)
    if seconds:
        me.button("Start").click()
    assert me.page.evaluate("asked") == 0
    me.type("tea\nrate\n")
    assert me.page.evaluate("asked") == (0 if seconds else 1)
    me.page.clock.fast_forward("02:00")
    assert me.page.evaluate("asked") == 1
