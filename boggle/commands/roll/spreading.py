"""Deals a list's words to boards, like cards: none comes again before all have come."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from boggle.commands.roll.planting import Layout, Tray
from boggle.commands.roll.weaving import Weaver, tiles_needed
from boggle.errors import InputError, counted, quoted
from boggle.limits import MAX_SEED
from boggle.rules.rolling import Stream

_FEW = range(2, 5)  # words to a board, unless the cover needs more or the room allows fewer
_ROOMY = 0.8  # of the cells at most are planted, if that will do: constraints need dice to vary
_ATTEMPTS = 12  # to lay a word beside others
_ATTEMPTS_ALONE = 1000
_MOST_MISSES = 12  # words that do not fit, before a board counts as full
_LEAST_HANDS = 60  # before they come again
_DEALS = 4  # of a short list, in search of one that leaves no word alone on its board
_BOARDS_TO_JUDGE = 12  # how many more are needed


class Hand(NamedTuple):
    """The words of one board, and a way that they fit."""

    words: tuple[str, ...]
    layout: Layout


def laid(words: tuple[str, ...], tray: Tray, attempts: int = _ATTEMPTS_ALONE) -> Hand | None:
    layouts = Weaver(words, tray, 0).layouts(1, attempts)  # what fits, fits for any seed
    return Hand(words, layouts[0]) if layouts else None


class _Dealer:
    def __init__(self, words: Iterable[str], planted: Hand, tray: Tray, seed: int) -> None:
        self._words, self._planted, self._tray = sorted(words), planted, tray
        self._chance = Stream(seed, MAX_SEED + 2)  # no board has that number
        room = _ROOMY * tray.size.cells - tiles_needed(planted.words, tray)
        few = round(room * len(self._words) / sum(map(len, self._words)))
        self._few = min(max(few, _FEW[0]), _FEW[-1])

    def _alone(self, word: str) -> Hand:
        if hand := laid((*self._planted.words, word), self._tray):
            return hand
        beside = " beside the words of --plant" if self._planted.words else ""
        raise InputError(
            f"--spread: no way was found to fit {quoted(word)} "
            f"({counted(len(self._tray.tiles_of(word)), 'tile')}) in {self._tray.size}{beside}; "
            "take it out, or give a larger --size"
        )

    def _filled(self, hand: Hand, deck: deque[str], count: int, share: float) -> Hand:
        """Draws until the hand has `count` of the list's words, in that share of the cells."""
        missed: list[str] = []
        count += len(self._planted.words)
        while deck and len(hand.words) < count and len(missed) < _MOST_MISSES:
            word, larger = deck.popleft(), None
            is_small = (
                tiles_needed((*hand.words, word), self._tray) <= share * self._tray.size.cells
            )
            if hand is self._planted:
                larger = self._alone(word)
            elif is_small and word not in hand.words:
                larger = laid((*hand.words, word), self._tray, _ATTEMPTS)
            if larger:
                hand = larger
            else:
                missed.append(word)
        deck.extendleft(reversed(missed))
        return hand

    def _shuffled(self) -> deque[str]:
        return deque(sorted(self._words, key=lambda _: self._chance.bits()))

    def _dealt(self, hands: list[Hand], deck: deque[str], n: int, share: float) -> list[Hand]:
        """Goes on from `hands`. None at all if `deck` is not dealt out by the nth board."""
        owed = deck
        while len(hands) < n and (deck or len(hands) < _LEAST_HANDS):
            deck = deck or self._shuffled()
            count = max(self._few, -(-len(owed) // (n - len(hands))))
            hand = self._filled(self._planted, deck, count, share)
            if not deck and len(hands) < _LEAST_HANDS:
                hand = self._filled(hand, deck := self._shuffled(), self._few, share)
            hands.append(hand)
            if len(owed) > 2 * len(hand.words) * (n - len(hands)) + 2 * _LEAST_HANDS:
                break  # far behind
        return [] if owed else hands

    def _packed(self, n: int) -> list[Hand]:
        """All the words once, on as few boards as can be found."""
        deck, hands = deque(sorted(self._words, key=len, reverse=True)), list[Hand]()
        letters = sum(map(len, deck))
        while deck:
            hands.append(self._filled(self._planted, deck, len(deck), 1))
            if len(hands) % _BOARDS_TO_JUDGE == 0 and len(deck) > _LEAST_HANDS:
                likely = len(hands) * letters // (letters - sum(map(len, deck)))
                if likely > 3 * n:
                    raise self._too_few(n, f"an -n of about {likely:,}")
        if len(hands) > n:
            raise self._too_few(n, f"-n {len(hands)} or more")
        return hands

    def _too_few(self, n: int, advice: str) -> InputError:
        return InputError(
            f"--spread: no way was found to fit {len(self._words):,} words on "
            f"{counted(n, 'board')} of {self._tray.size}; give {advice}, a larger --size or "
            "fewer words"
        )

    def hands(self, n: int) -> list[Hand]:
        for word in islice(sorted(self._words, key=len, reverse=True), _MOST_MISSES):
            self._alone(word)
        deals = []
        again = _DEALS if len(self._words) <= _LEAST_HANDS else 1
        for share in [_ROOMY] * again + [1] * again:
            if hands := self._dealt([], self._shuffled(), n, share):
                deals.append(hands)
                if not self._lone(hands):
                    break
        return min(deals, key=self._lone) if deals else self._dealt(self._packed(n), deque(), n, 1)

    def _lone(self, hands: Sequence[Hand]) -> int:
        """How many in ten have only one of the list's words."""
        lone = sum(len(hand.words) == len(self._planted.words) + 1 for hand in hands)
        return 10 * lone // len(hands)


def deal(words: Iterable[str], planted: Hand, n: int, tray: Tray, seed: int) -> list[Hand]:
    """Board i of the `n` gets hand i modulo their number. Each hand includes `planted`."""
    return _Dealer(words, planted, tray, seed).hands(n)


def _groups(words: Sequence[str], count: int) -> list[tuple[str, ...]]:
    """Of `count` different words each, round the list until a group ends where the list does."""
    groups, place = list[tuple[str, ...]](), 0
    for _ in words:
        group: dict[str, None] = {}
        while len(group) < count:
            group[words[place]] = None
            place = (place + 1) % len(words)
        groups.append(tuple(group))
        if not place:
            break
    return groups


def deal_in_order(
    words: Sequence[str], count: int, planted: Hand, n: int, tray: Tray
) -> list[Hand]:
    """As `deal`, but each hand has the next `count` words of the list."""
    left = set(words)
    if count > len(left):
        raise InputError(
            f"--per-board {count}: the list has only {counted(len(left), 'word')}; "
            "give a smaller number"
        )
    groups, needed = _groups(words, count), 0
    while left:
        left.difference_update(groups[needed])
        needed += 1
    if needed > n:
        raise InputError(
            f"--per-board {count}: the list's words take {needed:,} boards; "
            f"give -n {needed} or more, or fewer words"
        )
    hands = []
    for number, group in enumerate(groups[:n], 1):
        together = tuple(dict.fromkeys([*planted.words, *group]))
        if not (hand := laid(together, tray)):
            raise InputError(
                f"--spread: no way was found to fit {', '.join(map(quoted, together))} on board "
                f"{number:,}, of {tray.size}; give a larger --size, or fewer or shorter words"
            )
        hands.append(hand)
    return hands
