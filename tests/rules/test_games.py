import pytest

from boggle import Boggle
from boggle.rules.games import Game


@pytest.mark.parametrize(
    ("name", "side", "shortest", "seconds"),
    [
        ("standard", 5, 3, 60),
        ("classic", 4, 3, 180),
        ("classic-1976", 4, 3, 180),
        ("big", 5, 4, 180),
        ("master", 5, 4, 180),
        ("super", 6, 4, 240),
    ],
)
def test_each_game_has_its_rules_and_a_die_of_six_faces_for_each_cell(
    name, side, shortest, seconds
):
    game = Game.named(name)
    assert (game.size, game.min_length, game.seconds) == ((side, side), shortest, seconds)
    assert list(map(len, game.dice)) == [6] * side * side


@pytest.mark.parametrize(
    ("name", "points"),
    [("standard", [0, 1, 1, 2, 3, 5, 11, 11, 11]), ("super", [0, 0, 1, 2, 3, 5, 11, 18, 20])],
)
def test_points_from_two_letters_to_ten(name, points):
    assert [Game.named(name).score("a" * letters) for letters in range(2, 11)] == points


def test_the_drawings():
    board = Boggle("aq/(th).")
    assert str(board) == "╭───┬───╮\n│ A │ Qu│\n├───┼───┤\n│ Th│ . │\n╰───┴───╯"
    assert board.plain() == "A  Qu\nTh ."
    assert Boggle("a(q)c/").plain().startswith("1 3\n")
