"""The page, played in a real browser."""

import json
import re
from pathlib import Path

import pytest

from boggle import BoggleSolver, Round, web
from tests.support import CLASSIC, MARKUP

pytestmark = pytest.mark.slow_when_sanitized

# P E R S
# L A T G
# S I N E
# T E R S
WEEK = [CLASSIC, "tea/xxx", "tea/sxx", "tea/rxx", "tea/mxx"]


def test_the_help_shows_a_table_of_points_and_the_credits(player):
    me = player(web(boards=[CLASSIC]), phone=True)
    me.button("How to play").tap()
    rows = me.page.get_by_role("dialog").get_by_role("row").all_inner_texts()
    assert rows == ["Letters\tPoints", "3–4\t1", "5\t2", "6\t3", "7\t5", "8+\t11"]
    assert all(source in me.text("help") for source in ("WordNet", "SCOWL", "wordfreq"))
    me.page.get_by_text("Meanings: WordNet").tap()
    me.page.get_by_text("WordNet 3.0 Copyright 2006 by Princeton").first.wait_for()
    assert me.page.locator("#help").evaluate("help => help.scrollWidth <= help.clientWidth")


def test_by_touch_on_a_small_phone(player):
    me = player(web(boards=[CLASSIC]), phone=True)
    me.drag((0, 0), (1, 1), (2, 2), lift=False)
    me.shows(word="pan")
    assert me.lit == [0, 5, 10]
    me.lift()
    me.shows(verdict="pan: +1 point")
    assert me.lit == []

    me.drag((1, 2), (0.35, 1.7), (0, 1), (0.7, 1.3), (1, 1))  # a diagonal that strays
    me.shows(verdict="tea: +1 point")
    me.drag((0, 0))  # a stray tap is no part of the next drag
    me.drag((1, 0), (1, 2), (1, 3), (1, 2), (0, 1))  # over a tile at speed, and one step back
    me.shows(verdict="late: +1 point")
    for place in [(0, 2), (1, 1), (0, 0), (0, 0), (1, 2)]:  # the second tap takes P back
        me.drag(place)
    me.shows(word="rat")
    me.drag((1, 2), (0, 1))  # on from the last tile
    me.shows(verdict="rate: +1 point")
    me.type("rat")
    me.button("Enter").tap()
    me.shows(verdict="rat: +1 point", score="5 points")

    for width, height in (320, 568), (568, 320):
        me.page.set_viewport_size({"width": width, "height": height})
        assert me.fits and all(me.box(each)["bottom"] <= height for each in ("#tray", "#entry"))
    me.page.set_viewport_size({"width": 320, "height": 568})
    me.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert me.fits and me.box("h1")["width"] > 200 and me.box("#word")["width"] > 200


def test_by_mouse_in_two_tabs(player):
    me = player(web(boards=[CLASSIC]))
    other = me.context.new_page()
    other.goto(me.url)
    other.locator("#hint").click()
    for cell in 0, 1, 5:
        other.locator("#board button").nth(cell).click()
    other.keyboard.press("Enter")  # for the word, and not for another hint
    me.shows(lists="Found (1)pea 1", score="0 points")


def test_by_keyboard_alone_with_the_verdicts_and_ranks_of_the_terminal(player):
    me = player(web(boards=[CLASSIC]))
    played = Round(
        CLASSIC,
        solver=BoggleSolver(vocabulary="common"),
        mode="zen",
        censored=True,
        familiar_first=True,
    )
    me.type("PLA")
    assert me.lit == [0, 4, 5]
    me.page.keyboard.press("Escape")
    bonus = played.bonus_missed[0]
    verdicts = {
        "plate": "plate: +2 points",
        "Plate": "plate: found already",
        "pa": "Too short: a word has 3 letters or more",
        "zebra": "That is not on this board",
        "plst": "That is not in the word list",
        bonus: f"{bonus}: a bonus word",
    }
    for word, verdict in verdicts.items():
        me.type(word + "\n")
        played.guess(word)
        assert me.text("verdict") == verdict
    me.type("?")
    hint = played.hint()
    assert me.text("hints") == f"Hint: {hint.start}… ({hint.length} letters)"
    for word in played.missed[:25]:
        played.guess(word)
    me.page.keyboard.insert_text(" ".join(played.found))
    assert (me.text("rank"), me.text("score")) == (played.rank, f"{played.score} points")
    assert played.rank != "Beginner" and f"4 letters: {played.missed_by_length[4]}" in me.text(
        "left"
    )

    keys = ["Shift+Tab", "Space", "ArrowRight", "Space", "ArrowDown", "Space", "Enter"]
    list(map(me.page.keyboard.press, keys))
    assert me.text("verdict") == "pea: +1 point"
    played.guess("pea")
    assert me.button("A, row 2, column 2").get_attribute("aria-pressed") == "false"

    list(map(me.page.keyboard.press, ["Tab"] * 5 + ["Enter", "Tab", "Enter"]))  # Finish, and yes
    assert me.text("result-heading") == "Finished"
    list(map(me.page.keyboard.press, ["Tab", "Tab", "Enter"]))
    missed = played.missed[0]
    assert me.page.get_by_role("status").last.inner_text().startswith(missed)
    assert ":" in me.text("verdict") and len(me.lit) == len(missed)
    shared = me.text("shared").lower()
    assert played.rank.lower() in shared and "1 hint" in shared
    assert not set(shared.split()) & set(played.found + played.missed) - {"letters"}


def test_the_clock_waits_for_the_player_and_outlasts_a_reload(player):
    me = player(web(boards=WEEK, seconds=600))
    assert not me.page.locator("#board").is_visible()
    me.button("Start").click()
    me.type("plate\n")
    me.page.clock.fast_forward(200_000)
    me.open()
    me.page.clock.fast_forward(900_000)
    assert me.text("clock").startswith("6:")
    me.button("Go on").click()
    me.page.clock.fast_forward(400_000)
    assert (me.text("result-heading"), me.text("score")) == ("Time is up", "2 points")
    me.button("Next puzzle").click()
    me.open()
    assert me.text("heading") == "Puzzle 2"


def test_users_text_stays_text_and_other_spellings_and_tiles_play(player):
    Path("boards.json").write_text(json.dumps([{"id": MARKUP, "board": "(qu)(th)./étß"}] * 2))
    words = ["quéthß", "été", "constructor", "thét"]
    solver = BoggleSolver.from_words(words, accents="fold", game="hunt")
    me = player(web("boards.json", title=MARKUP, solver=solver), phone=True)
    assert me.page.title() == MARKUP and MARKUP in me.text("heading") and me.fits
    me.type("constructor\nTHÉT\nq")
    assert me.lit == [0] and me.text("score") == "400 points"
    me.type("uéthß\n")
    assert me.text("result-heading") == "You found every word!"
    me.button("Puzzles").tap()
    assert MARKUP in me.text("choices") and me.page.locator("img").count() == 0


@pytest.mark.parametrize(
    ("script", "is_told"),
    [
        ("Storage.prototype.setItem = () => { throw new Error('full'); }", True),
        ('Storage.prototype.getItem = () => \'{"found": [7], "hints": 3, "spent": "x"}\'', False),
    ],
    ids=["forbidden", "damaged"],
)
def test_it_plays_whatever_the_storage_does(player, script, is_told):
    me = player(web(boards=[CLASSIC]), before=script)
    me.type("plate\n")
    assert me.text("score") == "2 points" and ("save" in me.text("notice")) == is_told


def test_text_stands_out_from_what_is_behind_it_in_light_and_dark(player):
    def light(colour):
        parts = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.05 + sum(p * w for p, w in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    page = player(web(boards=[CLASSIC])).page
    value = "name => getComputedStyle(document.documentElement).getPropertyValue('--' + name)"
    pairs = [(ink, back) for ink in ("ink", "dim", "bad") for back in ("paper", "card")]
    pairs += [("accent", "paper"), ("bonus", "paper"), ("ink", "lit"), ("on-accent", "accent")]
    names = list({name for pair in pairs for name in pair})
    for scheme in "light", "dark":
        page.emulate_media(color_scheme=scheme)
        colours = page.evaluate(f"names => names.map({value})", names)
        lights = dict(zip(names, map(light, colours), strict=True))
        for pair in pairs:
            dark, bright = sorted(lights[name] for name in pair)
            assert bright / dark >= 4.5, (scheme, pair)
        assert (lights["paper"] > 0.5) == (scheme == "light")


def test_special_tiles_by_dragging_tapping_and_typing(player):
    words = ["cat", "cot", "cut", "ret", "cit", "ting", "tinge", "tare"]
    solver = BoggleSolver.from_words(words, game="letters")
    boards = ["c?(t:2w)/(a|o:3l)t(-ing)/(re-)xe", "cat/"]
    me = player(web(boards=boards, vocabulary="all", solver=solver), phone=True)
    me.drag((0, 0), (1, 0), (1, 1), lift=False)
    me.shows(word="c(a/o)t")
    me.lift()
    me.shows(verdict=re.compile(r"cat: \+10 points"))  # by the wildcard and the other T
    me.drag((0, 0), (1, 0), (1, 1))
    me.shows(verdict=re.compile(r"cot: \+10 points"))
    me.type("cut ")
    me.shows(verdict=re.compile(r"cut: \+10 points"))
    for place in (0, 0), (0, 1), (0, 2):
        me.drag(place)
    me.shows(word="c?t")
    me.button("Enter").tap()
    me.shows(verdict=re.compile(r"cit: \+10 points"))
    me.drag((1, 1), (1, 2), (2, 2), lift=False)
    me.shows(word="ting")
    me.lift()
    me.shows(verdict=re.compile(r"ting: \+10 points"))
    me.drag((1, 1), (1, 0), (2, 0), lift=False)
    me.shows(word="t(a/o)")
    me.lift()
    me.open(address="#2")
    me.type("cat ")
    me.shows(score="5 points")


def test_sides_and_the_best_path(player):
    Path("game.toml").write_text('neighbours = "sides"')
    solver = BoggleSolver.from_words(["tea", "tee"], game="game.toml")
    me = player(web(boards=["tea/x(a:3w)e"], solver=solver), phone=True)
    me.drag((0, 0), (1, 1), lift=False)
    assert me.lit == [0]
    me.lift()
    me.type("tee ")
    me.shows(verdict="That needs a diagonal step; here tiles touch by their sides")
    me.drag((0, 0), (0, 2))
    me.shows(score="3 points")
    me.button("tea").click()
    assert me.lit == [0, 1, 4]


def test_guesses_follow_the_games_spell(player):
    Path("own.toml").write_text(
        'accents = "fold"\nspell = { "ä" = "ae", "ñ" = "ñ", "·" = "" }', "utf-8"
    )
    solver = BoggleSolver.from_words(["bär", "añó", "col·legi", "ĳsx"], game="own.toml")
    me = player(web(boards=["baers/añoxj/collí/xigex"], vocabulary="all", solver=solver))
    me.type("Bär\nano\ncol·legi\n")
    assert me.text("score") == "6 points"
    me.type("AÑÓ\nĳsx\n")
    assert me.text("result-heading") == "You found every word!"
