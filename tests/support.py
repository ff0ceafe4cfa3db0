"""What tests in several folders share."""

import csv
import json
import os
import re
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from html.parser import HTMLParser
from pathlib import Path

import pytest
from hypothesis import strategies as st

from boggle.columns.boards import BoardBatch
from boggle.columns.results import Want
from boggle.dictionary.artifact import Dictionary
from boggle.dictionary.build import compile_words
from boggle.formats.game_file import read_game
from boggle.rules.board import Board, Size
from boggle.rules.tiles import Tile, plain
from boggle.solver.engines.engine import solve_all
from boggle.solver.engines.kernels import available_kernels, open_engine
from boggle.solver.rolled import Roller

ROOT = Path(__file__).parent.parent
BOGGLE = [sys.executable, "-m", "boggle"]
PATIENCE_SECONDS = 120
KILLED = 1 if sys.platform == "win32" else -9  # the exit status
KERNELS = available_kernels()
C_KERNELS = [kernel for kernel in KERNELS if kernel != "python"]
if os.environ.get("BOGGLE_TEST_C_ONLY"):  # where Python is slow; the plain run asks it
    KERNELS = C_KERNELS
PLAINEST_KERNEL = KERNELS[-1]

FIRST = "htone/lqlhd/eeaap/eatny/eivha"  # 96 words, 121 points
SECOND = "aaiae/enabe/nnetn/tlthl/ywptu"  # 69 words, 106 points
CLASSIC = "pers/latg/sine/ters"


def reference(name):
    folder = os.environ.get("BOGGLE_TEST_REFERENCE")
    if not folder:
        pytest.skip("BOGGLE_TEST_REFERENCE does not name the folder of reference word lists")
    return Path(folder, name)


def needs(what, is_there):
    if not is_there:
        assert not os.environ.get("BOGGLE_TEST_ALL"), f"{what} is missing"
        pytest.skip(f"{what} is missing")


def word_list(name):
    return name if name == "american-english" else reference(f"wordlists/{name}.txt")


def rows_of(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def boggle(*args, stdin="", env=None, **options):
    """Runs the command. Whatever else happens, it must not end in a traceback."""
    done = subprocess.run(
        [*BOGGLE, *map(str, args)],
        input=stdin,
        encoding="utf-8",
        env=os.environ | (env or {}),
        timeout=PATIENCE_SECONDS,
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options,
    )
    assert "Traceback" not in done.stderr and "Exception ignored" not in done.stderr, done.stderr
    return done


@contextmanager
def started(command, **options):
    """A running program, which is killed if it outlasts a failed test or all patience."""
    if sys.platform == "win32":  # a console of its own, for `press_ctrl_c`
        options["creationflags"] = subprocess.CREATE_NO_WINDOW
    with subprocess.Popen(command, **options) as process:
        watchdog = threading.Timer(PATIENCE_SECONDS, process.kill)
        watchdog.start()
        try:
            yield process
        except BaseException:
            process.kill()
            raise
        finally:
            watchdog.cancel()


_CTRL_C_IN_ITS_CONSOLE = """
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
assert kernel.AttachConsole(int(sys.argv[1]))
kernel.SetConsoleCtrlHandler(None, True)
assert kernel.GenerateConsoleCtrlEvent(0, 0)
"""


def press_ctrl_c(process):
    if sys.platform == "win32":
        subprocess.run([sys.executable, "-c", _CTRL_C_IN_ITS_CONSOLE, str(process.pid)], check=True)
    else:
        process.send_signal(signal.SIGINT)


def with_room_for(size):
    """Options for a program whose files cannot grow past this, as on a full disk. POSIX only."""
    import resource

    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def untimed(text):
    return re.sub(r',"solve_us":\d+\.\d+', "", text)


def engine_for(words, kernel, game=None, **options):
    dictionary = words if isinstance(words, Dictionary) else dictionary_of(words)
    return open_engine(dictionary, game or read_game("standard"), kernel, **options)


def batch_of(*canonical):
    return BoardBatch.of(map(Board.from_canonical, canonical))


def rolled(game, size, seed, count):
    return Roller(read_game(game), size, seed).boards(range(count))


def column(engine, boards, name, wants=Want.SCORES):
    """One column of the results of all the boards."""
    return [each for solved in solve_all(engine, boards, wants) for each in getattr(solved, name)]


def dictionary_of(words):
    return Dictionary(compile_words(words, {}), "test")


def board_of(size, tiles):
    """Each is a Tile, or the letters of a plain one: "qu" for Qu, and "" for a blocked cell."""
    return Board(size, tuple(tile if isinstance(tile, Tile) else plain(tile) for tile in tiles))


def boards(tiles, most_side):
    sizes = st.builds(Size, st.integers(1, most_side), st.integers(1, most_side))
    return sizes.flatmap(
        lambda size: st.lists(st.sampled_from(tiles), min_size=size.cells, max_size=size.cells).map(
            lambda chosen: board_of(size, chosen)
        )
    )


MARKUP = "</title><script>alert(1)</script><img src=x>&amp;{{7*7}}"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags, self._links = "", [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self._links += [value for name, value in attributes if name.endswith(("src", "href"))]

    def handle_data(self, data):
        self.text += data

    @property
    def is_inert_and_offline(self):
        is_local = all(link.startswith("#") for link in self._links)
        return is_local and not {"script", "img", "link"} & set(self.tags)
