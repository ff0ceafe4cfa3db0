"""What is typed, and the dice, follow the dictionary's spelling."""

# ruff: noqa: RUF001

from pathlib import Path

import pytest

from boggle import BoggleSolver, InputError, Round, build_dict, roll, sheets
from boggle.commands.play.screen_state import ScreenState
from boggle.rules.board import Board
from boggle.rules.drawing import draw_plain
from boggle.rules.spelling import Spelling
from tests.support import Page, boggle

FRENCH, TURKISH = ["été", "thé", "cœur"], ["kır", "kir", "ılık", "iki"]


def french(**options):
    return BoggleSolver.from_words(FRENCH, accents="fold", **options)


def turkish(**options):
    return BoggleSolver.from_words(TURKISH, accents="keep", **options)


def built(words):
    Path("list").write_text("\n".join(words), "utf-8")
    return build_dict("list", accents="keep", output="list.bgl").path


def test_words_are_looked_up_as_the_dictionary_spells_them(solver):
    assert all(word in french() for word in ("été", "ÉTÉ", "ete", "CŒUR"))
    assert [word in turkish() for word in ("ILIK", "İKİ", "IKI")] == [True, True, False]
    assert "café" not in solver


@pytest.mark.parametrize(
    ("make", "board", "typed", "found"),
    [(french, "et/eh", "Été THÉ", ["ete", "the"]), (turkish, "kı/ir", "KIR KİR", ["kır", "kir"])],
)
def test_guesses_in_a_round_and_on_the_screen(make, board, typed, found):
    played = Round(board, solver=make())
    assert [played.guess(word).points for word in typed.split()] == [1, 1]
    screen = ScreenState(Round(board, solver=make()))
    screen.type(typed)
    assert screen.typed == found[1]
    screen.submit()
    assert played.found == screen.round.found == found


def test_planted_and_avoided_words():
    [board] = roll(plant="Été", seed=1, solver=french())
    assert "ete" in french().solve(board)
    [board] = roll(plant="ILIK", seed=1, solver=turkish())
    assert "ılık" in turkish().solve(board)
    Path("avoid").write_text("KIR")
    for avoid in ("avoid", ["KIR"]):
        with pytest.raises(InputError, match="--avoid lists"):
            roll(plant="kır", avoid=avoid, solver=turkish())
    solver = french(dice=["ÉTHCŒUR"] * 4)
    assert any("ete" in solver.solve(board) for board in roll(200, seed=1, solver=solver))
    for board in roll(200, seed=1, avoid=["ÉTÉ"], solver=solver):
        assert "ete" not in solver.solve(board)


def test_own_dice_follow_the_spelling_and_the_games_do_not(solver):
    def faces(solver):
        return set("".join(roll(99, seed=1, size="1x1", solver=solver))) - {"/"}

    assert faces(french(dice=["ÉTHÇÙR"])) == set("ethcur")
    Path("dice").write_text("KIRL KIRL")
    assert faces(turkish(dice="dice")) == set("kırl")
    assert faces(turkish(dice=["KİRL"])) == set("kirl")
    assert list(roll(9, seed=1, solver=turkish())) == list(roll(9, seed=1, solver=solver))


@pytest.mark.slow_when_sanitized
def test_a_turkish_board_is_drawn_with_both_capitals():
    drawn = draw_plain(Board.from_canonical("kı/i(ın)"), Spelling(turkish=True))
    assert drawn.split() == ["K", "I", "İ", "In"]
    for command in ("solve", "play"):
        shown = boggle(command, "kı/ir", "--dict", built(TURKISH)).stdout
        assert "│ K │ I │" in shown and "│ İ │ R │" in shown
    drawn = boggle("solve", "kı/ir", "--dict", "list.bgl").stdout.partition("Found")[0]
    assert '"kı/ir"' in boggle("solve", "-", "--json", "--dict", "list.bgl", stdin=drawn).stdout
    assert "KIİR" in "".join(Page(sheets(boards=["kı/ir"], solver=turkish())).text.split())


@pytest.mark.parametrize("command", ["search --steps 1", "solve до/мк", "roll --dice dice"])
@pytest.mark.slow_when_sanitized
def test_dice_that_lack_the_letters_do_not_matter_unless_they_are_rolled(command):
    Path("dice").write_text("ДОМКОТ", "utf-8")
    done = boggle(*command.split(), "--dict", built(["дом", "кот", "мода"]))
    assert (done.returncode, done.stderr.count("--dice")) == (0, 0)
