"""A board and its words as a piece of HTML, which takes its colours from the notebook around it."""

from collections.abc import Sequence

from boggle.columns.results import Places
from boggle.errors import counted
from boggle.files.pages import render_page
from boggle.formats.pictures.tray import tray_of
from boggle.rules.board import Board
from boggle.rules.games import Game
from boggle.rules.spelling import Spelling

# A notebook's file keeps all that it shows.
_MOST_SIDE = 16
_MOST_WORDS = 500


def board_html(
    board: Board,
    game: Game,
    spelling: Spelling,
    score: int | None = None,
    words: Sequence[str] = (),
    best: Sequence[tuple[str, int, Places]] = (),
) -> str:
    """With a `score`, it is solved; `best` has words with their points and paths."""
    corner = Board.from_rows([row[:_MOST_SIDE] for row in board.rows[:_MOST_SIDE]])
    return render_page(
        "boggle",
        "formats/pictures/notebook.html",
        size=board.size,
        corner=corner,
        tray=tray_of(corner, [], game, spelling),
        score=score,
        word_count=len(words),
        words=words[:_MOST_WORDS],
        best=[(word, points, tray_of(board, path, game, spelling)) for word, points, path in best],
        counted=counted,
    )
