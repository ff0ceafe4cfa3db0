from collections import Counter
from pathlib import Path

import pytest

from boggle import BoggleSolver, BoggleWarning, InputError, roll
from boggle.commands.roll.planting import Tray
from boggle.commands.roll.repeats import Repeats
from boggle.commands.roll.spreading import Hand, deal
from boggle.rules.board import Board, Size
from tests.support import boggle

SPELLING = "because friend school people thought iraq ox icecream zzyzx quiet winter giraffe"
WORDS = SPELLING.split()


def held(board, words, which="all"):
    return [word for word in words if next(Board.from_canonical(board).paths(word, which), None)]


def different(boards):
    return len({Board.from_canonical(board).first_of_its_turns() for board in boards})


def test_planted_boards_that_did_not_repeat_are_those_of_the_first_release():
    assert list(roll(600, seed=1, plant="winter"))[-1] == "aortn/yqeni/erclw/ardah/ciost"
    wishes = {"min_words": 60, "start": 700, "solver": BoggleSolver(game="classic")}
    assert list(roll(600, seed=1, plant=["tiger", "quiz"], **wishes))[-1] == "rtto/reiz/cgsq/tint"


@pytest.mark.slow_when_sanitized
def test_words_that_fill_the_board_still_lie_in_many_ways():
    words = ["because", "friend", "school"]
    boards = list(roll(40, seed=1, size="4x4", plant=words))
    assert different(boards) == 40 and all(held(board, words) == words for board in boards)


def test_every_board_that_there_is_comes_before_the_error():
    boards = []
    with pytest.raises(InputError, match=r"found 3 of 9: no other 2x2 board .* 'team'"):
        boards.extend(roll(9, seed=1, size="2x2", plant="team"))
    assert different(boards) == 3  # 24 orders of four letters, and 8 turns of each


@pytest.mark.parametrize("size", ["1x1", "1x3", "3x1", "2x2", "2x3", "3x3"])
def test_a_repeat_is_a_turn_or_a_reflection_and_nothing_else(size):
    solver = BoggleSolver.from_words(["the"], dice=["(TH)(TH)ÉÉÉQu"])
    boards = list(roll(300, seed=1, size=size, solver=solver))
    keys = [Board.from_canonical(board).first_of_its_turns() for board in boards]
    repeats = Repeats(Board.from_canonical(boards[0]).size)
    answers = [repeats.add([key]) for key in repeats.keys(boards[:1]) + repeats.keys(boards[1:])]
    assert answers == [key not in keys[:place] for place, key in enumerate(keys)]


@pytest.mark.parametrize(("n", "game"), [(6, "super"), (10, "classic"), (20, "standard")])
@pytest.mark.slow_when_sanitized
def test_a_list_is_spread_evenly_whatever_the_constraints_reject(n, game):
    solver = BoggleSolver(game=game, min_length=3, vocabulary="common")
    wishes = {"min_words": 50, "clean": True, "avoid": ["tea"], "plant": "sun", "solver": solver}
    boards = list(roll(n, seed=2, start=5, spread=WORDS, jobs=1, **wishes))
    assert boards == list(roll(n, seed=2, start=5, spread=WORDS[::-1], jobs=3, **wishes))
    assert different(boards) == n
    assert all(held(board, ["sun", "tea"]) == ["sun"] for board in boards)
    assert all(len(solver.solve(board)) >= 50 for board in boards)
    counts = Counter(word for board in boards for word in held(board, WORDS))
    assert set(counts) == set(WORDS)
    assert all(len(held(board, WORDS)) >= 1 + (game != "classic") for board in boards)


@pytest.mark.parametrize("size", [Size(4, 4), Size(5, 5)], ids=str)
def test_after_any_board_no_word_was_dealt_twice_more_than_another(size):
    counts = Counter(dict.fromkeys(WORDS, 0))
    for hand in deal(WORDS, Hand((), {}), 1000, Tray(size, "all", True), seed=1) * 2:
        counts.update(hand.words)
        assert max(counts.values()) - min(counts.values()) <= 1
    assert min(counts.values()) >= 20


def test_a_teachers_file_is_spread_as_typed():
    Path("list").write_text("Wednesday\r\nice cream\r\nCafé\r\nIraq\r\nI\r\n", "utf-8-sig")
    boards = boggle("roll", "-n", 2, "--seed", 1, "--spread", "list").stdout.split()
    words = ["wednesday", "icecream", "café", "iraq", "i"]
    assert {word for board in boards for word in held(board, words)} == set(words)
    with pytest.warns(BoggleWarning, match="left out 'r2d2' and 1 more, for signs"):
        roll(spread=["cat", "r2d2", "R&B"])
    with pytest.raises(InputError, match=r"other than letters in 'list\.txt'"):
        roll(plant="list.txt")


def test_dots_and_last_apostrophes_are_left_off_the_board():
    boards = roll(3, seed=1, spread=["St. Louis", "Mrs.", "girls'"], per_board=1)
    words = ["stlouis", "mrs", "girls"]
    assert [held(board, words) for board in boards] == [[word] for word in words]


def test_lists_that_word_saved_for_windows_are_read_with_encoding():
    Path("list").write_text("don\u2019t\r\ncafé\r\n", "cp1252")
    Path("avoid").write_text("thé\r\n", "cp1252")
    options = "--spread", "list", "--avoid", "avoid", "--encoding", "cp1252"
    board = boggle("roll", "--seed", 1, *options).stdout.strip()
    assert held(board, ["dont", "café", "the"]) == ["dont", "café"]


def test_the_sentences_beside_a_column_of_words_are_not_hidden():
    Path("list.csv").write_text("Word,Sentence\nclass,I am in class\nGrape,I eat one\n")
    with pytest.warns(BoggleWarning, match="column 'Word'"):
        boards = list(roll(2, seed=1, spread="list.csv", per_board=1))
    assert boards == list(roll(2, seed=1, spread=["class", "grape"], per_board=1))


@pytest.mark.parametrize("title", ["Spelling words", "Week 12", "My Word List"])
def test_a_title_right_above_the_list_is_not_hidden_as_a_phrase(title):
    Path("list").write_text(f"{title}\nclass\nGrape\nice cream\n")
    with pytest.raises(InputError, match=r"list:1: .* may be a title"):
        roll(4, spread="list")


def test_the_deal_goes_round_again_for_many_boards():
    boards = list(roll(150, seed=1, spread=["giraffe", "zzyzx"]))
    assert different(boards) == 150 and all(held(board, ["giraffe", "zzyzx"]) for board in boards)


def test_too_few_boards_are_refused_with_a_number_that_will_do():
    with pytest.raises(InputError, match=r"12 words on 1 board of 4x4; give -n \d or") as caught:
        roll(1, seed=1, size="4x4", spread=WORDS)
    n = int(str(caught.value).split("-n ")[1][0])
    boards = list(roll(n, seed=7, size="4x4", spread=WORDS))
    assert {word for board in boards for word in held(board, WORDS)} == set(WORDS)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"spread": []}, "the list is empty"),
        ({"spread": ["cat", "responsibility"], "size": "3x3"}, "'responsibility' .14 tiles."),
        ({"spread": ["dog"], "plant": "team", "size": "2x2"}, "beside the words of --plant"),
        ({"spread": ["winter"], "avoid": ["ret"]}, "--spread: 'winter' holds 'ret'"),
        ({"spread": ["café"], "all_tiles": True}, "leave out --all-tiles"),
    ],
)
def test_a_word_that_cannot_be_spread_is_named_at_once(options, message):
    with pytest.raises(InputError, match=message):
        roll(5, seed=1, **options)


def test_the_tries_of_all_boards_count_together():
    with pytest.raises(InputError, match=r"tried 300 boards .* --min-words 9000 rejected most"):
        list(roll(5, seed=1, spread=WORDS, min_words=9000, max_tries=300))
