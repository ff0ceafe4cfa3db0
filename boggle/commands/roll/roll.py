"""`roll`: the boards of a seed that pass every constraint, in order."""

from collections.abc import Callable, Iterable, Iterator, Set
from contextlib import closing

from boggle.commands.meta import meta_of
from boggle.commands.roll.constraints import Figures, Sieve, all_tiles_used
from boggle.commands.roll.given_words import words_to_avoid, words_to_plant, words_to_spread
from boggle.commands.roll.planted import Planted
from boggle.commands.roll.planting import Layout, Tray, first_layouts
from boggle.commands.roll.sifting import Chunks, Quota, Sifter
from boggle.commands.roll.spreading import Hand, deal, deal_in_order, laid
from boggle.commands.roll.unwanted import avoiding, within
from boggle.dictionary.standing import words_to_clean
from boggle.errors import InputError, OptionError, check_range, quoted
from boggle.files.names import TEXT, check_apart
from boggle.files.output import Output
from boggle.files.paths import StrPath, files_among
from boggle.limits import MAX_SEED
from boggle.rules.board import SizeLike
from boggle.rules.dice import write_die
from boggle.solver.engines.kernels import Device
from boggle.solver.listing import read_boards
from boggle.solver.rolled import Roller, board_numbers
from boggle.solver.runners import choose_runner
from boggle.solver.solver import BoggleSolver


def _check_allowed(
    option: str, word: str, tray: Tray, avoided: Set[str], offensive: Set[str]
) -> None:
    if avoided and (listed := within(word, tray) & avoided):
        raise InputError(
            f"{option}: {quoted(word)} holds {quoted(min(listed))}, which --avoid lists; "
            "take out one of the two"
        )
    if word in offensive:
        raise InputError(
            f"{option}: {quoted(word)} is an offensive word, which --clean keeps off every board; "
            "take that word out"
        )


def _plant_hand(words: list[str], first: list[Layout], tray: Tray) -> Hand:
    if first or not words:
        return Hand(tuple(words), first[0] if first else {})
    if hand := laid(tuple(words), tray):
        return hand
    names = ", ".join(map(quoted, words))
    raise InputError(
        f"--plant: no way was found to fit {names} in {tray.size}; give a larger --size"
    )


def _check_spellable(option: str, words: list[str], alphabet: Iterable[str]) -> None:
    letters = set(alphabet)
    for word in words:
        if strange := set(word) - letters:
            raise InputError(
                f"{option}: no word of the dictionary has the {quoted(min(strange))} of "
                f"{quoted(word)}; spell it another way, or leave out --all-tiles"
            )


def _word_sieves(
    solver: BoggleSolver,
    tray: Tray,
    planted: list[str],
    spread: list[str],
    avoided: Set[str],
    clean: bool,
    all_tiles: bool,
) -> list[Sieve]:
    """It refuses a word to hide that they would never let through."""
    offensive = words_to_clean(solver.dictionary) if clean else frozenset[str]()
    for option, words in (("--plant", planted), ("--spread", spread)):
        for word in words:
            _check_allowed(option, word, tray, avoided, offensive)
        if all_tiles:
            _check_spellable(option, words, solver.dictionary.alphabet)
    sieves = [avoiding("--avoid", "loosen it", avoided, solver, tray)] if avoided else []
    if clean:
        remedy = "hide fewer words or ask for less"
        sieves.append(avoiding("--clean", remedy, offensive, solver, tray, by_path=True))
    if all_tiles:
        sieves.append(all_tiles_used(solver.engine))
    return sieves


def _unplanted(sifter: Sifter, quota: Quota, roller: Roller, start: int) -> Chunks:
    most = MAX_SEED + 1 - start if sifter.sieves else quota.wanted
    numbers = range(start, start + min(most, quota.max_tries or most))
    patience = None if quota.max_tries else sifter.patience
    with closing(sifter.sifted(roller, numbers, patience)) as parts:
        for tried, _, boards in parts:
            quota.tried = tried.stop - start
            yield from quota.give(boards)
            if quota.found == quota.wanted:
                return
    blame = f"{sifter.blame(roller, numbers[: quota.tried])}, or " if sifter.sieves else ""
    raise quota.unmet(f"{blame}raise --max-tries")


def _one_by_one(chunks: Chunks) -> Iterator[str]:
    with closing(chunks):
        for boards in chunks:
            yield from boards


def _write(chunks: Chunks, file: Output) -> None:
    file.is_live = not file.is_file and file.is_text
    with closing(chunks):
        for boards in filter(None, chunks):
            file.add(file.pack("\n".join([*boards, ""]).encode()))
    if not file.has_results:
        file.check_nothing_is_lost()
    file.finish()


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
    plant: str | Iterable[str] | None = (),
    spread: StrPath | Iterable[str] | None = None,
    per_board: int | None = None,
    avoid: StrPath | Iterable[str] | None = None,
    encoding: str | None = None,
    clean: bool = False,
    max_tries: int | None = None,
    output: StrPath | None = None,
    force: bool = False,
    jobs: int | None = None,
    device: Device | None = None,
    solver: BoggleSolver | None = None,
    on_progress: Callable[[int, int], object] | None = None,
) -> Iterator[str]:
    """The first `n` boards that meet the constraints, in their canonical form.

    `spread` and `avoid` are a file's name or the words; `clean` avoids the offensive ones, except
    within a word to hide. With `per_board`, each board has that many of `spread`, in its order.
    If the tries or the different boards run out, InputError follows the boards that were found.
    With `output`, they are all written there first, and the iterator reads that file.
    """
    on_progress = on_progress or (lambda found, tried: None)
    numbers = board_numbers(start or 0, n, "-n")
    start, n = numbers.start, len(numbers)
    if max_tries is not None:
        max_tries = check_range("--max-tries", max_tries, 1, MAX_SEED)
    if per_board is not None:
        per_board = check_range("--per-board", per_board, 1, MAX_SEED)
        if spread is None:
            raise OptionError("--per-board counts the words of a list; give it with --spread FILE")
    figures = Figures(min_words, max_words, min_score, max_score, min_longest)
    sieves = figures.sieves()  # the cheap ones go first
    solver = solver or BoggleSolver()
    engine, roller = solver.engine, Roller(solver.game, size, seed)
    check_apart([*solver.inputs, *files_among(spread, avoid)], [output])
    file, runner = Output(output, TEXT, force), choose_runner(engine, jobs)
    figures.check_possible(solver.game, roller.size)

    avoided = words_to_avoid(avoid, solver.spelling, encoding)
    planted = words_to_plant(plant, solver.spelling)
    listed = words_to_spread(spread, solver.spelling, encoding)
    to_spread = sorted(set(listed).difference(planted))
    tray = Tray.of(solver.game, roller.size)
    sieves += _word_sieves(solver, tray, planted, to_spread, avoided, clean, all_tiles)
    if per_board:  # or the dice would add more of them
        remedy = "take the shortest words out of the list"
        sieves.append(avoiding("--per-board", remedy, set(listed), solver, tray))
    first = first_layouts(planted, tray, roller.seed) if planted else []
    hand = _plant_hand(planted, first, tray)
    solver.check_dice()

    sifter = Sifter(engine, roller.size, sieves, runner, solver.engine_on(device), figures.bounds())
    quota = Quota(n, max_tries, on_progress)
    chunks: Chunks
    if not n:
        chunks = (boards for boards in list[list[str]]())
    elif per_board:
        hands = deal_in_order(listed, per_board, hand, n, tray)
        chunks = Planted(sifter, quota, engine.game, roller, start).in_turn(hands)
    elif to_spread:
        hands = deal(to_spread, hand, n, tray, roller.seed)
        chunks = Planted(sifter, quota, engine.game, roller, start).in_turn(hands)
    elif planted:
        chunks = Planted(sifter, quota, engine.game, roller, start).all_alike(hand, first)
    else:
        chunks = _unplanted(sifter, quota, roller, start)
    if output is None:
        return _one_by_one(chunks)
    with file:
        dice = " ".join(map(write_die, engine.game.dice))
        options = {"n": n, "start": start, "size": str(roller.size), "dice": dice}
        file.describe(meta_of(output, "roll", engine, options, seed=roller.seed))
        on_progress(0, 0)
        _write(chunks, file)
    return read_boards(output, size=roller.size) if file.is_file else iter(())
