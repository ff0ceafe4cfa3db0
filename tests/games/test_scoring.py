"""Any rules, on every kernel and in every command."""

import random
import re
from pathlib import Path

import pytest

import boggle as package
from boggle import BoggleSolver, InputError, Round
from boggle.columns.boards import BoardBatch
from boggle.columns.results import Want
from boggle.rules.board import Size
from boggle.solver.engines.engine import solve_one
from tests.cases import TILE_SETS, random_case, random_game
from tests.support import C_KERNELS, KERNELS, Page, boggle, dictionary_of, engine_for, rolled

BOARD, WORDS = "zap/ste/rna", ["zap", "tap", "tape", "stare", "neat", "pant", "zest", "neaps"]


def game(text, name="house.toml"):
    Path(name).write_text(text)
    return name


def solver_of(text):
    return BoggleSolver.from_words(WORDS, game=game(text))


def plain_score(rules, word):
    values = dict(rules.letter_values)
    parts = re.findall("qu|." if "qu" in values else ".", word)
    return rules.points[len(word)] + sum(values.get(part, 0) for part in parts)


@pytest.mark.parametrize("tiles", TILE_SETS)
def test_every_kernel_scores_random_rules_as_the_plain_solver_does(tiles):
    chance = random.Random(tiles)
    for size in [(3, 3), (4, 4), (5, 5), (2, 9), (6, 6), (9, 9)]:
        board, words = random_case(chance, TILE_SETS[tiles], Size(*size))
        rules, dictionary = random_game(chance, TILE_SETS[tiles]), dictionary_of(words)
        found = [
            w
            for w in words
            if len(w) >= rules.min_length and next(board.paths(w, rules.neighbours), None)
        ]
        expected = [sum(plain_score(rules, word) for word in found)], [len(found)]
        assert [sum(map(rules.score, found))] == expected[0]
        for kernel in KERNELS:
            engine = engine_for(dictionary, kernel, rules)
            for wants in (Want.SCORES, Want.WORDS, Want.PATHS, Want.DEAD_TILES):
                solved = solve_one(engine, BoardBatch.of([board]), wants)
                assert (list(solved.scores), list(solved.word_counts)) == expected, (kernel, rules)


@pytest.mark.parametrize("kernel", C_KERNELS[:1])
def test_the_largest_points_do_not_overflow_on_the_largest_board(kernel):
    values = ", ".join(f"{letter} = 1000000" for letter in "abcdefghijklmnopqrstuvwxyz")
    text = f"points = [1000000]\neach_further = 1000000\nletter_values = {{{values}}}"
    board = rolled("standard", "256x256", 1, 1).canonical().at(0)
    result = BoggleSolver(game=game(text), kernel=kernel).result(board)
    assert result.score == sum(2 * len(word) - 2 for word in result.words) * 10**6 > 2**36


def test_the_best_word_is_the_one_with_most_points():
    solver = solver_of("points = [0]\nletter_values = { z = 10, p = 3, t = 1, s = 1 }")
    played = Round(BOARD, solver=solver)
    assert played.missed == played.summary()["missed"] == ["zap", "tape", "tap", "neat"]
    assert played.hint().start == "za"
    page = Page(package.sheets(boards=[BOARD], solver=solver)).text
    assert "S T: 1 · P: 3 · Z: 10" in page and "letters: 0" not in page


def test_words_of_no_points_are_words_all_the_same():
    solver = solver_of("points = [0]")
    played = Round(BOARD, solver=solver)
    assert played.guess("zap").reason is None and played.found == ["zap"]
    solver = BoggleSolver(game=game("points = [0]"))
    assert len(list(package.roll(3, seed=1, min_words=50, max_score=0, solver=solver))) == 3
    for board in package.roll(20, seed=1, avoid=["tea", "eat"], solver=solver):
        assert not {"tea", "eat"} & solver.solve(board)


@pytest.mark.parametrize("mode", ["timed", "race", "zen"])
def test_a_game_of_points_by_the_thousand_plays_as_the_usual_one_does(mode):
    thousands = BoggleSolver(game=game("points = [1000, 1000, 2000, 3000, 5000, 11000]"))
    usual, rich = (
        Round("pers/latg/sine/ters", solver=each, mode=mode, clock=lambda: 0)
        for each in (BoggleSolver(), thousands)
    )
    for word in [None, *usual.missed[::-25]]:
        for played in usual, rich:
            assert played.guess(word) if word else played.hint()
        assert (rich.score, rich.time_left) == (1000 * usual.score, usual.time_left)
        assert rich.rank == usual.rank


@pytest.mark.parametrize("kernel", C_KERNELS[:1])
def test_search_follows_the_games_points(kernel):
    def best(text):
        solver = BoggleSolver(game=game(f'size = "3x3"\n{text}'), kernel=kernel)
        return package.search(solver=solver, steps=20_000, seed=1)

    usual, rich = best(""), best("points = [1000, 1000, 2000, 3000, 5000, 11000]")
    assert (rich.board, rich.score) == (usual.board, 1000 * usual.score)
    assert "z" in best("letter_values = { z = 1000 }").board and "z" not in usual.board


def test_a_run_is_not_resumed_under_an_edited_game():
    rules = {"random": 5, "seed": 1, "output": "out.jsonl"}
    package.solve_batch(**rules, solver=solver_of("points = [2]"))
    package.solve_batch(**rules, resume=True, solver=solver_of("points = [2, 2] # the same"))
    with pytest.raises(InputError, match="another value of the game's letter_values"):
        solver = solver_of("points = [2]\nletter_values = { a = 1 }")
        package.solve_batch(**rules, resume=True, solver=solver)


def test_saved_rounds_keep_games_apart_by_their_rules(new_home):
    def play(name, words):
        played = Round("a(qu)/ax", solver=BoggleSolver(game=name))
        list(map(played.guess, words))
        package.save_round(played)

    def scores(table, **options):
        return [each["score"] for each in package.high_scores(**options)[table]]

    play(game('name = "classic"\npoints = [5]'), ["qua"])
    play(game('name = "classic"\npoints = [7]'), ["qua"])
    play("classic", ["qua", "aqua"])
    play("hunt", ["qua"])
    assert scores("best") == [2, 100] and sorted(scores("house_best")) == [5, 7]
    assert scores("best", game="house.toml") == [7] and scores("best", game="classic") == [2]
    assert "other rules: own game" in boggle("play", "--scores").stdout


def test_a_game_whose_boards_are_all_poor_still_has_a_daily():
    board = package.daily_board("2027-01-01", game=game('size = "2x2"'))
    assert 5 < BoggleSolver().result(board).word_count < 100


def test_the_daily_reads_its_game_and_its_list_once():
    rules = game('size = "3x3"\ndice = "A B C D E F G H I"\naccents = "fold"')
    english = {"BOGGLE_DICT": "american-english"}
    done = boggle("play", "--date", "2027-01-01", "--game", rules, "--json", env=english)
    assert done.stderr.count("one face") == 1
    with pytest.warns(package.BoggleWarning):
        daily = package.daily_board("2027-01-01", game=rules, dictionary="american-english")
    assert daily in done.stdout
