"""Lists by name, and two-letter words."""

import json
import shutil
from pathlib import Path

import pytest

from boggle import BoggleSolver, DictionaryError, InputError, build_dict, solve_batch
from boggle.dictionary.locate import SHIPPED_DIGEST

STORED = Path(__file__).parents[1] / "promises/stored/1.1.0"


def test_enable_is_the_list_of_the_phone_games_and_has_labels():
    solver = BoggleSolver(game="ruzzle", vocabulary="easy")
    words = solver.dictionary
    assert (words.name, words.words, len(words.short_words)) == ("enable", 172_727, 96)
    result = solver.result("qa/te")
    assert {"at", "tea"} <= set(result.words) and {"qat", "ae"} <= set(result.bonus_words)
    assert solver.info()["dictionaries"][:2] == ["american-english", "enable"]


def test_the_built_in_list_has_two_letter_words_but_no_abbreviations():
    solver = BoggleSolver(min_length=2)
    assert (solver.dictionary.words, solver.dictionary.digest) == (63_737, SHIPPED_DIGEST)
    assert solver.solve("cm/xa") == {"am", "ax", "cam", "ma", "max"}


def test_a_mistyped_name_gets_the_names():
    with pytest.raises(InputError, match=r"enabel: no such file.*american-english, enable"):
        BoggleSolver("enabel")


def test_a_file_comes_before_a_name_only_where_it_is_named():
    Path("enable").write_text("tea\n")
    assert BoggleSolver("enable").dictionary.words == 1
    assert BoggleSolver(game="ruzzle").dictionary.words == 172_727


def test_a_games_file_of_words_is_beside_it_and_gives_way_to_a_named_one(monkeypatch):
    Path("in").mkdir()
    Path("in/own.toml").write_text('dictionary = "own.txt"\nmin_length = 2')
    Path("in/own.txt").write_text("at\n")
    Path("own.txt").write_text("tea\n")
    assert BoggleSolver(game="in/own.toml").solve("at/ex") == {"at"}
    monkeypatch.setenv("BOGGLE_DICT", "own.txt")
    assert BoggleSolver(game="in/own.toml").solve("at/ex") == {"tea"}


def test_an_artifact_serves_both_kinds_of_game_with_its_labels():
    for name, text in {"all": "at\nax\nex\ntea\n", "easy": "at\n", "not": "ex\n"}.items():
        Path(name).write_text(text)
    build_dict("all", output="all.bgl", easy="easy", exclude="not", offensive="not")
    result = BoggleSolver("all.bgl", min_length=2, vocabulary="easy").result("at/ex")
    assert (list(result.words), list(result.bonus_words)) == (["at"], ["ax", "tea"])
    assert list(BoggleSolver("all.bgl").dictionary.trie) == ["tea"]


def test_an_artifact_of_release_1_says_that_it_has_none():
    shutil.copy(STORED / "labelled.bgl", "old.bgl")
    with pytest.raises(DictionaryError, match=r"no two-letter words.*rebuild it"):
        BoggleSolver("old.bgl", game="ruzzle")


def test_a_run_resumes_only_with_the_two_letter_words_that_it_used():
    def run(short, length, **how):
        solver = BoggleSolver.from_words([short, "tea"], min_length=length)
        return solve_batch(random=2, seed=1, output=f"{length}.jsonl", solver=solver, **how)

    run("at", 2), run("at", 3)
    assert run("at", 2, resume=True).resumed == run("ax", 3, resume=True).resumed == 2
    with pytest.raises(InputError, match="another list of two-letter words"):
        run("ax", 2, resume=True)
    assert json.loads(Path("2.jsonl.meta.json").read_text())["dictionary"]["words"] == 1


def test_a_name_mistyped_in_a_game_gets_the_names():
    Path("own.toml").write_text('dictionary = "enabel"')
    with pytest.raises(InputError, match=r"dictionary of the game own.*american-english, enable"):
        BoggleSolver(game="own.toml")
    assert BoggleSolver("american-english", game="own.toml").solve("ca/t.") == {"act", "cat"}


def test_a_build_says_that_it_keeps_the_short_words_that_it_counts_as_dropped():
    Path("list.txt").write_text("a\nat\ncat\n")
    report = build_dict("list.txt", output="list.bgl")
    assert "dropped 2" in report.account and "keeps 1 two-letter word " in report.account
