import json
import re
from pathlib import Path

import pytest

from boggle import BoggleSolver
from boggle.errors import OptionError
from tests.support import ROOT, boggle

BOARD = "pers/latg/sine/ters"
CROSS = "\N{BOX DRAWINGS LIGHT DIAGONAL CROSS}"


def drawn(board, word, *options, env=None):
    Path("words.txt").write_text(word + "\n", encoding="utf-8")
    done = boggle("solve", board, "--dict", "words.txt", "--best", 1, *options, env=env)
    return done.stdout.splitlines()


def test_the_best_words_come_first_with_their_points_and_paths():
    result = BoggleSolver(game="letters").result(BOARD)
    best = result.best(7)
    assert [each.points for each in best] == sorted(result.points.values(), reverse=True)[:7]
    assert [each.path for each in best] == [result.paths[each.word] for each in best]
    assert len(result.best(10**6)) == result.word_count
    with pytest.raises(OptionError, match="1 or more"):
        result.best(-1)

    record = json.loads(boggle("solve", BOARD, "--game", "letters", "--best", 7, "--json").stdout)
    assert record["words"] == list(record["paths"]) == [each.word for each in best]
    assert (record["points"], record["score"]) == ([each.points for each in best], result.score)


@pytest.mark.parametrize("board", [BOARD, "rscls/deiae/gntrp/iaeso/lmidc", "quit/aine/ldpo/gmue"])
def test_ten_words_fit_one_screen(board):
    lines = boggle("solve", board, "--best", 10).stdout.splitlines()
    assert len(lines) < 24 and max(map(len, lines)) <= 80
    shown = re.findall(r"([A-Z]+) (\d+)", "\n".join(lines))
    best = BoggleSolver().result(board).best(10)
    assert shown == [(word.upper(), str(points)) for word, points, _ in best]


def test_long_words_with_many_points_fit_one_screen_too():
    text = boggle("solve", "ligdr/manes/ietil/dsrac/sepes", "--game", "hunt", "--best", 10).stdout
    lines = text.splitlines()
    assert len(lines) < 24 and max(map(len, lines)) <= 80
    assert len(re.findall(r"[A-Z]{11,}", text)) > 1 and text.count("[") == 10


def test_a_crossing_and_a_wildcard_are_drawn():
    assert drawn("csx/t?x", "cats") == [
        "CATS 1",
        "[C]  S   ·",
        "   " + CROSS,
        " T←──A   ·",
    ]


def test_a_terminal_without_arrows_gets_ascii():
    lines = drawn("csx/tax", "cats", env={"PYTHONIOENCODING": "ascii"})
    assert lines == ["CATS 1", "[C]  S   .", "   x", " T<--A   ."]
    assert lines == drawn("csx/tax", "cats", "--plain")


def test_a_tile_shows_the_letters_that_it_stands_for():
    assert drawn("(s|t)(e|o)(-ing)/", "toing") == ["TOING 2", "[T]─→O──→Ing"]


def test_a_large_board_is_cut_to_the_path():
    board = "/".join(["x" * 9] * 7 + ["xxxxxtacx"])
    assert drawn(board, "cat") == ["CAT 1", "row 8, col 8", " T←──A←─[C]"]


def test_a_board_without_words_says_so():
    assert drawn("xx/xx", "cat") == ["Found no words."]


def test_points_stand_beside_their_words():
    assert (
        "\nact   5\nacts  6\n" in boggle("solve", "ca/ts", "--game", "letters", "--points").stdout
    )


def test_the_manual_shows_what_is_printed():
    page = (ROOT / "docs/phone.md").read_text(encoding="utf-8")
    command, shown = re.search(r"boggle (.*)\n```\n\n```text\n([^`]*)", page).groups()
    assert boggle(*command.replace('"', "").split()).stdout == shown


def test_a_plain_q_is_drawn_as_the_game_reads_it():
    drawing = boggle("solve", "q(qu)/at", "--game", "hunt", "--plain").stdout.split("Found")[0]
    assert drawing.split() == ["Q", "Qu", "A", "T"]
    assert BoggleSolver(game="hunt").result(drawing).board == "(q)(qu)/at"
