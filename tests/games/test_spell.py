"""The game key `spell`: lists, boards, guesses and chosen words are all played as it says."""

import json
import pickle
from pathlib import Path

import numpy
import pytest

import boggle as package
from boggle import BoggleSolver
from boggle.errors import DictionaryError, InputError
from boggle.formats.game_file import read_game
from tests.support import boggle, records

LIST = ["año", "ano", "canción", "col·legi", "bär", "ĳs", "l'eau", "iulius", "quiet", "julio"]
pytestmark = pytest.mark.filterwarnings("ignore:.*dropped")


def game(spell, accents="fold", name="own.toml"):
    Path(name).write_text(f'base = "classic"\naccents = "{accents}"\nspell = {spell}\n', "utf-8")
    Path("list.txt").write_text("\n".join(LIST), "utf-8")
    return name


def words_of(solver):
    return set(solver.dictionary.trie.keys())


ALL = '{ "ä" = "ae", "Ñ" = "ñ", "·" = "" }'
REST = {"ano", "ijs", "iulius", "quiet", "julio"}


@pytest.mark.parametrize(
    ("spell", "accents", "words"),
    [
        (ALL, "fold", REST | {"año", "cancion", "collegi", "baer"}),
        (ALL, "keep", REST | {"año", "canción", "collegi", "baer"}),
        (ALL, "drop", REST | {"año", "collegi", "baer"}),
        ("{}", "fold", REST | {"cancion", "bar"}),
        ('{ "\'" = "", j = "i" }', "drop", {"ano", "iis", "leau", "iulius", "quiet", "iulio"}),
    ],
)
def test_a_list_is_respelled_before_accents_treats_the_rest(spell, accents, words):
    rules = game(spell, accents)
    built = package.build_dict("list.txt", game=rules, output="own.bgl").path
    assert words_of(BoggleSolver("list.txt", game=rules)) == words
    assert words_of(BoggleSolver.from_words(LIST, game=rules)) == words
    assert words_of(pickle.loads(pickle.dumps(BoggleSolver(built)))) == words


def test_each_spelling_has_its_own_place_in_the_cache():
    for letters in ("ae", "e", "ae"):
        assert f"b{letters}r" in words_of(
            BoggleSolver("list.txt", game=game(f'{{ "ä" = "{letters}" }}'))
        )


@pytest.mark.parametrize(
    ("spell", "typed", "board", "words"),
    [
        (ALL, "AÑ/ÓX", "añ/ox", {"año"}),
        (ALL, "BÄ/RX", "b(ae)/rx", {"baer"}),
        (ALL, "co(L·L)/ige", "co(ll)/ige", {"collegi"}),
        (ALL, "Ĳs/xx", "(ij)s/xx", {"ijs"}),
        ('{ j = "i", w = "uu" }', "JULJO/WXXXX", "iulio/(uu)xxxx", {"iulio"}),
        ('{ u = "v" }', "QIE/UXT", "(qv)ie/vxt", {"qviet"}),
    ],
)
def test_boards_follow_however_they_are_read(spell, typed, board, words):
    solver = BoggleSolver("list.txt", game=game(spell))
    assert (solver.result(typed).board, solver.solve(typed)) == (board, words)
    Path("boards.txt").write_text(f"{typed}\n" * 3, "utf-8")
    package.solve_batch("boards.txt", output="out.jsonl", solver=solver)
    solved = records(Path("out.jsonl").read_text("utf-8"))
    assert [(each["board"], set(each["words"])) for each in solved] == [(board, words)] * 3
    if "(" not in typed:
        cells = numpy.array([list(map(list, typed.split("/")))])
        assert solver.scores(cells).tolist() == [solver.result(board).score]


def test_guesses_and_chosen_words_follow():
    rules = ["--game", game(ALL), "--dict", "list.txt"]
    done = boggle("play", *rules, "--json", "baer/añox/coll/xige", stdin="Bär AÑO col·legi")
    assert set(records(done.stdout)[0]["found"]) == {"baer", "año", "collegi"}
    solver = BoggleSolver("list.txt", game="own.toml")
    [planted] = package.roll(plant="Bär", seed=1, solver=solver)
    [spread] = package.roll(1, spread=["col·legi"], seed=1, solver=solver)
    assert "baer" in solver.solve(planted) and "collegi" in solver.solve(spread)
    rolled, avoiding = (
        list(package.roll(30, seed=1, solver=solver, **more)) for more in ({}, {"avoid": ["ä·t"]})
    )
    assert rolled != avoiding == list(package.roll(30, seed=1, solver=solver, avoid=["aet"]))


def test_a_dictionary_that_was_built_with_another_spelling_is_refused():
    rules = game(ALL)
    package.build_dict("list.txt", accents="fold", output="own.bgl")
    with pytest.raises(DictionaryError, match=r"ä as ae.* build-dict again with this --game"):
        BoggleSolver("own.bgl", game=rules)
    assert boggle("build-dict", "list.txt", "--game", rules).returncode == 2  # it needs -o
    assert not boggle("build-dict", "list.txt", "--game", rules, "-o", "own.bgl").returncode
    assert "Bär" in BoggleSolver("own.bgl", game=rules)


def test_records_and_printed_games_have_it():
    solver = BoggleSolver("list.txt", game=game('{ "ä" = "ae", "\'" = "" }'))
    Path("printed.toml").write_text(package.game_file("own.toml"), "utf-8")
    assert read_game("printed.toml") == read_game("own.toml")
    package.solve_batch(random=2, seed=1, output="out.jsonl", solver=solver)
    rules = json.loads(Path("out.jsonl.meta.json").read_bytes())["rules"]
    assert rules["spell"] == {"'": "", "ä": "ae"}
    other = BoggleSolver("list.txt", game=game('{ "ä" = "ae", "\'" = "", "ö" = "oe" }'))
    with pytest.raises(InputError, match="another value of the game's spell"):
        package.solve_batch(random=2, seed=1, output="out.jsonl", solver=other, resume=True)


@pytest.mark.parametrize(
    ("spell", "message"),
    [
        ('"ä=ae"', "spell is a table"),
        ('{ ch = "k" }', "keys are single letters or signs"),
        ('{ "ĳ" = "y" }', "keys are single letters or signs"),
        ('{ "ä" = 1 }', "spell.ä is letters in quotes"),
        ('{ "ä" = "a-e" }', "spell.ä is letters in quotes"),
        ('{ q = "k" }', "the key q says"),
        ('{ "ä" = "ae", "Ä" = "a" }', "two values"),
        ('{ "ä" = "ae", e = "i" }', "respells .e. too"),
    ],
)
def test_a_bad_table_is_refused_with_its_line(spell, message):
    with pytest.raises(InputError, match=f"own.toml:3: .*{message}"):
        read_game(game(spell))


def test_a_sheet_says_how_letters_are_played_and_prints_folded_words_as_capitals():
    name = game(ALL)
    page = package.sheets(boards=["ba/er"], solver=BoggleSolver("list.txt", game=name))
    assert "Play ä as AE." in page and "small-caps" in page
    page = package.sheets(boards=["ba/er"])
    assert "Play " not in page and "small-caps" not in page
