"""Whether a game's dice can spell a dictionary's words."""

from boggle.dictionary.artifact import Dictionary
from boggle.errors import InputError
from boggle.rules.games import Game

_LEAST_SHARE = 0.2  # of the letters in the words; in English, E, S and I alone make more
_SAMPLES, _SAMPLE_BYTES = 256, 512
_MOST_SHOWN = 6


def _letter_counts(dictionary: Dictionary) -> dict[str, int]:
    """In a sample of its words."""
    text = dictionary.section("text")
    starts = range(0, len(text), max(len(text) // _SAMPLES, _SAMPLE_BYTES))
    sample = b"".join(text[start : start + _SAMPLE_BYTES] for start in starts)
    return {letter: sample.count(letter.encode()) for letter in dictionary.alphabet}


def check_dice_fit(game: Game, dictionary: Dictionary) -> None:
    """For whatever is about to roll them."""
    shown = {letter for die in game.dice for face in die for letter in "".join(face.spellings)}
    if shown.issuperset(dictionary.alphabet):
        return
    counts = _letter_counts(dictionary)
    if sum(counts.get(letter, 0) for letter in shown) < _LEAST_SHARE * sum(counts.values()):
        missing = sorted(counts.keys() - shown, key=lambda letter: (-counts[letter], letter))
        some = " ".join(missing[:_MOST_SHOWN]) + " ..." * (len(missing) > _MOST_SHOWN)
        raise InputError(
            f"the dice lack most of the letters of {dictionary.name} ({some}), so they can hardly "
            "spell its words; make dice for it with boggle make-dice, and give them as --dice FILE"
        )
