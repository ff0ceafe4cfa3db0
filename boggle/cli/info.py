import json
from typing import Annotated

from typer import Option

from boggle.cli import options
from boggle.cli.console import show
from boggle.files.names import STDOUT, check_apart
from boggle.solver.solver import BoggleSolver

EXAMPLES = ("boggle info",)


def command(
    as_json: Annotated[bool, Option("--json", help="Print the same as JSON.")] = False,
    dictionary: options.Dict = None,
) -> None:
    """Show the version, the dictionary and the solver in use.

    A kernel is a version of the solver for one kind of processor; the fastest that runs here is
    used. The digest is a checksum of the dictionary's words, and the devices are those that
    --device gpu can use.
    """
    solver = BoggleSolver(dictionary)
    check_apart(solver.inputs, [STDOUT])
    info = solver.info()
    if as_json:
        show(json.dumps(info))
        return
    info |= {"words": f"{info['words']:,}", "bytes": f"{info['bytes']:,}"}
    info |= {key: " ".join(info[key]) for key in ("dictionaries", "kernels")}
    info["devices"] = "; ".join(info["devices"]) or "none (only --device gpu needs one)"
    show("\n".join(f"{name:<14}{value}" for name, value in info.items()))
