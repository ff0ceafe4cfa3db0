"""`make-dice`: a set of dice for a word list, found by trying sets against the solver.

The first set has each letter about as often as short words do. A step swaps two faces or replaces
one, and stays if the same throws then give better boards. The steps are bounded by the work that
they took, never by the clock, so a seed always gives the same dice.
"""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean

import numpy

from boggle.columns.counting import count_values
from boggle.columns.results import Want
from boggle.commands.followed import check_followed
from boggle.commands.make_dice.first_dice import MOST_ON_A_DIE, Letters, first_dice, letters_of
from boggle.errors import InputError
from boggle.files.names import TEXT, check_apart
from boggle.files.output import Output
from boggle.files.paths import StrPath
from boggle.rules.board import Size, SizeLike
from boggle.rules.dice import MAX_FACES, Dice, write_dice
from boggle.rules.rolling import Stream, seed_or_fresh
from boggle.solver.engines.engine import Engine, solve_all
from boggle.solver.engines.kernels import c_engine_for
from boggle.solver.rolled import Roller
from boggle.solver.solver import BoggleSolver

_MOST_A_LINE = 12  # dice, in the file
_MOST_SIDE = 6  # of the boards that are tried; a larger board repeats their dice
_WORK = 300_000_000  # words found, and some for each cell
_WORK_A_CELL = 4
_CELLS_A_TRY = 24_000
_CELLS_A_REPORT = 500_000
_TRIES_A_SAMPLE = 10  # then come fresh throws, so that the dice do not learn them by heart
_VARIETY = 2  # the weight of different words, beside that of words on a board


@dataclass(frozen=True)
class MadeDice:
    """`dice` is as `BoggleSolver` takes it. The figures are words on a board of `size`, from
    `boards` fresh throws: their mean, and the most that a board of the poorest tenth has."""

    dice: list[str]
    size: str
    seed: int
    boards: int
    mean_words: float
    poorest_tenth: int


class _Trials:
    def __init__(self, engine: Engine, size: Size, seed: int) -> None:
        self._engine, self._size, self._seed = engine, size, seed
        self.work = 0

    def throw(self, dice: Dice, first: int, cells: int) -> tuple[Counter[int], int]:
        """How many boards had each number of words, and how many different words there were."""
        roller = Roller(self._engine.game._replace(dice=dice), self._size, self._seed)
        counts, seen = Counter[int](), numpy.zeros(self._engine.dictionary.lexicon.room, bool)
        numbers = range(first, first + max(cells // self._size.cells, 10))
        for results in solve_all(self._engine, roller.boards(numbers), Want.WORDS):
            counts.update(count_values(results.word_counts))
            seen[numpy.frombuffer(results.words, "u4")] = True
            self.work += len(results.words)
        self.work += _WORK_A_CELL * cells
        return counts, int(numpy.count_nonzero(seen))

    def worth(self, dice: Dice, sample: int) -> float:
        """By logarithms, a barren board loses more than a rich one gains. Without the count of
        different words, the best dice would show the same few letters every time."""
        counts, different = self.throw(dice, sample * _CELLS_A_TRY, _CELLS_A_TRY)
        richness = sum(boards * math.log1p(count) for count, boards in sorted(counts.items()))
        return richness / (counts.total() or 1) + _VARIETY * math.log1p(different)


def _changed(dice: Dice, letters: Letters, chance: Stream) -> Dice | None:
    """None, if the change drawn is none, or is not allowed."""
    faces, sides = [face for die in dice for face in die], len(dice[0])
    one, other = chance.below(len(faces)), chance.below(len(faces))
    if chance.below(2):
        faces[one], faces[other] = faces[other], faces[one]
    else:
        faces[one] = faces[other]
    new = tuple(tuple(faces[at : at + sides]) for at in range(0, len(faces), sides))
    gained = [(after, Counter(after) - Counter(die)) for die, after in zip(dice, new, strict=True)]
    is_crowded = any(die.count(face) > MOST_ON_A_DIE for die, more in gained for face in more)
    is_new = any(more for _, more in gained)
    return (
        new
        if is_new and not is_crowded and letters.needed <= {face.letters for face in faces}
        else None
    )


def _improved(
    dice: Dice, letters: Letters, trials: _Trials, chance: Stream, tell: Callable[[float], object]
) -> Dice:
    sample = 0
    while trials.work < _WORK:
        tell(trials.work / _WORK)
        sample += 1
        best = trials.worth(dice, sample)
        changes = (_changed(dice, letters, chance) for _ in range(100 * _TRIES_A_SAMPLE))
        tries = 0
        for new in filter(None, changes):
            if (worth := trials.worth(new, sample)) > best:
                dice, best = new, worth
            if (tries := tries + 1) == _TRIES_A_SAMPLE:
                break
        if not tries or not best:  # nothing can change, or no board has a word
            break
    return dice


def _made(
    engine: Engine, whole: Size, seed: int, on_progress: Callable[[float], object]
) -> MadeDice:
    if whole.cells < engine.game.min_length:
        raise InputError(f"a {whole} board is too small for a word; give a larger --size")
    tried = Size(*(min(side, max(_MOST_SIDE, _MOST_SIDE**2 // min(whole))) for side in whole))
    letters, chance = letters_of(engine), Stream(seed, 0)
    dice = first_dice(letters, tried.cells)
    dice = _improved(dice, letters, _Trials(engine, tried, seed), chance, on_progress)
    count = min(whole.cells, MAX_FACES // len(dice[0]))
    dice = tuple(sorted(tuple(sorted(dice[n % len(dice)])) for n in range(count)))
    counts, _ = _Trials(engine, whole, seed ^ 1).throw(dice, 0, _CELLS_A_REPORT)
    if not any(found := sorted(counts.elements())):
        raise InputError(
            f"no {whole} board that was tried holds a word of {engine.dictionary.name}; "
            "give a larger --size, or a list with more short words"
        )
    return MadeDice(
        write_dice(dice), str(whole), seed, len(found), fmean(found), found[(len(found) - 1) // 10]
    )


def _file_of(made: MadeDice) -> str:
    step = min(Size.of(made.size).columns, _MOST_A_LINE)
    return "".join(
        " ".join(made.dice[at : at + step]) + "\n" for at in range(0, len(made.dice), step)
    )


def make_dice(
    *,
    size: SizeLike | None = None,
    seed: int | None = None,
    output: StrPath | None = None,
    force: bool = False,
    solver: BoggleSolver | None = None,
    on_progress: Callable[[float], object] | None = None,
) -> MadeDice:
    """Dice that suit the solver's words: one for each cell of `size`, or of its game's size.

    They are also written to `output`, as a dice file.
    """
    on_progress = on_progress or (lambda share_done: None)
    solver = solver or BoggleSolver()
    game = solver.game._replace(bonuses=())  # which add no word to a board
    check_followed("make-dice", game)
    engine = c_engine_for("make-dice", solver.with_game(game).engine)
    whole, seed = engine.game.size if size is None else Size.of(size), seed_or_fresh(seed)
    check_apart(solver.inputs, [output])
    with Output(output, TEXT, force) as file:
        made = _made(engine, whole, seed, on_progress)
        file.write_whole(_file_of(made).encode())
    return made
