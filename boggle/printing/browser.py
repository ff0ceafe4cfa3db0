"""Finds an installed Chrome, Chromium or Edge, and has it print a page as a PDF."""

import os
import shutil
import subprocess
from collections.abc import Iterator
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
_BY_HAND = "write a .html file instead, open it in a browser, and print it with Save as PDF"


def _usual_places() -> Iterator[str]:
    yield from _ON_PATH
    for app in _MAC_APPS:
        for folder in ("/Applications", os.path.expanduser("~/Applications")):
            yield f"{folder}/{app}.app/Contents/MacOS/{app}"
    for program in _WINDOWS_PROGRAMS:
        for variable in filter(os.environ.get, _WINDOWS_FOLDERS):
            yield os.path.join(os.environ[variable], *program)


def find_browser() -> str | None:
    """The browser's full path. If BOGGLE_BROWSER names a program, no other is looked for."""
    chosen = os.environ.get(BROWSER_VARIABLE)
    found = next(filter(None, map(shutil.which, [chosen] if chosen else _usual_places())), None)
    return found and os.path.abspath(found)


def browser_for(output: StrPath) -> str:
    """The browser that will print `output`, or an error that says what to do without one."""
    if browser := find_browser():
        return browser
    if chosen := os.environ.get(BROWSER_VARIABLE):
        fault = f"{BROWSER_VARIABLE} is {quoted(chosen, 200)}, which is no program; correct it"
    else:
        fault = (
            "a PDF needs Chrome, Chromium or Edge, and none was found; "
            f"install one, or give its path in {BROWSER_VARIABLE}"
        )
    raise OutputError(f"cannot write {printable(os.fspath(output))}: {fault}. Or {_BY_HAND}")


def _print_in(folder: Path, html: str, browser: str) -> bytes:
    page, pdf, log = folder / "page.html", folder / "page.pdf", folder / "log"
    page.write_text(html, encoding="utf-8")
    command = [browser, *_FLAGS, f"--user-data-dir={folder / 'profile'}", f"--print-to-pdf={pdf}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--no-sandbox")  # it does not start as root otherwise
    with log.open("wb") as said:  # not a pipe, which the browser's children might hold open
        status = subprocess.run(
            [*command, page.as_uri()],
            stdin=subprocess.DEVNULL,
            stdout=said,
            stderr=said,
            timeout=_LEAST_SECONDS + _SECONDS_A_MEGABYTE * len(html) // 10**6,
        ).returncode
    data = pdf.read_bytes() if pdf.exists() else b""
    if data.startswith(b"%PDF-") and data.rstrip().endswith(b"%%EOF"):
        return data
    last = log.read_text(encoding="utf-8", errors="replace").strip().rpartition("\n")[2]
    raise OSError(f"it ended with status {status}{last and f', after {quoted(last, 200)}'}")


def print_to_pdf(html: str, browser: str) -> bytes:
    """The browser runs with a new profile, so the user's own is left alone, even if it is open."""
    snap = os.path.expanduser(_SNAP_FOLDER)
    parent = snap if "chromium" in browser and os.path.isdir(snap) else None
    try:
        with TemporaryDirectory(prefix="boggle-", dir=parent, ignore_cleanup_errors=True) as folder:
            return _print_in(Path(folder).absolute(), html, browser)
    except subprocess.TimeoutExpired as error:
        fault = f"it had not ended after {error.timeout:.0f} seconds"
    except OSError as error:
        fault = error.strerror or str(error)
    raise OutputError(
        f"{printable(browser)} made no PDF: {fault}. "
        f"Name another Chrome, Chromium or Edge in {BROWSER_VARIABLE}, or {_BY_HAND}"
    )
