"""Prints an extra's requirements, so that make can install them without compiling again."""

import sys
import tomllib
from pathlib import Path

if __name__ == "__main__":
    project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
    print(*project["optional-dependencies"][sys.argv[1]], sep="\n")
