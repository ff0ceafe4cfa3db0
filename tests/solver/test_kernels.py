"""Every kernel against published scores, against the reference, and against brute force."""

import json
import random
from array import array
from bisect import bisect
from pathlib import Path

import pytest

from boggle import BoardError, BoggleSolver
from boggle.columns.boards import BoardBatch
from boggle.columns.counting import WordCounts
from boggle.columns.results import Want
from boggle.rules.board import Board, Size
from boggle.rules.games import Game
from boggle.solver.record import json_record
from boggle.solver.solver import engine_of
from tests.cases import EDGES, TILE_SETS, random_case
from tests.support import (
    C_KERNELS,
    KERNELS,
    batch_of,
    column,
    dictionary_of,
    engine_for,
    reference,
    rolled,
    rows_of,
    untimed,
    word_list,
)


def brute_force(board, words):
    """Shares no code with the product: all paths of each word, by coordinates."""
    tiles = {divmod(cell, board.size.columns): t for cell, t in enumerate(board.tiles) if t}

    def paths(rest, path):
        if not rest:
            yield [list(place) for place in path]
        for place, tile in tiles.items():
            near = not path or max(abs(a - b) for a, b in zip(place, path[-1], strict=True)) == 1
            if rest.startswith(tile) and near and place not in path:
                yield from paths(rest[len(tile) :], [*path, place])

    return {word: found for word in words if (found := list(paths(word, [])))}


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize(
    "row", rows_of(Path(__file__).with_name("scores.tsv")), ids=lambda row: row["board"]
)
def test_known_scores(row, kernel):
    result = BoggleSolver(word_list(row["wordlist"]), kernel=kernel).result(row["board"])
    assert (result.score, len(result.words)) == (int(row["score"]), int(row["words"]))


@pytest.mark.parametrize("kernel", KERNELS)
def test_princetons_scores(kernel):
    rows = rows_of(reference("princeton/expected.tsv"))
    results = BoggleSolver(word_list("yawl"), kernel=kernel).solve_many(r["board"] for r in rows)
    expected = [(int(row["score"]), int(row["words"])) for row in rows]
    assert [(result.score, result.word_count) for result in results] == expected


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("tiles", TILE_SETS)
def test_words_first_paths_and_dead_tiles_are_those_of_brute_force(tiles, kernel):
    chance = random.Random(tiles)
    for _ in range(12):
        size = Size(chance.randint(1, 4), chance.randint(1, 4))
        board, words = random_case(chance, TILE_SETS[tiles], size)
        expected, engine = brute_force(board, words), engine_for(words, kernel)
        record = json.loads(json_record(engine, board, paths=True))
        assert record["words"] == list(expected)
        assert record["paths"] == {word: min(paths) for word, paths in expected.items()}
        alive = {tuple(place) for paths in expected.values() for path in paths for place in path}
        solved = engine.solve(BoardBatch.of([board]), Want.DEAD_TILES | Want.LONGEST)
        assert list(solved.dead_tiles) == [sum(map(bool, board.tiles)) - len(alive)]
        assert list(solved.longest) == [max(map(len, expected), default=0)]
        assert list(solved.scores) == [sum(map(engine.game.score, expected))]


@pytest.mark.parametrize("tiles", TILE_SETS)
def test_c_kernels_write_the_references_bytes_on_any_shape(tiles):
    chance = random.Random(tiles)
    for size in EDGES + [(chance.randint(1, 8), chance.randint(1, 8)) for _ in range(25)]:
        board, words = random_case(chance, TILE_SETS[tiles], Size(*size))
        game = Game.named("super").with_min_length(chance.choice([3, 3, 4, 6]))
        dictionary = dictionary_of(words)
        for fields in ((True, False), (False, False), (False, True)):
            lines = {
                untimed(json_record(engine_for(dictionary, k, game), board, *fields))
                for k in KERNELS
            }
            assert len(lines) == 1, (board, words)


@pytest.mark.parametrize("size", [Size(5, 5), Size(6, 6), Size(8, 8)], ids=str)
def test_a_board_may_hold_any_part_of_the_alphabet(size):
    """The vector kernels read only those bits of a node's mask that the board has letters for."""
    chance, letters = random.Random(1), TILE_SETS["31 codes"]
    dictionary = dictionary_of({"".join(chance.choices(letters, k=3)) for _ in range(3000)})
    codes = dictionary.manifest["codes"]
    parts = [codes[first::step] for step in (1, 2, 3, 4) for first in range(step)]
    parts += [chance.sample(codes, count) for count in range(1, len(codes))]
    boards = [Board(size, tuple(chance.choices(part, k=size.cells))) for part in parts]
    batch = BoardBatch.of(boards)
    *ours, plain = (column(engine_for(dictionary, k), batch, "word_counts") for k in KERNELS)
    assert sum(plain) > 1000 and all(words == plain for words in ours)


@pytest.mark.parametrize("kernel", C_KERNELS)
def test_one_engine_carries_nothing_from_board_to_board(kernel):
    sizes = ["5x5", "2x3", "9x9", "4x4", "6x6", "4x8", "5x5"] * 3
    games = ("standard", "super")
    batch = BoardBatch.of(b for n, s in enumerate(sizes) for g in games for b in rolled(g, s, n, 2))
    engines = [engine_of(BoggleSolver(kernel=name)) for name in (kernel, "python")]
    for name, wants in [
        ("scores", Want.SCORES),
        ("word_counts", Want.SCORES),
        ("longest", Want.LONGEST),
        ("words", Want.WORDS),
    ]:
        ours, plain = (column(engine, batch, name, wants) for engine in engines)
        assert ours == plain and any(plain)


@pytest.mark.parametrize("size", ["3x3", "5x5", "6x6", "8x8"])
def test_c_kernels_sort_any_number_of_words_alike(size):
    """The portable kernel sorts with a set, and the others with networks of whole blocks."""
    boards = rolled("standard", size, 2, 1000).canonical().strings()
    solvers = [BoggleSolver(kernel=kernel) for kernel in C_KERNELS]
    for board in boards:
        first, *others = (solver.result(board).words for solver in solvers)
        assert all(words == sorted(set(first)) for words in [first, *others]), board


def test_a_word_is_counted_on_any_number_of_boards():
    counts = WordCounts()
    counts.add(memoryview(array("I", [0, 2] * 2**17 + [2] * 3)), 3)
    counts.merge(counts)
    assert list(zip(*counts.met(), strict=True)) == [(0, 2**18), (2, 2**18 + 6)]


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize(("side", "longest"), [(5, 25), (6, 36), (8, 64)])
def test_a_board_of_one_letter_with_a_list_to_match(kernel, side, longest):
    words = ["a" * letters for letters in range(3, longest + 1)]
    impossible = ["a" * 20 + "b", "a" * 64] if side == 5 else []
    board = Board(Size(side, side), ("a",) * side**2)
    record = json_record(engine_for(words + impossible, kernel), board)
    assert json.loads(record)["words"] == words


def test_kernels_count_steps_alike():
    """b and c are on the board, but never side by side."""
    dictionary, board = (
        dictionary_of(["a" * 3 + "bc", "aaa"]),
        batch_of("b" + "aaaaaaaa/a" * 8 + "aaaaaaac"),
    )

    def solves(kernel, limit):
        engine = engine_for(dictionary, kernel, step_limit=limit)
        return not engine.solve(board, Want.SCORES).next_is_costly

    needed = bisect(range(100_000), False, key=lambda limit: solves("portable", limit))
    assert needed > 1000
    assert all(solves(kernel, needed) and not solves(kernel, needed - 1) for kernel in KERNELS)


def test_a_board_past_the_step_bound_is_too_costly():
    engine = engine_for(["a" * 20 + "bc"], C_KERNELS[0], step_limit=10**7)
    with pytest.raises(BoardError, match="too costly"):
        json_record(engine, Board.from_canonical("baaaa/aaaaa/aaaaa/aaaaa/aaaac"))
    assert column(engine, batch_of("bc/aa"), "scores") == [0]


def test_the_largest_board_of_dice_is_solved_with_paths_that_spell_its_words(solver):
    text = rolled("standard", "256x256", 1, 1).canonical().at(0)
    rows, paths = Board.from_canonical(text).rows, solver.result(text).paths
    assert len(paths) > 10_000
    assert all("".join(rows[r][c] for r, c in path) == word for word, path in paths.items())
