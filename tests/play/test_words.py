"""Which words a player is shown. The offensive ones are taken from the labels."""

import json
import re
from datetime import date, timedelta

import pytest

from boggle import BoggleSolver, Round, daily_board, roll
from boggle.commands.play import wording
from boggle.commands.play.attempt import Attempt
from boggle.commands.play.screen_state import ScreenState
from boggle.commands.play.view import View, Window
from boggle.dictionary.labels import shipped_text
from boggle.rules.drawing import ASCII, ROUNDED
from tests.support import CLASSIC, FIRST, boggle

OFFENSIVE = frozenset(shipped_text("offensive").decode().split())
FAMILIAR = frozenset((shipped_text("easy") + shipped_text("common")).decode().split())
SLUR_DAY = "2027-04-10"


def offensive_in(text):
    return OFFENSIVE.intersection(re.findall("[a-z]+", text.lower()))


class Game:
    def __init__(self, board, solver, frame=ROUNDED, **options):
        options = {"censored": True, "familiar_first": True, "mode": "zen"} | options
        self.round = Round(board, solver=solver, **options)
        self.state, self.attempt = ScreenState(self.round), Attempt(self.round, "boggle play")
        self.view = View(self.state, self.attempt, frame)

    def screen(self, columns=80, rows=24):
        lines = self.view.lines(Window(columns, rows))
        return "\n".join("".join(text for _, text in line) for line in lines)


def all_that_is_said(day, solver, censored):
    """To a player who types every offensive word of the board, takes hints and pages on."""
    board = daily_board(day)
    game = Game(board, solver, daily=day, censored=censored)
    for word in OFFENSIVE & solver.solve(board):
        game.state.type(f"{word} ")
        game.state.recall()
        yield game.screen()
        game.state.erase()
    while hint := game.round.hint():
        yield hint.start
    yield game.screen()
    game.round.finish()
    yield from game.state.review.words
    for _ in game.state.review.words[::40]:
        yield game.screen()
        game.state.select(40)
    yield from wording.ending(game.attempt, blocks=True)


def test_no_daily_board_shows_or_hints_an_offensive_word(solver):
    days = [date.fromisoformat(SLUR_DAY) + timedelta(days) for days in range(60)]
    said = {day: " ".join(all_that_is_said(day, solver, censored=True)) for day in days}
    assert [day for day in days if offensive_in(said[day])] == []


def test_the_same_search_finds_them_when_nothing_is_censored(solver):
    said = " ".join(all_that_is_said(SLUR_DAY, solver, censored=False))
    assert offensive_in(said) >= OFFENSIVE & solver.solve(daily_board(SLUR_DAY)) != set()


def test_a_hint_does_not_stop_at_letters_that_spell_an_offensive_word():
    word = min(w for w in FAMILIAR if len(w) == 8 and w[:3] in OFFENSIVE and w[:4] not in OFFENSIVE)
    played = Round(f"{word}/", solver=BoggleSolver.from_words([word]), censored=True)
    assert [hint.start for hint in iter(played.hint, None)] == [word[:2], word[:4]]


def test_a_pipe_is_censored_and_its_json_is_complete(solver, new_home):
    result = solver.result(daily_board(SLUR_DAY))
    on_board = sorted(OFFENSIVE.intersection(result.words))
    typed = f"{on_board[0].upper()}\n{on_board[0]}!\n{max(OFFENSIVE)}\nghost"
    shown = boggle("play", result.board, stdin=typed).stdout
    assert not offensive_in(shown) and shown.count("does not count here") == 3
    assert re.search(
        rf"You +2 points +1 word\nSolver .* {result.word_count - len(on_board)} w", shown
    )
    worth = re.search(r"Solver +(\d+)", shown)[1]
    assert re.search(rf" 2 +{worth} ", boggle("play", "--scores").stdout)
    assert f"{on_board[0]}: +" in boggle("play", result.board, "--uncensored", stdin=typed).stdout

    outcome = json.loads(boggle("play", result.board, "--json", stdin=typed).stdout)
    assert (outcome["found"], outcome["best_score"]) == ([on_board[0], "ghost"], result.score)
    rest = set(result.words) - {on_board[0], "ghost"}
    assert outcome["missed"] == sorted(rest, key=lambda word: (-len(word), word))


def test_familiar_words_lead_only_where_they_are_asked_for():
    solver = BoggleSolver.from_words(["steeliest", "steel", "tee"])
    assert Round("steeliest/", solver=solver).hint().length == 9
    game = Game("steeliest/", solver)
    assert (game.round.missed, game.round.hint().length) == (["steel", "tee", "steeliest"], 5)


def test_another_language_gets_neither_english_favourites_nor_meanings():
    solver = BoggleSolver.from_words(["pain", "copain", "lapin", "sapin", "copains"])
    game = Game("copains/", solver)
    game.round.finish()
    game.state.select(2)
    assert game.round.missed == ["copains", "copain", "pain"] and "noun" not in game.screen()


def test_a_bonus_word_is_counted_apart():
    solver = BoggleSolver.from_words(["steeliest", "steel", "tee"], vocabulary="common")
    played = Round("steeliest/", solver=solver, mode="race", clock=lambda: 0)
    guess = played.guess("steeliest")
    assert (guess.reason, guess.bonus, guess.points) == (None, True, 11)
    assert played.guess("steeliest").reason == "repeat"
    assert (played.score, played.best_score, played.found) == (0, 3, [])
    assert (played.rank, played.time_left, played.bonus_score) == ("Beginner", 30, 11)
    assert played.summary()["bonus_found"] == ["steeliest"]


def test_the_review_groups_marks_and_explains():
    solver = BoggleSolver.from_words(["geese", "see", "ese"], vocabulary="easy")
    game = Game("gee/xes", solver)
    game.round.finish()
    assert re.search(
        r"(?s)5 letters.*geese.*3 letters.*see.*Bonus, 3 letters.*ese\*", game.screen()
    )
    assert "geese (from goose), noun: " in game.screen()


@pytest.mark.parametrize("window", [(80, 24), (66, 18)])
def test_every_word_of_the_review_can_be_reached_and_fits(window):
    game = Game(FIRST, BoggleSolver(vocabulary="easy"), ASCII, daily="2027-01-01")
    game.attempt.is_retry = True
    game.state.type(" ".join(game.round.bonus_missed[:30] + game.round.missed[:20]) + " ")
    screens = [game.screen(*window)]
    game.round.finish()
    for word in game.state.review.words:
        screens.append(game.screen(*window))
        assert any(("class:path", word) in line for line in game.view.lines(Window(*window)))
        game.state.select(1)
    for lines in map(str.splitlines, screens):
        assert max(map(len, lines)) <= window[0] and len(lines) <= window[1]
        assert "".join(lines).isascii()


def test_left_and_right_move_a_column(solver):
    game = Game(CLASSIC, solver)
    game.round.finish()
    places = []
    for step in (1, 1, -1, -1, -1):
        game.state.select_column(step, 10)
        places.append(game.state.selected)
    assert 0 < places[0] < places[1] < 20 and places[2:] == [places[0], 0, 0]


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("", {}),
        ("--min-words 400", {"min_words": 400}),
        ("--max-words 40", {"max_words": 40}),
        ("--all-tiles", {"all_tiles": True}),
    ],
)
def test_the_board_is_the_one_that_roll_gives(flags, options):
    outcome = json.loads(boggle("play", "--seed", 3, "--json", *flags.split()).stdout)
    assert [outcome["board"]] == list(roll(seed=3, **options))


@pytest.mark.parametrize("args", ["aq/ax --all-tiles", "--daily --min-words 0"])
def test_only_a_rolled_board_can_be_chosen(args):
    done = boggle("play", *args.split())
    assert done.returncode == 2 and "rolled boards" in done.stderr


def test_a_board_of_bonus_words_alone_is_not_said_to_have_no_words():
    shown = boggle("play", "rt/ex", "--vocabulary", "easy", stdin="rte").stdout
    assert "This board has no easy words." in shown
