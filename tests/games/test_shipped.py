"""The shipped games, against the rules as they are published."""

import pickle
from pathlib import Path

import pytest

import boggle as package
from boggle import BoggleSolver, DictionaryError, InputError, OptionError
from boggle.formats.game_file import read_game
from tests.support import boggle, needs, records

FRENCH = Path("/usr/share/dict/french")
GAMES = [
    ("standard", 5, 3, 60),
    ("big", 5, 4, 180),
    ("blitz", 4, 2, 80),
    ("classic", 4, 3, 180),
    ("classic-1976", 4, 3, 180),
    ("french", 4, 3, 180),
    ("german", 4, 3, 180),
    ("hunt", 4, 3, 80),
    ("letters", 4, 3, 180),
    ("master", 5, 4, 180),
    ("ruzzle", 4, 2, 120),
    ("squaredle", 4, 4, 300),
    ("super", 6, 4, 240),
    ("wordament", 4, 3, 120),
]


@pytest.mark.parametrize(("name", "side", "shortest", "seconds"), GAMES)
def test_each_game_has_its_rules_and_a_die_of_six_faces_for_each_cell(
    name, side, shortest, seconds
):
    game = read_game(name)
    assert (game.size, game.min_length, game.seconds) == ((side, side), shortest, seconds)
    assert list(map(len, game.dice)) == [6] * side * side
    Path("copy.toml").write_text(package.game_file(name))
    assert read_game("copy.toml") == game


def test_the_command_lists_them_and_prints_one():
    assert boggle("games").stdout.split() == [name for name, *_ in GAMES]
    assert 'name = "hunt"\nsize = "4x4"\n' in boggle("games", "HUNT").stdout
    wrong = boggle("games", "hnut")
    assert wrong.returncode == 2 and "hunt, letters" in wrong.stderr


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("standard", [0, 1, 1, 2, 3, 5, 11, 11, 11]),
        ("super", [0, 0, 1, 2, 3, 5, 11, 18, 20]),
        ("hunt", [0, 100, 400, 800, 1400, 1800, 2200, 2600, 3000]),
    ],
)
def test_points_from_two_letters_to_ten(name, points):
    assert [read_game(name).score("a" * letters) for letters in range(2, 11)] == points


def test_letters_scores_qu_as_one_and_hunt_has_a_lone_q():
    scores = map(read_game("letters").score, ["quiz", "qat", "jackdaw", "ox"])
    assert list(scores) == [16, 12, 24, 0]
    faces = {face.letters for die in read_game("hunt").dice for face in die}
    assert "q" in faces and "qu" not in faces


@pytest.mark.parametrize(
    ("game", "words"),
    [("standard", {"tee"}), ("french", {"tee", "ete"}), ("german", {"tee", "ete", "see"})],
)
@pytest.mark.filterwarnings("ignore:.*dropped")
def test_a_game_says_how_a_plain_list_is_compiled(game, words):
    listed = ["tee", "été", "See", "other", "words", "here"]
    Path("list.txt").write_text("\n".join(listed), "utf-8")
    for solver in BoggleSolver("list.txt", game=game), BoggleSolver.from_words(listed, game=game):
        assert pickle.loads(pickle.dumps(solver)).solve("te/es") == words


def test_a_game_for_another_language_needs_its_list():
    Path("dutch.toml").write_text('accents = "fold"')
    Path("spanish.toml").write_text('spell = { "ñ" = "ñ" }', "utf-8")
    with pytest.raises(OptionError, match="dutch needs a word list in its language; give --dict"):
        BoggleSolver(game="dutch.toml")
    with pytest.raises(OptionError, match="spanish needs a word list"):
        package.daily_board(game="spanish.toml")
    assert BoggleSolver("american-english", game="french").solve("ca/tx") == {"act", "cat", "tax"}


@pytest.mark.parametrize(
    ("game", "accents", "advice"),
    [
        ("french", "drop", "--accents fold"),
        ("french", "keep", "--accents fold"),
        ("german", "fold", "--capitals fold"),
    ],
)
def test_a_dictionary_that_is_spelled_unlike_the_game_is_refused(game, accents, advice):
    Path("list.txt").write_text("tee\n")
    package.build_dict("list.txt", output="list.bgl", accents=accents)
    with pytest.raises(DictionaryError, match=f"build it with {advice}"):
        BoggleSolver("list.bgl", game=game)


@pytest.mark.parametrize(
    "command",
    [
        "solve",
        "roll -o out",
        "solve-batch --random 3 -o out",
        "report --random 3",
        "search --dice-only --steps 9",
        "play --json",
        "play --json --date 2027-01-01",
    ],
)
def test_dice_that_cannot_spell_the_words_are_refused(command):
    Path("list.txt").write_text("жук\nщит\n", "utf-8")
    package.build_dict("list.txt", output="list.bgl", accents="keep")
    Path("out").write_text("earlier")
    done = boggle(*command.split(), "--dict", "list.bgl")
    assert (done.returncode, done.stdout, Path("out").read_text()) == (1, "", "earlier")
    assert "the dice lack" in done.stderr and "boggle make-dice" in done.stderr


def test_a_few_dice_with_frequent_letters_will_do():
    assert len(list(package.roll(2, solver=BoggleSolver(dice=["AE", "ST", "AE", "RN"])))) == 2
    with pytest.raises(InputError, match=r"letters of american-english \(e s i "):
        package.roll(solver=BoggleSolver(dice=["XZ", "JK", "VW", "FY"]))


@pytest.mark.slow_when_sanitized
def test_french_is_played_with_no_other_step():
    needs(FRENCH, FRENCH.exists())
    french = ["play", "--game", "french", "--dict", FRENCH, "--json"]
    done = boggle(*french, "ete/sxx", stdin="Étés")
    assert (records(done.stdout)[0]["found"], done.stderr) == (["etes"], "")
    [daily] = records(boggle(*french, "--date", "2027-01-01").stdout)
    assert len(daily["missed"]) >= 100
