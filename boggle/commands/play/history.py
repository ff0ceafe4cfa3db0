"""rounds.jsonl: every round that was played, a line each, and what they add up to."""

import datetime
import json
import os
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import Any

from boggle.commands.dates import as_date
from boggle.commands.play.house_rules import house_rules_in, house_rules_of
from boggle.commands.play.round import Round, check_clock
from boggle.errors import InputError, counted, warn
from boggle.files.lock import locked
from boggle.files.paths import data_folder
from boggle.files.source import name_of, open_source
from boggle.files.stream import Stream, unwritable
from boggle.formats.game_file import GameLike, game_names, read_game, recorded_game, recorded_rules
from boggle.formats.game_keys import keys_of
from boggle.rules.games import LANGUAGES, Game

FORMAT = 1
_BEST_SHOWN = 10
_PATIENCE_SECONDS = 10  # for other games to save theirs
_NOT_SAVED = ("missed", "rejected", "bonus_missed")
_FIELDS = {
    **dict.fromkeys(("played_at", "board", "game", "mode", "rank"), str),
    **dict.fromkeys(("score", "best_score"), int),
}


def rounds_path() -> Path:
    return data_folder() / "rounds.jsonl"


def _append(line: bytes) -> None:
    path = rounds_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with locked(path, _PATIENCE_SECONDS), open(path, "a+b") as file:
            file.seek(max(file.seek(0, os.SEEK_END) - 1, 0))
            is_torn = file.read(1) not in (b"", b"\n")  # by a crash; it must not swallow this line
            with closing(Stream(path)) as stream:
                stream.write(b"\n" * is_torn + line, is_text=True)
    except OSError as error:
        raise unwritable(path, error) from None


def _read_round(line: bytes) -> dict[str, Any] | None:
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        record = json.loads(line)
        if record["format"] == FORMAT and all(type(record[k]) is t for k, t in _FIELDS.items()):
            if record["daily"] is not None:
                datetime.date.fromisoformat(record["daily"])
            return dict(record)
    return None


def _rounds() -> Iterator[dict[str, Any]]:
    path, skipped = rounds_path(), 0
    if not path.exists():
        return
    with open_source(path) as file:
        for line in filter(bytes.strip, file):
            if record := _read_round(line):
                yield record
            else:
                skipped += 1
    if skipped:
        warn(f"{name_of(path)}: skipped {counted(skipped, 'line')} that this release cannot read")


def _game_in(record: dict[str, Any]) -> str:
    """The same text for rounds of the same game, so an edited file is another one. How a Q is
    typed, or written on a die, makes no other game; nor do the words that a language's game has
    gained since release 1."""
    rules = {key: value for key, value in (recorded_rules(record) or {}).items() if key != "q"}
    if rules.get("name") in LANGUAGES:
        shipped = keys_of(read_game(rules["name"]))
        rules = {key: shipped[key] for key in ("dictionary", "spell") if key in shipped} | rules
    if isinstance(words := rules.get("dictionary"), str):  # a game's folder may move
        rules["dictionary"] = os.path.basename(words)
    return json.dumps(rules or record["game"], sort_keys=True).replace("(QU)", "Q")


def _game_as_saved(game: Game) -> str:
    return _game_in({"rules": keys_of(game.as_written)})


def _usual_point(game: str) -> int:
    """Of what `_game_in` gives."""
    with suppress(InputError, AttributeError, KeyError, TypeError):
        return recorded_game({"rules": json.loads(game)}).usual_point
    return 1


def has_played_daily(day: datetime.date, game: Game) -> bool:
    saved = _game_as_saved(game)
    return any(each["daily"] == day.isoformat() and _game_in(each) == saved for each in _rounds())


def save_round(played: Round, /) -> None:
    """Appends the round to rounds.jsonl."""
    append_round(played, house_rules_of(played))


def append_round(played: Round, house_rules: list[str]) -> None:
    summary = played.summary()
    record = {
        "format": FORMAT,
        "played_at": datetime.datetime.now().astimezone().isoformat(timespec="seconds"),
        "game": played.game,
        "daily": played.daily and played.daily.isoformat(),
        "time_given": played.time_given,
        **{key: value for key, value in summary.items() if key not in _NOT_SAVED},
        "hints": played.hints_taken,
        "rank": played.rank,
        "house_rules": house_rules,
        "rules": keys_of(played.solver.game.as_written),
    }
    if played.best_score != summary["best_score"]:
        record |= {"censored_score": played.score, "censored_best_score": played.best_score}
    _append(json.dumps(record, separators=(",", ":")).encode() + b"\n")


def as_played(record: dict[str, Any], field: str) -> int:
    """`score` or `best_score` as the player saw it."""
    censored = record.get(f"censored_{field}")
    return censored if type(censored) is int else int(record[field])


def high_scores(
    today: datetime.date | str | None = None,
    *,
    game: GameLike | None = None,
    mode: str | None = None,
) -> dict[str, Any]:
    """What `boggle play --scores --json` prints: the best rounds and the daily streak.

    `game` and `mode` narrow the best rounds. A daily's retry is never among them, and
    those under other rules than their game's are ranked apart, in `house_best`; so are those
    of your own games, unless `game` asks for one.
    """
    today, asked = as_date(today), _game_as_saved(read_game(game)) if game else None
    check_clock(mode or "timed", None)
    shipped = {_game_as_saved(read_game(name)) for name in game_names()}
    usual_point = cache(_usual_point)
    counting: list[tuple[float, dict[str, Any]]] = []
    dailies: set[tuple[str, str]] = set()
    rounds = 0
    for record in _rounds():
        rounds += 1
        its_game, score = _game_in(record), as_played(record, "score")
        wanted = asked in (None, its_game) and mode in (None, record["mode"])
        if wanted and score > 0 and (record["daily"], its_game) not in dailies:
            is_own = "rules" in record and not asked and its_game not in shipped
            house_rules = ["own game"] * is_own + house_rules_in(record)
            counting.append((score / usual_point(its_game), record | {"house_rules": house_rules}))
        if record["daily"]:
            dailies.add((record["daily"], its_game))
    days = {datetime.date.fromisoformat(day).toordinal() for day, _ in dailies}
    streaks: dict[int, int] = {}  # by the day that ends them
    for day in sorted(days):
        streaks[day] = streaks.get(day - 1, 0) + 1
    ranked = [record for _, record in sorted(counting, key=lambda each: -each[0])]
    return {
        "rounds": rounds,
        "best": [record for record in ranked if not record["house_rules"]][:_BEST_SHOWN],
        "house_best": [record for record in ranked if record["house_rules"]][:_BEST_SHOWN],
        # Today's round may be still to come.
        "streak": streaks.get(today.toordinal()) or streaks.get(today.toordinal() - 1, 0),
        "longest_streak": max(streaks.values(), default=0),
    }
