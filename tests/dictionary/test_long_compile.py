"""A user at a terminal hears why a large list keeps them waiting."""

from pathlib import Path

import pytest

from boggle import BoggleSolver
from boggle.cli.app import run


@pytest.fixture
def large_list(new_home):
    Path("large.txt").write_text(f"# {'x' * 1000}\n" * 3000 + "cat\n")


@pytest.mark.parametrize(
    ("at_terminal", "options", "is_told"),
    [(True, [], True), (True, ["--quiet"], False), (False, [], False)],
)
def test_only_its_first_use_is_announced(
    large_list, capsys, monkeypatch, at_terminal, options, is_told
):
    monkeypatch.setattr("boggle.cli.console._is_quiet", False)
    monkeypatch.setattr("boggle.cli.console.is_terminal", lambda stream: at_terminal)
    for expected in is_told, False:
        assert run(["solve", "--dict", "large.txt", "cat/xxx/xxx", *options]) == 0
        assert ("compiling the word list large.txt" in capsys.readouterr().err) == expected


def test_the_library_says_nothing(large_list, capsys):
    assert BoggleSolver("large.txt").solve("cat/xxx/xxx") == {"cat"}
    assert capsys.readouterr() == ("", "")
