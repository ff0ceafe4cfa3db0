"""Whether a game's dice can spell a dictionary's words."""

from boggle.dictionary.artifact import Dictionary
from boggle.errors import warn
from boggle.rules.games import Game

_RARE = 0.002  # of all letters; a list may have dozens that only its loan words use
_SAMPLES, _SAMPLE_BYTES = 256, 512
_MOST_SHOWN = 6


def _common_letters(dictionary: Dictionary) -> list[str]:
    """The commonest first."""
    text = dictionary.section("text")
    starts = range(0, len(text), max(len(text) // _SAMPLES, _SAMPLE_BYTES))
    sample = b"".join(text[start : start + _SAMPLE_BYTES] for start in starts)
    counts = {letter: sample.count(letter.encode()) for letter in dictionary.alphabet}
    least = _RARE * sum(counts.values())
    return sorted((each for each in counts if counts[each] > least), key=lambda each: -counts[each])


def check_dice_fit(game: Game, dictionary: Dictionary) -> None:
    """For whatever is about to roll them."""
    shown = {letter for die in game.dice for face in die for letter in face}
    if shown.issuperset(dictionary.alphabet):
        return
    letters = _common_letters(dictionary)
    missing = [letter for letter in letters if letter not in shown]
    if 2 * len(missing) > len(letters):
        some = " ".join(missing[:_MOST_SHOWN]) + " ..." * (len(missing) > _MOST_SHOWN)
        warn(
            f"the dice lack most of the letters of {dictionary.name} ({some}), so their boards "
            "will hold few words; give --dice FILE with dice for this list"
        )
