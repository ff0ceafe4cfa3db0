"""What the program refuses to go past. docs/limits.md explains each."""

MAX_SIDE = 256
MAX_LINE_BYTES = 1 << 20
MAX_RESULT_BYTES = 64 << 20  # a line that `report` reads
MAX_LIST_LINE_BYTES = 64 << 20  # a word list may be all on one line
MAX_JSON_DEPTH = 8
MIN_WORD_LETTERS = 3  # of the words that a dictionary counts, and where a list of points starts
SHORTEST_WORD = 2  # that a game may allow
MAX_CHOICES = 8  # spellings of a tile
MAX_WORD_LETTERS = 64
MAX_WORDS = 5_000_000
MAX_ALPHABET = 255
MAX_SEED = 2**53 - 1  # what every JSON reader holds exactly; board numbers end here too
MAX_POINTS = 1_000_000  # of each number in a game; so a word's fit 32 bits, and a board's 53
MAX_FACTOR = 50  # for a word's length
MAX_WORD_POINTS = 2**32 - 1  # with its bonuses
MAX_SECONDS = 24 * 60 * 60
MAX_WEB_SIDE = 12
MAX_WEB_PUZZLES = 5000
MAX_PROVEN_BOARDS = 1_000_000
MAX_JOBS = 1024
MAX_STEPS = 500_000_000  # letters tried on one board
MAX_WEB_STEPS = 50_000_000  # in a browser, where nothing can stop a walk


def too_costly(steps: int) -> str:
    return (
        f"too costly: with this word list the board takes more than the limit of {steps:,} "
        "steps; use a smaller or more varied board"
    )


TOO_COSTLY = too_costly(MAX_STEPS)
NO_VALUES = (
    "this board has a letter bonus, but its letters have no values; give a --game in which they "
    "have, such as ruzzle, or write the tile's value, as in (e=2:2l)"
)
TOO_MANY_POINTS = (
    f"with its bonuses, a word on this board is past the limit of {MAX_WORD_POINTS:,} points; "
    "use fewer bonuses"
)
