import json
from typing import Annotated

from typer import Option

import boggle
from boggle.cli import options
from boggle.cli.console import show, teller


def command(
    as_json: Annotated[bool, Option("--json", help="Print it as JSON.")] = False,
    dictionary: options.Dict = None,
    quiet: options.Quiet = False,
) -> None:
    """Show the dictionary, the kernel in use, and the kernels that this CPU can run."""
    teller(quiet)
    info = boggle.BoggleSolver(dictionary).info()
    if as_json:
        show(json.dumps(info))
        return
    info |= {"words": f"{info['words']:,}", "bytes": f"{info['bytes']:,}"}
    info["kernels"] = " ".join(info["kernels"])
    show("\n".join(f"{name:<12}{value}" for name, value in info.items()))
