"""`roll`: the boards of a seed that pass every constraint, in order."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator, Set
from contextlib import closing
from itertools import chain

from boggle.boards.dice_fit import warn_if_dice_do_not_fit
from boggle.boards.rolled import Numbers, Roller, board_numbers
from boggle.engines.engine import UNBOUNDED, Bounds, Check, DeviceEngine, Engine, carry_on
from boggle.engines.kernels import Device
from boggle.errors import InputError, check_range, counted, quoted, warn
from boggle.files.paths import StrPath
from boggle.limits import MAX_SEED, MAX_WORD_LETTERS
from boggle.puzzles.constraints import Candidates, Sieve, all_tiles_used, avoiding, between
from boggle.puzzles.planting import layouts_for
from boggle.rules.board import Size, SizeLike
from boggle.rules.spelling import Spelling, without_accents
from boggle.runners.choose import choose_runner
from boggle.runners.runner import Runner, Worker
from boggle.solver.solver import BoggleSolver, engine_of, scoring_engine_of

# These count boards of up to 25 cells, on a C kernel. Of slower boards there are fewer.
_PATIENCE = 5_000_000  # failures in a row, without --max-tries
_BOARDS_FOR_BLAME = 2000
_LEAST_FOR_BLAME = 20
_USUAL_CELLS_A_SECOND = 8_000_000
_CELLS_UNSOLVED = 50_000  # rolled at once, where nothing is solved

Sifted = tuple[range, list[str]]  # a part of the numbers, and its boards that pass


def _holds(word: str, other: str) -> bool:
    tiles = word.replace("qu", "Q")  # part of Qu is no path
    return any(other.replace("qu", "Q") in way for way in (tiles, tiles[::-1]))


def _planted(
    words: str | Iterable[str], solver: BoggleSolver, avoided: set[str], offensive: Set[str]
) -> list[str]:
    fold = engine_of(solver).dictionary.spelling.fold
    planted = [fold(word.strip()) for word in ([words] if isinstance(words, str) else words)]
    shortest = engine_of(solver).game.min_length
    for word in planted:
        if len(word) < shortest:
            raise InputError(
                f"--plant: {quoted(word)} has under {shortest} letters; see --min-length"
            )
        if word not in solver:
            raise InputError(f"--plant: {quoted(word)} is not in the dictionary; see --dict")
        if other := next((each for each in sorted(avoided) if _holds(word, each)), None):
            raise InputError(f"--plant: {quoted(word)} holds {quoted(other)}, which --avoid lists")
        if any(_holds(word, each) for each in offensive):
            raise InputError(
                f"--plant: an offensive word can be traced within {quoted(word)}; "
                "plant another, or leave out --clean"
            )
    return list(dict.fromkeys(planted))


def _avoided(avoid: StrPath | Iterable[str] | None, spelling: Spelling) -> set[str]:
    if avoid is None:
        return set()
    from boggle.dictionary.wordlist import read_every_word

    if not (words := read_every_word(avoid, "keep", turkish=spelling.turkish)):
        warn("--avoid: the list is empty")
    words = set(map(spelling.fold, words))
    return words | set(filter(str.isalpha, map(without_accents, words)))  # C-A-F-E reads as café


def _check_possible(
    engine: Engine,
    size: Size,
    min_words: int | None,
    max_score: int | None,
    min_longest: int | None,
) -> None:
    """What no board can meet is told at once."""
    all_score = all(engine.game.points[engine.game.min_length :])
    if all_score and min_words is not None and max_score is not None and min_words > max_score:
        raise InputError(f"--min-words {min_words} is above --max-score, and every word scores")
    most = size.cells * max(2, *(len(face) for die in engine.game.dice for face in die))
    if min_longest and min_longest > (longest := min(most, MAX_WORD_LETTERS)):
        raise InputError(f"--min-longest {min_longest}: no word here has over {longest} letters")


class _Sifter:
    def __init__(
        self,
        engine: Engine,
        roller: Roller,
        sieves: list[Sieve],
        device: DeviceEngine | None,
        bounds: Bounds,
    ) -> None:
        """A `device` drops the boards outside the bounds before the sieves see them."""
        self._device, self._bounds = device, bounds
        self._engine, self._roller, self._sieves = engine, roller, sieves
        self._cells = engine.cells_at_once if sieves else _CELLS_UNSOLVED
        self._step = max(self._cells // roller.size.cells, 1)  # boards to a part
        slowness = _USUAL_CELLS_A_SECOND / engine.cells_a_second if sieves else 1
        self._weight = slowness * max(roller.size.cells / 25, 1)

    def _batch(self, numbers: Numbers, check: Check) -> Candidates:
        return Candidates(self._roller.boards(numbers), self._engine, check)

    def _passing(self, numbers: Numbers, check: Check) -> list[tuple[int, str]]:
        """Boards, each behind its number."""
        batch, places = self._batch(numbers, check), list(range(len(numbers)))
        for sieve in self._sieves:
            places = places and sieve.keep(batch, places)
        boards = batch.boards.chosen(places).canonical().strings() if places else []
        return [(numbers[place], board) for place, board in zip(places, boards, strict=True)]

    def _sift(self, numbers: range, worker: Worker) -> list[Sifted]:
        """Only the parts that have boards, and the last."""
        if not self._sieves:
            return [(numbers, self._roller.boards(numbers).canonical().strings())]
        left: Numbers = numbers
        if self._device:
            left = self._device.screen(self._roller, numbers, self._bounds, worker.check)
        parts: defaultdict[int, list[str]] = defaultdict(list)
        for some in self._roller.split(left, self._cells):
            for number, board in self._passing(some, worker.check):
                parts[(number - numbers.start) // self._step].append(board)
        parts.setdefault((len(numbers) - 1) // self._step, [])
        return [
            (numbers[part * self._step :][: self._step], boards) for part, boards in parts.items()
        ]

    def _tasks(self, numbers: range, seconds: float) -> Iterator[range]:
        """Whole parts, so that the tries run out at the same board on any device."""
        parts = 1
        while numbers:
            yield numbers[: parts * self._step]
            numbers = numbers[parts * self._step :]
            if self._device:
                parts = min(2 * parts, int(seconds * self._device.cells_a_second / self._cells) + 1)

    def _blame(self, tried: range) -> str:
        """Each sieve alone, on the same boards: in a row, the later ones see only leftovers."""
        sample = tried[: max(int(_BOARDS_FOR_BLAME / self._weight), _LEAST_FOR_BLAME)]
        batch, everyone = self._batch(sample, carry_on), range(len(sample))
        kept, option = min(
            (len(sieve.keep(batch, everyone)), sieve.option) for sieve in self._sieves
        )
        return f"{option} rejected most ({1 - kept / len(sample):.0%} of a sample); loosen it"

    def accepted(
        self,
        wanted: int,
        start: int,
        max_tries: int | None,
        runner: Runner,
        on_progress: Callable[[int, int], object],
    ) -> Generator[list[str], None, None]:
        most = MAX_SEED + 1 - start if self._sieves else wanted
        numbers = range(start, start + min(most, max_tries or most))
        # The least whole parts that are more than the patience.
        patience = (int(_PATIENCE / self._weight) // self._step + 1) * self._step
        found, end, tried = 0, numbers.stop if max_tries else start + patience, numbers[:0]
        with closing(runner.map(self._sift, self._tasks(numbers, runner.task_seconds))) as sifted:
            for part, boards in chain.from_iterable(sifted):
                boards = boards if part.start < end else []
                yield boards[: wanted - found]
                found, tried = found + len(boards), range(start, min(part.stop, end))
                end = part.stop + patience if boards and not max_tries else end
                on_progress(min(found, wanted), len(tried))
                if found >= wanted or part.stop >= end:
                    break
        if found < wanted:
            advice = f"{self._blame(tried)}, or raise" if self._sieves else "raise"
            tries = counted(len(tried), "board")
            raise InputError(
                f"tried {tries} and found {found:,} of {wanted:,}: {advice} --max-tries"
            )


def _one_by_one(chunks: Generator[list[str], None, None]) -> Iterator[str]:
    with closing(chunks):
        for boards in chunks:
            yield from boards


def roll(
    n: int = 1,
    *,
    seed: int | None = None,
    start: int | None = None,
    size: SizeLike | None = None,
    min_words: int | None = None,
    max_words: int | None = None,
    min_score: int | None = None,
    max_score: int | None = None,
    min_longest: int | None = None,
    all_tiles: bool = False,
    plant: str | Iterable[str] = (),
    avoid: StrPath | Iterable[str] | None = None,
    clean: bool = False,
    max_tries: int | None = None,
    jobs: int | None = None,
    device: Device | None = None,
    solver: BoggleSolver | None = None,
    on_progress: Callable[[int, int], object] = lambda found, tried: None,
) -> Iterator[str]:
    """The first `n` boards that meet the constraints, in their canonical form.

    `avoid` is a file's name or the words; `clean` avoids the offensive ones. If the tries run out,
    InputError follows the boards that were found.
    """
    numbers = board_numbers(start or 0, n, "-n")
    start, n = numbers.start, len(numbers)
    if max_tries is not None:
        max_tries = check_range("--max-tries", max_tries, 1, MAX_SEED)
    # The cheap sieves go first.
    sieves = between("words", min_words, max_words) + between("score", min_score, max_score)
    sieves += between("longest", min_longest, None)
    solver = solver or BoggleSolver()
    engine = engine_of(solver)
    scoring = scoring_engine_of(solver, device)
    given = (min_score, max_score), (min_words, max_words), (min_longest, None)
    bounds = Bounds(
        *((int(least or 0), MAX_SEED if most is None else int(most)) for least, most in given)
    )
    screening = scoring if isinstance(scoring, DeviceEngine) and bounds != UNBOUNDED else None
    runner = choose_runner(engine, jobs)
    if avoided := _avoided(avoid, engine.dictionary.spelling):
        sieves.append(avoiding("--avoid", avoided, engine))
    offensive = engine.dictionary.labels.offensive if clean else frozenset[str]()
    if offensive:
        sieves.append(avoiding("--clean", offensive, engine))
    if all_tiles:
        sieves.append(all_tiles_used(engine))
    roller = Roller(engine.game, size, seed)
    _check_possible(engine, roller.size, min_words, max_score, min_longest)
    roller.overlay(
        layouts_for(_planted(plant or (), solver, avoided, offensive), roller.size, roller.seed)
    )
    warn_if_dice_do_not_fit(engine.game, engine.dictionary)
    if not n:
        return iter(())
    return _one_by_one(
        _Sifter(engine, roller, sieves, screening, bounds).accepted(
            n, start, max_tries, runner, on_progress
        )
    )
