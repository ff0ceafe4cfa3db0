"""`web-solver`: writes the solver for browsers and Node."""

from boggle.files.names import check_apart
from boggle.files.output import Output
from boggle.files.paths import StrPath
from boggle.solver.solver import BoggleSolver

MODULE = (".mjs", ".js")


def web_solver(
    output: StrPath | None = None, *, force: bool = False, solver: BoggleSolver | None = None
) -> str:
    """The text of an ES module with the solver's words and game. `output` gets it too."""
    from boggle.commands.web_solver.module import module_of  # --help comes here

    solver = solver or BoggleSolver()
    check_apart(solver.inputs, [output])
    with Output(output, MODULE, force) as file:
        text = module_of({solver.game.name: solver})
        file.write_whole(text.encode(errors="backslashreplace"))
    return text
