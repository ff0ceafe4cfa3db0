import sys
import time
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

import boggle
from boggle.cli import options
from boggle.cli.console import progress, teller
from boggle.cli.documents import Faults, files_or_pipe
from boggle.errors import counted
from boggle.files.output import STDOUT, check_apart, check_writable
from boggle.rules.drawing import ROUNDED, frame_for
from boggle.rules.games import DEFAULT_GAME
from boggle.rules.rolling import seed_or_fresh
from boggle.solver.solver import inputs_of

Format = Literal["text", "json", "markdown", "html"]
_BY_SUFFIX: dict[str, Format] = {
    ".json": "json",
    ".md": "markdown",
    ".html": "html",
    ".htm": "html",
}


def command(
    files: Annotated[
        list[str] | None, Argument(metavar="[FILE]...", help="Results. Default: a pipe.")
    ] = None,
    random: options.Random = None,
    format: Annotated[Format | None, Option(help="Default: by the name of -o, else text.")] = None,
    output: options.Output = "-",
    scheduler: options.Scheduler = None,
    seed: options.Seed = None,
    start: options.Start = None,
    size: options.Size = None,
    dictionary: options.Dict = None,
    game: options.Game = DEFAULT_GAME,
    dice: options.Dice = None,
    min_length: options.MinLength = None,
    jobs: options.Jobs = None,
    quiet: options.Quiet = False,
) -> None:
    """Summarise results files, or rolled boards."""
    tell = teller(quiet)
    solver = None
    if random is None:
        files = files_or_pipe(files)
    else:
        solver = boggle.BoggleSolver(dictionary, game=game, dice=dice, min_length=min_length)
        seed = seed_or_fresh(seed)
    check_apart([*(files or ()), *(inputs_of(solver) if solver else ())], [output])
    check_writable(output)
    faults, began = Faults(), time.perf_counter()
    with progress(random, "boards", quiet) as update:
        summary = boggle.report(
            *files or (),
            random=random,
            seed=seed,
            start=start,
            size=size,
            jobs=jobs,
            scheduler=scheduler,
            solver=solver,
            on_error=faults,
            on_progress=update,
        )
    if random is not None:
        seconds = time.perf_counter() - began
        tell(
            f"{counted(random, 'board')} in {seconds:.2f} s, "
            f"{random / seconds:,.0f} boards/s, seed {seed}"
        )
    format = format or _BY_SUFFIX.get(Path(output).suffix.lower(), "text")
    document = summary.render(format)
    if format == "text" and output == STDOUT and frame_for(sys.stdout.encoding) is not ROUNDED:
        faults.deliver(document.replace("█", "#"), output, sys.stdout.encoding)
    else:
        faults.deliver(document, output)
