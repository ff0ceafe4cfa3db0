"""The computer as a player. Its words and their times are drawn when the round starts, so
nothing that the other player does can change them."""

import zlib
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from boggle.dictionary.labels import Labels
from boggle.errors import OptionError
from boggle.rules.rank import score_for
from boggle.rules.rolling import Stream, seed_or_fresh

if TYPE_CHECKING:
    from boggle.commands.play.round import Round

Level = Literal["easy", "medium", "hard", "unbeatable"]


class _Skill(NamedTuple):
    share: float | None  # of par, before shared words cancel; None for every word
    reach: int  # chance makes a word seem up to so many letters longer


# `easy` is set by the model of a beginner in tests/play/beginner.py.
_SKILLS = {
    "easy": _Skill(0.2, 3),
    "medium": _Skill(0.5, 8),
    "hard": _Skill(1, 24),
    "unbeatable": _Skill(None, 24),
}
_FORM = 0.25  # a round may go so much better or worse than its level
_COMMON, _RARE = 2, 6  # such a word is as hard to see as an easy one with so many more letters
_STEPS = 1 << 32


def _chance(stream: Stream) -> float:
    return stream.below(_STEPS) / _STEPS


def _as_noticed(words: Iterable[str], labels: Labels, reach: int, stream: Stream) -> list[str]:
    def effort(word: str) -> float:
        strangeness = 0 if word in labels.easy else _COMMON if word in labels.common else _RARE
        return len(word) + strangeness + reach * _chance(stream)

    return sorted(sorted(words), key=effort)


def _up_to(target: int, words: list[str], points: Mapping[str, int]) -> list[str]:
    """The first of the words, as many as come nearest to the target; one at least."""
    score = 0
    for count, word in enumerate(words):
        if count and score + points[word] / 2 > target:
            return words[:count]
        score += points[word]
    return words


class Opponent:
    """`points` has the words to find in `played`. The last two arguments are those of `rank_of`."""

    def __init__(
        self,
        played: "Round",
        level: Level,
        seed: int | None,
        points: Mapping[str, int],
        seconds_a_point: float,
        point: int,
    ) -> None:
        if level not in _SKILLS:
            raise OptionError(f"--opponent is easy, medium, hard or unbeatable, not {level!r}")
        if seed is None and played.daily:  # everyone meets the same opponent
            seed = int(f"{played.daily:%Y%m%d}")
        self.level, self.seed = level, seed_or_fresh(seed)
        self._round, self._points = played, points
        stream = Stream(self.seed, zlib.crc32(played.board.encode()))
        (share, reach), labels = _SKILLS[level], played.solver.dictionary.labels
        self._words = _as_noticed(points, labels, reach, stream)
        decent = [word for word in self._words if word not in labels.offensive]
        total, seconds = self._worth(decent), played.time_given
        if share:
            share *= 1 + _FORM * (2 * _chance(stream) - 1)
            target = score_for(share, total, seconds, seconds_a_point, point)
            self._words = _up_to(target, decent, points)
        if seconds is None:  # it keeps the pace of a timed round
            usual = played.solver.game.seconds
            seconds = (
                usual * score_for(1, total, None) / (score_for(1, total, usual, 0, point) or 1)
            )
        self._times = []
        for number, word in enumerate(self._words, 1):
            self._times.append(seconds * (number - _chance(stream)) / len(self._words))
            seconds += seconds_a_point * points[word] / point  # it has a race clock of its own

    def _worth(self, words: Iterable[str]) -> int:
        return sum(self._points[word] for word in words)

    def _so_far(self) -> list[str]:
        """It always gets its whole time, or whoever was ahead could win by giving up."""
        if self._round.is_over:
            return list(self._words)
        return self._words[: bisect_right(self._times, self._round.seconds)]

    @property
    def found(self) -> list[str]:
        """In the order that it found them, with the shared ones."""
        return [word for word in self._so_far() if not self._round.word_choice.hides(word)]

    @property
    def played_on(self) -> bool:
        """Did it find words after the round's clock had stopped?"""
        return len(self._so_far()) > bisect_right(self._times, self._round.seconds)

    @property
    def shared(self) -> list[str]:
        yours = set(self._round.found)
        return [word for word in self.found if word in yours]

    @property
    def score(self) -> int:
        """After shared words cancel, as is `your_score`."""
        return self._worth(self.found) - self._worth(self.shared)

    @property
    def your_score(self) -> int:
        return self._round.score - self._worth(self.shared)

    def _summary(self, your_words: list[str], your_score: int) -> dict[str, Any]:
        """With offensive words, as the rest of the round's summary is."""
        found = self._so_far()
        cancelled = self._worth(set(found).intersection(your_words))
        return {
            "level": self.level,
            "found": found,
            "score": self._worth(found) - cancelled,
            "your_score": your_score - cancelled,
        }
