"""Finds an installed Chrome, Chromium or Edge, and has it print a page as a PDF."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from boggle.errors import OutputError, printable, quoted
from boggle.files.paths import StrPath

BROWSER_VARIABLE = "BOGGLE_BROWSER"

_ON_PATH = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "microsoft-edge-stable",
    "msedge",
)
_MAC_APPS = ("Google Chrome", "Chromium", "Microsoft Edge")
_WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
_WINDOWS_PROGRAMS = (
    ("Google", "Chrome", "Application", "chrome.exe"),
    ("Chromium", "Application", "chrome.exe"),
    ("Microsoft", "Edge", "Application", "msedge.exe"),
)
_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--no-pdf-header-footer",
    "--disable-pdf-tagging",  # tags take most of the time, and paper has no use for them
    # It has no need of the network, or of the user's passwords.
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--password-store=basic",
    "--use-mock-keychain",
)
_SNAP_FOLDER = "~/snap/chromium/common"  # Ubuntu's Chromium cannot see the system's /tmp
_LEAST_SECONDS, _SECONDS_A_MEGABYTE = 120, 60  # after which the browser is taken to hang
_SECONDS_A_LOOK, _SECONDS_TO_STOP = 0.05, 3
_BY_HAND = "write a .html file instead, open it in a browser, and print it with Save as PDF"


def _usual_places() -> Iterator[str]:
    yield from _ON_PATH
    for app in _MAC_APPS:
        for folder in ("/Applications", os.path.expanduser("~/Applications")):
            yield f"{folder}/{app}.app/Contents/MacOS/{app}"
    for program in _WINDOWS_PROGRAMS:
        for variable in filter(os.environ.get, _WINDOWS_FOLDERS):
            yield os.path.join(os.environ[variable], *program)


def find_browsers() -> list[str]:
    """Their full paths. If BOGGLE_BROWSER names a program, no other is looked for."""
    chosen = os.environ.get(BROWSER_VARIABLE)
    found = filter(None, map(shutil.which, [chosen] if chosen else _usual_places()))
    return list({os.path.realpath(each): os.path.abspath(each) for each in found}.values())


def browsers_for(output: StrPath) -> list[str]:
    """Those that may print `output`, or an error that says what to do without one."""
    if browsers := find_browsers():
        return browsers
    if chosen := os.environ.get(BROWSER_VARIABLE):
        fault = f"{BROWSER_VARIABLE} is {quoted(chosen, 200)}, which is no program; correct it"
    else:
        fault = (
            "a PDF needs Chrome, Chromium or Edge, and none was found; "
            f"install one, or give its path in {BROWSER_VARIABLE}"
        )
    raise OutputError(f"cannot write {printable(os.fspath(output))}: {fault}. Or {_BY_HAND}")


def _whole_pdf(path: Path) -> bytes | None:
    with suppress(FileNotFoundError, PermissionError):  # Windows guards a file while it is written
        data = path.read_bytes()
        if data.startswith(b"%PDF-") and data.rstrip().endswith(b"%%EOF"):
            return data
    return None


def _stop(process: "subprocess.Popen[bytes]") -> None:
    process.terminate()  # so that it can end its own children
    with suppress(subprocess.TimeoutExpired):
        process.wait(_SECONDS_TO_STOP)
    process.kill()
    process.wait()


def _last_words(log: Path) -> str:
    """Chrome gives its reason on a line marked FATAL, and a dump of its stack may follow."""
    lines = log.read_text(encoding="utf-8", errors="replace").strip().splitlines()
    lines = [line for line in lines if "FATAL" in line] or lines
    return f", after {quoted(lines[-1], 300)}" if lines else ""


def _print_in(folder: Path, html: str, browser: str) -> bytes:
    """It waits for the PDF and not for the browser, which on macOS may never end."""
    page, pdf, log = folder / "page.html", folder / "page.pdf", folder / "log"
    page.write_text(html, encoding="utf-8")
    command = [browser, *_FLAGS, f"--user-data-dir={folder / 'profile'}", f"--print-to-pdf={pdf}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--no-sandbox")  # it does not start as root otherwise
    seconds = _LEAST_SECONDS + _SECONDS_A_MEGABYTE * len(html) // 10**6
    deadline = time.monotonic() + seconds
    with log.open("wb") as said:  # not a pipe, which the browser's children might hold open
        process = subprocess.Popen(
            [*command, page.as_uri()], stdin=subprocess.DEVNULL, stdout=said, stderr=said
        )
    try:
        while True:
            status = process.poll()
            if data := _whole_pdf(pdf):
                return data
            if status is not None:
                raise OSError(f"it ended with status {status}{_last_words(log)}")
            if time.monotonic() > deadline:
                raise OSError(f"it was stopped at {seconds} seconds{_last_words(log)}")
            time.sleep(_SECONDS_A_LOOK)
    finally:
        _stop(process)


def print_to_pdf(html: str, browsers: Sequence[str]) -> bytes:
    """By the first that can. It has a new profile, so the user's own is left alone."""
    snap, faults = os.path.expanduser(_SNAP_FOLDER), []
    for browser in browsers:
        parent = snap if "chromium" in browser and os.path.isdir(snap) else None
        try:
            with TemporaryDirectory("", "boggle-", parent, ignore_cleanup_errors=True) as folder:
                return _print_in(Path(folder).absolute(), html, browser)
        except OSError as error:
            faults.append(f"{printable(browser)} made no PDF: {error.strerror or error}.")
    advice = f"Name another Chrome, Chromium or Edge in {BROWSER_VARIABLE}, or {_BY_HAND}"
    raise OutputError(" ".join([*faults, advice]))
