"""Easy, common and bonus words, from a dictionary's own labels and from the shipped ones."""

import csv
import random
import re
from itertools import product
from pathlib import Path

import pyarrow.parquet
import pytest

from boggle import (
    BoggleSolver,
    BoggleWarning,
    DictionaryError,
    InputError,
    OptionError,
    build_dict,
    native,
    read_boards,
    report,
    roll,
    search,
    sheets,
    solve_batch,
)
from boggle.columns.boards import BoardBatch
from boggle.columns.results import Want
from boggle.dictionary.artifact import Dictionary
from boggle.dictionary.build import compile_words
from boggle.dictionary.labels import pack_label, shipped_text
from boggle.formats.game_file import read_game
from boggle.rules.board import Size
from tests.cases import EDGES, TILE_SETS, random_case
from tests.support import (
    CLASSIC,
    KERNELS,
    ROOT,
    Page,
    boggle,
    dictionary_of,
    engine_for,
    records,
    word_list,
)

BOARD = "tea/rsx"  # holds erst, rest, sea and tea


def labelled(vocabulary="all", **labels):
    labels = labels or {"easy": "tea\nsea", "common": "rest\nzebra", "offensive": "sea\nxae"}
    for name, text in {"list": "tea sea rest erst", **labels}.items():
        Path(name).write_text(text)
    path = build_dict("list", output="own.bgl", **{name: name for name in labels}).path
    return BoggleSolver(path, vocabulary=vocabulary)


@pytest.mark.parametrize("tiles", TILE_SETS)
def test_every_figure_covers_the_vocabulary_and_the_rest_are_bonus_words(tiles):
    chance = random.Random(tiles)
    for size in chance.sample(EDGES, 3):
        board, words = random_case(chance, TILE_SETS[tiles], Size(*size))
        easy, common, offensive = (set(chance.sample(words, len(words) // n)) for n in (3, 3, 6))
        sections = {"easy": easy, "common": common, "offensive": offensive}
        packed = {name: pack_label(some) for name, some in sections.items()}
        dictionary = Dictionary(compile_words(words, {}, packed), "test")
        paths = {word: found for word in words if (found := list(board.paths(word, "all")))}
        for vocabulary, known in {"easy": easy, "common": easy | common, "all": set(words)}.items():
            hides = chance.random() < 0.5
            game = read_game("standard")._replace(vocabulary=vocabulary, censored=hides)
            known = known - offensive if hides or vocabulary != "all" else known
            counted = [word for word in paths if word in known]
            bonus = [w for w in paths if w not in known and not (hides and w in offensive)]
            alive = {cell for word in counted for path in paths[word] for cell in path}
            for kernel in KERNELS:
                engine, batch = engine_for(dictionary, kernel, game), BoardBatch.of([board])
                for wants in (Want.SCORES, Want.LONGEST, Want.WORDS | Want.BONUS, ~Want.SCORES):
                    solved = engine.solve(batch, wants)
                    assert solved.scores[0] == sum(map(game.score, counted))
                    assert solved.word_counts[0] == len(counted)
                    if Want.BONUS in wants:
                        assert solved.words_at(0) == counted
                        assert solved.lexicon.spell(solved.bonus_words) == bonus
                assert list(solved.paths_at(0)) == counted
                assert solved.longest[0] == max(map(len, counted), default=0)
                assert solved.dead_tiles[0] == sum(not t.is_blocked for t in board.tiles) - len(
                    alive
                )


@pytest.mark.parametrize("built", [True, False])
@pytest.mark.parametrize(
    ("vocabulary", "words", "bonus"),
    [
        ("easy", "tea", "erst rest sea"),
        ("common", "rest tea", "erst sea"),
        ("all", "erst rest sea tea", ""),
    ],
)
@pytest.mark.filterwarnings("ignore:solving in Python")
def test_own_labels(vocabulary, words, bonus, built, monkeypatch):
    monkeypatch.setattr(native, "BUILT", built)
    solver = labelled(vocabulary)
    result = solver.result(BOARD)
    assert (result.words, result.bonus_words) == (words.split(), bonus.split())
    assert solver.solve(BOARD) == set(words.split()) and "erst" in solver
    assert list(solver.scores([BOARD])) == [result.score] == [len(result.words)]


def test_a_label_that_is_not_given_is_the_shipped_one_within_those_that_are():
    assert labelled("easy", common="tea\nerst").solve(BOARD) == {"tea"}
    assert labelled("common", easy="erst").solve(BOARD) == {"erst", "rest", "sea", "tea"}
    assert labelled("easy", easy="erst").solve(BOARD) == {"erst"}
    assert labelled("easy", offensive="tea").solve(BOARD) == {"rest", "sea"}


@pytest.mark.parametrize(
    ("labels", "said"),
    [
        ({"easy": "zebra", "common": "rest"}, "easy: none of its easy words is in the dictionary"),
        ({"easy": "tea", "common": "zebra"}, "common: none of its common words"),
        ({"offensive": ""}, "offensive: it holds no words"),
    ],
)
def test_a_label_file_that_cannot_be_meant_is_named(labels, said):
    for name, text in {"list": "tea rest", **labels}.items():
        Path(name).write_text(text)
    with pytest.raises(DictionaryError, match=said):
        build_dict("list", output="own.bgl", **{name: name for name in labels})
    assert not Path("own.bgl").exists()


def test_own_offensive_words_add_to_the_shipped_ones():
    Path("list").write_text("tea\nrest\ndamn\n")
    Path("more").write_text("rest")
    solver = BoggleSolver(build_dict("list", output="own.bgl", offensive="more").path)
    board = "damn/rest/xtax"
    assert solver.solve(board) == {"tea", "rest", "damn"}
    assert answers(sheets(boards=[board], solver=solver)) == {"tea"}


def dutch(vocabulary="all", **labels):
    """In English, bite is easy and dick is offensive."""
    for name, text in {"list": "bite dick hond huizen vogeltje aardbei", **labels}.items():
        Path(name).write_text(text)
    path = build_dict("list", output="own.bgl", **{name: name for name in labels}).path
    return BoggleSolver(path, vocabulary=vocabulary)


def test_the_shipped_labels_do_not_reach_another_language():
    board = "bite/dick/hond/xxxx"
    assert answers(sheets(boards=[board], solver=dutch())) == {"bite", "dick", "hond"}
    assert answers(sheets(boards=[board], solver=dutch(offensive="bite"))) == {"dick", "hond"}
    assert dutch("common", easy="hond").solve(board) == {"hond"}
    assert dutch("common", common="bite\ndick").solve(board) == {"bite", "dick"}
    for vocabulary, labels in ("easy", {}), ("common", {}), ("easy", {"common": "bite\nhond"}):
        with pytest.raises(DictionaryError, match=f"only for English.*; .* --{vocabulary} FILE"):
            dutch(vocabulary, **labels)
    with pytest.raises(DictionaryError, match=r"--clean: .* build-dict --offensive FILE"):
        roll(clean=True, solver=dutch())
    clean = roll(40, seed=1, clean=True, solver=dutch(offensive="bite"))
    assert list(clean) == list(roll(40, seed=1, avoid=["bite"]))


def is_english(words):
    return dictionary_of(words).labels.is_english


def test_a_small_list_is_english_if_most_of_it_is():
    assert is_english(["because", "friend", "colour", "neighbour", "people"])
    assert is_english(["isosceles", "hypotenuse", "rhombus", "scalene", "quotient"])
    assert not is_english(["table", "chaise", "porte", "maison", "jardin"])


@pytest.mark.parametrize("length", [3, 5])
def test_a_list_of_one_length_is_english_however_rare_most_of_it_is(length):
    listed = word_list("yawl").read_text().split()
    assert is_english([word for word in listed if len(word) == length])


def test_a_label_table_gets_no_advice_to_use_an_option_that_does_not_reach_it():
    Path("list").write_text("tea\nsea\nrest\n")
    Path("easy.csv").write_text("word,level\ntea,one\nsea,two\n")
    with pytest.warns(BoggleWarning, match="from column 'word'$"):
        path = build_dict("list", output="own.bgl", easy="easy.csv").path
    assert BoggleSolver(path, vocabulary="easy").solve(BOARD) == {"tea", "sea"}


def test_every_format_lists_the_bonus_words():
    solver = labelled("common")
    Path("boards").write_text(BOARD)
    for name in ("a.jsonl", "a.csv", "a.parquet"):
        solve_batch("boards", output=name, solver=solver, paths=True)
        assert report(name).figures()["common_words"] == [["rest", 1], ["tea", 1]]
        assert list(read_boards(name)) == [BOARD]
    [record], [row] = (
        records(Path("a.jsonl").read_text()),
        csv.DictReader(Path("a.csv").read_text().splitlines()),
    )
    assert (record["bonus_words"], row["bonus_words"]) == (["erst", "sea"], "erst sea")
    for table in (pyarrow.parquet.read_table("a.parquet"), solver.table([BOARD])):
        assert table["bonus_words"].to_pylist() == [["erst", "sea"]]
    solve_batch("boards", output="b.jsonl", solver=solver, words=False)
    assert "bonus_words" not in Path("b.jsonl").read_text()


def test_another_vocabulary_or_other_labels_are_another_run():
    solve_batch(random=3, output="out", solver=labelled("common"))
    with pytest.raises(InputError, match="another --vocabulary"):
        solve_batch(random=3, output="out", solver=labelled("easy"), resume=True)
    with pytest.raises(InputError, match="another set of labels"):
        solve_batch(random=3, output="out", solver=labelled("common", common="erst"), resume=True)


def test_what_solve_prints_reads_back():
    printed = boggle("solve", CLASSIC, "--vocabulary", "easy").stdout
    assert re.search(r"Found the following \d+ bonus words:", printed)
    [result] = records(boggle("solve-batch", "-", "--vocabulary", "easy", stdin=printed).stdout)
    assert (
        result["board"] == CLASSIC
        and "rain" in result["words"]
        and "stile" in result["bonus_words"]
    )


def test_one_bonus_word_is_in_the_singular():
    printed = boggle("solve", "rt/ex", "--vocabulary", "easy").stdout
    assert "Found the following 1 bonus word:\nrte\n" in printed
    assert len(records(boggle("solve-batch", "-", stdin=printed).stdout)) == 1


def test_roll_report_and_search_count_the_vocabulary():
    easy, everything = BoggleSolver(vocabulary="easy"), BoggleSolver()
    known = easy.dictionary.labels.easy

    def found(board):
        return everything.solve(board) & known

    assert all(len(found(board)) >= 90 for board in roll(5, seed=1, min_words=90, solver=easy))
    figures = report(random=50, seed=1, solver=easy).figures()
    assert figures["word_count"]["max"] == max(len(found(board)) for board in roll(50, seed=1))
    best = search(size="3x3", steps=2000, seed=1, solver=easy)
    assert best.word_count == len(found(best.board))


def test_an_artifact_of_the_first_release_takes_the_shipped_labels():
    stored = ROOT / "tests/promises/stored/1.0.0/words.bgl"
    result = BoggleSolver(stored, vocabulary="easy").result("aqe/tea/été")
    assert {"eat", "tea"} <= set(result.words) and {"qua", "été"} <= set(result.bonus_words)


def test_a_list_that_the_labels_do_not_fit_is_named():
    with pytest.raises(DictionaryError, match=r"no word is labelled easy; .* build-dict --easy"):
        BoggleSolver.from_words(["erst", "stile"], vocabulary="easy")
    with pytest.raises(DictionaryError, match="such labels only for English"):
        BoggleSolver.from_words(
            ["cat", *map("".join, product("xz", repeat=9))], vocabulary="common"
        )
    with pytest.raises(OptionError, match="easy, common or all"):
        BoggleSolver(vocabulary="hard")


def test_a_clean_board_holds_no_offensive_word_in_the_list_or_not():
    solver = labelled(offensive="sea\nten")
    offensive = {"sea", "ten", *shipped_text("offensive").decode().split()}
    finder = BoggleSolver.from_words(offensive)
    expected = [board for board in roll(200, seed=1) if not finder.solve(board)]
    assert 5 < len(expected) < 55
    assert list(roll(len(expected), seed=1, clean=True, solver=solver)) == expected
    with pytest.raises(InputError, match="'ser' is an offensive word"):
        roll(plant="ser", clean=True, solver=labelled(offensive="ser"))


def answers(html):
    return set(" ".join(re.findall(r"<dd[^>]*>(.*?)</dd>", html)).split())


def test_sheets_neither_show_nor_count_an_offensive_word():
    html = sheets(boards=[BOARD], solver=labelled("common"))
    assert answers(html) == {"tea", "rest", "erst"} and "2 words" in Page(html).text
    assert "3 words" in Page(sheets(boards=[BOARD], solver=labelled())).text
    assert "sea" in answers(sheets(boards=[BOARD], solver=labelled(), uncensored=True))


@pytest.mark.slow_when_sanitized
def test_no_offensive_word_is_on_the_sheets_of_a_thousand_boards(solver):
    boards, offensive = list(roll(1000, seed=13)), solver.dictionary.labels.offensive
    on_boards = {word for result in solver.solve_many(boards) for word in result.words}
    assert len(on_boards & offensive) > 20
    assert (
        answers(sheets(boards=boards, solver=solver))
        == on_boards - offensive - solver.dictionary.labels.abbreviations
    )
