"""A game from the options that name and adjust it."""

import os
import re
from collections.abc import Sequence

from boggle.errors import InputError, warn
from boggle.files.lines import content_lines
from boggle.files.paths import StrPath
from boggle.files.source import name_of
from boggle.rules.dice import MAX_FACES, Dice, read_dice
from boggle.rules.games import Game

DiceLike = StrPath | Sequence[str]  # a dice file, or the dice

_DIE = re.compile(r'[^\s,;"]+')


def _load_dice(dice: DiceLike) -> Dice:
    if not isinstance(dice, str | os.PathLike):
        name, written = "dice", [("dice", str(die)) for die in dice]
    else:
        name, written = name_of(dice), []
        for number, line in content_lines(dice):
            written += [(f"{name}:{number}", die) for die in _DIE.findall(line)]
            if len(written) > MAX_FACES:
                break
    if not written:
        raise InputError(f"{name}: there are no dice; write each as its faces, such as AAEEGN")
    read = read_dice(written)
    if not isinstance(dice, list | tuple) and len(read[0]) == 1:
        warn(f"{name}: every die has one face; write a die's faces together, such as AAEEGN")
    return read


def choose_game(name: str, dice: DiceLike | None = None, min_length: int | None = None) -> Game:
    game = Game.named(name)
    if dice is not None:
        game = game.with_dice(_load_dice(dice))
    return game if min_length is None else game.with_min_length(min_length)
