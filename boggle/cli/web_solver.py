import boggle
from boggle.cli import options
from boggle.solver.solver import BoggleSolver

EXAMPLES = ("boggle web-solver --game classic -o boggle.mjs",)


def command(
    output: options.Output = "-", force: options.Force = False, *, rules: options.RulesWithoutDice
) -> None:
    """Make a solver that runs in a browser.

    A name that ends in .mjs or .js gets one JavaScript module, for browsers and Node. It holds
    the words and the game, and needs no server or network.
    """
    boggle.web_solver(output, force=force, solver=BoggleSolver(**rules))
