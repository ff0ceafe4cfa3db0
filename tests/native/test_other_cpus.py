"""The kernels that this CPU may lack: AVX-512 through SIMDe, and aarch64 under qemu."""

import random
import shutil
import subprocess
from array import array
from pathlib import Path

import pytest

from boggle import BoggleSolver
from boggle.boards.rolled import Roller
from boggle.rules.board import Size
from boggle.rules.games import Game
from boggle.solver.result import solve_record
from boggle.solver.solver import engines_of
from tests.cases import EDGES, TILE_SETS, random_case
from tests.support import KERNELS, ROOT, engines_for, needs, records, rows_of, untimed, word_list

SOURCES = [c for c in ROOT.glob("boggle/native/*/*.c") if c.parent.name != "binding"]
SOURCES.append(Path(__file__).with_name("driver.c"))
FLAGS = ["-std=c11", "-Wall", "-Wextra", "-Wconversion", "-Werror"]


@pytest.fixture(scope="module", params=["avx512", "aarch64"])
def solve(request, tmp_path_factory):
    program = tmp_path_factory.mktemp("driver") / "driver"
    if request.param == "avx512":
        if "avx2" not in KERNELS:
            pytest.skip("the emulated avx512 kernel needs AVX2, which this CPU lacks")
        needs("libsimde-dev", Path("/usr/include/simde").exists())
        build = ["gcc", "-O1", "-DBOGGLE_SIMDE", "-Wno-psabi", "-fsanitize=address"]
        command = ["env", "ASAN_OPTIONS=detect_leaks=0", program, "avx512"]
    else:
        build, command = (
            ["aarch64-linux-gnu-gcc", "-O3", "-static"],
            ["qemu-aarch64", program, "portable"],
        )
        needs("qemu-user or a cross-compiler", shutil.which(build[0]) and shutil.which(command[0]))
    subprocess.run([*build, *FLAGS, *SOURCES, "-lm", "-o", program], check=True)

    def run(engines, boards):
        manifest = engines.dictionary.manifest
        for name in ("nodes", "text"):
            Path(name).write_bytes(engines.dictionary.section(name))
        Path("codes").write_bytes(" ".join([*manifest["codes"], ""]).encode())
        Path("points").write_bytes(array("I", engines.game.points))
        Path("boards").write_bytes("".join(f"{board}\n" for board in boards).encode())
        rules = [str(engines.game.min_length), str(int(manifest["complete"]))]
        return subprocess.check_output([*command, *rules], encoding="utf-8")

    return run


def assert_same_bytes(solve, engines, boards):
    expected = (solve_record(engines, board, True, paths) for board in boards for paths in (0, 1))
    assert untimed(solve(engines, boards)) == untimed(b"".join(expected).decode())


@pytest.mark.parametrize("name", ["american-english", "enable2k", "yawl"])
def test_known_scores(solve, name):
    rows = [row for row in rows_of(ROOT / "tests/solver/scores.tsv") if row["wordlist"] == name]
    engines = engines_of(BoggleSolver(word_list(name)))
    results = records(solve(engines, [row["board"] for row in rows]))[::2]
    expected = [(int(row["score"]), int(row["words"])) for row in rows]
    assert [(result["score"], len(result["words"])) for result in results] == expected


@pytest.mark.parametrize("tiles", TILE_SETS)
def test_the_references_bytes_on_any_shape(solve, tiles):
    chance = random.Random(tiles)
    cases = [random_case(chance, TILE_SETS[tiles], Size(*size)) for size in EDGES]
    engines = engines_for([word for _, words in cases for word in words[::3]], "python")
    assert_same_bytes(solve, engines, [str(board) for board, _ in cases])


def test_the_same_bytes_as_here_on_dice(solve, solver):
    rollers = (Roller(Game.named(name), None, 1) for name in ("standard", "classic", "super"))
    boards = [board for each in rollers for board in each.lines(range(200)).decode().split()]
    assert_same_bytes(solve, engines_of(solver), boards)
