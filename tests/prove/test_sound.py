"""The proof against trying every board, and against its twin in Python."""

import random
from itertools import product

import numpy
import pytest

from boggle import BoggleSolver, prove
from boggle.commands.prove import closing
from boggle.commands.prove.classes import Class, fixing_order
from boggle.commands.prove.question import Question
from boggle.formats.game_file import game_file
from boggle.rules.board import Board, Size
from boggle.rules.tiles import read_tile
from boggle.solver.engines.engine import carry_on
from tests.prove import twin
from tests.support import C_KERNELS, reference

pytestmark = pytest.mark.skipif(not C_KERNELS, reason="prove needs a C kernel")

SCORING = [
    "",
    "points = [0, 3, 0, 7]\nmin_length = 4",
    "points = [100, 400, 800, 1400]\neach_further = 400",
    "points = [0]\nletter_values = { a = 1, b = 0, qu = 5, u = 999983 }",
]


def random_solver(chance, letters, scoring, count=60):
    """With Qu, a lone q, repeated letters and anagrams."""
    words = {"".join(chance.choices(letters, k=chance.randint(3, 7))) for _ in range(count)}
    words |= {"".join(chance.sample(word, len(word))) for word in sorted(words)[::2]}
    words |= {word.replace("q", "qu") for word in sorted(words)} | {letters + letters[0]}
    with open("game.toml", "w") as file:
        file.write(scoring or game_file())
    return BoggleSolver.from_words(words, game="game.toml", accents="keep"), words


def every_board(solver, letters, size):
    """Each board as a row of letters, and its score."""
    places = numpy.indices([len(letters)] * size.cells, "u1").reshape(size.cells, -1).T
    boards = numpy.array(list(letters))[places]
    return boards, solver.scores(boards, size=size)


def reaching(boards, scores, size, least):
    return {
        Board(size, tuple(map(read_tile, row))).first_of_its_turns(): int(score)
        for row, score in zip(
            boards[scores >= least].tolist(), scores[scores >= least], strict=True
        )
    }


def under_each_scoring(size, letters, only=None):
    """Thousands of classes are mostly Python's work, so the larger sizes have `only` one each."""
    for name, scoring in zip(["usual", "zeros", "hundreds", "letters"], SCORING, strict=True):
        if only in (None, name):
            yield pytest.param(size, letters, scoring, id=f"{size}-{letters}-{name}")


@pytest.mark.parametrize(
    ("size", "letters", "scoring"),
    [
        *under_each_scoring("1x1", "ab"),
        *under_each_scoring("2x2", "abcequ"),
        *under_each_scoring("2x3", "abequ"),
        *under_each_scoring("3x2", "abe"),
        *under_each_scoring("1x7", "abqu"),
        *under_each_scoring("3x3", "aqu", only="usual"),
        *under_each_scoring("3x3", "aqu", only="letters"),
        *under_each_scoring("3x4", "ab", only="zeros"),
        *under_each_scoring("1x13", "ab", only="hundreds"),
    ],
)
def test_it_finds_exactly_what_trying_every_board_does(size, letters, scoring, monkeypatch):
    chance, size = random.Random(f"{size} {scoring}"), Size.of(size)
    solver, _ = random_solver(chance, letters, scoring)
    boards, scores = every_board(solver, letters, size)
    ranked = numpy.sort(scores)[::-1]
    for memory, least in [(2**30, None), (2**30, ranked[:300][-1]), (50_000, ranked[:40][-1])]:
        monkeypatch.setattr(closing, "BYTES_A_THREAD", memory)  # the last has classes split
        if memory < 2**30 and size.cells > 9:
            continue
        proof = prove(size=size, min_score=least, solver=solver)
        expected = reaching(boards, scores, size, ranked[0] if least is None else least)
        in_order = sorted(expected.items(), key=lambda each: (-each[1], each[0]))
        assert [(each.board, each.score) for each in proof.boards] == in_order


RULES = {
    "sides": 'neighbours = "sides"',
    "plain-q": 'q = "q"',
    "short": "min_length = 2\npoints = { 2 = 3, 3 = 4, 5 = 9 }",
    "factor": "letter_values = { a = 1, b = 3, q = 7 }\nlength_factor = { 4 = 1.5, 5 = 2.5 }",
}


@pytest.mark.parametrize("names", [*RULES, " ".join(RULES)])
def test_under_each_rule_it_finds_what_tracing_every_word_on_every_board_does(names):
    chance, size = random.Random(names), Size(2, 3)
    words = {"".join(chance.choices("abqu", k=chance.randint(3, 6))) for _ in range(25)}
    words |= {"ab", "qa", "qu", "uu", "qua", "aqua"}
    with open("game.toml", "w") as file:
        file.write("\n".join(RULES[name] for name in names.split()))
    solver = BoggleSolver.from_words(words, game="game.toml")
    game = solver.game
    tiles = [*map(read_tile, "abu"), read_tile("(q)" if "plain-q" in names else "q")]
    boards = {Board(size, each).first_of_its_turns() for each in product(tiles, repeat=size.cells)}
    scores = {
        str(board): sum(game.score(w) for w in words if any(board.paths(w, game.neighbours)))
        for board in map(Board.from_canonical, boards)
    }
    ranked = sorted(scores.values())
    for least in None, ranked[-100]:
        proof = prove(size=size, min_score=least, solver=solver)
        assert {each.board: each.score for each in proof.boards} == {
            board: score for board, score in scores.items() if score >= (least or ranked[-1])
        }


def test_trees_that_outgrow_their_memory_are_split(monkeypatch):
    solver, size = BoggleSolver(), Size(2, 3)
    whole = prove(size=size, min_score=50, solver=solver)
    monkeypatch.setattr(closing, "BYTES_A_THREAD", 2_000_000)
    question = Question(solver, size, 50, "score")
    assert None in [question.closer.close_whole(each, 50, carry_on) for each in question.classes]
    assert prove(size=size, min_score=50, solver=solver).boards == whole.boards != []


def test_a_wide_alphabet():
    letters = "".join(map(chr, [*range(0x430, 0x450), *range(0x561, 0x569)]))
    solver, _ = random_solver(random.Random(1), letters, "", count=4000)
    boards = ["".join(each) + "/" for each in product(letters, repeat=3)]
    expected = {
        min(each, each[2::-1] + "/")
        for each, score in zip(boards, solver.scores(boards), strict=True)
        if score >= 2
    }
    assert {each.board for each in prove(size="1x3", min_score=2, solver=solver).boards} == expected
    assert expected


@pytest.mark.slow_when_sanitized
@pytest.mark.parametrize("options", [{"vocabulary": "easy"}, {"game": "letters"}], ids=str)
def test_the_most_words_under_the_shipped_list(options):
    solver, size = BoggleSolver(**options), Size(2, 2)
    counter = BoggleSolver(**options | {"game": "standard"})  # there, each word scores 1 or Qu's 2
    boards, scores = every_board(counter, "abcdefghijklmnopqrstuvwxyz", size)
    counts = {each: solver.result(each).word_count for each in reaching(boards, scores, size, 7)}
    proof = prove(size=size, objective="words", min_score=7, solver=solver)
    assert {each.board: each.word_count for each in proof.boards} == {
        board: count for board, count in counts.items() if count >= 7
    }
    assert proof.boards[0].word_count == max(counts.values()) > 7


@pytest.mark.parametrize("seed", range(12))
def test_a_bound_is_the_twins_and_no_board_of_its_class_scores_more(seed):
    chance = random.Random(seed)
    size, scoring = Size(*chance.choice([(2, 2), (2, 3), (1, 5)])), SCORING[seed % 3]
    solver, words = random_solver(chance, "abequ", scoring, count=40)
    question = Question(solver, size, 0, "score")
    letters, game = question.closer.words.letters, question.engine.game
    starts = [chance.randrange(len(letters) - 1) for _ in range(size.cells)]
    ranges = tuple(
        range(start, min(start + chance.randint(1, 4), len(letters))) for start in starts
    )
    tiles = [[read_tile(letters[number]) for number in each] for each in ranges]
    points = {word: game.score(word) for word in words if game.score(word)}
    boards = [Board(size, each) for each in product(*tiles)]
    scores = solver.scores(map(str, boards))

    best = max(int(scores.max()), 1)
    closed = question.closer.close_whole(Class(ranges), best, carry_on)
    keys = twin.keys_of(size, tiles, points)
    reordered = [(tuple(key[cell] for cell in fixing_order(size)), worth) for key, worth in keys]
    assert closed.bound == twin.bound(reordered) >= scores.max()
    expected = {board for board, score in zip(boards, scores, strict=True) if score >= best}
    assert twin.boards_reaching(size, tiles, points, best) == expected
    assert closed.boards == {board.first_of_its_turns() for board in expected}


def test_the_published_boards_of_3x3():
    solver = BoggleSolver(reference("wordlists/enable2k.txt"))
    boards = prove(size="3x3", min_score=500, solver=solver).boards
    assert (len(boards), boards[0].board, boards[0].score) == (42, "des/lat/per", 545)


@pytest.mark.parametrize(("size", "count", "score"), [("2x2", 3, 14), ("2x3", 8, 94)])
def test_the_best_boards_of_the_shipped_list(solver, size, count, score):
    proof = prove(size=size, solver=solver)
    assert [each.score for each in proof.boards] == [score] * count
