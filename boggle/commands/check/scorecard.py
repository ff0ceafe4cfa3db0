"""A table's round as people read it: the scores, the winner, and what became of each word."""

import textwrap

from boggle.commands.check.check import Player, Table
from boggle.commands.play.round import Guess, Round, needs_diagonal
from boggle.errors import counted, printable
from boggle.rules.drawing import terminal_width

_MISSED_SHOWN = 12
_REJECTED = {
    "repeat": "written again",
    "too_short": "too short",
    "not_a_word": "not in the dictionary",
    "not_on_board": "not on the board",
}


def _wrapped(lead: str, words: list[str], width: int) -> list[str]:
    return textwrap.wrap(
        printable(" ".join(words)),
        max(width, len(lead) + 20),
        initial_indent=lead,
        subsequent_indent=" " * len(lead),
        break_long_words=False,
        break_on_hyphens=False,
    )


def _scores(players: list[Player], has_bonus: bool) -> list[str]:
    rows = [["player", "score", "words", "cancelled", "rejected", *["bonus"] * has_bonus]]
    for each in players:
        figures = [each.score, len(each.found), len(each.cancelled), len(each.rejected)]
        rows.append([printable(each.name), *map(str, figures + [each.bonus_score] * has_bonus)])
    wide = max(terminal_width(name) for name, *_ in rows)
    _, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [
        "  ".join([name + " " * (wide - terminal_width(name)), *map(str.rjust, rest, widths)])
        for name, *rest in rows
    ]


def _winner(players: list[Player]) -> str:
    best = players[0].score
    *others, last = (printable(each.name) for each in players if each.score == best)
    points = counted(best, "point")
    if not best:
        return "Nobody scored."
    if others:
        return f"{', '.join(others)} and {last} tie with {points}."
    return f"{last} {'wins with' if len(players) > 1 else 'scored'} {points}."


def _with_points(guesses: list[Guess]) -> list[str]:
    return [f"{each.word}({each.points})" for each in sorted(guesses, key=lambda g: -g.points)]


def _words_of(player: Player, played: Round, width: int) -> list[str]:
    kinds = {
        "scored": _with_points(player.found),
        "bonus": _with_points(player.bonus),
        "cancelled": [guess.word for guess in player.cancelled],
    }
    diagonal = {guess.word: guess for guess in player.rejected if needs_diagonal(played, guess)}
    others = [guess for guess in player.rejected if guess.word not in diagonal]
    for reason, label in _REJECTED.items():
        kinds[label] = [guess.word for guess in others if guess.reason == reason]
    kinds["needs a diagonal step"] = list(diagonal)
    if hidden := sum(guess.reason == "censored" for guess in player.rejected):
        kinds["not counted"] = [counted(hidden, "word")]
    lines = [line for kind in kinds for line in _wrapped(f"  {kind}: ", kinds[kind], width)]
    return [printable(player.name), *(lines or ["  no words"])]


def scorecard(table: Table, width: int) -> list[str]:
    players, together = sorted(table.players, key=lambda each: -each.score), table.together
    lines = [*_scores(players, together.vocabulary != "all"), "", _winner(players)]
    for player in players:
        lines += ["", *_words_of(player, together, width)]
    found, missed = len(together.found), together.missed
    lines += ["", f"Found {found:,} of the board's {counted(found + len(missed), 'word')}."]
    return lines + _wrapped("Best that nobody found: ", missed[:_MISSED_SHOWN], width)
