import json
import warnings
from pathlib import Path

import pytest

from boggle import Boggle, BoggleDie, InputError
from boggle.solver.game_options import choose_game

FACES = [list("BEKMOT"), list("ADILNU"), ["D", "E", "O", "Qu", "U", "Z"], ["Th", *"AIO.."]]
TOGETHER = ["BEKMOT", "ADILNU", "DEOQUZ", "(TH)AIO.."]
DICE = (
    ("b", "e", "k", "m", "o", "t"),
    ("a", "d", "i", "l", "n", "u"),
    ("d", "e", "o", "qu", "u", "z"),
    ("th", "a", "i", "o", "", ""),
)
PLAIN = "\n".join(TOGETHER)


def by_line(separator, lead=""):
    return "\n".join(lead.format(n) + separator.join(die) for n, die in enumerate(FACES, 1))


def faces_of(dice):
    return tuple(tuple(face.letters for face in die) for die in choose_game("standard", dice).dice)


def read(text):
    Path("dice").write_text(text)
    with warnings.catch_warnings(record=True, action="always") as said:
        dice = faces_of("dice")
    assert len(said) <= 1
    return dice, "".join(str(each.message) for each in said)


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.lower(),
        PLAIN.replace(".", "_"),
        PLAIN.replace("Q", "Qu"),
        " ".join(TOGETHER),
        "# mine\n" + ", ".join(map(repr, TOGETHER)),
        json.dumps(TOGETHER),
        json.dumps(FACES, indent=1),
        json.dumps({"name": "house", "dice": [" ".join(die) for die in FACES]}),
        *map(by_line, (",", " ", "\t", "; ", "-")),
        by_line(",").lower().replace(".", "_"),
        by_line(" ", "Die {:2}: "),
        by_line(" / ", "{}. "),
        by_line(",", "red,"),
        "\n".join(f"{n}. {die}" for n, die in enumerate(TOGETHER)),
        PLAIN.replace("QU", "QUU"),
    ],
)
def test_forms_that_leave_no_doubt(text):
    assert read(text) == (DICE, "")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("die,face1,face2,face3,face4,face5,face6\n" + by_line(",", "{},"), "header"),
        ("sep=;\n1;2;3;4;5;6\n" + by_line(";"), "header"),
        ("| Die | Faces |\n|--|--|\n" + by_line(" ", "| {} | "), "header"),
        ("Our set (1987)\n\n" + by_line(" "), "Our set"),
        ("id,letters\n" + "\n".join(f"{n},{die}" for n, die in enumerate(TOGETHER)), "header"),
        *((f"{title}\n{PLAIN}", title) for title in ("Boggle", "My dice", "4", "Deutsch", "DICE")),
    ],
)
def test_what_was_assumed_is_said_in_one_line(text, said):
    dice, warning = read(text)
    assert dice == DICE and said in warning


def test_a_title_of_six_letters_is_no_die():
    assert read("Boggle\n" + "\n".join(TOGETHER[:3]))[0] == DICE[:3]


@pytest.mark.parametrize("text", ["A\nB\nC\nD", '["A", "B", "C", "D"]'])
def test_dice_of_one_face_are_never_silent(text):
    dice, warning = read(text)
    assert dice == (("a",), ("b",), ("c",), ("d",)) and "one face" in warning


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "there are no dice"),
        (f"DICE = {TOGETHER}", "dice:1: .* is no die"),
        (by_line(",").replace("\n", " "), "no end to each die"),
        (by_line(",").replace("\n", " ", 1), "dice:1: .* is not one die"),
        (by_line(",").replace("K", ""), "dice:1: .* with . for a block"),
        (PLAIN + "\nBoggle", "dice:5: 'Boggle' is no die"),
        ("[]", "there are no dice"),
        (PLAIN.replace("BEKMOT", "BEKMO"), "dice:1: die 1, 'BEKMO': it has 5 faces"),
        (PLAIN.replace("BEKMOT", "BEKMO1"), "dice:1: .* '1' is not a tile"),
        (by_line(",").replace("B,", ""), "dice:1: .* it has 5 faces"),
        (by_line(",").replace(".", "blank"), "dice:4: .* 'blank' is not a face"),
        (by_line(" ", "Die #{}: "), "# starts a comment"),
        (PLAIN + "\nThe end", "dice:5"),
        ('["AB",\n\n 7]', "a die is a string"),
        ('["AB",\n "CD"', "not valid JSON"),
        ("[" * 5000, "not valid JSON"),
    ],
)
def test_a_slip_is_refused_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize("dice", [TOGETHER, FACES, list(map(BoggleDie, TOGETHER))])
def test_dice_from_python(dice):
    assert faces_of(dice) == faces_of(iter(dice)) == DICE


def test_the_form_does_not_change_the_boards_of_a_seed():
    Path("dice").write_text(by_line(","))
    assert Boggle(dice="dice", seed=3).canonical == Boggle(dice=TOGETHER, seed=3).canonical


def test_a_first_die_of_blocks_is_no_title():
    assert read("_,_,_,e,i,o\n" + by_line(","))[0] == (("", "", "", "e", "i", "o"), *DICE)


def test_padding_gives_no_die_a_further_face():
    with pytest.raises(InputError, match="it has 7 faces"):
        read(by_line(",").replace("\n", ",\n") + ",A")
