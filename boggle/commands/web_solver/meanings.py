"""The meanings that the solver page has room for."""

from collections import Counter
from heapq import nlargest
from math import prod

from boggle.commands.word_choice import WordChoice
from boggle.solver.solver import BoggleSolver

_MOST_WORDS = 18_000  # with enable, the page must stay under 550 kB gzipped
_WAYS_ON = 3  # about how many times as many paths a board has for each further letter


def _likeliest(words: list[str]) -> list[str]:
    """Those that boards most often have: the short ones, and those of the list's usual letters."""
    counts = Counter("".join(words))
    weights = {letter: _WAYS_ON * n / counts.total() for letter, n in counts.items()}
    return nlargest(_MOST_WORDS, words, key=lambda word: prod(map(weights.__getitem__, word)))


def meanings_of(solver: BoggleSolver) -> str:
    """A line for each word, which starts with it."""
    dictionary, lexicon = solver.dictionary, solver.dictionary.lexicon
    if not dictionary.labels.is_english:
        return ""
    choice = WordChoice(dictionary, solver.game.censored, False)
    words = sorted(_likeliest(lexicon.spell(bytes(lexicon.all_numbers()))))
    return "\n".join(filter(None, map(choice.meaning, words)))
