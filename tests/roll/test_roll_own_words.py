"""What --clean allows within the user's own words, and which of those words a board has."""

from functools import cache
from itertools import product
from pathlib import Path

import pytest

from boggle import BoggleError, BoggleSolver, InputError, roll
from boggle.dictionary.labels import shipped_text
from tests.support import boggle

OWN = ["class", "grape", "glass", "title", "necessary", "because", "friend"]
OFFENSIVE = frozenset(shipped_text("offensive").decode().split())


@cache
def prefixes(words):
    return {word[:end] for word in words for end in range(1, len(word) + 1)}


def traced(board, words):
    """Each of the words with each of its paths. It shares no code with the package."""
    rows = board.rstrip("/").split("/")
    tiles = {(r, c): t.replace("q", "qu") for r, row in enumerate(rows) for c, t in enumerate(row)}
    starts, found = prefixes(words), {}

    def walk(text, path):
        if text in words:
            found.setdefault(text, []).append(path)
        for cell in product(*(range(at - 1, at + 2) for at in path[-1])):
            if cell in tiles and cell not in path and text + tiles[cell] in starts:
                walk(text + tiles[cell], (*path, cell))

    for cell, text in tiles.items():
        walk(text, (cell,))
    return found


def is_clean_but_within(board, own):
    """Is there one path for each of those words, along which all that is offensive runs?"""
    rude = [path for paths in traced(board, OFFENSIVE).values() for path in paths]

    def runs_along(path, host):
        pieces = [host[start : start + len(path)] for start in range(len(host))]
        return path in pieces or path[::-1] in pieces

    return any(
        all(any(runs_along(path, host) for host in hosts) for path in rude)
        for hosts in product(*traced(board, frozenset(own)).values())
    )


def test_the_tracer_tells_a_words_own_tiles_from_others():
    assert is_clean_but_within("class/.....", OWN)
    for board in "class/...s.", "cla/.ss", "class/....a", "title/.t...":
        assert not is_clean_but_within(board, OWN)


@pytest.mark.parametrize(
    "options",
    [{"spread": OWN}, {"spread": OWN, "per_board": 1}, {"plant": OWN[:2]}, {"plant": "title"}],
    ids=str,
)
@pytest.mark.parametrize("game", ["standard", "classic"])
@pytest.mark.slow_when_sanitized
def test_nothing_offensive_is_traced_but_on_the_own_words_tiles(game, options):
    boards = list(roll(8, seed=1, clean=True, solver=BoggleSolver(game=game), **options))
    assert all(is_clean_but_within(board, OWN) for board in boards)
    assert sum(bool(traced(board, OFFENSIVE)) for board in boards) > 4


@pytest.mark.parametrize(("plant", "rude"), [(["boa", "ssp"], "boassp"), (["grape"], "grapes")])
def test_nothing_is_excused_across_two_words_or_by_one_more_tile(plant, rude):
    def every_row(clean):
        boards = []
        with pytest.raises(InputError, match="no other 1x6 board"):
            boards.extend(roll(99, seed=1, size="1x6", plant=plant, clean=clean))
        return {way for board in boards for way in (board[:-1], board[-2::-1])}

    rows, clean = every_row(False), every_row(True)
    assert clean == {row for row in rows if is_clean_but_within(row, plant)}
    assert rude in rows - clean


def test_no_advice_is_to_do_without_clean():
    with pytest.raises(InputError, match=r"--clean rejected most \(100% of a sample\); hide fewer"):
        list(roll(seed=1, size="2x2", plant="lass", clean=True, max_tries=50))


def test_an_offensive_word_of_ones_own_is_refused_and_avoid_excuses_nothing():
    with pytest.raises(InputError, match=r"'ass' is an offensive word.*take that word out"):
        roll(5, spread=["class", "Ass"], clean=True)
    with pytest.raises(InputError, match="'class' holds 'ass', which --avoid lists"):
        roll(plant="class", avoid=["ass"], clean=True)


def test_plant_takes_any_word_as_typed():
    typed = list(roll(5, seed=1, plant=["Ice cream", "X-Ray", "Oz"]))
    assert typed == list(roll(5, seed=1, plant=["icecream", "xray", "oz"]))
    assert all(len(traced(board, frozenset(["icecream", "xray", "oz"]))) == 3 for board in typed)
    for word in "r2d2", " ":
        with pytest.raises(BoggleError, match=f"--plant:? '{word}'"):
            roll(plant=["cat", word])


def test_day_k_has_the_kth_word_and_no_other():
    Path("themes").write_text("Tea\nHogwarts\nnet\nTea\nice-cream\nsun\n")
    days = ["tea", "hogwarts", "net", "tea", "icecream", "sun"]
    options = "--spread themes --per-board 1 --plant sun --min-words 60 --seed 1"
    boards = boggle("roll", "-n", 15, *options.split()).stdout.split()
    held = [set(traced(board, frozenset(days))) for board in boards]
    assert held == [{day, "sun"} for day in (days * 3)[:15]]


def test_several_words_a_board_go_round_the_list():
    words = ["sea", "ten", "toe", "rat", "nit"]
    boards = list(roll(7, seed=1, spread=words, per_board=2, jobs=1))
    assert boards == list(roll(7, seed=1, spread=words, per_board=2, jobs=3))
    held = [set(traced(board, frozenset(words))) for board in boards]
    assert held == [set((words * 3)[2 * day : 2 * day + 2]) for day in range(7)]


def test_a_listed_word_within_another_comes_with_it():
    words = ["snowman", "snow"]
    boards = roll(2, seed=1, spread=words, per_board=1)
    assert [set(traced(board, frozenset(words))) for board in boards] == [set(words), {"snow"}]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"per_board": 1}, "give it with --spread"),
        ({"spread": OWN, "per_board": 0}, "--per-board is a whole number"),
        ({"spread": OWN, "per_board": 8}, "only 7 words"),
        ({"spread": OWN, "per_board": 2}, "give -n 4 or more"),
        ({"spread": OWN, "per_board": 3, "size": "3x4"}, "'necessary', 'because' on board 2"),
    ],
)
def test_a_number_a_board_that_cannot_be_is_refused_at_once(options, message):
    with pytest.raises(BoggleError, match=message):
        roll(3, seed=1, **options)
