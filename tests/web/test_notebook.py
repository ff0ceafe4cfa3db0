import json
import pickle
from pathlib import Path

from boggle import Boggle, BoggleSolver, report
from tests.support import Page

MARKUP = "<img src=x><script>$a$</script>"
STYLES = """() => [...document.querySelectorAll('#other, #other *')].map(each => {
    const style = getComputedStyle(each);
    return [...style].map(name => style.getPropertyValue(name));
})"""


def test_a_board_shows_its_tiles_and_their_marks():
    html = Boggle("(h:3w)q/?(re-)")._repr_html_()
    assert Page(html.partition("</style>")[2]).text.split() == ["H3WQu?Re-"]


def test_a_result_shows_its_best_paths_and_its_words_even_after_a_pickle():
    result = BoggleSolver.from_words(["cat", "cats"], game="ruzzle").result("ca/ts")
    html = result._repr_html_()
    text = " ".join(Page(html).text.split())
    assert f"2 words, worth {result.score} points" in text and text.endswith("cat cats")
    assert html.index('points="5,5 15,5 5,15 15,15 "') < html.index('points="5,5 15,5 5,15 "')
    assert 'class="value"' in html and pickle.loads(pickle.dumps(result))._repr_html_() == html


def test_a_board_with_no_words_says_so(solver):
    assert "0 words, worth 0 points" in Page(solver.result("zz/zz")._repr_html_()).text


def test_a_huge_board_stays_small(solver):
    board = Boggle(seed=1, size="100x100")
    for html in board._repr_html_(), solver.result(board)._repr_html_():
        assert len(html) < 100_000 and "corner of a 100x100 board" in html


def test_they_take_the_notebooks_colour_and_leave_the_rest_of_it_alone(browser, solver):
    ink = "rgb(240, 241, 242)"
    Path("out").write_text(json.dumps({"board": MARKUP, "score": 2, "word_count": 2}))
    shown = [Boggle("ca/ts"), solver.result("ca/ts"), report("out")]
    html = "".join(each._repr_html_() for each in shown)
    assert MARKUP in Page(html).text and Page(html).is_inert_and_offline
    page = browser.new_page()
    page.set_content(
        f'<body style="color: {ink}"><div id="other" class="best lists"><h1>A</h1><h2>B</h2>'
        '<figure><svg class="tray"><rect/><text>C</text></svg><small>D</small></figure>'
        "<section><table><tr><th>E<td>F</table></section></div>"
    )
    before = page.evaluate(STYLES)
    page.evaluate("html => document.body.insertAdjacentHTML('beforeend', html)", html)
    assert page.evaluate(STYLES) == before
    letters = page.locator("[class^=boggle] text")
    assert set(letters.evaluate_all("all => all.map(each => getComputedStyle(each).fill)")) == {ink}
    page.close()
