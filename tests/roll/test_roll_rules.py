"""`roll` under a plain Q, `sides`, two-letter words, bonuses and special tiles."""

from pathlib import Path

import pytest

from boggle import BoggleSolver, InputError, roll
from boggle.rules.board import Board
from boggle.rules.scoring import best_path

BONUSES = 'bonuses = "2l 3l 2w"'
SIDES = 'neighbours = "sides"'
SPECIAL = ["AEIST?", "(E|O)(RE-)(-ING)TAS", "HLNRS(T:2W)", "AEOTS(Q|QU)", "ADEPRT", "AEIOSN"]


def playing(*rules, **options):
    Path("game.toml").write_text("\n".join(['base = "letters"', *rules]))
    return BoggleSolver(game="game.toml", **options)


def rolled(n, solver, **options):
    return [Board.from_canonical(each) for each in roll(n, seed=1, solver=solver, **options)]


def holds(board, word, solver):
    return any(board.paths(word, solver.game.neighbours))


def test_a_score_is_judged_with_its_bonuses():
    solver = playing(BONUSES)
    boards = rolled(30, solver, size="3x3")
    scores = [
        sum(best_path(solver.game, board, word)[0] for word in solver.solve(str(board)))
        for board in boards
    ]
    least = sorted(scores)[-8]
    expected = [board for board, score in zip(boards, scores, strict=True) if score >= least]
    assert rolled(len(expected), solver, size="3x3", min_score=least) == expected


def test_a_planted_cell_keeps_its_bonus():
    solver = playing(BONUSES)
    for board in rolled(20, solver, plant="basketball"):
        assert holds(board, "basketball", solver)
        assert sorted(each for tile in board.tiles for each in tile.bonuses) == ["2l", "2w", "3l"]


def test_other_bonuses_do_not_make_a_board_new():
    with pytest.raises(InputError, match="found 3 of 9"):
        rolled(9, playing(BONUSES), size="2x2", plant="team")


def test_words_are_hidden_along_sides():
    solver, words = playing(SIDES), ["because", "friend", "school", "ox", "characterization"]
    assert all(holds(board, "winter", solver) for board in rolled(40, solver, plant="winter"))
    boards = rolled(6, solver, spread=words)
    assert all(any(holds(board, word, solver) for board in boards) for word in words)
    with pytest.raises(InputError, match="found 1 of 2"):
        rolled(2, solver, size="2x2", plant="team")


def test_a_plain_q_is_planted_beside_its_u():
    solver = playing('q = "q"')
    assert list(roll(seed=1, size="1x4", plant="quit", solver=solver)) in (["(q)uit/"], ["tiu(q)/"])
    with pytest.raises(InputError, match="no way was found to fit 'quit' in 1x3"):
        roll(size="1x3", plant="quit", solver=solver)
    with pytest.raises(InputError, match="'quit' holds 'ui'"):
        roll(spread=["quit"], avoid=["ui"], solver=solver)


def test_hunt_plants_the_boards_that_its_seeds_always_gave():
    solver = BoggleSolver(game="hunt")
    *_, last = roll(50, seed=1, plant="quiz", solver=solver)
    assert last == "dndo/cboz/fni(qu)/wltv" and "quiz" in solver.solve(last)


def test_a_word_of_two_letters_is_planted():
    solver = playing("min_length = 2", SIDES)
    assert all("ox" in solver.solve(str(board)) for board in rolled(10, solver, plant="ox"))


@pytest.mark.parametrize("rules", [SIDES, BONUSES, "min_length = 5"])
def test_exactly_the_boards_with_a_word_to_avoid_are_dropped(rules):
    solver, words = playing(rules, dice=SPECIAL), ["ho", "rest", "ting", "zap", "qua", "sol"]
    boards = rolled(80, solver, size="2x3")
    kept = [board for board in boards if not any(holds(board, word, solver) for word in words)]
    assert 5 < len(kept) < 75 and rolled(len(kept), solver, size="2x3", avoid=words) == kept


@pytest.mark.parametrize("rules", [SIDES, ""])
def test_clean_and_all_tiles_trace_special_tiles(rules):
    solver = playing(rules, dice=SPECIAL)
    boards, rude = rolled(40, solver, size="2x3"), solver.dictionary.labels.offensive
    clean = [board for board in boards if not any(holds(board, word, solver) for word in rude)]
    assert 0 < len(clean) < 40 and rolled(len(clean), solver, size="2x3", clean=True) == clean

    def used(board):
        words = solver.solve(str(board))
        return {
            cell for w in words for path in board.paths(w, solver.game.neighbours) for cell in path
        }

    whole = [board for board in boards if len(used(board)) == 6]
    assert 0 < len(whole) < 40 and rolled(len(whole), solver, size="2x3", all_tiles=True) == whole
