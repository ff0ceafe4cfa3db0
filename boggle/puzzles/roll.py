"""`roll`: the boards of a seed that pass every constraint, in order."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing

from boggle.boards.rolled import Roller, board_numbers
from boggle.engines.c_engine import Engines, carry_on
from boggle.errors import InputError, check_range, counted, quoted, warn
from boggle.files.paths import StrPath
from boggle.limits import MAX_SEED, MAX_WORD_LETTERS
from boggle.puzzles.constraints import Batch, Sieve, all_tiles_used, avoiding, between
from boggle.puzzles.planting import layouts_for
from boggle.rules.board import Size, SizeLike
from boggle.rules.tiles import fold_case
from boggle.runners.threads import Workers, jobs_or_all_cores
from boggle.solver.solver import BoggleSolver, engines_of

# These count boards of up to 25 cells, on a C kernel. Of slower boards there are fewer.
_PATIENCE = 5_000_000  # failures in a row, without --max-tries
_BOARDS_FOR_BLAME = 2000
_LEAST_FOR_BLAME = 20


def _planted(words: str | Iterable[str], solver: BoggleSolver, avoided: set[str]) -> list[str]:
    planted = [fold_case(word.strip()) for word in ([words] if isinstance(words, str) else words)]
    shortest = engines_of(solver).game.min_length
    for word in planted:
        if len(word) < shortest:
            raise InputError(
                f"--plant: {quoted(word)} has under {shortest} letters; see --min-length"
            )
        if word not in solver:
            raise InputError(f"--plant: {quoted(word)} is not in the dictionary; see --dict")
        # Within a word, part of Qu is no path.
        tiles = word.replace("qu", "Q")
        for other in sorted(avoided):
            if any(other.replace("qu", "Q") in way for way in (tiles, tiles[::-1])):
                raise InputError(
                    f"--plant: {quoted(word)} holds {quoted(other)}, which --avoid lists"
                )
    return list(dict.fromkeys(planted))


def _avoided(avoid: StrPath | Iterable[str] | None) -> set[str]:
    if avoid is None:
        return set()
    from boggle.dictionary.wordlist import read_every_word, without_accents

    if not (words := read_every_word(avoid, "keep")):
        warn("--avoid: the list is empty")
    return words | set(filter(str.isalpha, map(without_accents, words)))  # C-A-F-E reads as café


def _check_possible(
    engines: Engines,
    size: Size,
    min_words: int | None,
    max_score: int | None,
    min_longest: int | None,
) -> None:
    """What no board can meet is told at once."""
    if min_words is not None and max_score is not None and min_words > max_score:
        raise InputError(f"--min-words {min_words} is above --max-score, and every word scores")
    most = size.cells * max(2, *(len(face) for die in engines.game.dice for face in die))
    if min_longest and min_longest > (longest := min(most, MAX_WORD_LETTERS)):
        raise InputError(f"--min-longest {min_longest}: no word here has over {longest} letters")


class _Sifter:
    def __init__(self, engines: Engines, roller: Roller, sieves: list[Sieve]) -> None:
        self._engines, self._roller, self._sieves = engines, roller, sieves
        self._slowness = engines.slowness if sieves else 1
        self._weight = self._slowness * max(roller.size.cells / 25, 1)

    def _batch(self, numbers: range, check: Callable[[], None]) -> Batch:
        return Batch(self._roller.lines(numbers).split(), self._engines, check)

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
        jobs: int,
        on_progress: Callable[[int, int], object],
    ) -> Generator[list[bytes], None, None]:
        def sift(numbers: range) -> tuple[range, list[bytes]]:
            batch = self._batch(numbers, workers.check)
            places = list(range(len(numbers)))
            for sieve in self._sieves:
                places = places and sieve.keep(batch, places)
            return numbers, [batch.boards[place] for place in places]

        most = MAX_SEED + 1 - start if self._sieves else wanted
        numbers = range(start, start + min(most, max_tries or most))
        patience = _PATIENCE / self._weight
        found, last_hit, tried = 0, start, numbers[:0]
        with Workers(self._engines.threads_for(jobs)) as workers:
            for part, boards in workers.map(sift, self._roller.split(numbers, self._slowness)):
                yield boards[: wanted - found]
                found, tried = found + len(boards), range(start, part.stop)
                last_hit = part.stop if boards else last_hit
                on_progress(min(found, wanted), len(tried))
                if found >= wanted or (max_tries is None and part.stop - last_hit > patience):
                    break
        if found < wanted:
            advice = f"{self._blame(tried)}, or raise" if self._sieves else "raise"
            tries = counted(len(tried), "board")
            raise InputError(
                f"tried {tries} and found {found:,} of {wanted:,}: {advice} --max-tries"
            )


def _one_by_one(chunks: Generator[list[bytes], None, None]) -> Iterator[str]:
    with closing(chunks):
        for boards in chunks:
            yield from map(bytes.decode, boards)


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
    max_tries: int | None = None,
    jobs: int | None = None,
    solver: BoggleSolver | None = None,
    on_progress: Callable[[int, int], object] = lambda found, tried: None,
) -> Iterator[str]:
    """The first `n` boards that meet the constraints, in their canonical form.

    `avoid` is a file's name or the words. If the tries run out, InputError follows the boards
    that were found.
    """
    start = board_numbers(start or 0, n, "-n").start
    jobs = jobs_or_all_cores(jobs)
    if max_tries is not None:
        check_range("--max-tries", max_tries, 1, MAX_SEED)
    # The cheap sieves go first.
    sieves = between("words", min_words, max_words) + between("score", min_score, max_score)
    sieves += between("longest", min_longest, None)
    solver = solver or BoggleSolver()
    engines = engines_of(solver)
    if avoided := _avoided(avoid):
        sieves.append(avoiding(avoided, engines))
    if all_tiles:
        sieves.append(all_tiles_used(engines))
    roller = Roller(engines.game, size, seed)
    _check_possible(engines, roller.size, min_words, max_score, min_longest)
    roller.overlay(layouts_for(_planted(plant or (), solver, avoided), roller.size, roller.seed))
    if not n:
        return iter(())
    return _one_by_one(
        _Sifter(engines, roller, sieves).accepted(n, start, max_tries, jobs, on_progress)
    )
