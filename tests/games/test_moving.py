"""A game file names its word list from its own folder, so the folder may move."""

from pathlib import Path

import pytest

import boggle
from boggle import BoggleSolver, Round


@pytest.fixture
def solver():
    Path("old").mkdir()
    Path("old/words.txt").write_text("tea\neat\n")
    Path("old/game.toml").write_text('dictionary = "words.txt"\n')
    return BoggleSolver(game="old/game.toml")


def test_rolled_boards_still_find_their_words(solver):
    boggle.roll(seed=1, plant="tea", output="old/boards.txt", solver=solver)
    page = boggle.sheets("old/boards.txt", solver=solver)
    Path("old").rename("new")
    assert boggle.sheets("new/boards.txt") == page


def test_the_game_keeps_its_high_scores(solver, monkeypatch):
    monkeypatch.setenv("BOGGLE_HOME", "home")
    played = Round("te/ax", solver=solver)
    played.guess("tea")
    boggle.save_round(played)
    Path("old").rename("new")
    assert [each["found"] for each in boggle.high_scores(game="new/game.toml")["best"]] == [["tea"]]
