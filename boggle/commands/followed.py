"""The rules that `search`, `prove` and `make-dice` cannot follow, and so refuse."""

from collections.abc import Iterable

from boggle.errors import OptionError, quoted
from boggle.rules.games import Game
from boggle.rules.tiles import Tile


def check_followed(command: str, game: Game, tiles: Iterable[Tile] = ()) -> None:
    """They try only tiles of fixed letters, on which a word has the same points anywhere."""
    for rule, is_used, instead in (
        ("bonuses", game.bonuses, 'bonuses = ""'),
        ('q = "either"', game.q == "either", 'q = "q" or q = "qu"'),
    ):
        if is_used:
            raise OptionError(
                f"{command} cannot follow the {rule} of the game {quoted(game.name)}; give --game "
                f"a file that has this game as its base, and {instead}"
            )
    if special := next((tile for tile in tiles if tile.is_special), None):
        raise OptionError(
            f"{command} cannot take the special tile {quoted(str(special))}; "
            "put plain letters in its place"
        )
