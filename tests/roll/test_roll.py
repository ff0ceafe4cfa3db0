import random
from pathlib import Path

import pytest

from boggle import Boggle, BoggleSolver, BoggleWarning, InputError, OptionError, roll, sheets
from boggle.rules.board import Board
from tests.support import boggle, records


def traceable(board, word):
    return next(Board.from_canonical(board).paths(word, "all"), None) is not None


def dead_tiles(board, words):
    tray = Board.from_canonical(board)
    alive = {cell for word in words for path in tray.paths(word, "all") for cell in path}
    return {cell for cell, tile in enumerate(tray.tiles) if tile} - alive


@pytest.mark.slow_when_sanitized
def test_a_month_of_puzzles_as_the_python_solver_sees_them(solver):
    short = sorted(word for word in solver.dictionary.trie if len(word) in (3, 4))
    avoided = [word for word in random.Random(1).sample(short, 210) if word not in "winter retniw"]
    wishes = {"min_words": 80, "max_words": 150, "min_longest": 9, "all_tiles": True}
    boards = list(roll(30, seed=1, plant="winter", avoid=avoided[:200], **wishes))
    assert len(set(boards)) == 30
    for result in BoggleSolver(kernel="python").solve_many(boards):
        assert 80 <= result.word_count <= 150 and max(map(len, result.words)) >= 9
        assert "winter" in result.words and not set(avoided[:200]) & set(result.words)
        assert not dead_tiles(result.board, result.words)
    assert sheets(boards=boards).count("<polyline") == 30


@pytest.mark.parametrize("game", ["standard", "super"])
@pytest.mark.slow_when_sanitized
def test_roll_solve_batch_and_solve_see_the_same_boards(game):
    same = ["--seed", 5, "--game", game]
    rolled = boggle("roll", "-n", 3, *same).stdout.split()
    assert [
        r["board"] for r in records(boggle("solve-batch", "--random", 3, *same).stdout)
    ] == rolled
    assert boggle("roll", "--start", 2, *same).stdout.split() == rolled[2:]
    assert Boggle(seed=5, game=game).canonical == rolled[0]


@pytest.mark.parametrize("jobs", [1, 5])
def test_constraints_pick_exactly_the_seeds_boards_that_meet_them(solver, jobs):
    results = list(solver.solve_many(roll(6000, seed=2)))
    expected = [
        each.board
        for each in results
        if 100 <= each.score <= 101 and not dead_tiles(each.board, each.words)
    ]
    wishes = {"min_score": 100, "max_score": 101, "all_tiles": True}
    assert list(roll(len(expected), seed=2, jobs=jobs, **wishes)) == expected != []


def test_avoided_words_need_not_be_words_or_long():
    Path("avoid").write_text("EEE\nst\nz\n")
    boards = list(roll(300, seed=3))
    expected = [b for b in boards if not any(traceable(b, word) for word in ("eee", "st", "z"))]
    assert list(roll(len(expected), seed=3, avoid="avoid")) == expected != boards


@pytest.mark.parametrize(
    ("words", "size", "n"),
    [
        (["quizzes", "jazz"], "5x5", 50),
        (["extraterrestrial"], "4x4", 50),
        (["counterrevolutionaries"], "5x5", 50),
        (["tea", "eat", "seat"], "2x2", 3),
        (["burqa"], "1x5", 1),
    ],
)
def test_planted_words_are_on_every_board_whatever_the_dice(words, size, n):
    Path("list").write_text(" ".join([*words, "x" * 60]))  # which the dice can spell
    solver = BoggleSolver("list", dice=["XXXXXX"])
    boards = list(roll(n, seed=1, size=size, plant=words, solver=solver))
    assert all(solver.solve(board) == set(words) for board in boards)
    assert len(set(boards)) == n


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"min_words": 200, "max_score": 100}, "every word scores"),
        ({"plant": "winter", "size": "2x2"}, "larger --size"),
        ({"plant": "winter", "avoid": ["ret"]}, "holds 'ret'"),
        ({"min_words": 150, "avoid": list("aeiou"), "max_tries": 5000}, "--avoid rejected most"),
        ({"min_words": 50, "min_score": 9000, "max_tries": 5000}, "--min-score 9000 rejected most"),
        ({"min_words": 9, "size": "1x1"}, "--min-words 9 rejected most"),
    ],
)
def test_what_cannot_be_met_ends_with_its_cause(options, message, monkeypatch):
    monkeypatch.setattr("boggle.commands.roll.sifting._PATIENCE", 100_000)
    with pytest.raises(InputError, match=message):
        list(roll(seed=1, **options))


def test_a_range_that_is_empty_is_wrong_usage():
    with pytest.raises(OptionError, match="above"):
        roll(min_words=5, max_words=4)


def test_boards_found_before_the_tries_ran_out_are_printed():
    done = boggle("roll", "-n", 500, "--min-words", 200, "--max-tries", 100, "--seed", 1)
    assert done.returncode == 1
    assert f"tried 100 boards and found {len(done.stdout.split())} of 500" in done.stderr


def test_a_dice_file_sets_the_dice_and_the_size():
    Path("dice").write_text("# mine\r\nAAAAAA, bbbbbb\r\n(TH)(TH)(TH)(TH)(TH)(TH) QuQuQuQuQuQu\r\n")
    board = Board.from_canonical(boggle("roll", "--dice", "dice").stdout.strip())
    assert (board.size, sorted(tile.letters for tile in board.tiles)) == (
        (2, 2),
        ["a", "b", "qu", "th"],
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("AAEEGN\nABBJOO ACH0PS", "dice:2: die 3, 'ACH0PS': '0' is not a tile"),
        ("AAEEG ABBJOO", "dice:1: die 1, 'AAEEG': it has 5 faces"),
        ("AAEEGN (ANERHE", "die 2"),
        ("# none", "no dice"),
    ],
)
def test_a_bad_dice_file_says_which_die(text, message):
    Path("dice").write_text(text)
    with pytest.raises(InputError) as caught:
        BoggleSolver(dice="dice")
    assert message in str(caught.value)


def test_avoided_words_are_never_dropped_unseen():
    expected = list(roll(50, seed=1, avoid=["tea"]))
    assert list(roll(50, seed=1, avoid=["Téa\n"])) == expected != list(roll(50, seed=1))
    with pytest.warns(BoggleWarning, match="signs other than letters"):
        roll(avoid=["tea", "sit."])
    with pytest.raises(InputError, match="take them out"):
        roll(avoid=["sit."])


def test_faces_in_cells_of_their_own_are_one_die():
    Path("dice").write_text("A,A,E,E,G,N\n")
    assert list(roll(3, seed=1, solver=BoggleSolver(dice="dice"))) == list(
        roll(3, seed=1, solver=BoggleSolver(dice=["AAEEGN"]))
    )
