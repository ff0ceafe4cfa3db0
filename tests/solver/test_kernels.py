"""Every kernel against published scores, against the reference, and against brute force."""

import json
import random
from bisect import bisect
from pathlib import Path

import pytest

from boggle import BoardError, BoggleSolver
from boggle.boards.rolled import Roller
from boggle.engines.c_engine import TOO_COSTLY_SCORE
from boggle.rules.board import Board, Size
from boggle.rules.games import Game
from boggle.solver.result import solve_record
from boggle.solver.solver import engines_of
from tests.cases import EDGES, TILE_SETS, random_case
from tests.support import (
    C_KERNELS,
    KERNELS,
    dictionary_of,
    engines_for,
    reference,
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
        expected, engines = brute_force(board, words), engines_for(words, kernel)
        record = json.loads(solve_record(engines, str(board), True, True))
        assert record["words"] == list(expected)
        assert record["paths"] == {word: min(paths) for word, paths in expected.items()}
        alive = {tuple(place) for paths in expected.values() for path in paths for place in path}
        figures = engines.measure(str(board).encode(), dead_tiles=True)
        assert list(figures.dead_tiles) == [sum(map(bool, board.tiles)) - len(alive)]


@pytest.mark.parametrize("tiles", TILE_SETS)
def test_c_kernels_write_the_references_bytes_on_any_shape(tiles):
    chance = random.Random(tiles)
    for size in EDGES + [(chance.randint(1, 8), chance.randint(1, 8)) for _ in range(25)]:
        board, words = random_case(chance, TILE_SETS[tiles], Size(*size))
        game = Game.named("super").with_min_length(chance.choice([3, 3, 4, 6]))
        dictionary = dictionary_of(words)
        for fields in ((True, False), (False, False), (False, True)):
            lines = {
                untimed(
                    solve_record(engines_for(dictionary, k, game), str(board), *fields).decode()
                )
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
    lines = "".join(f"{board}\n" for board in boards).encode()
    *ours, plain = (engines_for(dictionary, k).measure(lines).words for k in KERNELS)
    assert sum(plain) > 1000 and all(words == plain for words in ours)


@pytest.mark.parametrize("kernel", C_KERNELS)
def test_one_engine_carries_nothing_from_board_to_board(kernel):
    sizes = ["5x5", "2x3", "9x9", "4x4", "6x6", "4x8", "5x5"] * 3
    games = [Game.named(name) for name in ("standard", "super")]
    lines = b"".join(Roller(g, s, n).lines(range(2)) for n, s in enumerate(sizes) for g in games)
    ours, plain = (engines_of(BoggleSolver(kernel=name)) for name in (kernel, "python"))
    assert ours.measure(lines, tally=True)[:3] == plain.measure(lines, tally=True)[:3]
    assert ours.tally() == plain.tally()


@pytest.mark.parametrize("size", ["3x3", "5x5", "6x6", "8x8"])
def test_c_kernels_sort_any_number_of_words_alike(size):
    """The portable kernel sorts with a set, and the others with networks of whole blocks."""
    boards = Roller(Game.named("standard"), size, 2).lines(range(1000)).decode().split()
    solvers = [BoggleSolver(kernel=kernel) for kernel in C_KERNELS]
    for board in boards:
        first, *others = (solver.result(board).words for solver in solvers)
        assert all(words == sorted(set(first)) for words in [first, *others]), board


@pytest.mark.parametrize("kernel", C_KERNELS)
def test_a_word_is_counted_on_any_number_of_boards(kernel):
    engines = engines_for(["aqua", "qua", "tea"], kernel)
    engines.measure(b"aq/ax\n" * 2**17 + b"aq/xx\n" * 3, tally=True)
    assert engines.tally() == {"aqua": 2**17, "qua": 2**17 + 3}
    assert not engines.tally()


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize(("side", "longest"), [(5, 25), (6, 36), (8, 64)])
def test_a_board_of_one_letter_with_a_list_to_match(kernel, side, longest):
    words = ["a" * letters for letters in range(3, longest + 1)]
    impossible = ["a" * 20 + "b", "a" * 64] if side == 5 else []
    board = "/".join(["a" * side] * side)
    record = solve_record(engines_for(words + impossible, kernel), board, True, False)
    assert json.loads(record)["words"] == words


def test_kernels_count_steps_alike():
    """b and c are on the board, but never side by side."""
    dictionary, board = (
        dictionary_of(["a" * 3 + "bc", "aaa"]),
        b"b" + b"aaaaaaaa/a" * 8 + b"aaaaaaac",
    )

    def solves(kernel, limit):
        engines = engines_for(dictionary, kernel, step_limit=limit)
        return engines.measure(board).score[0] != TOO_COSTLY_SCORE

    needed = bisect(range(100_000), False, key=lambda limit: solves("portable", limit))
    assert needed > 1000
    assert all(solves(kernel, needed) and not solves(kernel, needed - 1) for kernel in KERNELS)


def test_a_board_past_the_step_bound_is_too_costly():
    engines = engines_for(["a" * 20 + "bc"], C_KERNELS[0], step_limit=10**7)
    with pytest.raises(BoardError, match="too costly"):
        solve_record(engines, "baaaa/aaaaa/aaaaa/aaaaa/aaaac", True, False)
    assert engines.measure(b"bc/aa").score[0] == 0


def test_the_largest_board_of_dice_is_solved_with_paths_that_spell_its_words(solver):
    text = Roller(Game.named("standard"), "256x256", 1).lines(range(1)).decode().strip()
    rows, paths = Board.from_canonical(text).rows, solver.result(text).paths
    assert len(paths) > 10_000
    assert all("".join(rows[r][c] for r, c in path) == word for word, path in paths.items())
