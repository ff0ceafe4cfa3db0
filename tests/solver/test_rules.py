"""Special tiles and a game's rules, on every kernel, against a solver that tries every path."""

import random
from bisect import bisect
from fractions import Fraction
from functools import cache
from math import floor, prod
from pathlib import Path

import pytest

from boggle import BoardError, BoggleSolver
from boggle.columns.boards import BoardBatch
from boggle.columns.results import Want
from boggle.formats.game_file import read_game
from boggle.limits import NO_VALUES, TOO_COSTLY, TOO_MANY_POINTS
from boggle.rules.board import Board, Size
from boggle.rules.games import points_by_length
from boggle.rules.scoring import best_path
from boggle.rules.tiles import Tile, plain
from boggle.solver.engines.engine import solve_one
from tests.support import C_KERNELS, KERNELS, batch_of, dictionary_of, engine_for, rows_of

STANDARD = read_game("standard")
SIZES = [(1, 1), (1, 5), (2, 2), (3, 3), (3, 4), (4, 4), (5, 5), (4, 8), (3, 11), (8, 8), (5, 14)]
LETTERS = [
    [*"abcdeu", "qu", "qu"],
    [*"abcdu", "q", "qu", ""],
    [*"aqu", "qu"],
    [*"athu", "th", "q", "qu", "uq", ""],
    [*"aeéü字σ𐐨"],
    [*map(chr, range(0x430, 0x452)), "u", "qu"],
]
SIDES, CORNERS = [(-1, 0), (0, -1), (0, 1), (1, 0)], [(-1, -1), (-1, 1), (1, -1), (1, 1)]


@cache
def around(place, neighbours):
    moves = SIDES if neighbours == "sides" else SIDES + CORNERS
    return {(place[0] + down, place[1] + across) for down, across in moves}


def every_path(game, tiles, word, at=0, path=()):
    """Each is a place for each tile, with the span of the word that it spells."""
    if at == len(word):
        yield path
        return
    near = around(path[-1][0], game.neighbours) if path else tiles
    for place in (tiles.keys() & near) - {used for used, _, _ in path}:
        tile = tiles[place]
        for spelling in tile.spellings:
            end = at + len(spelling)
            is_placed = {"any": True, "start": at == 0, "end": end == len(word)}[tile.place]
            if is_placed and spelling in ("?", word[at:end]):
                yield from every_path(game, tiles, word, end, (*path, (place, at, end)))


def points_of(game, tiles, word, path):
    values = dict(game.letter_values)
    worths = [values.get(letter, 0) for letter in word]
    for at in range(len(word)):
        if "qu" in values and word[at : at + 2] == "qu":
            worths[at : at + 2] = values["qu"], 0
    bonus = prod(tiles[place].word_bonus for place, _, _ in path)
    if not values and all(tile.value is None for tile in tiles.values()):
        return game.points[len(word)] * bonus
    total = sum(
        tiles[place].letter_bonus
        * (sum(worths[at:end]) if tiles[place].value is None else tiles[place].value)
        for place, at, end in path
    )
    factors = [1000] + [factor for least, factor in game.length_factor if least <= len(word)]
    return floor(total * bonus * Fraction(factors[-1], 1000)) + game.points[len(word)]


def plain_solver(game, board, words):
    """Each word's points and path, and the number of dead tiles; or why the board is refused."""
    tiles = {divmod(c, board.size.columns): t for c, t in enumerate(board.tiles) if t.spellings}
    has_values = game.letter_values or any(tile.value is not None for tile in board.tiles)
    if not has_values and any(tile.letter_bonus > 1 for tile in board.tiles):
        return NO_VALUES
    found, dead = {}, set(tiles)
    for word in (word for word in words if len(word) >= game.min_length):
        ways = [
            (-points_of(game, tiles, word, path), [place for place, _, _ in path])
            for path in every_path(game, tiles, word)
        ]
        if ways:
            found[word] = -min(ways)[0], min(ways)[1]
            dead.difference_update(*(places for _, places in ways))
    is_too_rich = any(points >= 2**32 for points, _ in found.values())
    return TOO_MANY_POINTS if is_too_rich else (found, len(dead))


def random_tile(chance, letters, kind):
    tile = plain(chance.choice(letters))
    if tile.is_blocked or kind == "plain":
        return tile
    if kind != "worths" and chance.random() < 0.25:
        choice = tuple(dict.fromkeys(filter(None, [tile.letters, *chance.choices(letters, k=2)])))
        tile = Tile(
            chance.choice([("?",), choice, ("q", "qu"), tile.spellings]),
            chance.choice(["any", "any", "any", "start", "end"]),
        )
    if kind != "spellings" and chance.random() < 0.25:
        tile = tile._replace(
            value=chance.choice([None] * 12 + [0, 7, 120, 10**6]),
            letter_bonus=chance.choice([1, 1, 1, 2, 3, 4]),
            word_bonus=chance.choice([1, 1, 2, 3, 4]),
        )
    return tile


def random_word(chance, board, letters):
    """On the board, or nearly."""
    rows = board.rows
    row, column, word = chance.randrange(len(rows)), chance.randrange(len(rows[0])), ""
    for _ in range(chance.randint(1, 6)):
        spelling = chance.choice(rows[row][column].spellings or [""])
        word += chance.choice(letters) if spelling == "?" else spelling
        row = (row + chance.randint(-1, 1)) % len(rows)
        column = (column + chance.randint(-1, 1)) % len(rows[0])
    return word


def random_rules(chance, letters):
    priced = sorted({*"".join(letters), *chance.choice([["qu"], []])})
    return STANDARD._replace(
        min_length=chance.choice([2, 2, 3, 4]),
        neighbours=chance.choice(["all", "sides"]),
        points=points_by_length({n: chance.randint(0, 9) for n in (2, 3, 5)}, chance.randint(0, 3)),
        letter_values=tuple(
            (each, chance.randint(0, 10)) for each in chance.choice([priced] * 2 + [[]])
        ),
        length_factor=chance.choice([(), ((3, 1500), (5, 2333)), ((2, 1), (4, 50_000))]),
    )


def unsolved_cases(kind):
    chance, cases = random.Random(kind), []
    for letters in LETTERS:
        for size in map(Size._make, SIZES):
            board = Board(
                size, tuple(random_tile(chance, letters, kind) for _ in range(size.cells))
            )
            words = {random_word(chance, board, letters) for _ in range(30)}
            words |= {"".join(letters), chance.choice(["qu", "qua"])}
            words = sorted(word for word in words if len(word) >= 2)
            cases.append((random_rules(chance, letters), words, board))
    return cases


@cache
def special_cases(kind):
    return [
        (game, dictionary_of(words), board, plain_solver(game, board, words))
        for game, words, board in unsolved_cases(kind)
    ]


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("kind", ["plain", "worths", "spellings", "everything"])
def test_every_rule_is_followed(kind, kernel):
    """What is wanted decides which walk is taken."""
    for game, dictionary, board, expected in special_cases(kind):
        engine, batch = engine_for(dictionary, kernel, game), BoardBatch.of([board])
        for wants in (Want.DEAD_TILES, Want.SCORES, Want.POINTS, Want.POINTS | Want.PATHS):
            solved = engine.solve(batch, wants | Want.LONGEST if wants else wants)
            if isinstance(expected, str):
                assert solved.refusal == expected, str(board)
                continue
            found, dead = expected
            points = {word: points for word, (points, _) in found.items()}
            assert list(solved.scores) == [sum(points.values())], (str(board), wants)
            assert list(solved.word_counts) == [len(found)]
            assert list(solved.longest) == [max(map(len, found), default=0)] * bool(wants)
            if Want.DEAD_TILES in wants:
                assert list(solved.dead_tiles) == [dead], str(board)
            if Want.POINTS in wants:
                assert list(solved.points_at(0).items()) == list(points.items()), str(board)
            if Want.PATHS in wants:
                assert solved.paths_at(0) == {word: path for word, (_, path) in found.items()}


@pytest.mark.parametrize("kernel", C_KERNELS)
@pytest.mark.parametrize("kind", ["worths", "everything"])
def test_the_quick_walks_give_the_points_of_the_walk_for_paths(solver, kind, kernel):
    chance, letters = random.Random(kind), [*"aeiustrnlq", "qu"]
    for _ in range(6):
        game = random_rules(chance, letters)._replace(letter_values=(("e", 1), ("q", 8), ("u", 2)))
        game = game._replace(
            letter_values=tuple(sorted(game.letter_values + chance.choice([(), (("qu", 5),)])))
        )
        engine = engine_for(solver.engine.dictionary, kernel, game)
        for size in map(Size._make, [(3, 3), (4, 4), (5, 5), (3, 11)] * 3):
            tiles = tuple(random_tile(chance, letters, kind) for _ in range(size.cells))
            batch = BoardBatch.of([Board(size, tiles)])
            quick, slow = (engine.solve(batch, Want.POINTS | also) for also in (0, Want.PATHS))
            assert (quick.refusal, list(quick.points)) == (slow.refusal, list(slow.points)), tiles


@pytest.mark.parametrize("kind", ["spellings", "everything"])
def test_a_single_word_earns_the_same(kind):
    for game, _, board, expected in special_cases(kind):
        for word, (points, places) in () if isinstance(expected, str) else expected[0].items():
            cells = tuple(row * board.size.columns + column for row, column in places)
            assert best_path(game, board, word) == (points, cells)


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize(
    "row", rows_of(Path(__file__).with_name("points.tsv")), ids=lambda row: row["word"]
)
def test_published_points(row, kernel):
    engine = engine_for([row["word"], "zzz"], kernel, read_game(row["game"]))
    for wants in (Want.POINTS, Want.POINTS | Want.PATHS):
        solved = solve_one(engine, batch_of(row["board"]), wants)
        assert solved.points_at(0) == {row["word"]: int(row["points"])}


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize(
    ("board", "refusal"),
    [
        ("(a:2l)b/cd", NO_VALUES),
        ("(a=1000000:4l:4w)(b:4w)(c:4w)/(f:4w)(e:4w)(d:4w)", TOO_MANY_POINTS),
        ("(a=1:4w)" + "(b:4w)" * 63 + "/", TOO_MANY_POINTS),
    ],
    ids=["no values", "too many points", "past 64 bits"],
)
def test_a_refused_board_stops_the_batch_and_leaves_nothing_behind(board, refusal, kernel):
    engine = engine_for(["abc", "abcdef", "a" + "b" * 63], kernel)
    solved = engine.solve(batch_of("(a:3w)b/cd", board, "ab/cd"), Want.POINTS)
    assert (list(solved.points), solved.refusal) == ([3], refusal)
    assert list(engine.solve(batch_of("ab/cd", "(a:2w)b/cd"), Want.POINTS).points) == [1, 2]


@pytest.mark.parametrize("board", ["pers/l(a:3w)tg/si(n:2w)e/ters", "per/l(?:3w)t/sin"])
def test_bonus_words_have_their_points(board):
    engines = [BoggleSolver(kernel=kernel, vocabulary="easy").engine for kernel in KERNELS]
    *ours, last = (solve_one(each, batch_of(board), Want.POINTS | Want.BONUS) for each in engines)
    assert len(last.bonus_points) == len(last.bonus_words) > 20
    assert all(solved.points_at(0) == last.points_at(0) for solved in ours)


@pytest.mark.parametrize("wants", [Want.SCORES, Want.DEAD_TILES], ids=["scores", "dead tiles"])
@pytest.mark.parametrize(
    "board", ["???/???", "(?:2w)??/???", "(a-)?(a|ab)/é(-b)./aa?", "aa(a:2w)/aab"]
)
def test_kernels_count_the_steps_of_special_tiles_alike(board, wants):
    dictionary = dictionary_of(["aaa", "aab", "aaaab", "abéa", "aéb", "bbbbbbb", "字ab"])

    def solves(kernel, limit):
        refusal = (
            engine_for(dictionary, kernel, step_limit=limit).solve(batch_of(board), wants).refusal
        )
        assert refusal in (None, TOO_COSTLY)
        return not refusal

    needed = bisect(range(100_000), False, key=lambda limit: solves(KERNELS[0], limit))
    assert all(solves(kernel, needed) and not solves(kernel, needed - 1) for kernel in KERNELS)


def test_a_single_word_is_held_to_the_limit_of_steps(monkeypatch):
    monkeypatch.setattr("boggle.rules.board.MAX_STEPS", 1000)
    rest = "???" + "/????" * 3
    assert best_path(STANDARD, Board.from_canonical("?" + rest), "stone") == (2, (0, 1, 2, 3, 6))
    with pytest.raises(BoardError, match="too costly"):
        best_path(STANDARD, Board.from_canonical("(?:2w)" + rest), "stone")


@pytest.mark.parametrize("kernel", C_KERNELS)
@pytest.mark.parametrize("side", [3, 4, 5, 40])
def test_a_board_of_wildcards_holds_every_word_that_fits(solver, side, kernel):
    engine = engine_for(solver.engine.dictionary, kernel)
    solved = solve_one(engine, batch_of("/".join(["?" * side] * side)), Want.SCORES)
    words = engine.dictionary.trie
    assert list(solved.word_counts) == [sum(3 <= len(word) <= side**2 for word in words)]


@pytest.mark.parametrize("kernel", KERNELS)
def test_a_board_of_wildcards_with_a_bonus_is_refused_at_the_limit(solver, kernel):
    engine = engine_for(solver.engine.dictionary, kernel, step_limit=20_000)
    assert engine.solve(batch_of("(?:2w)???" + "/????" * 3), Want.POINTS).refusal == TOO_COSTLY
