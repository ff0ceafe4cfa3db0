"""The solver page, in a real browser. The expected words are the Python solver's."""

import gzip
import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote

import pytest

from boggle import BoggleSolver, web_solver
from boggle.commands.web_solver.offer import offered
from tests.web.conftest import PHONE, Tab, browser  # noqa: F401

pytestmark = pytest.mark.slow_when_sanitized

BOARD = "pers/latg/sine/ters"
WORDS = ["plastering", "late", "tale", "rat", "at", "quit", "qat", "sing", "rest", "pore"]


def page_for(solver, **options):
    return web_solver("solver.html", solver=solver, **options)


@cache
def large():
    return page_for(BoggleSolver(game="ruzzle"))


@cache
def small():
    return page_for(BoggleSolver.from_words(WORDS, game="ruzzle"))


def best_first(solver, board):
    points = solver.result(board).points
    return [[w, points[w]] for w in sorted(points, key=lambda w: (-points[w], -len(w), w))]


class Visitor(Tab):
    """The page stores nothing, so one tab serves many tests."""

    def __init__(self, context):
        super().__init__(context)
        self.visited = set()

    def open(self, html, link):
        path = Path(f"solver{len(self.visited)}.html").resolve()
        path.write_text(html, "utf-8")
        self.url, self.keys = path.as_uri(), self.page.keyboard
        self.visited.add(self.url)
        self.page.goto(self.url + link)

    def text(self, name):
        self.page.locator("#solver:not(.busy)").wait_for()
        return self.page.locator(f"#{name}").text_content()

    @property
    def board(self):
        return unquote(re.search("board=([^&]*)", self.page.evaluate("location.hash"))[1])

    @property
    def words(self):
        self.text("words")
        read = "all => all.map(b => [b.firstChild.data, +b.lastChild.textContent.replace(',', '')])"
        return self.page.locator("#words button").evaluate_all(read)

    @property
    def focus(self):
        return self.page.evaluate("document.activeElement.id || document.activeElement.ariaLabel")

    def tile(self, cell):
        return self.page.locator("#board button").nth(cell)

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.keys.press("ControlOrMeta+v")

    def sees(self, selector):
        return self.page.locator(selector).evaluate(
            """each => {
              const { left, top, right, bottom } = each.getBoundingClientRect();
              const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
              return inside && bottom > top;
            }"""
        )


@pytest.fixture(scope="module")
def tabs(browser):  # noqa: F811
    """On a computer, and on a phone."""
    allowed = ["clipboard-read", "clipboard-write"]
    return [Visitor(browser.new_context(permissions=allowed, **each)) for each in ({}, PHONE)]


@pytest.fixture
def visitor(tabs):
    """Whatever a test does, no request may leave the page and no script may fail."""

    def start(html, link="", phone=None):
        it = tabs[bool(phone)]
        if phone:
            it.page.set_viewport_size({"width": phone[0], "height": phone[1]})
        it.open(html, link)
        return it

    yield start
    for it in tabs:
        asked = {url.partition("#")[0] for url in it.requests if not url.startswith("blob:")}
        assert (asked, it.faults) == (it.visited, [])


def test_with_enable_the_page_is_small_and_carries_its_notices():
    assert len(gzip.compress(large().encode(), 6)) < 550_000
    for credit in ("Alan Beale", "WordNet 3.0 Copyright 2006", "CC BY-SA 4.0", "Kevin Atkinson"):
        assert credit in large()


def test_the_games_on_offer_suit_the_word_list():
    usual = ["standard", "big", "classic", "hunt", "letters", "super"]
    assert list(offered(BoggleSolver(), None)) == usual
    phone = offered(BoggleSolver(game="ruzzle", vocabulary="common"), None)
    assert next(iter(phone)) == "ruzzle"
    assert set(phone) == {*usual, "ruzzle", "blitz", "wordament", "squaredle"}
    assert {(s.dictionary.name, s.game.vocabulary) for s in phone.values()} == {
        ("enable", "common")
    }
    greek = offered(BoggleSolver.from_words(["αβγ"], accents="keep", min_length=4), 4)
    assert {name: each.game.min_length for name, each in greek.items()} == dict.fromkeys(
        ["standard", "classic", "hunt", "super"], 4
    )


def test_words_come_as_the_letters_are_typed(visitor):
    solver, it = BoggleSolver(game="ruzzle").censored(), visitor(large())
    steps = it.page.evaluate("history.length")
    it.keys.type("PERS lx")
    it.keys.press("Backspace")
    it.keys.type("a")
    assert it.words == best_first(solver, "pers/la../..../....")
    it.keys.type("t(g:3w)/sine/ters")
    board = "pers/lat(g:3w)/sine/ters"
    expected = best_first(solver, board)
    assert (it.board, it.page.evaluate("history.length")) == (board, steps)
    assert it.words == expected[:60]
    assert it.text("summary").split()[:4] == [f"{len(expected):,}", "words", "List:", "enable"]
    it.button("More words").click()
    assert (it.words, it.text("word")) == (expected[:120], expected[60][0])
    it.page.select_option("#order", "length")
    assert it.words == sorted(expected, key=lambda pair: -len(pair[0]))[:60]
    it.page.select_option("#order", "points")
    it.page.select_option("#games", label="Word Hunt")
    assert it.words == best_first(BoggleSolver("enable", game="hunt").censored(), board)[:60]
    it.page.focus("#games")
    it.keys.type("s")
    assert "full" in it.text("notice")
    it.keys.press("Enter")
    assert it.text("notice") == ""  # or it would hide every meaning


def test_one_tap_steps_to_the_next_word_with_its_path_and_meaning(visitor):
    it = visitor(small(), f"#board={BOARD}", phone=(320, 568))
    assert [it.text(name) for name in ("word", "points")] == ["plastering", "45 points"]
    it.button("Next word").tap()
    assert it.text("word") == "sing"
    it.page.locator("#words").get_by_text("rat").tap()
    assert it.text("directions") == "From row 1, column 3, down left, right."
    lit = it.page.locator("#board [aria-pressed=true]").all_text_contents()
    assert (lit, it.page.locator("#board .first").text_content()) == (["R1", "A1", "T1"], "R1")
    it.page.get_by_text("noun: any of various long-tailed rodents").wait_for()


def test_a_phone_keyboard_that_composes_words_types_and_deletes(visitor):
    it = visitor(small(), phone=(390, 844))
    keyboard = it.context.new_cdp_session(it.page)

    def compose(*texts):
        for text in texts:
            ends = {"selectionStart": len(text), "selectionEnd": len(text)}
            keyboard.send("Input.imeSetComposition", {"text": text, **ends})

    it.page.locator("#letters").tap()
    compose("p", "pe", "pex", "pe", "per", "pers", "persl", "persl'")
    assert (it.board, it.text("notice")) == ("pers/l___/____/____", "“'” is not a tile.")
    it.keys.insert_text("persl")
    assert it.board == "pers/l___/____/____"
    for _ in range(2):
        it.page.evaluate("document.execCommand('delete')")  # an input event, and no key
    assert it.board == "per_/____/____/____"
    it.keys.insert_text("slatgsineter")
    assert it.focus == "letters"
    compose("s")
    assert (it.board, it.focus) == (BOARD, "found")  # the keyboard has made way for the words
    it.button("Clear").tap()
    assert (it.board, it.focus) == ("____/____/____/____", "letters")
    it.page.go_back()
    it.page.locator("#word").get_by_text("plastering").wait_for()


def test_a_pasted_board_brings_its_size(visitor):
    it = visitor(small())
    for pasted, board in {
        "p(e|o=20:2w)r/(re-)?./(-ing)(qu)(q)": "p(e|o=20:2w)r/(re-)?./(-ing)(qu)(q)",
        "PERS\r\nLATG\r\nSINE\r\n": "pers/latg/sine",
        "perslatgsineters": BOARD,
        "Qu E/O\nRE- H:tw": "(qu)(e|o)/(re-)(h:3w)",
        "pers latg sine ters": BOARD,
        "quit/ers/lat": "(qu)it/ers/lat",
        "A B C D E F G H I": "abc/def/ghi",
    }.items():
        it.paste(pasted)
        assert (it.board, it.text("notice")) == (board, "")
    for pasted, notice in {
        "pers/lat": "Row 2 has 3 tiles; row 1 has 4.",
        "ab/c7": "“7” is not a tile.",
        "abcdefghijk": "That is 11 tiles; there is room for 0.",
        "a/" * 13: "A board has at most 12 tiles a side.",
    }.items():
        it.paste(pasted)
        assert (it.board, it.text("notice")) == ("abc/def/ghi", notice)


def test_another_size_or_game_keeps_the_letters(visitor):
    it = visitor(small(), "#game=standard")
    it.keys.type("qitslatgsineters")
    assert it.board == "qitsl/atgsi/neter/s____/_____"
    it.page.select_option("#size", "3×3")
    assert (it.board, it.words) == ("qit/sla/tgs", [["quit", 1]])
    it.page.select_option("#games", "ruzzle")
    assert it.board == "qits/latg/sine/ters"
    assert {"quit", "qat"} & dict(it.words).keys() == {"qat"}

    shaped = "_ers_/latg_/si_en/_ers_/__na_"  # sixteen letters, and no 4x4 board
    it = visitor(small(), f"#board={shaped}&game=standard")
    it.page.select_option("#games", "ruzzle")
    assert it.board == shaped


def test_a_tapped_tile_takes_what_the_game_can_score(visitor):
    it = visitor(small(), f"#board={BOARD}", phone=(320, 568))
    for cell, name in (0, "3W"), (0, "2L"), (1, "2W"), (1, "2W"), (2, "Wildcard"), (3, "Block"):
        it.tile(cell).tap()
        it.button(name).tap()
    it.tile(7).tap()
    it.page.get_by_label("Letters, as").fill("n g!")
    it.button("Done").tap()
    it.page.get_by_label("Letters, as").fill("G/Ng")
    it.page.get_by_label("Own value").fill("12")
    it.page.get_by_label("Place in a word").select_option("end")
    it.button("Done").tap()
    it.tile(12).tap()
    it.button("Retype").tap()
    it.keys.type("b")
    board = "(p:2l:3w)e?./lat(-g|ng=12)/sine/bers"
    assert it.board == board
    assert it.words == best_first(BoggleSolver.from_words(WORDS, game="ruzzle"), board)

    it = visitor(small(), "#board=(r:2l)a/ts&game=hunt")
    assert it.text("fault").startswith("Word Hunt has no letter bonuses")
    it.tile(0).click()
    assert it.page.locator("#bonuses :visible").all_text_contents() == ["2L", "2W", "3W", "4W"]
    assert it.page.get_by_label("Own value").is_hidden()
    it.button("2L").click()
    assert (it.words, it.text("fault")) == ([["rat", 100]], "")


def test_all_of_it_works_by_keyboard(visitor):
    it = visitor(small(), f"#board={BOARD}")
    it.text("word")
    it.keys.press("Enter")
    assert it.text("word") == "sing"
    for key in ("ArrowUp", "ArrowLeft", "Delete", "Tab", "ArrowLeft"):
        it.keys.press(key)
    assert it.focus == "I, worth 1, row 3, column 2"
    for key in ("Enter", "Tab", "Enter"):
        it.keys.press(key)
    assert it.focus == "I, worth 1, letter times 2, row 3, column 2"
    for key in ("ArrowRight", "m"):
        it.keys.press(key)
    assert it.board == "pers/latg/s(i:2l)me/ters"
    assert it.page.get_by_role("textbox", name="E, worth 1, row 3, column 4").count() == 1


def test_a_link_is_read_as_a_pasted_board_is(visitor):
    it = visitor(small())
    for board, size, word in [
        ("perslatgsineters", "4×4", "plastering"),
        ("quit/ers/lat", "3×3", "quit"),
        ("plastering/", "1×10", "plastering"),
        ("plasterin/", "1×9", ""),
        ("ratxxxxxx", "3×3", "rat"),
    ]:
        it.page.goto(f"{it.url}#board={board}")
        it.page.locator("#size option:checked").get_by_text(size).wait_for(state="attached")
        assert (it.text("word"), it.text("notice")) == (word, "")


def test_a_bad_link_says_so(visitor):
    it = visitor(small(), "#board=pers/la")
    assert it.text("notice") == "This link's board cannot be read. Row 2 has 2 tiles; row 1 has 4."
    for link, said in {
        "#board=ra/ts&game=<b>go": "This page lacks the link's game, “<b>go”, and uses Ruzzle.",
        "#board=r%ZZ/ts": "“%” is not a tile.",
        "#board=": "The board has no tiles.",
        "#12": "This link names no game and no board.",
    }.items():
        it.page.goto(it.url + link)
        it.page.locator("#notice").get_by_text(said).wait_for()


def test_a_costly_board_gets_a_message_and_holds_up_no_key(visitor):
    costly = "#board=" + "/".join(["a" * 8] * 7 + ["aaaaaa.."] + ["aaaaaa.b"])
    it = visitor(page_for(BoggleSolver.from_words(["a" * 40 + "b", "rat"])), costly)
    it.button("Clear").click()
    it.keys.type("rat")
    assert it.page.locator("#board span").all_text_contents()[:3] == ["R", "A", "T"]
    assert it.text("word") == "rat"
    it.page.goto(it.url + costly)
    it.page.locator("#fault").get_by_text("Too costly").wait_for()


def test_offensive_words_are_hidden_unless_uncensored(visitor):
    solver = BoggleSolver.from_words(["shit", "this"])
    assert visitor(page_for(solver), "#board=sh/ti").words == [["this", 1]]
    uncensored = visitor(page_for(solver, uncensored=True), "#board=sh/ti")
    assert uncensored.words == [["shit", 1], ["this", 1]]


def test_an_own_game_and_list_are_named_as_text(visitor):
    Path("own.toml").write_text('name = "</script><i>&"\nsize = "2x3"\naccents = "fold"\n')
    Path("a&b mots.txt").write_text("été\nçava\n", "utf-8")
    it = visitor(page_for(BoggleSolver(Path("a&b mots.txt").resolve(), game="own.toml")))
    it.keys.type("Été")
    it.page.reload()
    assert it.page.locator("#games option:checked").text_content() == "</script><i>&"
    assert (it.board, it.words) == ("été/___", [["ete", 1]])
    assert "List: a&b mots.txt" in it.text("summary")
    assert it.page.inner_text("#words") == "ETE1"  # capitals may go without accents


def test_the_board_and_the_word_stay_in_sight(visitor):
    it = visitor(large(), f"#board={BOARD}", phone=(320, 568))
    for width, height in (320, 568), (568, 260), (390, 844), (1280, 720):
        it.page.set_viewport_size({"width": width, "height": height})
        it.page.locator("#words li:nth-child(59) button").tap()
        it.page.tap("#next")
        assert it.text("word") == it.words[59][0]
        assert all(map(it.sees, ["header", "#tray", "#current", "#words [aria-current]"]))
        it.tile(5).tap()
        assert all(map(it.sees, ["#bonuses", "#special"]))
        it.keys.press("Escape")
    sizes = "all => all.map(each => parseFloat(getComputedStyle(each).fontSize))"
    assert min(it.page.locator("input, select, textarea").evaluate_all(sizes)) >= 16  # or it zooms
