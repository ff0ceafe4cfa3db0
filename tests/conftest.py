import ctypes
import gc
import os
import shutil
import signal
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from boggle import BoggleSolver
from boggle.dictionary.locate import SHIPPED_LIST
from boggle.files.paths import cache_folder
from boggle.files.source import digest_of

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A background job ignores Ctrl-C, and nohup a hang-up. So would each program that is tested.
signal.signal(signal.SIGINT, signal.default_int_handler)
if sys.platform == "win32":
    ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
else:
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


SYSTEMS = {
    "windows": sys.platform == "win32",
    "posix": os.name == "posix",
    "linux": sys.platform == "linux",
}


def pytest_collection_modifyitems(items):
    """A test of another system is skipped. CI, which runs on each in turn, leaves it out."""
    for item in list(items):
        for system, is_here in SYSTEMS.items():
            if not is_here and item.get_closest_marker(system):
                item.add_marker(pytest.mark.skip(f"this test needs {system}"))
                if os.environ.get("BOGGLE_TEST_ALL"):
                    items.remove(item)
                break


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk all that the tests have imported


@pytest.fixture(scope="session", autouse=True)
def own_home(tmp_path_factory):
    """No test sees the user's cache, rounds or settings."""
    for name in ("BOGGLE_DICT", "BOGGLE_KERNEL", "NO_COLOR"):
        os.environ.pop(name, None)
    home = tmp_path_factory.mktemp("home")
    if "PYTEST_XDIST_WORKER" in os.environ and SYSTEMS["posix"]:  # the workers compile a list once
        (shared := tmp_path_factory.getbasetemp().parent / "cache").mkdir(exist_ok=True)
        (home / "cache").symlink_to(shared)
    os.environ["BOGGLE_HOME"] = str(home)
    os.chdir(tmp_path_factory.mktemp("start"))


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def solver(own_home):
    return BoggleSolver()


@pytest.fixture
def new_home(solver, own_folder, monkeypatch):
    """BOGGLE_HOME is the new folder "home". It has no rounds, but the shipped list is compiled."""
    Path("home/cache").mkdir(parents=True)
    for compiled in cache_folder().glob(f"{digest_of(SHIPPED_LIST)[:32]}*.bgl"):
        shutil.copy(compiled, "home/cache")
    monkeypatch.setenv("BOGGLE_HOME", "home")
