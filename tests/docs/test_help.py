"""Each --help ends with examples that work, and lists the options that the manual does."""

import re
import shlex
from pathlib import Path

import pytest
import typer

from boggle.cli.app import COMMANDS, make_app, run
from tests.docs.shell import run_line
from tests.support import CLASSIC, ROOT

FILES = {
    "words.txt": "tea\neat\nate\nsea\nseat\neast\n",
    "banned.txt": "ate\n",
    "ann.txt": "tiger slate\n",
    "bob.txt": "rain slate\n",
    "boards.txt": f"{CLASSIC}\n",
    "results.jsonl": '{"index":0,"board":"aq/ax","score":2,"word_count":2}\n',
}
SLOW = ("--estimate", "--seconds 60", "make-dice")  # these are only parsed


@pytest.fixture
def help_of(capsys):
    def shown(*command):
        assert run([*command, "--help"]) == 0
        return capsys.readouterr().out

    return shown


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_ends_with_examples_that_work(command, help_of):
    ending = re.search(r"\n  Examples?:\n((?:    boggle .*\n){1,2})\Z", help_of(*command.split()))
    assert ending
    for name, text in FILES.items():
        Path(name).write_text(text)
    for line in map(str.strip, ending[1].splitlines()):
        assert f"boggle {command}" in line
        assert len(line) <= 76, "too wide for 80 columns"
        if any(mark in line for mark in SLOW):
            _, name, *args = shlex.split(line)
            typer.main.get_command(make_app((name,))).commands[name].make_context(name, args)
        else:
            run_line(line)


def test_the_list_of_commands_is_not_cut_in_a_narrow_window(help_of, monkeypatch):
    monkeypatch.setenv("COLUMNS", "50")
    assert "..." not in help_of().partition("Commands:")[2]


def flags_in(text):
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))


@pytest.mark.parametrize("command", COMMANDS)
def test_the_documented_options_are_those_of_help(command, help_of):
    manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    sections = dict(re.findall(r"^## (.*)\n((?:(?!## ).*\n)*)", manual, re.M))
    documented = flags_in(" ".join(re.findall(r"^\| (`-.*?`) \|", sections[command], re.M)))
    for flags, users in re.findall(
        r"^\| (`-.*?`) \|.*\| (.*) \|$", sections["Shared options"], re.M
    ):
        named = command in users.removeprefix("all but ").split(", ")
        if named != users.startswith("all"):
            documented |= flags_in(flags)
    shown = re.findall(r"^  (-\S+(?: \S+)?)", help_of(command).partition("Options:")[2], re.M)
    assert documented == flags_in(" ".join(shown)) - {"-h", "--help"}
