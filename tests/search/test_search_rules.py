"""`search`, `prove` and `make-dice` follow each rule of a game, or refuse it by name."""

from pathlib import Path

import pytest

from boggle import BoggleSolver, make_dice, prove, search
from boggle.commands.make_dice import make_dice as making
from tests.support import C_KERNELS, boggle

pytestmark = pytest.mark.skipif(not C_KERNELS, reason="these need a C kernel")


def game_with(*rules):
    Path("game.toml").write_text("\n".join(['base = "letters"', *rules]))
    return "game.toml"


@pytest.mark.parametrize(
    ("command", "rule", "said"),
    [
        ("search", 'bonuses = "2w"', 'bonuses = ""'),
        ("prove", 'bonuses = "2w"', 'bonuses = ""'),
        ("prove --estimate", 'bonuses = "2w"', 'bonuses = ""'),
        ("search", 'q = "either"', 'q = "either"'),
        ("prove", 'q = "either"', 'q = "either"'),
        ("make-dice", 'q = "either"', 'q = "either"'),
        ("search --from ab/c(e:2w)", "", "special tile '(e:2w)'"),
        ("search --dice-only", 'dice = "AEIST? AEISTR AEISTR AEISTR"', "special tile '?'"),
    ],
)
def test_what_is_not_followed_is_refused_by_name(command, rule, said):
    done = boggle(*command.split(), "--size", "2x2", "--game", game_with(rule), "-o", "out")
    assert (done.returncode, done.stdout) == (2, "") and said in done.stderr
    assert not Path("out").exists()


@pytest.mark.parametrize(
    "rule", ['neighbours = "sides"', "min_length = 2", "length_factor = { 4 = 2.5 }", 'q = "q"']
)
def test_a_search_reaches_the_proven_best_and_its_board_reads_back(rule):
    words = ["at", "eat", "tea", "ate", "teat", "quat", "qat", "qua"]
    solver = BoggleSolver.from_words(words, game=game_with(rule))
    best = prove(size="2x2", solver=solver).boards[0]
    found = search(size="2x2", steps=20_000, seed=1, target=best.score, solver=solver)
    assert found.score == best.score == solver.result(found.board).score


def test_a_game_with_a_plain_q_is_given_no_qu_tile(monkeypatch):
    solver = BoggleSolver.from_words(["quit", "quip"], game=game_with('q = "q"'))
    assert search(size="1x4", steps=20_000, seed=1, solver=solver).board == "(q)uip/"
    assert search(size="1x3", steps=2000, seed=1, solver=solver).score == 0
    assert search(from_board="(qu)ip/", steps=1, seed=1, solver=solver).board == "(qu)ip/"
    monkeypatch.setattr(making, "_WORK", 1)
    faces = "".join(make_dice(size="2x2", seed=1, solver=solver).dice)
    assert faces.count("Q") == faces.count("(Q)") > 0


def test_bonuses_change_no_dice(monkeypatch):
    monkeypatch.setattr(making, "_WORK", 1)
    plain, with_bonus = (
        make_dice(size="2x2", seed=1, solver=BoggleSolver(game=game_with(rule)))
        for rule in ("", 'bonuses = "2w"')
    )
    assert plain == with_bonus
