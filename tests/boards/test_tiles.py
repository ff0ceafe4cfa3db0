"""Special tiles and the game's Q, in each form of board."""

import json
import warnings

import numpy
import pytest

from boggle import BoardError, Boggle, read_boards
from boggle.formats.boards.items import Reading
from boggle.formats.dice import read_dice_file
from boggle.rules.dice import write_dice
from boggle.rules.spelling import PLAIN, Spelling
from boggle.solver.arrays import slices_of
from boggle.solver.board import as_batch, as_board

BOARD = "(e|o)??/(re-)(-ing)(h:3w)/(la=9)(e|o=20:2l:2w)q"
BARE = [["E/O", "?", "*"], ["RE-", "-ING", "H:tw"], ["LA=9", "E/O=20:dw:dl", "Qu"]]
ENCLOSED = [[f"({tile})" for tile in row] for row in BARE]


def joined(rows, gap, end):
    return end.join(map(gap.join, rows))


def read(path):
    with warnings.catch_warnings(action="ignore"):
        return list(read_boards(path, on_error=lambda fault: None))


FORMS = [joined(ENCLOSED, "", end) for end in ("/", " ", "", "\n")]
FORMS += [joined(ENCLOSED, " ", " / "), joined(BARE, " ", " ").replace("/", "|")]
for rows in (BARE, ENCLOSED):
    flat = [tile for row in rows for tile in row]
    FORMS += [joined(rows, gap, "\n") for gap in " ,\t"]
    FORMS += map(json.dumps, [rows, flat, list(map(" ".join, rows)), {"board": flat}, [flat]])
    FORMS += ["+---+\n|" + joined(rows, "|", "|\n|") + "|\n+---+"]
    FORMS += [",".join(f"c{n}" for n in range(9)) + "\n" + ",".join(flat)]
    FORMS += ["row1,row2,row3\n" + joined(rows, " ", ",")]
    FORMS += ['id,board\n1,"' + joined(rows, " ", "\n") + '"']


@pytest.mark.filterwarnings("ignore::boggle.BoggleWarning")
@pytest.mark.parametrize("text", FORMS)
def test_every_form_of_tile_in_every_form_of_board(text, tmp_path):
    (path := tmp_path / "boards").write_text(text)
    assert read(path) == [Boggle(text).canonical] == [BOARD]


def test_in_parquet_and_in_arrays(tmp_path):
    import pyarrow.parquet

    pyarrow.parquet.write_table(pyarrow.table({"board": [BARE]}), tmp_path / "b.parquet")
    [(_, make)] = slices_of(numpy.array([BARE]), Reading(), 100)
    assert read(tmp_path / "b.parquet") == list(map(str, make())) == [BOARD]


@pytest.mark.parametrize(
    "line",
    ["Who won it?", "who won it?", "when does this end?", "**Championship**", "* * *", "Really???"],
)
def test_prose_is_no_board(line, tmp_path):
    (path := tmp_path / "boards").write_text(f"{line}\nperslatgsineters\n{line}\n")
    assert read(path) == ["pers/latg/sine/ters"]
    path.write_text(line)
    assert read(path) == []


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("A E/O:2w C", r"write '\(e\|o:2w\)'"),
        ("ING/ED B C", r"write '\(ing\|ed\)'"),
        ("pe(dl)rs/latg/sine/ters", r"row 2 has 4 tiles.*\(h:tw\)"),
        ("ab/h:3w", r"\(h:3w\)"),
        ("A=1 B=2\nC:5w D=1", r"\(e:2l:3w\)"),
        ("a(e|)/cd", r"\(e\|o\)"),
    ],
)
def test_a_bad_tile_shows_how_to_write_it(text, advice):
    with pytest.raises(BoardError, match=advice):
        Boggle(text)


@pytest.mark.parametrize(
    ("q", "bare", "qu", "marked"),
    [("qu", "q", "q", "qu"), ("q", "(q)", "(qu)", "q"), ("either", "(q|qu)", "(qu)", "q|qu")],
)
def test_a_typed_q_is_the_games(q, bare, qu, marked, tmp_path):
    reading = Reading(spelling=Spelling(q=q))
    (game := tmp_path / "game.toml").write_text(f'base = "letters"\nq = "{q}"\n')
    for text, expected in {
        "quit/aine": f"{bare}uit/aine",
        "quit/ain": f"{qu}it/ain",
        "Q Qu / (q) (qu)": f"{bare}{qu}/(q){qu}",
        "Q:tw (q:tw)\nQ/Qu Qu:tw": f"({marked}:3w)(q:3w)/(q|qu)(qu:3w)",
    }.items():
        board = Boggle(text, game=game)
        assert str(as_batch(text, reading).at(0)) == board.canonical == expected
        for drawing in (str(board), board.plain()):
            assert Boggle(drawing, game=game).canonical == expected
    assert str(as_board(Boggle("qa/bc"), reading)) == f"{qu}a/bc"
    letters = numpy.array([[list("qu"), list("it")]])
    for array in (letters, letters.astype("S1"), letters.view("u4"), letters.view("u4") - 97):
        [(_, make)] = slices_of(array, reading, 100)
        assert list(map(str, make())) == [f"{bare}u/it"]


@pytest.mark.parametrize(
    "die",
    ["Qu*(E/O)(RE-)(H:tw)(LA=9)", "Q ? E/O RE- H:tw LA=9", "Q,?,(e|o),(re-),(h:3w),(la=9)"],
)
def test_special_faces_in_a_file_of_dice(die, tmp_path):
    (path := tmp_path / "dice.txt").write_text(f"{die}\n{die}\n")
    assert write_dice(read_dice_file(path, PLAIN)) == ["Q?(E|O)(RE-)(H:3W)(LA=9)"] * 2


@pytest.mark.parametrize(("bad", "said"), [("cat/dog", "looks like words"), ("ab%/def", "'%'")])
def test_a_bad_board_of_two_rows_does_not_take_the_next_along(bad, said, tmp_path):
    (path := tmp_path / "boards").write_text(f"xa/ts\n{bad}\n{bad}\nxat/dzg\n")
    faults = []
    assert list(read_boards(path, on_error=faults.append)) == ["xa/ts", "xat/dzg"]
    assert [said in str(fault) for fault in faults] == [True, True]


@pytest.mark.parametrize("typed", ["p e r s/l a t e/s i n d", "P,E,R,S/L,A,T,E/S,I,N,D/"])
def test_bare_slashes_between_equal_rows_of_spaced_tiles_end_the_rows(solver, typed):
    assert solver.result(typed).board == "pers/late/sind"


@pytest.mark.parametrize("typed", ["a b c d e/o f g h i", "a e/o b / c i/u d", "a e/o b c d e f"])
def test_a_slash_that_may_be_a_choice_is_not_taken_for_the_end_of_a_row(solver, typed):
    with pytest.raises(BoardError, match="could be one tile or the end of a row"):
        solver.result(typed)
