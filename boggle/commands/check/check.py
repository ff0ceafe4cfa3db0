"""`check`: a table's round, scored from each player's list by the rule on the box."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from boggle.commands.check.player_lists import guesses_in, player_names, read_guesses
from boggle.commands.play.round import Guess, Round
from boggle.errors import OptionError
from boggle.files.paths import StrPath
from boggle.files.source import STDIN
from boggle.formats.boards.items import Reading
from boggle.rules.board import SizeLike
from boggle.solver.board import BoardLike, as_board
from boggle.solver.solver import BoggleSolver

Lists = dict[str, Iterable[str]]  # each player's guesses, by name


@dataclass(frozen=True)
class Player:
    """Each guess of a list is in one of the four, in the order that it was written."""

    name: str
    found: list[Guess]
    bonus: list[Guess]
    cancelled: list[Guess]
    rejected: list[Guess]

    @property
    def score(self) -> int:
        return sum(guess.points for guess in self.found)

    @property
    def bonus_score(self) -> int:
        return sum(guess.points for guess in self.bonus)


@dataclass(frozen=True)
class Table:
    players: list[Player]
    together: Round  # with everyone's words, so that it knows what all of them missed

    def summary(self) -> dict[str, Any]:
        players = []
        for player in self.players:
            fields = {
                "name": player.name,
                "score": player.score,
                "found": [guess.word for guess in player.found],
                "cancelled": [guess.word for guess in player.cancelled],
                "rejected": [
                    {"word": each.word, "reason": each.reason} for each in player.rejected
                ],
            }
            if self.together.vocabulary != "all":
                fields["bonus_score"] = player.bonus_score
                fields["bonus_found"] = [guess.word for guess in player.bonus]
            players.append(fields)
        missed = self.together.summary()["missed"]
        return {"board": self.together.board, "players": players, "missed": missed}


def _given_guesses(words: str | Iterable[str]) -> list[str]:
    texts = [words] if isinstance(words, str) else words
    return [guess for text in texts for guess in guesses_in(text)]


def lists_of(files: Sequence[StrPath], players: Mapping[str, Any], encoding: str | None) -> Lists:
    if not files and not players:
        raise OptionError("there are no players; give a file of words for each")
    if list(files).count(STDIN) > 1:
        raise OptionError("standard input can hold only one player's list")
    guesses = [
        *(read_guesses(file, encoding) for file in files),
        *map(_given_guesses, players.values()),
    ]
    return dict(zip(player_names(files, list(map(str, players))), guesses, strict=True))


def judge_table(
    board: str, lists: Lists, solver: BoggleSolver, cancel: bool, censored: bool
) -> Table:
    def new_round() -> Round:
        return Round(board, solver=solver, mode="zen", censored=censored, familiar_first=True)

    judged = {name: list(filter(None, map(new_round().guess, lists[name]))) for name in lists}
    finders = Counter(each.word for its in judged.values() for each in its if not each.reason)
    shared = {word for word in finders if cancel and finders[word] > 1}
    together = new_round()
    for word in finders:
        together.guess(word)
    players = []
    for name, guesses in judged.items():
        right = [guess for guess in guesses if not guess.reason]
        kept = [guess for guess in right if guess.word not in shared]
        players.append(
            Player(
                name,
                found=[guess for guess in kept if not guess.bonus],
                bonus=[guess for guess in kept if guess.bonus],
                cancelled=[guess for guess in right if guess.word in shared],
                rejected=[guess for guess in guesses if guess.reason],
            )
        )
    return Table(players, together)


def check(
    board: BoardLike,
    /,
    *files: StrPath,
    players: Mapping[str, str | Iterable[str]] | None = None,
    cancel: bool = True,
    size: SizeLike | None = None,
    encoding: str | None = None,
    solver: BoggleSolver | None = None,
) -> dict[str, Any]:
    """What `boggle check --json` prints. Each file is a player's list.

    `players` gives lists by name, without files. With `cancel`, a word that two players have
    counts for neither.
    """
    solver = solver or BoggleSolver()
    tiles = as_board(board, Reading.of(size, solver.spelling))
    lists = lists_of(files, players or {}, encoding)
    return judge_table(str(tiles), lists, solver, cancel, censored=False).summary()
