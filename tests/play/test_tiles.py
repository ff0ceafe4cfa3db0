"""Rounds on boards with special tiles, and under the rules of phone games."""

from pathlib import Path

import pytest

from boggle import BoggleSolver, Round, check, daily_board, high_scores, save_round
from boggle.commands.play.attempt import Attempt
from boggle.commands.play.screen_state import ScreenState
from boggle.commands.play.trail import trail
from boggle.commands.play.view import View, Window
from boggle.commands.play.wording import verdict
from boggle.rules.board import Board
from boggle.rules.drawing import ASCII
from tests.support import boggle

TWO_WAYS = "tea/x(a:3w)x"  # tea by the plain A, or by the other


def solver_of(rules, words=("tea", "ate", "eat", "teas")):
    Path("game.toml").write_text(rules)
    return BoggleSolver.from_words(words, game="game.toml")


def screen_of(state):
    view = View(state, Attempt(state.round, ""), ASCII)
    return ["".join(text for _, text in line) for line in view.lines(Window(80, 24))]


def test_a_word_earns_its_best_path_and_the_review_lights_that_one():
    solver = solver_of('base = "letters"', ["tea", "ate"])
    played = Round(TWO_WAYS, solver=solver)
    assert (played.guess("ate").points, played.points("TEA"), played.best_score) == (9, 9, 18)
    assert check(TWO_WAYS, players={"ann": "tea"}, solver=solver)["players"][0]["score"] == 9
    state = ScreenState(played)
    played.finish()
    assert (state.selected_word, state.lit) == ("tea", (0, 1, 4))
    state.rotate()
    assert state.lit == (1, 3, 2)


def test_hints_and_the_race_clock_keep_in_step_with_a_boards_bonuses():
    solver = solver_of('base = "standard"', ["tea"])
    played = Round("(t:3w)(e:3w)a/", solver=solver, mode="race", seconds=10, clock=lambda: 0)
    played.hint()
    assert played.score == -9
    played.guess("tea")
    assert played.time_left == 14


@pytest.mark.parametrize(
    ("board", "typed", "which", "expected"),
    [
        ("t?(a|o)/", "tho", "all", ((0, 1, 2), 3)),
        ("a(re-)d/", "are", "all", ((0,), 1)),
        ("s(-ing)e/", "singe", "all", ((0, 1), 4)),
        ("tx/xe", "te", "sides", ((0,), 1)),
    ],
)
def test_the_trail_follows_the_rules(board, typed, which, expected):
    assert trail(Board.from_canonical(board), typed, which) == expected


def test_a_diagonal_step_is_named_only_where_it_is_the_fault():
    played = Round("te/ax", solver=solver_of('neighbours = "sides"'))
    said = [verdict(played.guess(word), played) for word in ("ate", "tea", "teas")]
    assert said == [
        "ate: +1 point",
        "tea: needs a diagonal step, and here tiles touch only by their sides",
        "teas: a word, but not on this board",
    ]
    Path("ann.txt").write_text("tea teas")
    card = boggle("check", "te/ax", "ann.txt", "--game", "game.toml").stdout
    assert "not on the board: teas\n  needs a diagonal step: tea\n" in card


def test_the_tray_has_marks_below_the_letters_and_hides_them_in_a_pause():
    solver = solver_of('base = "letters"\nlength_factor = { 5 = 1.5, 6 = 2 }')
    state = ScreenState(Round("(t:2l)(e|o=20:2w)/?(-ing)", solver=solver))
    state.type("tea")
    screen = screen_of(state)
    assert [line[1:16] for line in screen[3:7]] == [
        "|  T   > E/O  |",
        "|  2L  |=20 2W|",
        "+------/------+",
        "|  ?   | -Ing |",
    ]
    assert any(line.endswith("5+ letters: x1.5, 6+: x2") for line in screen)
    state.toggle_pause()
    assert "2W" not in "".join(screen_of(state))


def test_a_board_with_more_bonuses_than_the_game_deals_is_ranked_apart(new_home):
    for game, ranked in ('base = "standard"', "house_best"), ('bonuses = "3w"', "best"):
        Path("game.toml").write_text(game)
        played = Round(TWO_WAYS, solver=BoggleSolver(game="game.toml"))
        played.guess("tea")
        save_round(played)
        [saved] = high_scores(game="game.toml")[ranked]
        assert (saved["board"], saved["score"]) == (TWO_WAYS, 3)


@pytest.mark.posix
def test_the_replay_command_is_quoted():
    assert f"Replay: boggle play '{TWO_WAYS}'" in boggle("play", TWO_WAYS, stdin="tea").stdout


def test_a_phone_games_daily_has_its_bonuses_and_is_under_no_house_rule(new_home):
    board = daily_board("2027-01-01", game="ruzzle")
    bonuses = [bonus for tile in Board.from_canonical(board).tiles for bonus in tile.bonuses]
    assert sorted(bonuses) == ["2l", "2w", "3l"]
    played = Round(board, solver=BoggleSolver(game="ruzzle"))
    points = played.guess(next(word for word in played.missed if len(word) == 2)).points
    save_round(played)
    assert [each["score"] for each in high_scores()["best"]] == [points]
