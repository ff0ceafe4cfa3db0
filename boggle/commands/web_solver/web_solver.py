"""`web-solver`: writes the solver for browsers and Node."""

from boggle.files.compression import suffix_of
from boggle.files.names import HTML, check_apart
from boggle.files.output import Output
from boggle.files.paths import StrPath
from boggle.solver.solver import BoggleSolver

MODULE = (".mjs", ".js")


def web_solver(
    output: StrPath | None = None,
    *,
    force: bool = False,
    min_length: int | None = None,
    uncensored: bool = False,
    solver: BoggleSolver | None = None,
) -> str:
    """The text of an ES module with the solver's words and game. `output` gets it too.

    If that ends in .html, it is a page instead, which also offers the other games that suit the
    words. `min_length` holds for all of them. Only a page hides offensive words.
    """
    from boggle.commands.web_solver.module import module_of  # --help comes here
    from boggle.commands.web_solver.page import page_of

    solver = solver or BoggleSolver()
    if min_length is not None:
        solver = solver.with_game(solver.game.with_min_length(min_length))
    check_apart(solver.inputs, [output])
    with Output(output, (*HTML, *MODULE), force) as file:
        if output is not None and suffix_of(output) in HTML:
            text = page_of(solver if uncensored else solver.censored(), min_length)
        else:
            text = module_of({solver.game.name: solver})
        file.write_whole(text.encode(errors="backslashreplace"))
    return text
