"""Every argument of every public call, given what it cannot use."""

import inspect
import pickle
from contextlib import suppress
from pathlib import Path

import pytest

import boggle
from boggle import BoggleSolver, InputError, Round

WRONG = [None, 5, 1.5, True, "zz", b"zz", [5], [None], {"a": 1}, object(), Path("zz")]


@pytest.fixture
def small():
    Path("list").write_text("cat\nact\n")
    Path("boards").write_text("ca/tx\n")
    return BoggleSolver("list")


def calls(solver):
    """Each with arguments that work."""
    played, run = Round("ca/tx", solver=solver), {"solver": solver, "jobs": 1}
    summary = boggle.report(random=1, **run)
    return {
        **dict.fromkeys([boggle.Boggle, boggle.BoggleDie, boggle.save_round, summary.render], ()),
        **dict.fromkeys([solver.solve, solver.result, solver.solve_many], ()),
        **dict.fromkeys([played.guess, played.points, boggle.daily_board, boggle.high_scores], ()),
        **dict.fromkeys([solver.scores, solver.table], (("boards", ["ca/tx"]),)),
        BoggleSolver: {"dictionary": "list"},
        BoggleSolver.from_words: {"words": ["cat"]},
        Round: {"board": "ca/tx", "solver": solver},
        boggle.build_dict: {"wordlists": "list", "output": "built"},
        boggle.check: {"board": "ca/tx", "files": "list", "solver": solver},
        boggle.define: {"word": "cat"},
        boggle.game_file: {},
        boggle.game_names: {},
        boggle.make_dice: {"size": "1x1", "solver": solver},
        boggle.prove: {"size": "1x2", "min_score": 1, **run},
        boggle.estimate_proof: {"size": "1x2", "min_score": 1, "seconds": 1e-9, **run},
        boggle.read_boards: {"files": "boards"},
        boggle.report: {"random": 1, **run},
        boggle.roll: {"max_tries": 3, **run},
        boggle.search: {"steps": 1, "seconds": 9, "size": "2x2", "target": 0, **run},
        boggle.sheets: {"files": "boards", "solver": solver},
        boggle.web: {"files": "boards", "solver": solver},
        boggle.solve_batch: {"files": "boards", "output": "out", **run},
    }


@pytest.mark.slow_when_sanitized
@pytest.mark.filterwarnings("ignore::boggle.errors.BoggleWarning")
def test_any_value_works_or_is_an_input_error(small):
    usual = calls(small)
    functions = [getattr(boggle, name) for name in boggle.__all__]
    assert set(filter(inspect.isfunction, functions)) <= set(usual)
    for call, arguments in usual.items():
        for name in inspect.signature(call).parameters:
            for value in WRONG:
                if (name, value) == ("scheduler", "zz"):  # it would be taken for a host
                    continue
                keywords = dict(arguments) | {name: value}
                first = [keywords.pop(k) for k in ("files", "wordlists", "played") if k in keywords]
                if call is boggle.check:
                    first.insert(0, keywords.pop("board"))
                with suppress(InputError):
                    returned = call(*first, **keywords)
                    if hasattr(returned, "__next__"):
                        list(returned)
                Path("zz").unlink(missing_ok=True)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Round("ca/tx").guess(5), "a guess is a string, not int"),
        (lambda: Round("ca/tx", seconds="60"), "seconds is a number, not str"),
        (lambda: BoggleSolver(kernel=2), "kernel is a string, not int"),
        (lambda: BoggleSolver(dice=6), "dice is a file's name or a list of dice, not int"),
        (lambda: BoggleSolver().solve_many(None), "boards is an iterable of boards, not None"),
        (lambda: boggle.roll(plant=["cat", 5]), "each of plant is a string, not int"),
        (lambda: boggle.read_boards(["a", "b"]), "each file is a file's name, .* not list"),
        (lambda: boggle.report(random=1, on_progress=True), "on_progress is a function, not bool"),
        (lambda: boggle.save_round({}), "a Round, not dict"),
    ],
)
def test_the_error_names_the_argument_and_is_a_type_error_too(call, message):
    with pytest.raises(InputError, match=message) as caught:
        call()
    assert isinstance(caught.value, TypeError)


def test_truthy_flags_paths_generators_and_none_are_accepted(small):
    run = boggle.solve_batch(
        Path("boards"), output=Path("out"), paths=1, words="yes", on_error=None
    )
    assert run.boards == 1
    [board] = boggle.roll(plant=iter(["cat"]), avoid=iter(["zzz"]), all_tiles=0, solver=small)
    assert "cat" in small.solve(board)
    Path("less").write_text("act")
    assert boggle.build_dict("list", exclude=iter([Path("less")]), output="built").words == 1


def test_a_wrong_on_error_fails_only_when_it_is_needed(small):
    with pytest.warns(boggle.BoggleWarning, match="on_error is a function, not str"):
        assert list(boggle.read_boards("boards", on_error="skip")) == ["ca/tx"]
        Path("boards").write_text("c1/tx\n")
        with pytest.raises(TypeError, match="on_error is a function"):
            list(boggle.read_boards("boards", on_error="skip"))


def test_the_functions_still_pickle():
    assert pickle.loads(pickle.dumps(boggle.roll)) is boggle.roll
