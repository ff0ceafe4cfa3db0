"""Every kernel against published scores, against the reference, and against brute force."""

import json
import random
from array import array
from bisect import bisect
from functools import cache
from itertools import cycle, product
from pathlib import Path

import pytest

from boggle import BoardError, BoggleSolver
from boggle.columns.boards import BoardBatch
from boggle.columns.counting import WordCounts
from boggle.columns.results import Want
from boggle.formats.game_file import read_game
from boggle.rules.board import Board, Size, neighbours
from boggle.solver.engines.engine import solve_all
from boggle.solver.record import json_record
from tests.cases import EDGES, TILE_SETS, random_case
from tests.support import (
    C_KERNELS,
    KERNELS,
    PLAINEST_KERNEL,
    batch_of,
    board_of,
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
    tiles = {
        divmod(c, board.size.columns): t.letters for c, t in enumerate(board.tiles) if t.letters
    }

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


@cache
def brute_force_cases(tiles):
    chance, cases = random.Random(tiles), []
    for _ in range(12):
        size = Size(chance.randint(1, 4), chance.randint(1, 4))
        board, words = random_case(chance, TILE_SETS[tiles], size)
        cases.append((board, dictionary_of(words), brute_force(board, words)))
    return cases


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("tiles", TILE_SETS)
def test_words_first_paths_and_dead_tiles_are_those_of_brute_force(tiles, kernel):
    for board, dictionary, expected in brute_force_cases(tiles):
        engine = engine_for(dictionary, kernel)
        record = json.loads(json_record(engine, board, paths=True))
        assert record["words"] == list(expected)
        assert record["paths"] == {word: min(paths) for word, paths in expected.items()}
        alive = {tuple(place) for paths in expected.values() for path in paths for place in path}
        solved = engine.solve(BoardBatch.of([board]), Want.DEAD_TILES | Want.LONGEST)
        assert list(solved.dead_tiles) == [sum(not t.is_blocked for t in board.tiles) - len(alive)]
        assert list(solved.longest) == [max(map(len, expected), default=0)]
        assert list(solved.scores) == [sum(map(engine.game.score, expected))]


@pytest.mark.parametrize("tiles", TILE_SETS)
def test_c_kernels_write_the_references_bytes_on_any_shape(tiles):
    chance = random.Random(tiles)
    sizes = EDGES + [(chance.randint(1, 8), chance.randint(1, 8)) for _ in range(25)]
    asked = chance.sample([(True, False), (False, False), (False, True)], 3)
    for size, fields in zip(sizes, cycle(asked)):
        board, words = random_case(chance, TILE_SETS[tiles], Size(*size))
        game = read_game("super").with_min_length(chance.choice([3, 3, 4, 6]))
        dictionary = dictionary_of(words)
        lines = {
            untimed(json_record(engine_for(dictionary, k, game), board, *fields)) for k in KERNELS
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
    boards = [board_of(size, chance.choices(part, k=size.cells)) for part in parts]
    batch = BoardBatch.of(boards)
    *ours, plain = (column(engine_for(dictionary, k), batch, "word_counts") for k in KERNELS)
    assert sum(plain) > 1000 and all(words == plain for words in ours)


def test_the_kernels_are_listed_with_the_fastest_first():
    order = ["avx512", "avx2", "sse4", "neon", "portable", "python"]
    assert [name for name in order if name in KERNELS] == KERNELS


def test_one_engine_carries_nothing_from_board_to_board():
    sizes = ["5x5", "2x3", "9x9", "4x4", "6x6", "4x8", "5x5"] * 2
    games = ("standard", "super")
    batch = BoardBatch.of(b for n, s in enumerate(sizes) for g in games for b in rolled(g, s, n, 2))
    engines = [BoggleSolver(kernel=kernel).engine for kernel in C_KERNELS]
    plainest = BoggleSolver(kernel=PLAINEST_KERNEL).engine
    solved = list(solve_all(plainest, batch, Want.WORDS | Want.LONGEST))
    for name, wants in [
        ("scores", Want.SCORES),
        ("word_counts", Want.SCORES),
        ("longest", Want.LONGEST),
        ("words", Want.WORDS),
    ]:
        plain = [each for part in solved for each in getattr(part, name)]
        assert any(plain)
        for kernel, engine in zip(C_KERNELS, engines, strict=True):
            assert column(engine, batch, name, wants) == plain, (kernel, name)


@pytest.mark.parametrize("size", ["3x3", "5x5", "6x6", "8x8"])
def test_c_kernels_sort_any_number_of_words_alike(size):
    """The portable kernel sorts with a set, and the others with networks of whole blocks."""
    boards = rolled("standard", size, 2, 400).canonical().strings()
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
    board = board_of(Size(side, side), ("a",) * side**2)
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
        return not engine.solve(board, Want.SCORES).refusal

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
    assert all("".join(rows[r][c].letters for r, c in path) == word for word, path in paths.items())


COLUMNS = ("scores", "word_counts", "longest", "dead_tiles", "words", "bonus_words")
LARGE = [(9, 9), (5, 13), (1, 256), (256, 1), (2, 130), (17, 17), (3, 256), (20, 33)]
CYRILLIC = list("абвгдеёжзийклмнопрстуфхцчшщъыьэюя")
ALPHABETS = TILE_SETS | {
    "33 letters": CYRILLIC,
    "rare letters, q and blocks": [*CYRILLIC, *"字σéabc", *["q", "u", "qu", ""] * 3],
    "too many to share codes": [chr(0x4E00 + n) for n in range(70)],
}


def assert_kernels_agree(words, boards, wants, game=None):
    """Twice over, since the table of rare words is made only after some boards."""
    dictionary, batch = dictionary_of(words), BoardBatch.of(boards)

    def answers(engine):
        solved = list(solve_all(engine, batch, wants))
        return {name: [n for part in solved for n in getattr(part, name)] for name in COLUMNS}

    expected = answers(engine_for(dictionary, PLAINEST_KERNEL, game))
    for kernel in C_KERNELS:
        engine = engine_for(dictionary, kernel, game)
        assert answers(engine) == answers(engine) == expected, (kernel, boards)
    return expected


def snake(chance, board, tiles, may_cross):
    """What a random path spells."""
    path = [chance.randrange(board.size.cells)]
    while len(path) < tiles:
        onward = [c for c in neighbours(board.size, "all")[path[-1]] if c not in path[-may_cross:]]
        if not onward:
            break
        path.append(chance.choice(onward))
    return "".join(board.tiles[cell].letters for cell in path)


@pytest.mark.parametrize("tiles", ALPHABETS)
def test_dead_tiles_are_the_references_on_any_shape(tiles):
    chance = random.Random(tiles)
    for size in EDGES:
        board, words = random_case(chance, ALPHABETS[tiles], Size(*size))
        words = [word for word in words if len(word) < 9]  # the reference follows every path
        game = read_game("super").with_min_length(chance.choice([3, 4, 6]))
        for share in (words, words[::5]):
            assert_kernels_agree(share, [board], Want.DEAD_TILES | Want.LONGEST, game)


@pytest.mark.parametrize("tiles", ALPHABETS)
def test_large_boards_and_rare_letters_give_the_references_words(tiles):
    chance, boards, words = random.Random(tiles), [], set()
    for size in [*LARGE, (4, 4), (5, 5), (6, 6), (8, 8)]:
        board, own = random_case(chance, ALPHABETS[tiles], Size(*size))
        boards.append(board)
        words.update(own[::9])
        lengths = chance.sample(range(8, 20), 2)
        words.update(snake(chance, board, n, back) for n in lengths for back in (0, 9))
    words = sorted(word for word in words if 3 <= len(word) <= 64)
    assert all(assert_kernels_agree(words, boards, Want.WORDS | Want.LONGEST)["word_counts"][:2])
    assert_kernels_agree(words, boards[::-3], Want.SCORES, read_game("super").with_min_length(5))


@pytest.mark.parametrize("ring", range(3, 26))
def test_a_path_on_a_large_board_may_not_come_back_to_a_tile(ring):
    """The letters go out along one row and back along the next."""
    letters, out = "abcdefghijklmnoprstuvwxyz"[:ring], (ring + 1) // 2
    rows = [letters[:out], letters[out:][::-1], *[""] * 5]
    board = Board.from_canonical("/".join(row.ljust(14, ".") for row in rows))
    words = sorted([letters, letters + "a", "b" + letters, letters[1:] + "a"])
    assert assert_kernels_agree(words, [board], Want.WORDS)["word_counts"] == [2]


@pytest.mark.parametrize("side", [5, 7, 12])
def test_words_that_differ_only_in_rare_letters_are_told_apart(side):
    chance, letters = random.Random(side), [*CYRILLIC, *"abcdefgh"]
    common = ["".join(chance.choices(letters[:31], k=40)) for _ in range(300)]
    words = sorted({*common, *("д" + a + b for a in letters for b in letters)})
    assert not dictionary_of(words).manifest["complete"]
    tiles = letters + ["д"] * 10
    boards = [
        board_of(Size(side, side), tuple(chance.choices(tiles, k=side**2))) for _ in range(20)
    ]
    assert sum(assert_kernels_agree(words, boards, Want.WORDS)["word_counts"]) > 100


@pytest.mark.parametrize("board", ["aaa/aaa/aab", "aaaa/aaaa/aaab", "aaaaaaaaa/" * 8 + "aaaaaaaab"])
def test_a_board_that_overflows_the_queue_is_still_solved(board):
    words = ["a" * letters for letters in range(3, 10)]
    boards = [Board.from_canonical(board)]
    assert_kernels_agree(words, boards, Want.WORDS)
    if len(board) < 20:
        assert assert_kernels_agree(words[:4], boards, Want.DEAD_TILES)["dead_tiles"] == [1]


@pytest.mark.parametrize("rows", [4, 17])
def test_false_hits_that_take_too_long_to_check_leave_the_words_as_they_are(rows):
    """Many words share their codes, and only their last letters are not on the board."""
    common = [letter * 64 for letter in CYRILLIC[:29]] + ["z" * 20]
    ends = ["".join(end) for end in product("z字", repeat=3)]
    words = sorted([*common, *("a" * n + end for end in ends for n in (4, 5))])
    assert dictionary_of(words).manifest["codes"][-1] == "z"
    board = Board.from_canonical("aaa字/aaa字/aaa字/aaa字" + "/...." * (rows - 4))
    assert_kernels_agree(words, [board], Want.WORDS)


def test_words_with_too_many_paths_to_follow_still_give_the_dead_tiles():
    """Each word has thousands of paths, and might use the two a's that stand apart."""
    board = Board.from_canonical("aaaabcd/aaaaefg/aaaahij/aaaaklm/aaaanop/......./aa.....")
    ends = ["".join(end) for n in (1, 2, 3) for end in product("bcdefghijklmnop", repeat=n)]
    words = sorted("aaaa" + end for end in ends)
    assert assert_kernels_agree(words, [board], Want.DEAD_TILES)["dead_tiles"] == [2]


def test_a_board_that_overflows_the_queue_under_the_rare_words_is_still_solved():
    words = sorted([*(letter * 9 for letter in CYRILLIC), "a" * 9, "a" * 7 + "字"])
    board = Board.from_canonical("aaaaa/" * 4 + "aaaa字")
    assert assert_kernels_agree(words, [board], Want.WORDS)["word_counts"] == [2]


@pytest.mark.parametrize(
    ("board", "wants"),
    [
        ("aaaa/aaaa/aaaa/aaaя", Want.SCORES),
        ("aaaaaaaaa/" * 8 + "aaaaaaaaя", Want.SCORES),
        ("aaaaaaaaa/" * 8 + "aaaaaaaaa", Want.SCORES),
        ("aaaa/aaaa/aaaa/aaaa", Want.DEAD_TILES),
    ],
    ids=["small", "large", "large with no rare letter", "dead tiles"],
)
def test_steps_towards_a_rare_word_count_though_it_is_not_found(board, wants):
    common = [letter * 9 for letter in CYRILLIC[:-1]]
    dictionary, batch = (
        dictionary_of(sorted(["aaaaяя", "a" * 3, "дaaaaaa", *common])),
        batch_of(board),
    )

    def solves(kernel, limit):
        engine = engine_for(dictionary, kernel, step_limit=limit)
        return not engine.solve(batch, wants).refusal

    needed = bisect(range(10**6), False, key=lambda limit: solves("portable", limit))
    assert needed > 1000
    for kernel in KERNELS:
        assert solves(kernel, needed) and not solves(kernel, needed - 1)
