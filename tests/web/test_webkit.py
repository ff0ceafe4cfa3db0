"""Both pages in WebKit, the engine of Safari and of every browser on an iPhone."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from http.client import HTTPConnection
from pathlib import Path

import pytest

from boggle import BoggleSolver, web, web_solver
from tests.support import CLASSIC, PATIENCE_SECONDS, needs

pytestmark = pytest.mark.slow_when_sanitized

ENTER = "\ue007"


def wait_until(is_so):
    deadline = time.monotonic() + PATIENCE_SECONDS / 2
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class WebKit:
    """Speaks WebDriver, since Playwright drives only its own build of WebKit."""

    def __init__(self, port):
        self._port, self._session = port, ""
        wait_until(self._is_listening)
        self._session = "/" + self.ask("", capabilities={})["sessionId"]

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._port)) == 0

    def ask(self, path, method="POST", **body):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE_SECONDS)
        connection.request(method, f"/session{self._session}{path}", json.dumps(body))
        reply = connection.getresponse()
        value = json.load(reply)["value"]
        connection.close()
        assert reply.status == 200, value
        return value

    def open(self, name):
        self.ask("/url", url=Path(name).resolve().as_uri())

    def run(self, script, *args):
        return self.ask("/execute/sync", script=script, args=args)

    def reload(self):
        """The driver may answer while the old page is still there."""
        self.run("window.isOld = true")
        self.ask("/refresh")
        wait_until(lambda: self.run("return !window.isOld"))

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.ask("/actions", actions=[{"type": "key", "id": "keyboard", "actions": keys}])

    def turn(self, width, height):
        self.ask("/window/rect", width=width, height=height)
        wait_until(lambda: self.run("return innerWidth") == width)

    def shows(self, selector, start):
        script = "return document.querySelector(arguments[0])?.innerText ?? ''"
        wait_until(lambda: self.run(script, selector).startswith(start))


@pytest.fixture
def webkit():
    programs = map(shutil.which, ["WebKitWebDriver", "xvfb-run"])
    needs("WebKitWebDriver (Debian's webkit2gtk-driver) or xvfb-run", all(programs))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
    here = dict.fromkeys(["HOME", "TMPDIR"], str(Path.cwd()))
    with subprocess.Popen(command, env=os.environ | here, start_new_session=True) as driver:
        try:
            yield WebKit(port)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


def test_both_pages_work_in_webkit(webkit):
    web(boards=[CLASSIC], output="game.html")
    webkit.open("game.html")
    webkit.shows("#score", "0 points")
    webkit.type("plate" + ENTER)
    webkit.shows("#verdict", "plate: +2 points")
    webkit.reload()
    webkit.shows("#lists button", "plate")

    web_solver("solver.html", solver=BoggleSolver(game="classic"))
    webkit.open("solver.html")
    wait_until(lambda: webkit.run("return document.activeElement.id") == "letters")
    is_beside = "return list.offsetLeft > tray.offsetLeft + tray.offsetWidth"
    for width, height in [(460, 700), (640, 340)] * 2:
        webkit.turn(width, height)
        wait_until(lambda wide=width > height: webkit.run(is_beside) == wide)
    webkit.type(CLASSIC.replace("/", ""))
    webkit.shows("#found", "PLASTERING\n11 points")  # its only word of ten letters
