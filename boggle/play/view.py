"""Lays the screen out as lines of styled text, for a window of a given size."""

import textwrap
from itertools import zip_longest
from typing import NamedTuple

from prompt_toolkit.utils import get_cwidth

from boggle.errors import counted, printable
from boggle.play import wording
from boggle.play.attempt import Attempt
from boggle.play.round import HINT_COST
from boggle.play.screen_state import ScreenState
from boggle.play.trail import trail
from boggle.play.tray import Line, draw_tray
from boggle.rules.drawing import ROUNDED, Frame

_PANEL_WIDTH = 40
_PANEL_HEIGHT = 11
_AROUND_BODY = 7  # lines: the header and a blank one above the board, five below
_GAP = 3
_HURRY_SECONDS = 10


class Window(NamedTuple):
    columns: int
    rows: int


def _plain(text: str, style: str = "") -> Line:
    return [(style, text)]


def _width(line: Line) -> int:
    return sum(get_cwidth(text) for _, text in line)


def _keys(*keys: tuple[str, str]) -> Line:
    return [piece for key, does in keys for piece in (("class:key", key), ("", f" {does}  "))]


class View:
    def __init__(self, state: ScreenState, attempt: Attempt, frame: Frame) -> None:
        self._state, self._attempt, self._round = state, attempt, attempt.round
        self._frame = frame
        self.missed_a_column = 1  # as last drawn: how far Left and Right move

    def needs(self) -> Window:
        tray = draw_tray(self._state.board, self._frame, self._state.spelling)
        width = 1 + _width(tray[0]) + _GAP + _PANEL_WIDTH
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
        indent = _width(tray[0])
        width = min(window.columns - indent - _GAP - 2, 60)
        height = max(min(window.rows - _AROUND_BODY, 17), len(tray))
        over = self._round.is_over
        panel = self._results(width, height) if over else self._progress(width, len(tray))
        body = [
            [*(left or _plain(" " * indent)), ("", " " * _GAP), *(right or [])]
            for left, right in zip_longest(tray, panel)
        ]
        below = self._below_results(window) if over else self._below_play()
        return [[("", " "), *line] for line in (self._header(window), [], *body, [], *below)]

    def _tray(self) -> list[Line]:
        state, paused = self._state, self._round.is_paused
        if self._round.is_over:
            lit = "".join(self._round.missed[state.selected :][:1])
        else:
            lit = "" if paused else state.typed
        path = trail(state.board, lit)[0]
        return draw_tray(state.board, self._frame, state.spelling, path, hidden=paused)

    def _header(self, window: Window) -> Line:
        played = self._round
        kind = wording.kind_of(self._attempt)
        line = [("class:title", "boggle"), ("class:dim", f"  {kind}   ")]
        if played.is_over:
            return [*line, ("class:title", self._state.heading)]
        if played.time_left is None or not played.time_given:
            return [*line, ("class:dim", f"{wording.minutes(int(played.seconds))} played")]
        style = "class:hurry" if played.time_left <= _HURRY_SECONDS else "class:clock"
        room = max(min(window.columns - _width(line) - 8, 20), 1)
        gauge = wording.bar(played.time_left / played.time_given, room, self._frame is ROUNDED)
        return [*line, (style, f"{wording.minutes(played.time_left)} {gauge}")]

    def _progress(self, width: int, height: int) -> list[Line]:
        played, lengths = self._round, wording.by_length(self._round)
        found = " ".join(reversed(played.found))
        total = sum(of for *_, of in lengths)
        room = max(height, _PANEL_HEIGHT) - 6
        return [
            [("class:title", f"Score {played.score}"), ("class:dim", f" of {played.best_score:,}")],
            [],
            _plain("Letters " + "".join(f"{name:>5}" for name, *_ in lengths), "class:dim"),
            _plain("To find " + "".join(f"{of - n:>5}" for _, n, of in lengths)),
            [],
            _plain(f"Found {len(played.found)} of {counted(total, 'word')}", "class:dim"),
            *map(_plain, textwrap.wrap(found, width, max_lines=room, placeholder=" ...")),
        ]

    def _below_play(self) -> list[Line]:
        state = self._state
        if self._round.is_paused:
            return [
                _plain("Paused.", "class:title"),
                [],
                [],
                _keys(("Esc", "go on"), ("^G", "give up")),
            ]
        traced = trail(state.board, state.typed)[1]
        typed = [("class:typed", state.typed[:traced]), ("class:astray", state.typed[traced:])]
        return [
            [("class:key", "> "), *typed, ("[SetCursorPosition]", " ")],
            [state.message],
            _plain(wording.hints_text(self._round.open_hints), "class:hint"),
            _keys(
                ("Esc", "pause"),
                ("Tab", "rotate"),
                ("?", f"hint (-{HINT_COST})"),
                ("Up", "last word"),
                ("^G", "give up"),
            ),
        ]

    def _results(self, width: int, height: int) -> list[Line]:
        you, solver, rank = wording.standings(self._round)
        lines = [_plain(you, "class:title"), _plain(solver), _plain(rank, "class:good"), []]
        missed, selected = self._round.missed, self._state.selected
        if not missed:
            return lines
        lines.append(_plain(f"Missed, best first ({selected + 1} of {len(missed)})", "class:dim"))
        rows = self.missed_a_column = height - len(lines)
        cell = len(missed[0]) + 5
        page = rows * max(width // cell, 1)
        first = selected // page * page
        grid: list[Line] = [[] for _ in range(min(rows, len(missed)))]
        for place, word in enumerate(missed[first : first + page], first):
            grid[place % rows] += [
                ("class:dim", f"{self._round.points(word):>2} "),
                ("class:path" if place == selected else "", word),
                ("", " " * (cell - len(word) - 3)),
            ]
        return lines + grid

    def _below_results(self, window: Window) -> list[Line]:
        keys = [
            ("Arrows", "show a word"),
            ("Tab", "rotate"),
            ("N", "new round"),
            ("Enter", "leave"),
        ]
        replay = f"Replay: {printable(self._attempt.replay)}"
        if len(replay) >= window.columns:  # cut short, it would be another command
            replay = "The command that replays this round is printed when you leave."
        return [_plain(replay, "class:dim"), [], _keys(*keys)]
