"""Random boards with word lists to match, which every kernel is tried on."""

from boggle.formats.game_file import read_game
from boggle.rules.board import Board
from boggle.rules.games import points_by_length
from boggle.rules.tiles import plain

EDGES = [(4, 8), (8, 4), (1, 32), (32, 1), (2, 16), (3, 11), (1, 33), (31, 1)]
EDGES += [(8, 8), (1, 64), (64, 1), (5, 13), (7, 9), (1, 65), (1, 1), (1, 2), (5, 5), (10, 10)]
TILE_SETS = {
    "letters": list("abcde"),
    "qu and blocks": ["a", "u", "qu", "e", "t", ""],
    "several letters": ["a", "t", "h", "th", "ath", "q", "u", "qu", "qua", "uq", ""],
    "accents": list("aéü字σ"),
    "31 codes": list("abcdefghijklmnopqrstuvwxyzéèàç"),
    "more than the codes": [*"aaaeee" * 8, *"bcdfghijklmnopqrstuvwxyzéèàçüöäßñøåæ", "qu"],
}


def random_case(chance, tiles, size):
    """A board, and words that are on it, nearly on it, or made of its letters."""
    board = Board(size, tuple(map(plain, chance.choices(tiles, k=size.cells))))
    words = {"".join(chance.choices(tiles, k=chance.randint(3, 6))) for _ in range(100)}
    for _ in range(60):
        row, column, word = chance.randrange(size.rows), chance.randrange(size.columns), ""
        for _ in range(chance.choice([2, 3, 4, 5, 6, 9, 15])):
            word += board.tiles[row * size.columns + column].letters
            row = (row + chance.randint(-1, 1)) % size.rows
            column = (column + chance.randint(-1, 1)) % size.columns
        words.add(word)
    return board, sorted(word for word in words if 3 <= len(word) <= 64)


def random_game(chance, tiles):
    """Any scoring, with zeros and the largest numbers among it."""

    def number():
        return chance.choice([0, 0, chance.randint(1, 9), chance.randint(10, 10**6), 10**6])

    letters = sorted({*"".join(tiles), "qu"})
    priced = chance.sample(letters, chance.choice([0, len(letters) // 2, len(letters)]))
    return read_game("standard")._replace(
        min_length=chance.choice([3, 3, 4]),
        points=points_by_length({n: number() for n in range(2, chance.randint(4, 9))}, number()),
        letter_values=tuple(sorted((letter, number()) for letter in priced)),
    )
