"""What the game says, on the screen and off it."""

import math
import textwrap
from collections import Counter
from typing import Any

from boggle.errors import counted, printable
from boggle.play.round import Guess, Hint, Round, race_bonus

_MISSED_SHOWN = 10
_BAR = 10
LONG = 8  # words from this length on are counted together


def minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))


def verdict(guess: Guess, played: Round) -> str:
    word = printable(guess.word)
    if guess.reason is None:
        bonus = f", +{race_bonus(guess.points)} s" if played.mode == "race" else ""
        return f"{word}: +{counted(guess.points, 'point')}{bonus}"
    why = {
        "too_short": f"too short; a word has {played.min_length} letters or more",
        "repeat": "found already",
        "not_a_word": "not in the dictionary",
        "not_on_board": "a word, but not on this board",
    }
    return f"{word}: {why[guess.reason]}"


def hint_text(hint: Hint) -> str:
    return f"Hint: {hint.start}{'_' * (hint.letters - len(hint.start))} ({hint.letters} letters)"


def by_length(played: Round) -> list[tuple[str, int, int]]:
    """For each length: its label, the words found, and the words in all."""
    found = Counter(min(len(word), LONG) for word in played.found)
    missing: Counter[int] = Counter()
    for letters, words in played.remaining.items():
        missing[min(letters, LONG)] += words
    return [(f"{n}{'+' if n == LONG else ''}", found[n], found[n] + missing[n]) for n in missing]


def bar(share: float, width: int, blocks: bool) -> str:
    """Anything above nothing shows, and only everything fills it."""
    filled = width if share >= 1 else min(math.ceil(share * width), width - 1)
    full, empty = "█░" if blocks else "#."
    return full * filled + empty * (width - filled)


def standings(played: Round) -> list[str]:
    found, rank = len(played.found), played.next_rank
    words = found + len(played.missed)
    ahead = f" ({rank[1] - played.score} more for {rank[0]})" if rank else ""
    return [
        f"You    {counted(played.score, 'point'):>12}  {counted(found, 'word'):>11}",
        f"Solver {counted(played.best_score, 'point'):>12}  {counted(words, 'word'):>11}",
        f"Rank: {played.rank}{ahead}" if words else "This board has no words.",
    ]


def ending(played: Round) -> list[str]:
    best = textwrap.wrap(f"Best words missed: {' '.join(played.missed[:_MISSED_SHOWN])}", 79)
    return standings(played) + best[: bool(played.missed)]


def to_share(played: Round, counts: bool, blocks: bool) -> list[str]:
    """A daily round, without a word or a letter of its board."""
    game, clock = played.game, played.time_given
    terms = [game, played.mode + (f" {minutes(clock)}" if clock else ""), *["retry"] * (not counts)]
    hints = f", {counted(played.hints, 'hint')}" if played.hints else ""
    return [
        f"boggle daily {played.daily} ({', '.join(terms)})",
        f"{played.rank}: {played.score} of {played.best_score} points{hints}",
        *(f"{name:<2} {bar(n / of, _BAR, blocks)} {n}/{of}" for name, n, of in by_length(played)),
    ]


def score_table(scores: dict[str, Any]) -> list[str]:
    if not scores["rounds"]:
        return ["No rounds yet. boggle play starts one."]
    row = "{:>5} {:>5}  {:<8}  {:<10}  {:<14}  {}".format
    lines = [row("score", "of", "rank", "date", "round", "board")]
    for each in scores["best"]:
        kind = f"{'daily' if each['daily'] else each['game']} {each['mode']}"
        played = each["played_at"][:10]
        lines.append(
            row(each["score"], each["best_score"], each["rank"], played, kind, each["board"])
        )
    streak, longest = counted(scores["streak"], "day"), scores["longest_streak"]
    lines += [
        "",
        f"{counted(scores['rounds'], 'round')}. Daily streak: {streak} (longest: {longest}).",
    ]
    return list(map(printable, lines))
