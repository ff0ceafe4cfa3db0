"""Ranks. Nobody types as fast as the solver finds, so par depends on the time as well."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from boggle.rules.games import Game

# The share of par from which each rank is earned.
_RANKS = {"Beginner": 0, "Spotter": 0.2, "Solid": 0.4, "Sharp": 0.6, "Expert": 0.8, "Champion": 1}
_PERFECT = "Perfect"
_PAR_A_MINUTE = 25  # on a board as rich as the standard game's average
_AVERAGE_BOARD = 250
_MOST_PAR = 0.5  # of the solver's score


class Rank(NamedTuple):
    name: str
    next: tuple[str, int] | None  # its name, and the score that earns it


def usual_point_on(game: Game, points: Mapping[str, int]) -> int:
    """The game's usual point, scaled by what a board's bonuses and values add to its words."""
    total, on_plain_tiles = sum(points.values()), sum(map(game.score, points))
    if total == on_plain_tiles:
        return game.usual_point
    scaled = game.usual_point * total / (on_plain_tiles or len(points))
    return max(round(float(f"{scaled:.1g}")), 1)


def score_for(
    share: float, best_score: int, seconds: float | None, seconds_a_point: float = 0, point: int = 1
) -> int:
    """The least score that is this share of par, for the time that the score itself brings."""
    needed = share * (_MOST_PAR * best_score)
    if seconds is not None:
        richness = math.sqrt(best_score / point / _AVERAGE_BOARD)
        # Each point raises the bar by so much. From 1 up, only the cap can be reached.
        rise = share * _PAR_A_MINUTE * seconds_a_point / 60 * richness
        if rise < 1:
            needed = min(
                needed, point * share * (_PAR_A_MINUTE * seconds / 60 * richness) / (1 - rise)
            )
    return math.ceil(needed)


def thresholds(
    best_score: int, seconds: float | None, seconds_a_point: float = 0, point: int = 1
) -> dict[str, int]:
    """The score that each rank needs, rising. Where several need the same, only the highest stays.

    Par and `seconds_a_point` are in the standard game's points, of which each is worth `point`.
    """
    if not best_score:
        return {next(iter(_RANKS)): 0}
    needed = {
        name: score_for(share, best_score, seconds, seconds_a_point, point)
        for name, share in _RANKS.items()
    }
    needed[_PERFECT] = best_score
    by_score = {least: name for name, least in needed.items()}
    return {name: least for least, name in by_score.items()}


def rank_of(
    score: int, best_score: int, seconds: float | None, seconds_a_point: float = 0, point: int = 1
) -> Rank:
    """What a rank needs is fixed when the round starts, so more points never lower it."""
    ranks = thresholds(best_score, seconds, seconds_a_point, point).items()
    earned = [name for name, least in ranks if least <= max(score, 0)]
    return Rank(earned[-1], next((each for each in ranks if each[0] not in earned), None))
