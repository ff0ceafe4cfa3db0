import boggle
from boggle.cli import options
from boggle.solver.solver import BoggleSolver

EXAMPLES = (
    "boggle web-solver --game ruzzle -o solver.html",
    "boggle web-solver --game classic -o boggle.mjs",
)


def command(
    output: options.Output = "-",
    force: options.Force = False,
    *,
    rules: options.RulesWithoutDice,
    uncensored: options.Uncensored = False,
) -> None:
    """Make a solver that runs in a browser.

    A name that ends in .html gets a page on which to type a board and see its words. One that
    ends in .js or .mjs gets a JavaScript module, for browsers and Node, as does standard output.
    Both hold the words and the game, and need no server or network.
    """
    boggle.web_solver(
        output,
        force=force,
        min_length=rules["min_length"],
        uncensored=uncensored,
        solver=BoggleSolver(**rules),
    )
