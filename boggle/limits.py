"""What the program refuses to go past. docs/limits.md explains each."""

MAX_SIDE = 256
MAX_LINE_BYTES = 1 << 20
MAX_RESULT_BYTES = 64 << 20  # a line that `report` reads
MAX_LIST_LINE_BYTES = 64 << 20  # a word list may be all on one line
MAX_JSON_DEPTH = 8
MIN_WORD_LETTERS = 3
MAX_WORD_LETTERS = 64
MAX_WORDS = 5_000_000
MAX_ALPHABET = 255
MAX_SEED = 2**53 - 1  # what every JSON reader holds exactly; board numbers end here too
MAX_POINTS = 1_000_000  # of each number in a game; so a word's fit 32 bits, and a board's 53
MAX_SECONDS = 24 * 60 * 60
MAX_WEB_SIDE = 12
MAX_WEB_PUZZLES = 5000
MAX_PROVEN_BOARDS = 1_000_000
MAX_JOBS = 1024
MAX_STEPS = 500_000_000  # letters tried on one board

TOO_COSTLY = (
    f"too costly: with this word list the board takes more than the limit of {MAX_STEPS:,} "
    "steps; use a smaller or more varied board"
)
