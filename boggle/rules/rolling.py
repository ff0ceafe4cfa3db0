"""Which board a seed and a number give. It must never change: users keep seeds.

Board i has a SplitMix64 stream of its own. Each cell, in reading order, takes one 64-bit
value from it, which picks a die from those left in the bag and then the die's face. Then
each of the game's bonuses takes a value, which picks a cell that has a tile and no bonus yet.
boggle/native/lib/dice/dice.c does the same for speed.
"""

import os

from boggle.errors import check_range
from boggle.limits import MAX_SEED
from boggle.rules.board import Board, Size
from boggle.rules.dice import Dice, Die
from boggle.rules.games import Game
from boggle.rules.tiles import Tile

_WORD = 1 << 64
_GAMMA = 0x9E3779B97F4A7C15


def _mix(bits: int) -> int:
    bits %= _WORD
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % _WORD
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % _WORD
    return bits ^ bits >> 31


class Stream:
    """Random numbers that are the same in every release and on every Python."""

    def __init__(self, seed: int, number: int) -> None:
        self._state = _mix(_mix(seed + _GAMMA) + number * _GAMMA)

    def bits(self) -> int:
        self._state += _GAMMA
        return _mix(self._state)

    def below(self, count: int) -> int:
        return self.bits() * count // _WORD


def seed_or_fresh(seed: int | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(8)) & MAX_SEED
    return check_range("--seed", seed, 0, MAX_SEED)


def bag_of(dice: Dice, size: Size) -> list[Die]:
    """As many whole sets as it takes to fill the board."""
    return list(dice) * -(-size.cells // len(dice))


def throw(game: Game, size: Size, seed: int, number: int) -> list[tuple[Die, Tile]]:
    """The die in each cell, and its face up."""
    bag = bag_of(game.dice, size)
    stream = Stream(seed, number)
    landed = []
    for cell in range(size.cells):
        offset, bits = divmod(stream.bits() * (len(bag) - cell), _WORD)
        die = bag[cell + offset]
        bag[cell + offset] = bag[cell]
        landed.append((die, die[bits * len(die) // _WORD]))
    free = [cell for cell, (_, face) in enumerate(landed) if face.takes_bonus]
    for bonus in game.bonuses[: len(free)]:
        die, face = landed[cell := free.pop(stream.below(len(free)))]
        landed[cell] = die, face.with_bonus(bonus)
    return landed


def roll_board(game: Game, size: Size, seed: int, number: int) -> Board:
    return Board(size, tuple(face for _, face in throw(game, size, seed, number)))
