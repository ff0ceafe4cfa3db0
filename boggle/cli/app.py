"""Finds the command, runs it, and turns what went wrong into a line and an exit status."""

import io
import os
import sys
import warnings
from importlib import import_module
from typing import Annotated, Any

import typer

from boggle.cli.console import say, show, tell_at_terminal
from boggle.cli.groups import ungrouped
from boggle.errors import BoggleError, BoggleWarning, OptionError, on_wait
from boggle.files.interrupts import as_ctrl_c
from boggle.version import VERSION

COMMANDS = (
    "build-dict",
    "solve-batch",
    "solve",
    "play",
    "check",
    "define",
    "roll",
    "sheets",
    "web",
    "web-solver",
    "report",
    "search",
    "prove",
    "games",
    "make-dice",
    "info",
)
EXAMPLES = ("boggle solve pers/latg/sine/ters", "boggle play --game classic")
FAILED, WRONG_USAGE = 1, 2


def _show_version(wanted: bool) -> None:
    if wanted:
        show(f"boggle {VERSION}")
        raise typer.Exit


def _boggle(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Solve Boggle boards, make puzzles to print, or play in the terminal.

    Run 'boggle COMMAND --help' for a command's options and examples.
    """


class _Command(typer.core.TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        """Without the braces that typer puts around a required argument."""
        return [piece.strip("{}") for piece in super().collect_usage_pieces(ctx)]


def _epilog(examples: tuple[str, ...]) -> str:
    title = "Examples:" if examples[1:] else "Example:"
    return "\b\n" + "\n  ".join([title, *examples])  # \b keeps the lines as they are


def make_app(names: tuple[str, ...] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        callback=_boggle,
        epilog=_epilog(EXAMPLES),
        add_completion=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    for name in names:
        module = import_module(f"boggle.cli.{name.replace('-', '_')}")
        # A summary that is given is wrapped in a narrow window; one that is inferred is cut.
        summary = (module.command.__doc__ or "").partition("\n")[0]
        epilog = _epilog(module.EXAMPLES)
        app.command(name, cls=_Command, short_help=summary, epilog=epilog)(
            ungrouped(module.command)
        )
    return app


def _invoke(args: list[str]) -> None:
    # Only the command that is asked for is imported, which keeps start-up short.
    asked = tuple(name for name in COMMANDS if args[:1] == [name])
    group = typer.main.get_command(make_app(asked or COMMANDS))
    if sys.platform == "win32":
        from boggle.cli.wildcards import expand_wildcards

        expand_wildcards(group)
    try:
        with group.make_context("boggle", list(args) or ["--help"]) as context:
            group.invoke(context)
    except OSError:
        show("", end="")  # if typer could not print a help text, this says why
        raise


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    say(f"warning: {message}")


def _prepare_streams() -> None:
    if sys.stdout is None:  # closed: let a write fail, as on any bad descriptor
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            if sys.platform == "win32":  # so that a file or a pipe gets what it would elsewhere
                encoding = None if os.environ.get("PYTHONIOENCODING") else "utf-8"
                stream.reconfigure(encoding=encoding, newline="\n")
            stream.reconfigure(errors="backslashreplace")


def run(args: list[str]) -> int:
    _prepare_streams()
    on_wait.set(tell_at_terminal)
    # The warnings of libraries are not for users.
    with warnings.catch_warnings(action="ignore"), as_ctrl_c("SIGTERM", "SIGHUP"):
        warnings.simplefilter("always", BoggleWarning)
        warnings.showwarning = _show_warning
        try:
            _invoke(args)
        except typer.Exit as stop:
            return stop.exit_code if args else WRONG_USAGE
        except BrokenPipeError:
            return 0
        except typer.TyperException as error:
            command = f"boggle {args[0]}" if args[0] in COMMANDS else "boggle"
            message = getattr(error, "format_message", error.__str__)()
            say(f"error: {message.rstrip('.')} (see {command} --help)")
            return WRONG_USAGE
        except (BoggleError, OSError) as error:
            say("; ".join([f"error: {error}", *getattr(error, "__notes__", ())]))
            return WRONG_USAGE if isinstance(error, OptionError) else FAILED
        except MemoryError:
            say("error: out of memory; try fewer --jobs or a smaller word list")
            return FAILED
    return 0
