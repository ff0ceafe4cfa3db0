import json
from itertools import permutations, product
from pathlib import Path

import pytest

from boggle import BoggleError, BoggleSolver, search
from tests.support import C_KERNELS, boggle, records

pytestmark = pytest.mark.skipif(not C_KERNELS, reason="these need a C kernel")

WORDS = "art ate ear eat era rat sat sea set tar tea east rate rest seat star tear stare treat"


def holds(board, *words, game="standard"):
    return BoggleSolver.from_words(words, game=game).solve(board) == set(words)


def best_holding(*words, steps=20_000, game="standard", **options):
    seen = []
    best = search(plant=words, steps=steps, seed=1, on_improvement=seen.append, **options)
    assert all(holds(each.board, *words, game=game) for each in seen)
    return best


@pytest.mark.parametrize("neighbours", ["all", "sides"])
@pytest.mark.slow_when_sanitized
def test_the_best_is_that_of_all_the_boards_that_hold_the_words(neighbours):
    Path(game := "game.toml").write_text(f'neighbours = "{neighbours}"')
    solver = BoggleSolver.from_words(WORDS.split(), game=game)
    boards = ["{}{}{}/{}{}{}".format(*tiles) for tiles in product("aerst", repeat=6)]
    scores = [each.score for each in solver.solve_many(boards)]
    for words in ["tsr"], ["asset"], ["tree"], ["err", "sat"]:
        found = BoggleSolver.from_words(words, game=game).solve_many(boards)
        pairs = zip(scores, found, strict=True)
        expected = max(score for score, each in pairs if each.word_count == len(words))
        assert best_holding(*words, size="2x3", game=game, solver=solver).score == expected


def test_with_dice_the_word_may_run_through_a_tile_of_two_letters():
    faces = [["a", "e"], ["t", "s"], ["h", "r"], ["(th)", "z"], ["e", "z"]]
    solver = BoggleSolver(dice=["".join(die) for die in faces])
    boards = {"{}{}/{}{}".format(*up) for four in permutations(faces, 4) for up in product(*four)}
    scores = {each.board: each.score for each in solver.solve_many(boards) if "the" in each.words}
    best = best_holding("the", size="2x2", dice_only=True, solver=solver)
    assert scores[best.board] == max(scores.values()) and "(th)" in best.board
    with pytest.raises(BoggleError, match="for the dice to show 'zzz'; leave out --dice-only"):
        search(plant="zzz", size="2x2", dice_only=True, solver=solver)


def test_a_given_board_keeps_the_word():
    best = best_holding("jazz", from_board="jazz/x.xx/xxxx", steps=5000)
    assert best.score > 20 and "." in best.board
    with pytest.raises(BoggleError, match="--from: this board does not hold 'jazz'"):
        search(plant="jazz", from_board="jaz/xxx")


def test_a_word_that_does_not_fit_is_named():
    with pytest.raises(BoggleError, match="fit 'winter' in 2x2"):
        search(plant="winter", size="2x2")


def test_any_word_is_planted_alike_for_any_jobs_and_recorded():
    def run(jobs):
        options = f"--size 4x4 --plant Al-Iraq --steps 6000 --seed 1 --jobs {jobs} -o best.jsonl"
        boggle("search", *options.split())
        return [each["board"] for each in records(Path("best.jsonl").read_text())]

    boards = run(1)
    assert boards == run(3) and all(holds(board, "aliraq") for board in boards)
    assert json.loads(Path("best.jsonl.meta.json").read_text())["options"]["plant"] == ["aliraq"]
