"""What the game says, on the screen and off it."""

import math
import textwrap
from collections import Counter
from itertools import zip_longest
from typing import Any

from boggle.commands.play.attempt import Attempt
from boggle.commands.play.history import as_played
from boggle.commands.play.opponent import Opponent
from boggle.commands.play.round import Guess, Hint, Round, hint_cost, needs_diagonal, race_bonus
from boggle.commands.word_choice import best_first
from boggle.errors import counted, printable
from boggle.rules.drawing import terminal_width

_MISSED_SHOWN = 6
_BAR = 10
_LIST_WIDTH = 36  # of each of two, side by side
BONUS_MARK = "*"
_LONG = 8  # words from this length on are counted together


def minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))


def verdict(guess: Guess, played: Round) -> str:
    word = printable(guess.word)
    if guess.reason == "censored":
        return "That one does not count here."
    if guess.bonus:
        return f"{word}: a bonus word, +{counted(guess.points, 'bonus point')}"
    if guess.reason is None:
        bonus = f", +{race_bonus(played, guess.points)} s" if played.mode == "race" else ""
        return f"{word}: +{counted(guess.points, 'point')}{bonus}"
    if needs_diagonal(played, guess):
        return f"{word}: needs a diagonal step, and here tiles touch only by their sides"
    why = {
        "too_short": f"too short; a word has {played.min_length} letters or more",
        "repeat": "found already",
        "not_a_word": "not in the dictionary",
        "not_on_board": "a word, but not on this board",
    }
    return f"{word}: {why[guess.reason]}"


def hints_text(hints: list[Hint], width: int) -> str:
    """As many as fit whole."""
    text = "Hint:" if hints else ""
    for number, hint in enumerate(hints):
        more = f"{'  ' if number else ' '}{hint.start.ljust(hint.length, '_')} ({hint.length})"
        if number and len(text + more) > width:
            break
        text += more
    return text


def kind_of(attempt: Attempt) -> str:
    played = attempt.round
    kind = f"{played.game}, {played.mode}"
    kind += "" if played.vocabulary == "all" else f", {played.vocabulary} words"
    unsaid = [rule for rule in attempt.house_rules if not rule.startswith("vocabulary")]
    kind += ", house rules" if unsaid and played.daily else ""
    kind += ", retry" if attempt.is_retry else ""
    return f"daily {played.daily} ({kind})" if played.daily else kind


def by_length(played: Round) -> list[tuple[str, int, int]]:
    """For each length: its label, the words found, and the words in all."""
    found = Counter(min(len(word), _LONG) for word in played.found)
    missing: Counter[int] = Counter()
    for letters, words in played.missed_by_length.items():
        missing[min(letters, _LONG)] += words
    return [(f"{n}{'+' if n == _LONG else ''}", found[n], found[n] + missing[n]) for n in missing]


def bar(share: float, width: int, blocks: bool) -> str:
    """Anything above nothing shows, and only everything fills it."""
    filled = width if share >= 1 else min(math.ceil(share * width), width - 1)
    full, empty = "█░" if blocks else "#."
    return full * filled + empty * (width - filled)


def score_lines(played: Round) -> list[str]:
    found, rank = len(played.found), played.next_rank
    words = found + len(played.missed)
    ahead = f" ({rank[1] - played.score:,} more for {rank[0]})" if rank else ""
    tallies = [("You", played.score, found), ("Solver", played.best_score, words)]
    if bonus := played.bonus_found:
        tallies.append((f"Bonus{BONUS_MARK}", played.bonus_score, len(bonus)))
    kind = "" if played.vocabulary == "all" else f"{played.vocabulary} "
    wide = max(12, *(len(counted(points, "point")) for _, points, _ in tallies))
    return [
        *(
            f"{who:<6} {counted(points, 'point'):>{wide}}  {counted(count, 'word'):>11}"
            for who, points, count in tallies
        ),
        f"Rank: {played.rank}{ahead}" if words else f"This board has no {kind}words.",
    ]


def opponents_count(opponent: Opponent) -> str:
    return f"Computer ({opponent.level}): {counted(len(opponent.found), 'word')}"


def outcome(opponent: Opponent) -> str:
    yours, its = opponent.your_score, opponent.score
    who = "You win" if yours > its else "The computer wins" if its > yours else "A draw"
    return f"{who}, {max(yours, its):,} to {min(yours, its):,}."


def sides(opponent: Opponent) -> tuple[str, str]:
    return f"You: {opponent.your_score:,}", f"Computer ({opponent.level}): {opponent.score:,}"


def unshared(played: Round, opponent: Opponent) -> list[list[str]]:
    """The player's words that count, and the computer's; the best first."""
    yours, its = set(played.found), set(opponent.found)
    points = {word: played.points(word) for word in yours ^ its}
    return [best_first(own, points) for own in (yours - its, its - yours)]


def deductions(played: Round, opponent: Opponent) -> str:
    shared, cost = len(opponent.shared), played.hints_taken * hint_cost(played)
    text = f"{counted(shared, 'shared word')} cancelled." if shared else "No shared words."
    return text + f" Hints cost {cost:,}." * bool(cost)


def _both_lists(played: Round, opponent: Opponent) -> list[str]:
    shared = textwrap.wrap(" ".join(f"[{word}]" for word in opponent.shared), _LIST_WIDTH)
    columns = []
    for heading, own in zip(sides(opponent), unshared(played, opponent), strict=True):
        scored = " ".join(f"{word}({played.points(word)})" for word in own)
        columns.append([heading, *shared, *textwrap.wrap(scored, _LIST_WIDTH)])
    rows = [
        f"{yours}{' ' * (_LIST_WIDTH - terminal_width(yours))} | {its}".rstrip()
        for yours, its in zip_longest(*columns, fillvalue="")
    ]
    return ["", *rows, "", f"{outcome(opponent)} {deductions(played, opponent)}", ""]


def ending(attempt: Attempt, blocks: bool) -> list[str]:
    lines = score_lines(attempt.round)
    if best := attempt.round.missed[:_MISSED_SHOWN]:
        lines.append(f"Best words missed: {' '.join(best)}")
    if opponent := attempt.round.opponent:
        lines += _both_lists(attempt.round, opponent)
    lines.append(f"Replay: {printable(attempt.replay)}")
    return [*lines, "", *to_share(attempt, blocks)] if attempt.round.daily else lines


def to_share(attempt: Attempt, blocks: bool) -> list[str]:
    """A daily round, without a word or a letter of its board."""
    played = attempt.round
    hints = f", {counted(played.hints_taken, 'hint')}" if played.hints_taken else ""
    bonus = f", {counted(len(played.bonus_found), 'bonus word')}" if played.bonus_found else ""
    return [
        f"boggle {kind_of(attempt)}",
        f"{played.rank}: {played.score} of {played.best_score} points "
        f"in {minutes(played.seconds)}{hints}{bonus}",
        *([", ".join(sides(played.opponent))] if played.opponent else []),
        *(f"{name:<2} {bar(n / of, _BAR, blocks)} {n}/{of}" for name, n, of in by_length(played)),
    ]


def _score_rows(records: list[dict[str, Any]], uncensored: bool) -> list[str]:
    rows = [["score", "of", "rank", "date", "round", "board"]]
    for each in records:
        kind = f"{'daily' if each['daily'] else each['game']} {each['mode']}"
        played = each["daily"] or each["played_at"][:10]
        points = (each[f] if uncensored else as_played(each, f) for f in ("score", "best_score"))
        rows.append([*map(str, points), each["rank"], played, kind, each["board"]])
    score, of, _, _, name, _ = (max(5, *map(len, column)) for column in zip(*rows, strict=True))
    form = f"{{:>{score}}} {{:>{of}}}  {{:<8}}  {{:<10}}  {{:<{max(name, 14)}}}  {{}}"
    lines = [form.format(*rows[0])]
    for row, each in zip(rows[1:], records, strict=True):
        lines.append(form.format(*row))
        if each["house_rules"]:
            lines.append(f"{'':{score + of + 3}}other rules: {', '.join(each['house_rules'])}")
    return lines


def score_table(scores: dict[str, Any], uncensored: bool = False) -> list[str]:
    if not scores["rounds"]:
        return ["No rounds yet. boggle play starts one."]
    best, house = scores["best"], scores["house_best"]
    nothing = f"No round has scored {'under the usual rules ' if house else ''}yet."
    lines = _score_rows(best, uncensored) if best else [nothing]
    if house:
        lines += ["", "Under house rules", *_score_rows(house, uncensored)]
    streak, longest = counted(scores["streak"], "day"), scores["longest_streak"]
    lines += [
        "",
        f"{counted(scores['rounds'], 'round')}. Daily streak: {streak} (longest: {longest}).",
    ]
    return list(map(printable, lines))
