from collections import Counter

import pytest

from boggle import Boggle, BoggleDie, BoggleError, game_names, native
from boggle.formats.game_file import read_game
from boggle.rules.board import Size
from boggle.rules.dice import read_die
from boggle.rules.rolling import roll_board, throw
from boggle.rules.tiles import plain
from boggle.solver.rolled import Roller

STANDARD = read_game("standard")


def test_a_die_shows_each_of_its_faces_and_no_other():
    die, seen = BoggleDie("BJKQXZ"), set()
    for _ in range(500):
        die.roll()
        seen.add((die.get(), str(die)))
    assert seen == {("B", "B"), ("J", "J"), ("K", "K"), ("Q", "Qu"), ("X", "X"), ("Z", "Z")}


@pytest.mark.parametrize(
    ("written", "faces"),
    [("BJKQuXZ", "BJKQXZ"), ("himnqu", "HIMNQU"), ("(an)(Q)(Qu)..", "(AN)(Q)Q..")],
)
def test_dice_notation(written, faces):
    assert BoggleDie(written).faces == faces


@pytest.mark.parametrize("faces", ["", "AB1", "A(B", None])
def test_a_bad_die_is_a_value_error(faces):
    with pytest.raises(BoggleError) as caught:
        BoggleDie(faces)
    assert isinstance(caught.value, ValueError)


def chi_squared_score(counts, cells):
    """How many standard deviations the counts lie from an even spread over `cells`."""
    expected = counts.total() / cells
    assert len(counts) == cells
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    return (statistic - (cells - 1)) / (2 * (cells - 1)) ** 0.5


@pytest.mark.parametrize("vary", ["number", "seed"])
def test_every_face_of_every_die_lands_on_every_cell_equally_often(vary):
    letters = [plain(chr(0x4E00 + face)) for face in range(150)]
    game = STANDARD.with_dice(tuple(tuple(letters[i : i + 6]) for i in range(0, 150, 6)))
    if vary == "number":
        batches = [Roller(game, None, 5).boards(range(20_000))]
    else:
        batches = [Roller(game, None, seed).boards(range(1)) for seed in range(5_000)]
    rolled = [b.replace("/", "") for batch in batches for b in batch.canonical().strings()]
    assert abs(chi_squared_score(Counter(x for b in rolled for x in enumerate(b)), 25 * 150)) < 4
    # The faces in two cells tell nothing of each other.
    faces = Counter(((ord(b[0]) - 0x4E00) % 6, (ord(b[1]) - 0x4E00) % 6) for b in rolled)
    assert abs(chi_squared_score(faces, 36)) < 4


def test_a_roll_uses_each_die_once_and_a_larger_board_uses_whole_sets():
    assert sorted(die for die, _ in throw(STANDARD, Size(5, 5), 1, 0)) == sorted(STANDARD.dice)
    used = Counter(die for die, _ in throw(STANDARD, Size(7, 7), 1, 0))
    assert (Counter(STANDARD.dice * 2) - used).total() == 1


@pytest.mark.parametrize(
    ("game", "seed", "number", "board"),
    [
        ("standard", 0, 0, "kiann/nelom/vwfee/oucpr/ptnoi"),
        ("standard", 1, 0, "lehyr/mnort/wqnra/ueptd/tosrf"),
        ("standard", 1, 999999, "hnsia/isxet/emtpn/acrrl/aorwi"),
        ("standard", 9007199254740991, 9007199254740991, "ehtua/hanrs/izihr/aitnm/sestd"),
        ("classic", 7, 0, "lijp/srie/alao/wmru"),
        ("classic-1976", 7, 0, "illm/tree/afam/ueky"),
        ("big", 7, 0, "uieen/jedaf/domsh/oarhd/eteee"),
        ("master", 7, 0, "uheen/jedaf/domsh/oarld/etnee"),
        ("super", 7, 0, "ossamn/q.jeuo/leiacp/fedidj/dslotc/eaeewe"),
    ],
)
def test_a_seed_gives_the_same_board_in_every_release(game, seed, number, board):
    rules = read_game(game)
    assert str(roll_board(rules, rules.size, seed, number)) == board


@pytest.mark.parametrize("game", game_names())
@pytest.mark.parametrize("size", [None, "1x1", "1x7", "9x1", "11x13"])
def test_c_and_python_roll_the_same_boards(game, size, monkeypatch):
    roller = Roller(read_game(game), size, 2**53 - 1)
    numbers = range(2**53 - 30, 2**53)
    roller.overlay([{}, {}, {0: plain("é")}, {0: plain("q")}])
    fast = roller.boards(numbers).canonical().strings()
    monkeypatch.setattr(native, "BUILT", False)
    assert roller.boards(numbers).canonical().strings() == fast


def test_a_board_of_given_faces_rolls_the_games_dice_at_the_same_size():
    board = Boggle("HTONELQLHDEEAAPEATNYEIVHA")
    assert "".join(die.get() for die in board.dice) == "HTONELQLHDEEAAPEATNYEIVHA"
    board.roll()
    assert sorted(die.faces for die in board.dice) == sorted(d.faces for d in Boggle().dice)
    small = Boggle("aq/ax")
    small.roll()
    assert small.size == (2, 2)


def test_the_board_shows_what_its_dice_show():
    board = Boggle(seed=1)
    for die in board.dice:
        die.roll()
    assert board.canonical.replace("/", "") == "".join(die.get() for die in board.dice).lower()


@pytest.mark.parametrize("bonuses", [(), ("2l", "3w"), ("4l",) * 10])
def test_c_and_python_place_the_same_bonuses(bonuses, monkeypatch):
    game = STANDARD._replace(dice=(read_die("AQ.?(Q)(H:2l:3w)(E|O=9)(RE-)"),), bonuses=bonuses)
    bare = list(Roller(game, "3x3", 1).boards(range(200)))
    roller = Roller(game, "3x3", 1)
    roller.overlay([{0: plain("x"), 4: plain("qu")}, {}])
    planted = list(roller.boards(range(200)))
    assert [b.tiles[0].bonuses for b in planted] == [b.tiles[0].bonuses for b in bare]
    assert bare == [roll_board(game, Size(3, 3), 1, number) for number in range(200)]
    monkeypatch.setattr(native, "BUILT", False)
    assert list(roller.boards(range(200))) == planted
