import json
import os
import shutil
from pathlib import Path

import numpy
import pandas
import pyarrow
import pytest

from boggle import (
    BoardError,
    Boggle,
    BoggleSolver,
    BoggleWarning,
    DictionaryError,
    InputError,
    OptionError,
    Round,
    high_scores,
    native,
    report,
    roll,
    save_round,
    search,
    solve_batch,
)
from tests.support import FIRST, SECOND, records, untimed

TEXTS, SCORES = [FIRST, SECOND, "aqzzz/axzzz/zzzzz/zzzzz/zzzzz"], [121, 106, 2]
LETTERS = numpy.array([list(map(list, text.split("/"))) for text in TEXTS])
ASCII = LETTERS.astype("S1").view("u1")
INTEGERS = ["u1", "i1", "<i2", ">u2", ">i4", "<u4", "<i8", ">u8"]
FORMS = {
    "U1": LETTERS,
    "big-endian U1": LETTERS.astype(">U1"),
    "S1": LETTERS.astype("S1"),
    "capitals": ASCII - 32,
    "wide strings": LETTERS.astype("U2"),
    "wide bytes": LETTERS.astype("S2"),
    "objects": LETTERS.astype(object),
    **{f"ASCII {kind}": ASCII.astype(kind) for kind in INTEGERS},
    **{f"0 to 25 {kind}": (ASCII - ord("a")).astype(kind) for kind in INTEGERS},
}
FORMS |= {f"flat {name}": FORMS[name].reshape(3, 25) for name in list(FORMS)[:8]}
for name in ("U1", "S1", "ASCII u1", "0 to 25 >i4"):
    FORMS[f"column-major {name}"] = numpy.asfortranarray(FORMS[name])
    FORMS[f"strided {name}"] = FORMS[name].repeat(2, axis=2)[:, :, ::2]
FORMS |= {
    "list": TEXTS,
    "mixed forms": (Boggle(FIRST), SECOND.upper().replace("/", "\n"), LETTERS[2].tolist()),
    "list of arrays": list(LETTERS),
    "strings": numpy.array(TEXTS),
    "bytes": numpy.array(TEXTS, "S"),
    "one column": numpy.array(TEXTS)[:, None],
    "Boggles": numpy.array(list(map(Boggle, TEXTS))),
    "Series": pandas.Series(TEXTS, index=[7, 8, 9]),
    "categories": pandas.Series(TEXTS, dtype="category"),
    "Series of arrays": pandas.Series(list(LETTERS.reshape(3, 25))),
    "DataFrame": pandas.DataFrame(LETTERS.reshape(3, 25)),
    "Arrow column": pyarrow.chunked_array([TEXTS[:1], TEXTS[1:]]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_scores_and_boards(solver, form):
    scores = solver.scores(FORMS[form])
    assert (scores.tolist(), scores.dtype.kind, scores.flags.writeable) == (SCORES, "i", True)
    assert solver.table(FORMS[form])["board"].to_pylist() == TEXTS


@pytest.mark.parametrize("has_extension", [True, False])
def test_a_table_has_the_fields_of_a_result(has_extension, monkeypatch):
    monkeypatch.setattr(native, "BUILT", has_extension)
    kernel = None if has_extension else "python"
    solver = BoggleSolver.from_words(["qua", "été"], accents="keep", kernel=kernel)
    boards = numpy.array([list(".qza"), list("zzzz"), list("ÉTzé")]).reshape(3, 2, 2)
    table = solver.table(boards, paths=True)
    table.validate(full=True)
    assert table.drop_columns("solve_us").to_pydict() == {
        "index": [0, 1, 2],
        "board": [".q/za", "zz/zz", "ét/zé"],
        "score": [1, 0, 1],
        "word_count": [1, 0, 1],
        "words": [["qua"], [], ["été"]],
        "paths": [[("qua", [[0, 1], [1, 1]])], [], [("été", [[0, 0], [0, 1], [1, 1]])]],
    }
    assert solver.scores(boards).tolist() == [1, 0, 1]
    assert solver.table(["zz/zz"], paths=True)["words"].to_pylist() == [[]]
    assert {"words", "paths"}.isdisjoint(solver.table(boards, words=False).column_names)


@pytest.mark.parametrize("kind", ["U1", "S1", "U2", object])
def test_the_size_cuts_cells_into_rows(solver, kind):
    cells = numpy.array([list("aqzaxz")], kind)
    for boards, size in [(cells, "2x3"), (cells.reshape(1, 2, 3), None), (["aqzaxz"], (2, 3))]:
        assert solver.table(boards, size=size)["board"].to_pylist() == ["aqz/axz"]
        assert solver.scores(boards, size).tolist() == [2]
    with pytest.raises(BoardError, match="give their size"):
        solver.scores(cells)
    for boards, size in [(cells, "3x3"), (cells.reshape(1, 2, 3), "3x2")]:
        with pytest.raises(OptionError, match="does not hold boards of size"):
            solver.scores(boards, size)


@pytest.mark.parametrize("boards", [[], iter(()), ASCII[:0], numpy.array([]), pandas.Series([])])
def test_no_boards_give_empty_columns(solver, boards):
    assert (solver.scores(boards).shape, solver.scores(boards).dtype.kind) == ((0,), "i")
    assert solver.table(boards).schema == solver.table(TEXTS).schema


@pytest.mark.parametrize("jobs", [1, 3])
def test_many_boards_keep_their_order(solver, jobs):
    picks = numpy.random.default_rng(1).integers(3, size=5000)
    expected = [SCORES[pick] for pick in picks]
    for boards in (ASCII[picks], (TEXTS[pick] for pick in picks)):
        assert solver.scores(boards, jobs=jobs).tolist() == expected
    table = solver.table(LETTERS[picks], jobs=jobs)
    assert table["index"].to_pylist() == list(range(5000))
    assert table["score"].to_pylist() == expected


def test_a_rolling_board_is_read_as_it_was(solver):
    board, shown = Boggle(seed=3), []
    boards = (board.roll() or shown.append(board.canonical) or board for _ in range(5))
    assert solver.table(boards)["board"].to_pylist() == shown


@pytest.mark.parametrize(
    ("form", "bad"),
    [
        *[("U1", bad) for bad in ("1", "", "😀", "\ud800")],
        ("S1", b"\xe9"),
        ("ASCII u1", 3),
        ("ASCII u1", 233),
        ("ASCII <i8", 97 + 2**32),
        ("0 to 25 u1", 26),
        ("0 to 25 i1", -1),
        ("0 to 25 >u8", 2**64 - 1),
        *[("objects", bad) for bad in (None, 3, "1")],
        ("strings", "abc"),
        ("bytes", b"\xff"),
        *[("Series", bad) for bad in (None, f"{FIRST}\n{FIRST}", "")],
    ],
    ids=ascii,
)
def test_the_first_bad_board_is_named_by_its_position(solver, form, bad):
    boards = numpy.asarray(FORMS[form])[[2] * 4500]
    for place in (2345, 4400):
        boards[(place, 1, 2)[: boards.ndim]] = bad
    for solve in (solver.scores, solver.table):
        with pytest.raises(BoardError, match=r"^board 2345: "):
            solve(boards, jobs=3)


@pytest.mark.parametrize(
    "boards",
    [
        *(FIRST, FIRST.encode(), Boggle(FIRST), None, 3, numpy.array(FIRST), numpy.str_(FIRST)),
        *(ASCII / 1, ASCII > 0, ASCII[None], ASCII.ravel(), ASCII[:, :0], LETTERS[0]),
        *([None], numpy.zeros((1, 257, 1), "u1"), numpy.zeros((2, 0), "u1")),
    ],
    ids=lambda boards: f"{type(boards).__name__}{getattr(boards, 'shape', '')}",
)
def test_what_holds_no_boards_is_refused(solver, boards):
    with pytest.raises(InputError):
        solver.scores(boards)


def test_a_costly_board_is_named_by_its_position():
    solver = BoggleSolver.from_words(["a" * 20 + "bc", "aab"])
    solver.engine._step_limit = 10**6
    for solve in (solver.scores, solver.table):
        with pytest.raises(BoardError, match=r"^board 2100: too costly"):
            solve(["ab/aa"] * 2100 + ["baaaa/aaaaa/aaaaa/aaaaa/aaaac", "ab/aa"])


def test_from_words_takes_any_iterable_and_writes_no_file(monkeypatch):
    monkeypatch.setenv("BOGGLE_HOME", ".")
    words = ["aqua", "qua", "ax"]
    for given in (words, iter(words), set(words), numpy.array(words), pandas.Series(words)):
        assert BoggleSolver.from_words(given).solve("aq/ax") == {"aqua", "qua"}
    assert BoggleSolver.from_words(words, game="big").solve("aq/ax") == {"aqua"}
    assert BoggleSolver.from_words(words, min_length=5).solve("aq/ax") == set()
    assert list(roll(solver=BoggleSolver.from_words(words, dice=["A"] * 4))) == ["aa/aa"]
    assert os.listdir() == []


def test_from_words_says_what_it_dropped():
    with pytest.warns(BoggleWarning, match='capitals="fold"'):
        assert "qua" not in BoggleSolver.from_words(["aqua", "Qua"])
    assert "qua" in BoggleSolver.from_words(["aqua", "Qua"], capitals="fold")
    with pytest.raises(DictionaryError, match="no word is left"):
        BoggleSolver.from_words([])
    for words in ("cat", ["cat", None], [b"cat"], None):
        with pytest.raises(InputError):
            BoggleSolver.from_words(words)


@pytest.mark.parametrize("kind", [numpy.uint8, numpy.int8, numpy.int64, numpy.uint64])
@pytest.mark.slow_when_sanitized
def test_numpy_integers_serve_wherever_an_int_does(kind, new_home, monkeypatch):
    def uses(number):
        shutil.copytree("home", number.__name__)
        monkeypatch.setenv("BOGGLE_HOME", number.__name__)
        solver = BoggleSolver(min_length=number(4))
        size = (4, 4) if number is int else numpy.array([4, 4], number)
        given = {"seed": number(7), "size": size, "jobs": number(2), "solver": solver}
        rolling = given | {"random": number(100), "start": number(120)}
        run = solve_batch(output="o", **rolling)
        limits = {"min_words": 3, "max_words": 127, "min_score": 4, "max_score": 127}
        limits |= {"min_longest": 5, "max_tries": 127, "start": 127}
        best = search(steps=number(100), target=number(127), seconds=number(100), **given)
        times = iter(range(1000))
        played = Round(FIRST, solver=solver, mode="race", seconds=number(127), clock=times.__next__)
        for word in sorted(solver.solve(FIRST))[:9]:
            played.guess(word)
        save_round(played)
        [saved] = records(Path(number.__name__, "rounds.jsonl").read_text())
        return [
            [run.boards, run.score, run.seed, untimed(Path("o").read_text())],
            Path("o.meta.json").read_text(),
            report(**rolling).figures()["best"],
            report("o", jobs=number(2)).figures()["score"],
            list(roll(number(3), **given, **{key: number(each) for key, each in limits.items()})),
            [best.board, best.score],
            [played.time_given, saved["score"], saved["seconds"], high_scores()["rounds"]],
            Boggle(seed=number(7), size=(number(20), number(20))).size,
            solver.scores(ASCII, (number(5), number(5)), number(2)).tolist(),
        ]

    assert json.dumps(uses(kind)) == json.dumps(uses(int))


@pytest.mark.parametrize("outer", [list, tuple])
def test_a_board_of_lists_may_be_changed_once_it_is_given(outer):
    def one_board_refilled():
        board = outer([[], list("zzz")])
        for row in ("cat", "dog", "zzz", "cat", "zzz"):
            board[0][:] = row
            yield board

    solver = BoggleSolver.from_words(["cat", "dog", "god"])
    assert [result.score for result in solver.solve_many(one_board_refilled())] == [1, 2, 0, 1, 0]
    assert list(solver.scores(one_board_refilled())) == [1, 2, 0, 1, 0]


@pytest.mark.parametrize("form", [name for name in FORMS if hasattr(FORMS[name], "__array__")])
def test_one_board_of_each_form_is_solved_alone(solver, form):
    boards = numpy.asarray(FORMS[form])
    assert [solver.result(board).board for board in boards] == TEXTS
    assert [result.score for result in solver.solve_many(boards)] == SCORES
    assert solver.scores(list(boards)).tolist() == SCORES
    assert solver.solve(boards[2]) == {"aqua", "qua"}


def test_an_array_serves_wherever_a_board_does(solver):
    numbers = numpy.array([[0, 16, 25], [0, 23, 25]])
    for board in (numbers, pandas.DataFrame(numbers), numpy.array(["aqz", "axz"])):
        assert Boggle(board).canonical == Round(board, solver=solver).board == "aqz/axz"
    assert Boggle(numbers.ravel(), size="2x3").canonical == "aqz/axz"
    refilled = (numbers.__setitem__((0, 0), first) or numbers for first in (0, 1, 2))
    assert [result.board[0] for result in solver.solve_many(refilled)] == list("abc")


@pytest.mark.parametrize(
    ("board", "says"),
    [
        (ASCII, "use scores for many boards"),
        (ASCII[0] / 1, "float64 shaped .5, 5. is not a board"),
        (ASCII[0, :0], "is not a board"),
        (numpy.int64(3), "is not a board"),
        (numpy.array([[0, 1], [26, 2]]), "^26 in row 1, column 0 is not a tile"),
        (numpy.array([97, 98, 99, -1]), "^-1 in row 0, column 3 is not a tile"),
        (numpy.arange(6), "6 tiles"),
    ],
)
def test_an_array_that_is_not_one_board_is_refused(solver, board, says):
    with pytest.raises(BoardError, match=says):
        solver.solve(board)
