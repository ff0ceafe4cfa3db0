"""What is timed for `solve_many`: a program that reads only scores, and prints their sum."""

import sys

from boggle import BoggleSolver

if __name__ == "__main__":
    with open(sys.argv[2]) as file:
        results = BoggleSolver(sys.argv[1]).solve_many(map(str.rstrip, file))
        print(sum(result.score for result in results))
