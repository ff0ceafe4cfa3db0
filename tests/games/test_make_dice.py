"""The search is cut short here. docs/games.md has what a whole one gives."""

import random
from collections import Counter
from pathlib import Path

import pytest

import boggle as package
from boggle import BoggleSolver, InputError
from boggle.cli.app import run
from boggle.commands.make_dice import make_dice as dice_making
from boggle.dictionary.locate import SHIPPED_LIST
from tests.support import C_KERNELS, needs

FRENCH = Path("/usr/share/dict/french")
pytestmark = [
    pytest.mark.skipif(not C_KERNELS, reason="make-dice needs a C kernel"),
    pytest.mark.slow_when_sanitized,
]


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(dice_making, "_WORK", 8_000_000)


def words_of(*dictionary, **rules):
    solver = BoggleSolver(*dictionary, **rules)
    return package.report(random=10_000, seed=1, solver=solver).figures()["word_count"]


def test_the_dice_give_what_is_said_and_have_every_letter_that_words_need(solver, capfd):
    assert run(["make-dice", "--size", "4x4", "--seed", "1", "-o", "dice.txt"]) == 0
    made = package.make_dice(size="4x4", seed=1)
    assert Path("dice.txt").read_text().split() == made.dice and len(made.dice) == 16
    assert f"a mean of {made.mean_words:.1f} words" in capfd.readouterr().err
    assert words_of(dice="dice.txt")["mean"] == pytest.approx(made.mean_words, rel=0.03)
    assert made.mean_words > words_of(game="classic")["mean"] > made.poorest_tenth > 0
    words = [word for word in SHIPPED_LIST.read_text("utf-8").split() if word in solver]
    holders = Counter(letter for word in words if word.islower() for letter in set(word))
    needed = {letter for letter in holders if 200 * holders[letter] >= 63_737}
    assert set("".join(made.dice).lower()) >= needed >= set("jqxz")


def test_made_dice_beat_the_real_french_ones():
    needs(FRENCH, FRENCH.exists())
    made = package.make_dice(seed=1, solver=BoggleSolver(FRENCH, game="french"))
    ours, theirs = (words_of(FRENCH, game="french", dice=dice) for dice in (made.dice, None))
    assert ours["mean"] > theirs["mean"]


@pytest.mark.parametrize(("size", "count"), [("1x3", 3), ("3x5", 15), ("12x12", 144)])
def test_a_wide_alphabet_on_any_size(size, count, monkeypatch):
    monkeypatch.setattr(dice_making, "_WORK", 1_000_000)
    chance, letters = random.Random(1), [*map(chr, range(0x430, 0x450)), "\u0131", "i"]
    words = {"".join(chance.choices(letters, k=3)) for _ in range(9000)}
    solver = BoggleSolver.from_words(words, accents="keep")
    made = package.make_dice(size=size, seed=1, solver=solver)
    assert len(made.dice) == count and made.mean_words > 0
    solver = BoggleSolver.from_words(words, accents="keep", dice=made.dice)
    assert set("".join(package.roll(500, seed=1, size=size, solver=solver))) >= set(letters)


def test_a_board_that_can_hold_no_word_is_an_error():
    with pytest.raises(InputError, match="too small"):
        package.make_dice(size="1x2")
    with pytest.raises(InputError, match="no 2x2 board that was tried holds a word"):
        package.make_dice(size="2x2", solver=BoggleSolver.from_words(["elephant"]))
