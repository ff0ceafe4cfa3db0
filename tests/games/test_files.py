"""Reading a game's file."""

from pathlib import Path

import pytest

from boggle import Boggle, BoggleSolver, BoggleWarning, InputError, game_file
from boggle.formats.game_file import read_game
from tests.support import boggle

HOUSE = """\
base = "classic"   # a comment
name = "chez Zoé"
size = "2x2"
seconds = 80
dice = "AAEEGN ABBJOO ÉÈÉÈÉÈ (TH)QE..."
points = [100, 400]
each_further = 7
letter_values = { a = 1, "É" = 2, Qu = 5 }
accents = "keep"
"""


def game_in(text):
    Path("house.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_game("house.toml")


def test_every_key_is_read_and_written_back():
    game = game_in(HOUSE)
    assert (game.name, game.size, game.seconds, game.min_length) == ("chez Zoé", (2, 2), 80, 3)
    assert [face.letters for face in game.dice[3]] == ["th", "qu", "e", "", "", ""]
    assert list(map(game.score, ["été", "aqua", "quiet", "qats"])) == [104, 407, 412, 401]
    assert game_in(game_file("house.toml")) == game


def test_missing_keys_come_from_the_base_and_the_name_from_the_file():
    with pytest.warns(BoggleWarning, match="house.toml has no keys"):
        assert game_in("") == read_game("standard")._replace(name="house")
    game = game_in('base = "Hunt"\npoints = [1]')
    assert (game.seconds, game.score("four"), game.dice) == (80, 401, read_game("hunt").dice)


def test_turkish_dice_keep_each_i():
    game = game_in('size = "1x2"\ndice = ["İI", ["I", "A"]]\nletter_values = {I = 2, "İ" = 1}')
    assert [face.letters for die in game.dice for face in die] == list("i\u0131\u0131a")
    assert game.score("\u0131\u0131i") == 6
    assert game_in(game_file("house.toml")) == game


@pytest.mark.parametrize(
    "saved",
    [
        HOUSE.replace("\n", "\r\n").encode("utf-8-sig"),
        HOUSE.encode("utf-16"),
        HOUSE.replace('"classic"', "“classic”").replace(" = ", "\xa0= ").encode(),
    ],
    ids=["Notepad", "PowerShell", "a word processor"],
)
def test_a_file_as_editors_save_it(saved):
    assert game_in(saved) == game_in(HOUSE)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("min-length = 4", "no key 'min-length'; did you mean min_length? The keys are base, name"),
        ("[game]", "no key 'game'"),
        ('base = "boggle"', "base is one of standard, big,"),
        ("name = 7", "name is text in quotes"),
        ('name = "a\\u001b[2J"', "printable characters, not 'a\\x1b[2J'"),
        ("size = 4", 'size is rows x columns in quotes, from "1x1" to "256x256", not 4'),
        ("size = 4x4", "not valid TOML"),
        ("min_length = 1", "min_length is a whole number from 2 to 64, not 1"),
        ("seconds = true", "seconds is a whole number from 1 to 86,400, not true"),
        ('dice = "dice.txt"', "a file of dice goes to --dice"),
        ('dice = "AAEEGN ABBJO"', "die 2, 'ABBJO': it has 5 faces"),
        ("dice = [1]", "each die as its faces"),
        ("points = []", "points is a list of 1 to 62 numbers"),
        ("points = [1, -1]", "from 0 to 1,000,000, not -1"),
        ("points = [1.5]", "not 1.5"),
        ("each_further = 1000001", "each_further is a whole number from 0 to 1,000,000"),
        ("letter_values = { ch = 4 }", "single letters, or qu, not 'ch'"),
        ('letter_values = { a = "1" }', "letter_values.a is a whole number"),
        ("letter_values = { a = 1, A = 2 }", "two values for 'a'"),
        ("[letter_values]\nseconds = 9", "seconds stands under [letter_values]"),
        ('accents = "strip"', 'accents is "drop", "fold" or "keep", not \'strip\''),
    ],
)
def test_a_fault_names_the_file_the_line_the_key_and_what_is_allowed(line, said):
    with pytest.raises(InputError) as caught:
        game_in(f"# my game\n\n{line}\n")
    assert str(caught.value).startswith("house.toml:3: ") and said in str(caught.value)


def test_dice_that_are_likely_a_slip_get_a_warning():
    with pytest.warns(BoggleWarning, match="one face"):
        game_in('dice = "A B C D E F"')


@pytest.mark.parametrize(
    ("count", "more", "size"),
    [
        (16, "", (4, 4)),
        (25, 'base = "classic"', (5, 5)),
        (16, 'size = "5x5"', (5, 5)),
        (12, 'base = "super"', (6, 6)),
    ],
)
def test_dice_that_fill_a_square_set_the_size_unless_one_is_given(count, more, size):
    Path("house.toml").write_text(f'dice = "{"AEIRST " * count}"\n{more}')
    assert Boggle(game="house.toml").size == size


def test_a_file_serves_wherever_a_name_does_and_is_never_overwritten():
    game_in('base = "classic"\nsize = "2x3"\npoints = [7]')
    assert Boggle(game=Path("house.toml")).size == (2, 3)
    assert BoggleSolver(game="house.toml").result("aq/ax").score == 14
    done = boggle("solve-batch", "--random", 1, "--game", "house.toml", "-o", "house.toml")
    assert done.returncode and read_game("house.toml").size == (2, 3)
    with pytest.raises(InputError, match=r"missing\.toml"):
        BoggleSolver(game="missing.toml")
