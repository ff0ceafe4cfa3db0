"""Which words a key shows, and the layout of a bound book."""

import re

import pytest

from boggle import BoggleSolver, OptionError, roll, sheets
from tests.support import CLASSIC, MARKUP, Page


def key_of(html):
    """The words that count, and the bonus words."""
    found = (re.findall(f"<dd{kind}>(.*?)</dd>", html) for kind in ("", ' class="bonus"'))
    return [set(" ".join(lists).split()) for lists in found]


@pytest.mark.parametrize("vocabulary", ["easy", "common", "all"])
def test_no_key_shows_an_abbreviation_or_a_numeral(vocabulary):
    solver = BoggleSolver(vocabulary=vocabulary)
    gone = {"hgt", "masc", "iii", "mfg", "xiv", "secs", "var"}
    kept = {"mix", "did", "dim", "ref", "app"}
    boards = [f"{word}/" for word in gone | kept]
    assert gone <= set().union(*map(BoggleSolver().solve, boards))
    shown = set().union(*key_of(sheets(boards=boards, solver=solver)))
    assert kept <= shown and not gone & shown


def test_only_a_childs_key_stops_at_the_common_words():
    def key(vocabulary):
        return key_of(
            sheets(boards=["nubile/", "dogma/"], solver=BoggleSolver(vocabulary=vocabulary))
        )

    assert key("easy") == [{"dog", "bun", "god"}, {"dogma", "nub", "bile"}]
    assert "nubile" in key("common")[1]


def test_the_counts_points_targets_and_best_word_are_those_of_the_key():
    def html(*words):
        solver = BoggleSolver.from_words(["cat", "act", "rat", *words])
        return sheets(boards=["app/xor/cat"], solver=solver, targets=True)

    assert BoggleSolver().solve("app/xor/cat") >= {"approx", "xor"}
    assert html("approx", "xor") == html() and "2 words</b>, worth 2 points" in html()


def test_a_word_of_another_language_is_no_abbreviation():
    solver = BoggleSolver.from_words(["est", "chien", "oiseau", "voiture"])
    assert key_of(sheets(boards=["est/"], solver=solver))[0] == {"est"}


def test_a_book_has_a_line_for_each_word_and_shares_a_page_only_where_that_leaves_room():
    solver = BoggleSolver(game="classic", vocabulary="common")
    for least, most, pages in [(5, 12, 2), (40, 60, 4), (90, 100, 4)]:
        boards = roll(4, seed=1, min_words=least, max_words=most, solver=solver)
        html = sheets(boards=boards, solver=solver, book=True, targets=True)
        assert html.count('class="slots"') == pages
        for puzzle in re.findall("<article.*?</article>", html, re.S):
            words = int(re.search(r"<b>(\d+) words", puzzle)[1])
            assert words <= puzzle.count("<i></i>") <= 1.25 * words + 6
    assert sheets(boards=[CLASSIC] * 4, book=True, per_page=4).count('class="slots"') == 1


@pytest.mark.parametrize(("puzzles", "inches"), [(100, 0.375), (140, 0.5), (300, 0.625)])
def test_the_gutter_grows_with_the_pages_and_the_answers_count(puzzles, inches):
    html = sheets(boards=["cat/ore/dgs"] * puzzles, book=True, per_page=1)
    gutters = re.findall(r"@page :\w+ { margin-\w+: [\d.]+pt; margin-\w+: ([\d.]+)", html)
    assert [float(each) / 72 for each in gutters] == [pytest.approx(inches + 0.3, abs=0.01)] * 2


def test_the_author_stays_text_and_needs_a_book():
    page = Page(sheets(boards=["cat/"], book=True, author=MARKUP))
    assert page.text.count(MARKUP) == 1 and page.is_inert_and_offline
    with pytest.raises(OptionError, match="add --book"):
        sheets(boards=["cat/"], author="The Club")
