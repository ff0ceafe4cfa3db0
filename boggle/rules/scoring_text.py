"""A game's rules and scoring in words, for players."""

from collections.abc import Collection, Iterable
from itertools import groupby

from boggle.rules.games import FACTOR_UNIT, Game
from boggle.rules.spelling import Spelling
from boggle.rules.tiles import ANY, QU, Tile, capital

_LEAST_LENGTHS_SHOWN = 8


def moves_text(game: Game) -> str:
    by = "sides or corners" if game.neighbours == "all" else "sides but never by corners"
    return f"Go from tile to touching tile, by {by}, and use no tile twice in a word."


def points_table(game: Game, longest: int) -> list[tuple[str, str]]:
    """Lengths and their points, from ("3–4", "1") to ("8+", "11"). Empty, if length earns none."""
    lengths = range(game.min_length, len(game.points))
    runs = [list(run) for _, run in groupby(lengths, game.points.__getitem__)]
    if len(runs) == 1 and not game.points[-1] and game.letter_values:
        return []
    table = []
    for run in runs:
        if run[0] <= max(longest, game.min_length, _LEAST_LENGTHS_SHOWN):
            ends = map(str, sorted({run[0], run[-1]}))
            span = f"{run[0]}+" if run is runs[-1] else "–".join(ends)
            table.append((span, f"{game.points[run[0]]:,}"))
    return table


def values_text(game: Game, tiles: Iterable[Tile]) -> str:
    """Such as "A E T: 1 · D: 2 · Qu: 5", for what these tiles can spell."""
    parts, priced = {each for tile in tiles for each in tile.spellings}, dict(game.letter_values)
    letters = {
        letter for part in parts for letter in (part.replace(QU, "") if QU in priced else part)
    }
    if any(QU in part for part in parts) or letters >= set(QU):
        letters.add(QU)
    values = sorted((value, each) for each, value in priced.items() if {each, ANY} & letters)
    return " · ".join(
        f"{' '.join(capital(each[0]) + each[1:] for _, each in same)}: {value:,}"
        for value, same in groupby(values, lambda pair: pair[0])
    )


def factors_text(game: Game) -> str:
    """Such as "5+ letters: x1.5 · 6+: x2"."""
    return " · ".join(
        f"{length}+{'' if at else ' letters'}: x{factor / FACTOR_UNIT:g}"
        for at, (length, factor) in enumerate(game.length_factor)
    )


def face_text(tile: Tile, spelling: Spelling) -> str:
    """Without its value and bonuses: A, ?, E/O, Re-, -Ing."""
    return Tile(tile.spellings, tile.place).written(spelling.face(tile))


def value_shown(game: Game, tile: Tile) -> int | None:
    """Before its bonus. None if it has no value, or if that depends on what it spells."""
    if tile.value is None and game.letter_values and len(tile.spellings) == 1:
        return None if ANY in tile.spellings else sum(game.values_in(tile.spellings[0]))
    return tile.value


def _spell_text(spelling: Spelling) -> list[str]:
    """Such as "Play ä as AE, ß as SS.", if the game plays any letter as others."""
    pairs = [
        f"{sign} as {capital(letters)}"
        for sign, letters in spelling.spell
        if letters not in ("", sign)
    ]
    return [f"Play {', '.join(pairs)}."] if pairs else []


def tiles_text(game: Game, tiles: Collection[Tile], spelling: Spelling) -> list[str]:
    """A sentence for each kind of special tile among these, and for spell and length factors."""
    has_values = game.letter_values or any(tile.value is not None for tile in tiles)
    examples = {
        "The tile {} stands for any one letter.": [tile for tile in tiles if ANY in tile.spellings],
        "A tile like {} is any one of its choices.": [tile for tile in tiles if tile.spellings[1:]],
        "A tile like {} can only start a word.": [tile for tile in tiles if tile.place == "start"],
        "A tile like {} can only end a word.": [tile for tile in tiles if tile.place == "end"],
        "A tile is worth the number in its corner.": [t for t in tiles if t.value is not None],
    }
    sentences = _spell_text(spelling) + [
        sentence.format(face_text(min(some, key=str), spelling))
        for sentence, some in examples.items()
        if some
    ]
    bonuses = sorted({bonus.upper() for tile in tiles for bonus in tile.bonuses})
    of_word = "the value of all the word's tiles" if has_values else "the word's points"
    for kind, what in ("L", "that tile's value"), ("W", of_word):
        if marks := [bonus for bonus in bonuses if kind in bonus]:
            factors = " or ".join(mark[0] for mark in marks)
            sentences.append(f"{' or '.join(marks)} multiplies {what} by {factors}.")
    if game.length_factor and has_values:
        sentences.append(f"A long word's tiles are worth more: {factors_text(game)}.")
    if any(tile.is_special for tile in tiles):
        sentences.append("A word scores its best path.")
    return sentences
