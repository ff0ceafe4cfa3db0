"""A game from the options that name and adjust it."""

import os
from collections.abc import Sequence

from boggle.files.paths import StrPath
from boggle.files.source import check_name
from boggle.formats.game_file import GameLike, read_game
from boggle.rules.games import Game
from boggle.rules.spelling import PLAIN, Spelling

DiceLike = StrPath | Sequence[str] | Sequence[Sequence[str]]  # a dice file, or the dice


def with_own_dice(game: Game, dice: DiceLike | None, spelling: Spelling = PLAIN) -> Game:
    if dice is None:
        return game.spelled(spelling)
    from boggle.formats.dice import read_dice_file, read_given_dice

    if isinstance(dice, str | os.PathLike):
        check_name(dice)
        return game.with_dice(read_dice_file(dice, spelling)).spelled(spelling)
    return game.with_dice(read_given_dice(dice, spelling)).spelled(spelling)


def choose_game(
    name: GameLike, dice: DiceLike | None = None, min_length: int | None = None
) -> Game:
    game = with_own_dice(read_game(name), dice)
    return game if min_length is None else game.with_min_length(min_length)
