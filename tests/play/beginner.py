"""A model of a beginner, against which `easy` is set. It knows nothing of par or of the opponent.

`python -m tests.play.beginner` prints how often it wins.
"""

import random
from collections import Counter

from boggle import BoggleSolver, Round, roll

SECONDS_TO_SPOT = 300  # one given easy word of three letters, on average
SECONDS_TO_TYPE = 5  # with checking its path


def play(played, chance, speed, now):
    """Each word is spotted at a random time. Each further letter doubles the wait; a common word
    takes three times as long as an easy one, and a rare word thirty times."""
    labels = played.solver.dictionary.labels

    def wait(word):
        strangeness = 1 if word in labels.easy else 3 if word in labels.common else 30
        return chance.expovariate(1) * SECONDS_TO_SPOT * strangeness * 2 ** (len(word) - 3)

    start = now[0]
    for typed, (looked, word) in enumerate(sorted((wait(w), w) for w in played.missed), 1):
        now[0] = start + (looked + typed * SECONDS_TO_TYPE) / speed
        if not played.guess(word):
            break
    played.finish()


def shares(level, rounds, speed=1, mode="timed", seed=1, **rules):
    """Of the rounds that the beginner wins and draws; and its words a round."""
    solver, chance, totals, now = BoggleSolver(**rules), random.Random(seed), Counter(), [0]
    for board in roll(rounds, seed=seed, solver=solver):
        options = {"mode": mode, "opponent": level, "seed": seed, "clock": lambda: now[0]}
        played = Round(board, solver=solver, censored=True, **options)
        play(played, chance, speed, now)
        lead = played.opponent.your_score - played.opponent.score
        totals.update(won=int(lead > 0), drawn=int(lead == 0), words=len(played.found))
    return [totals[each] / rounds for each in ("won", "drawn", "words")]


if __name__ == "__main__":
    for level in ("easy", "medium", "hard"):
        for speed in (1, 2, 4):
            won, drawn, words = shares(level, 2000, speed)
            print(f"{level}, {words:.1f} words a round: wins {won:.0%}, draws {drawn:.0%}")
