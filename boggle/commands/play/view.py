"""Lays the screen out as lines of styled text, for a window of a given size."""

import textwrap
from itertools import zip_longest
from typing import NamedTuple

from boggle.commands.play import wording
from boggle.commands.play.attempt import Attempt
from boggle.commands.play.both_lists import BothLists
from boggle.commands.play.opponent import Opponent
from boggle.commands.play.round import hint_cost
from boggle.commands.play.screen_state import ScreenState
from boggle.commands.play.tray import Line, draw_tray, width_of
from boggle.errors import counted, printable
from boggle.rules.drawing import ROUNDED, Frame
from boggle.rules.scoring_text import factors_text, values_text

_PANEL_WIDTH = 40
_PANEL_HEIGHT = 11
_AROUND_BODY = 7  # lines: the header and a blank one above the board, five below
_GAP = 3
_MEANING_LINES = 2
_CLOCK_WIDTH = 20  # the least that the header keeps for the clock, or for how the round ended
_HURRY_SECONDS = 10


class Window(NamedTuple):
    columns: int
    rows: int


def _plain(text: str, style: str = "") -> Line:
    return [(style, text)]


def _keys(*keys: tuple[str, str]) -> Line:
    return [piece for key, does in keys for piece in (("class:key", key), ("", f" {does}  "))]


class View:
    def __init__(self, state: ScreenState, attempt: Attempt, frame: Frame) -> None:
        self._state, self._attempt, self._round = state, attempt, attempt.round
        self._frame = frame
        self._kind = wording.kind_of(attempt)
        self.review_rows = _PANEL_HEIGHT  # as last drawn, for Left and Right

    def needs(self) -> Window:
        tray = draw_tray(self._state.board, self._frame, self._state.spelling)
        width = 1 + width_of(tray[0]) + _GAP + _PANEL_WIDTH
        return Window(max(width, 64), max(len(tray), _PANEL_HEIGHT) + _AROUND_BODY)

    def fits(self, window: Window) -> bool:
        needs = self.needs()
        return window.columns >= needs.columns and window.rows >= needs.rows

    def lines(self, window: Window) -> list[Line]:
        if not self.fits(window):
            needs = self.needs()
            text = (
                f"This window is too small: {window.columns}x{window.rows}, and the round needs "
                f"{needs.columns}x{needs.rows}. Enlarge it, or press Ctrl-C. The clock waits."
            )
            return list(map(_plain, textwrap.wrap(text, max(window.columns - 1, 1))))
        tray = self._tray()
        indent = width_of(tray[0])
        width = min(window.columns - indent - _GAP - 2, 60)
        height = max(min(window.rows - _AROUND_BODY, 17), len(tray))
        over = self._round.is_over
        panel = self._results(width, height) if over else self._progress(width, len(tray))
        body = [
            [*(left or _plain(" " * indent)), ("", " " * _GAP), *(right or [])]
            for left, right in zip_longest(tray, panel)
        ]
        below = self._below_results(window) if over else self._below_play(window)
        return [[("", " "), *line] for line in (self._header(window), [], *body, [], *below)]

    def _tray(self) -> list[Line]:
        state, paused = self._state, self._round.is_paused
        return draw_tray(state.board, self._frame, state.spelling, state.lit, hidden=paused)

    def _header(self, window: Window) -> Line:
        played = self._round
        room = window.columns - len(" boggle     ") - _CLOCK_WIDTH
        kind = self._kind
        if len(kind) > room:  # the game and the mode matter least
            kind = kind.replace(f"{played.game}, {played.mode}, ", "")
        kind = textwrap.shorten(kind, room, placeholder=" ...")
        line = [("class:title", "boggle"), ("class:dim", f"  {kind}   ")]
        if played.is_over:
            return [*line, ("class:title", self._state.heading)]
        if played.time_left is None or not played.time_given:
            return [*line, ("class:dim", f"{wording.minutes(int(played.seconds))} played")]
        style = "class:hurry" if played.time_left <= _HURRY_SECONDS else "class:clock"
        room = max(min(window.columns - width_of(line) - 8, 20), 1)
        gauge = wording.bar(played.time_left / played.time_given, room, self._frame is ROUNDED)
        return [*line, (style, f"{wording.minutes(played.time_left)} {gauge}")]

    def _progress(self, width: int, height: int) -> list[Line]:
        played, lengths = self._round, wording.by_length(self._round)
        found = " ".join(reversed(played.found))
        bonus = " ".join(word + wording.BONUS_MARK for word in reversed(played.bonus_found))
        total = sum(of for *_, of in lengths)
        rival = [wording.opponents_count(played.opponent)] if played.opponent else []
        room = max(height, _PANEL_HEIGHT) - 6 - len(rival)
        bonus_lines = textwrap.wrap(bonus, width, max_lines=2, placeholder=" ...")
        found_lines = textwrap.wrap(
            found, width, max_lines=room - len(bonus_lines), placeholder=" ..."
        )
        return [
            [
                ("class:title", f"Score {played.score:,}"),
                ("class:dim", f" of {played.best_score:,}"),
                ("class:bonus", f"   Bonus{wording.BONUS_MARK} {played.bonus_score}" * bool(bonus)),
            ],
            *(_plain(line, "class:opponent") for line in rival),
            [],
            _plain("Letters " + "".join(f"{name:>5}" for name, *_ in lengths), "class:dim"),
            _plain("To find " + "".join(f"{of - n:>5}" for _, n, of in lengths)),
            [],
            _plain(f"Found {len(played.found)} of {counted(total, 'word')}", "class:dim"),
            *map(_plain, found_lines),
            *(_plain(line, "class:bonus") for line in bonus_lines),
        ]

    def _below_play(self, window: Window) -> list[Line]:
        state, game = self._state, self._round.solver.game
        if self._round.is_paused:
            return [
                _plain("Paused.", "class:title"),
                [],
                [],
                _keys(("Esc", "go on"), ("^G", "give up")),
            ]
        hints = wording.hints_text(self._round.open_hints, window.columns - 2)
        values = values_text(game, state.board.tiles).replace(" · ", "   ")
        values = f"{values}   {factors_text(game).replace(' · ', ', ')}".strip()
        while len(values) > window.columns - 2:  # a number that is cut short would mislead
            values = values.partition("   ")[2]
        traced = state.trail[1]
        typed = [("class:typed", state.typed[:traced]), ("class:astray", state.typed[traced:])]
        return [
            [("class:key", "> "), *typed, ("[SetCursorPosition]", " ")],
            [state.message],
            _plain(hints, "class:hint") if hints else _plain(values, "class:dim"),
            _keys(
                ("Esc", "pause"),
                ("Tab", "rotate"),
                ("?", f"hint (-{hint_cost(self._round)})"),
                ("Up", "last word"),
                ("^G", "give up"),
            ),
        ]

    def _outcome(self, opponent: Opponent) -> list[Line]:
        style = "class:good bold" if opponent.your_score > opponent.score else "class:opponent"
        lines = [
            _plain(wording.outcome(opponent), style),
            _plain(wording.deductions(self._round, opponent), "class:dim"),
        ]
        if opponent.played_on:
            lines.append(_plain("The computer was left to finish.", "class:dim"))
        return [*lines, []]

    def _tallies(self) -> list[Line]:
        you, solver, *bonus, rank = wording.score_lines(self._round)
        return [
            _plain(you, "class:title"),
            _plain(solver),
            *(_plain(line, "class:bonus") for line in bonus),
            _plain(rank, "class:good"),
            [],
        ]

    def _results(self, width: int, height: int) -> list[Line]:
        review, selected = self._state.review, self._state.selected
        if isinstance(review, BothLists):
            lines = self._outcome(review.opponent)
        elif review.words:
            lines = [*self._tallies(), _plain(review.title(selected), "class:dim")]
        else:
            return self._tallies()
        self.review_rows = height - len(lines)
        return lines + review.page(selected, width, self.review_rows)

    def _meaning(self, width: int) -> list[Line]:
        word = self._state.selected_word
        text = (word and self._round.word_choice.meaning(word)) or ""
        if self._frame is not ROUNDED:
            text = text.encode("ascii", "replace").decode()
        wrapped = textwrap.wrap(
            text, width, max_lines=_MEANING_LINES, placeholder=" ...", subsequent_indent="  "
        )
        lines = list(map(_plain, wrapped))
        if wrapped:
            lines[0] = [("class:title", word), ("", wrapped[0].removeprefix(word))]
        return lines + [[]] * (_MEANING_LINES - len(lines))

    def _below_results(self, window: Window) -> list[Line]:
        keys = [
            ("Arrows", "show a word"),
            ("Tab", "rotate"),
            ("N", "new round"),
            ("Enter", "leave"),
        ]
        if self._round.opponent:  # the least window has no room for more
            other = "missed" if isinstance(self._state.review, BothLists) else "lists"
            keys[:2] = [("Arrows", "word"), ("Tab", "rotate"), ("M", other)]
        replay = f"Replay: {printable(self._attempt.replay)}"
        if len(replay) >= window.columns:  # cut short, it would be another command
            replay = "The command that replays this round is printed when you leave."
        return [*self._meaning(window.columns - 2), _plain(replay, "class:dim"), _keys(*keys)]
