"""Finds an installed Chrome, Chromium or Edge."""

import os
import shutil
from collections.abc import Iterator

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
