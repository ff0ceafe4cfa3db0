"""What a proof is asked: checked, and made ready for `prove` and `estimate_proof` alike."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from boggle.commands.followed import check_followed
from boggle.commands.prove.classes import Classes
from boggle.commands.prove.closing import MOST_TURNS, Closer, too_many_boards
from boggle.commands.prove.words import MOST_CELLS, words_for
from boggle.commands.search.search import Objective, check_objective, search
from boggle.errors import InputError, OptionError, check_range
from boggle.limits import MAX_PROVEN_BOARDS, MAX_SEED
from boggle.rules.board import Size, SizeLike
from boggle.solver.engines.kernels import c_engine_for
from boggle.solver.solver import BoggleSolver

_SEARCH_STEPS = 100  # times the cube of the cells: at most a few seconds


@dataclass(frozen=True)
class ProvenBoard:
    board: str
    score: int
    word_count: int


class Question:
    def __init__(
        self,
        solver: BoggleSolver | None,
        size: SizeLike | None,
        min_score: int | None,
        objective: Objective,
    ) -> None:
        check_objective(objective)
        self.solver, self.objective = solver or BoggleSolver(), objective
        self.min_score = (
            None if min_score is None else check_range("--min-score", min_score, 0, MAX_SEED)
        )
        self.engine = c_engine_for("prove", self.solver.engine)
        check_followed("prove", self.solver.game)
        self.size = self.engine.game.size if size is None else Size.of(size)
        if self.size.cells > MOST_CELLS:
            raise OptionError(
                f"a {self.size} board has {self.size.cells} cells, and a proof takes at most "
                f"{MOST_CELLS}; give a --size such as 3x3, or use boggle search"
            )

    @cached_property
    def closer(self) -> Closer:
        by_words = self.objective == "words"
        words = words_for(self.engine, self.size.cells, by_words)
        return Closer(self.engine, words, self.size, by_words)

    @cached_property
    def classes(self) -> Classes:
        return Classes(self.closer.words, self.size)

    def solved(self, boards: Iterable[str]) -> list[ProvenBoard]:
        results = self.solver.solve_many(boards)
        return [ProvenBoard(each.board, each.score, each.word_count) for each in results]

    def worth(self, board: ProvenBoard) -> int:
        return board.word_count if self.objective == "words" else board.score

    def first_target(self, jobs: int | None) -> int:
        """The one asked for; or else the worth of a good board, which the best must reach."""
        words = self.closer.words
        boards = len(words.letters) ** self.size.cells
        are_many = boards > MOST_TURNS * MAX_PROVEN_BOARDS
        if self.min_score == 0 and are_many:
            raise too_many_boards(0)
        if self.min_score is not None:
            return self.min_score
        if not words.words:
            if are_many:
                raise InputError(
                    f"no word of {self.engine.dictionary.name} counts on a {self.size} board, so "
                    "every board ties; give another --size, --dict or --min-length"
                )
            return 0
        steps = min(_SEARCH_STEPS * self.size.cells**3, boards) + 1000
        found = search(
            size=self.size,
            objective=self.objective,
            steps=steps,
            seed=0,
            jobs=jobs,
            solver=self.solver,
        )
        # A proof tries only the game's own Q, but a search may put a lone one beside Qu.
        worth = self.worth(*self.solved([found.board.replace("(q)", "q")]))
        return max(worth, 1)  # any of the words lies on some board, even if the search met none
