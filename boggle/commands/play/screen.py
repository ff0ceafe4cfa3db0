"""The full-screen round: keys in, the view out, on prompt_toolkit."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress

from prompt_toolkit import Application, layout
from prompt_toolkit.filters import Condition, FilterOrBool
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import create_output
from prompt_toolkit.styles import Style

from boggle.commands.play.attempt import Attempt
from boggle.commands.play.screen_state import ScreenState
from boggle.commands.play.view import View, Window
from boggle.rules.drawing import frame_for

# What a colour means also shows without it: in reverse, bold or underlined.
_STYLE = Style.from_dict(
    {
        "title": "bold",
        "dim": "ansibrightblack",
        "frame": "ansibrightblack",
        "tile": "bold",
        "letter-bonus": "bold ansiblue",
        "word-bonus": "bold ansired",
        "path": "bold reverse ansicyan",
        "start": "bold reverse underline ansigreen",
        "arrow": "bold ansicyan",
        "clock": "ansigreen",
        "hurry": "bold ansired",
        "typed": "bold",
        "astray": "underline ansired",
        "good": "ansigreen",
        "bad": "bold ansired",
        "bonus": "ansimagenta",
        "heading": "bold",
        "hint": "ansiyellow",
        "opponent": "bold ansiyellow",
        "cancelled": "strike ansibrightblack",
        "key": "bold ansicyan",
    }
)
_REDRAW_SECONDS = 0.1


class Screen:
    def __init__(self, attempt: Attempt) -> None:
        output = create_output(always_prefer_tty=True)  # standard output may be a file for --json
        self._attempt = attempt
        self._state = ScreenState(attempt.round)
        self._view = View(self._state, attempt, frame_for(output.encoding()))
        self._cramped = False  # paused by the window, not by the player
        cursor = Condition(lambda: not self._state.is_playing)
        text = layout.FormattedTextControl(self._draw, focusable=True)
        self._app: Application[bool] = Application(
            layout.Layout(layout.Window(text, always_hide_cursor=cursor)),
            style=_STYLE,
            key_bindings=self._bind_keys(),
            full_screen=True,
            refresh_interval=_REDRAW_SECONDS,
            output=output,
            before_render=lambda _: self._catch_up(),
        )
        self._app.ttimeoutlen = self._app.timeoutlen = 0.03  # Esc acts at once

    def _window(self) -> Window:
        size = self._app.output.get_size()
        return Window(size.columns, size.rows)

    def _catch_up(self) -> None:
        """With the clock and the window, which change without a key."""
        played = self._state.round
        if not self._view.fits(self._window()):
            self._cramped = self._cramped or self._state.is_playing
            played.pause()
            return
        self._attempt.was_seen = True
        if self._cramped:
            self._cramped = False
            played.resume()
        if self._state.ends_now():
            self._attempt.end()

    def _draw(self) -> StyleAndTextTuples:
        window = self._window()
        lines = self._view.lines(window)[: window.rows]
        return [piece for n, line in enumerate(lines) for piece in (("", "\n" * (n > 0)), *line)]

    def _leave(self, again: bool = False, interrupted: bool = False) -> None:
        if self._app.is_done:
            return
        if interrupted:
            self._app.exit(exception=KeyboardInterrupt)
        else:
            self._app.exit(result=again)

    def _suspend(self) -> None:
        self._state.round.pause()
        self._app.suspend_to_background()

    def _bind_keys(self) -> KeyBindings:
        state, keys = self._state, KeyBindings()
        live = Condition(lambda: not state.round.is_over)
        settled = Condition(lambda: state.has_settled)

        def bind(names: str, action: Callable[[], None], when: FilterOrBool = True) -> None:
            for name in names.split():
                keys.add(*name.split("+"), filter=when)(lambda _: action())

        @keys.add(Keys.Any)
        @keys.add(Keys.BracketedPaste)
        def _(event: KeyPressEvent) -> None:
            if not event.data.startswith("\x1b"):  # a key that has no use here, such as F5
                state.type(event.data)

        bind("c-c <sigint>", lambda: self._leave(interrupted=True))
        bind("c-z", self._suspend)
        bind("tab", state.rotate)
        bind("backspace", lambda: state.erase(1), live)
        bind("c-u c-w escape+backspace", state.erase, live)
        bind("up", state.recall, live)
        bind("?", state.ask_hint, live)
        bind("escape c-p", state.toggle_pause, live)
        bind("c-g c-d", state.round.finish, live)
        bind("up", lambda: state.select(-1), ~live)
        bind("down", lambda: state.select(1), ~live)
        bind("left pageup", lambda: state.select_column(-1, self._view.review_rows), ~live)
        bind("right pagedown", lambda: state.select_column(1, self._view.review_rows), ~live)
        bind("m M", state.switch_review, settled)
        bind("n N", lambda: self._leave(again=True), settled)
        bind("enter c-j escape q Q c-d", self._leave, settled)
        return keys

    def _catch_signals(self) -> None:
        """Leaving through the application is what restores the terminal."""
        for name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
            with suppress(AttributeError, NotImplementedError):  # Windows
                loop = asyncio.get_running_loop()
                loop.add_signal_handler(getattr(signal, name), self._leave, False, True)

    def run(self) -> bool:
        """Returns whether the player wants another round."""
        try:
            return self._app.run(pre_run=self._catch_signals)
        except EOFError:  # the terminal is gone
            raise KeyboardInterrupt from None
