"""surface.txt lists the names that the user docs show. What is new is added to it."""

import dataclasses
import inspect
import json
import re
import tomllib
from pathlib import Path

import typer

import boggle as package
from boggle.cli.app import make_app
from boggle.dictionary.locate import NAMED_LISTS
from tests.support import boggle

PROMISED = set(Path(__file__).with_name("surface.txt").read_text().splitlines())
# Only the library makes these, so their constructors are no promise.
MADE_FOR_USERS = {"Result", "Summary"}
SPECIAL = {"__add__", "__contains__"}
OF_THE_MACHINE = {"JSON info.devices[]: str"}  # macOS and Windows find devices in other ways


def parameters(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        kind = "keyword" if each.kind is each.KEYWORD_ONLY else f"{each.kind.description} {place}"
        default = "" if each.default is each.empty else f" = {each.default!r}"
        if each.name != "self":
            yield f"{name}({each.name}): {kind}{default}"


def python_surface():
    for name in package.__all__:
        value = getattr(package, name)
        yield name
        if inspect.isfunction(value):
            yield from parameters(name, value)
        elif issubclass(value, Exception):
            yield from (f"{name} is a {base.__name__}" for base in value.__mro__[1:-2])
        elif dataclasses.is_dataclass(value):
            yield from (f"{name}.{field.name}" for field in dataclasses.fields(value))
        else:
            yield from parameters(name, value) if name not in MADE_FOR_USERS else ()
            for member, what in vars(value).items():
                if not member.startswith("_") or member in SPECIAL:
                    yield f"{name}.{member}"
                    what = getattr(value, member) if isinstance(what, classmethod) else what
                    yield from parameters(f"{name}.{member}", what) if callable(what) else ()


def flag_surface():
    for name, command in typer.main.get_command(make_app()).commands.items():
        for each in command.params:
            takes = "" if getattr(each, "is_flag", False) else " VALUE"
            flags = [flag for flag in each.opts if flag.startswith("-")]
            yield from (f"boggle {name} {flag}{takes}" for flag in flags)
            yield from (f"boggle {name} {flags[0]} {c}" for c in getattr(each.type, "choices", ()))


def fields(name, value):
    yield f"{name}: {type(value).__name__}"
    if isinstance(value, dict) and not name.endswith(("paths", "sizes")):
        for key, inner in value.items():
            yield from fields(f"{name}.{key}", inner)
    elif isinstance(value, list) and value:
        yield from fields(f"{name}[]", value[0])


def json_surface():
    def printed(command, stdin=""):
        return boggle(*command.split(), stdin=stdin, env={"BOGGLE_HOME": "."}).stdout

    Path("boards").write_text("id,board\nx,aq/ax\ny,1")
    printed("solve-batch boards boards --paths -o results --errors errors")
    printed("solve-batch --random 1 -o rolled")
    printed("roll -o roll")
    printed("search --steps 1 --plant tea -o searched")
    Path("ann").write_text("qua ax")
    texts = {
        "check": printed("check aq/ax ann --json"),
        "check with a vocabulary": printed("check aq/ax ann --json --vocabulary common"),
        "play": printed("play aq/ax --json", "qua\nax"),
        "scores": printed("play --scores --json"),
        "play with a vocabulary": printed("play aq/ax --json --vocabulary common", "qua"),
        "play with an opponent": printed("play aq/ax --json --opponent unbeatable", "qua"),
        "solve": printed("solve aq/ax --json"),
        "solve with points": printed("solve aq/ax --json --points"),
        "define": printed("define geese --json"),
        "info": printed("info --json"),
        "report": printed("report results --format json"),
        "search": printed("search --steps 1"),
        "solve with a vocabulary": printed("solve aq/ax --json --vocabulary easy"),
        "prove": printed("prove --size 2x2 --min-score 14"),
    }
    metas = [f"{name}.meta.json" for name in ("results", "rolled", "roll", "searched")]
    for name in ("results", "errors", "rounds.jsonl", *metas):
        texts[name] = Path(name).read_text()
    for name, text in texts.items():
        yield from fields(f"JSON {name}", json.JSONDecoder().raw_decode(text)[0])


def name_surface():
    yield from (f"game {name}" for name in package.game_names())
    yield from (f"game key {key}" for key in tomllib.loads(package.game_file("ruzzle")))
    yield from (f"dictionary {name}" for name in NAMED_LISTS)
    module = package.web_solver(solver=package.BoggleSolver.from_words(["tea"]))
    yield from (f"JavaScript {name}" for name in re.findall(r"export function (\w+)", module))


def surface():
    return {*python_surface(), *flag_surface(), *json_surface(), *name_surface()} - OF_THE_MACHINE


def test_all_that_was_promised_is_there_and_what_is_new_is_promised():
    now = surface()
    assert sorted(PROMISED - now) == [], "a promise is broken"
    # A class may have members for the package's own use, which the docs leave out.
    new = [line for line in now - PROMISED if not re.match(r"\w+(\.| is a )", line)]
    assert sorted(new) == [], "document these, and add them to surface.txt"


def test_exit_statuses():
    """130 is in the tests of Ctrl-C."""
    commands = ["solve aq/ax", "solve 1", "solve --size", ""]
    assert [boggle(*command.split()).returncode for command in commands] == [0, 1, 2, 2]
