"""The solver page: the module, the games that it offers, and what is said of them."""

import os
from string import ascii_lowercase

from boggle.commands.web.page import assembled, joined, packed, without_exports
from boggle.commands.web_solver.meanings import meanings_of
from boggle.commands.web_solver.module import module_of, notices_of
from boggle.commands.web_solver.offer import offered
from boggle.limits import MAX_POINTS, MAX_WEB_SIDE
from boggle.rules.games import Game
from boggle.rules.tiles import TYPED_Q
from boggle.solver.solver import BoggleSolver

_TITLES = {"hunt": "Word Hunt", "blitz": "Word Blitz"}


def _rules(game: Game) -> dict[str, object]:
    """script/setup.js has the types."""
    return {
        "name": game.name,
        "title": _TITLES.get(game.name, game.name[:1].upper() + game.name[1:]),
        "size": [min(side, MAX_WEB_SIDE) for side in game.size],
        "q": TYPED_Q[game.q].spellings,
        "values": dict(game.letter_values),
    }


def _worker(module: str) -> str:
    """The module keeps a scope of its own, so its names meet no others."""
    solve = f"(() => {{\n{without_exports(module)}\nreturn solve;\n}})()"
    return f'"use strict";\n{joined("web_solver/script/worker.js", set())}serve({solve});\n'


def page_of(solver: BoggleSolver, min_length: int | None) -> str:
    """`min_length` is for the other games that the page offers."""
    solvers, meanings = offered(solver, min_length), meanings_of(solver)
    dictionary = solver.dictionary
    return assembled(
        "web_solver/solver",
        notices_of([solver]) + ["meanings.copyright"] * bool(meanings),
        runs_solver=True,
        setup={
            "games": [_rules(each.game) for each in solvers.values()],
            "locale": "tr" if solver.spelling.turkish else "en",
            "mostSide": MAX_WEB_SIDE,
        },
        worker=_worker(module_of(solvers)),
        meanings=packed(meanings),
        has_meanings=bool(meanings),
        list_name=os.path.basename(dictionary.name),  # a page may be published, and a folder not
        vocabulary=solver.game.vocabulary,
        is_censored=solver.game.censored and bool(dictionary.labels.offensive),
        is_ascii=set(dictionary.alphabet) <= set(ascii_lowercase),
        folds_accents=solver.spelling.folds_accents,
        most_value=MAX_POINTS,
    )
