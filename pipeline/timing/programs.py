"""python programs.py FUNCTION FILE: the timed uses of the library. Each prints a sum to check.

Imports are part of the time, so a function makes those that only it needs.
"""

import sys

from boggle import BoggleSolver


def solve_many_scores(path: str) -> int:
    with open(path) as file:
        return sum(result.score for result in BoggleSolver().solve_many(map(str.rstrip, file)))


def solve_many_words(path: str) -> int:
    with open(path) as file:
        results = BoggleSolver().solve_many(map(str.rstrip, file))
        return sum(result.score for result in results if result.words)


def solve_in_a_loop(path: str) -> int:
    """Counts words: solve() gives no score, and scoring them here would be timed too."""
    solver = BoggleSolver()
    with open(path) as file:
        return sum(len(solver.solve(line.rstrip())) for line in file)


def scores(path: str) -> int:
    import numpy

    return int(BoggleSolver().scores(numpy.load(path), jobs=1).sum())


def table(path: str) -> int:
    import numpy

    # to_numpy() would import pandas, where that is installed.
    return int(sum(BoggleSolver().table(numpy.load(path))["score"].to_pylist()))


if __name__ == "__main__":
    print(globals()[sys.argv[1]](sys.argv[2]))
