"""The small game in docs/module.md can be played to its end."""

from pathlib import Path

import pytest

from boggle import BoggleSolver
from tests.docs.shell import run_line
from tests.docs.test_docs import examples
from tests.support import ROOT
from tests.web.conftest import browser as browser


@pytest.mark.slow_when_sanitized
def test_the_game_is_won(browser):
    (_, _, command), (name, _, html) = examples(ROOT / "docs/module.md")
    run_line(command.strip())
    Path(name).write_text(html, encoding="utf-8")
    page = browser.new_page()
    page.route("**/*", lambda route: route.fulfill(path=route.request.url.rpartition("/")[2]))
    page.add_init_script("let seed = 1; Math.random = () => (seed = seed * 48271 % 65537) / 65537")
    page.goto(f"http://localhost/{name}")

    def guess(word):
        page.get_by_label("Your word").fill(word)
        page.keyboard.press("Enter")
        return page.get_by_role("status").inner_text()

    board = page.locator("pre").inner_text().replace("\n", "/")
    points = BoggleSolver(game="classic", vocabulary="common").result(board).points
    assert guess("zzz") == "No such word. Score: -1. 10 to go."
    assert guess("Jazz") == "Not one to find. Score: -2. 10 to go."
    words = list(points)[:10]
    score = sum(map(points.get, words)) - 2
    assert list(map(guess, words))[-1] == f"Yes! Score: {score}. You win!"
