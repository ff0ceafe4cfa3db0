"""Printing through browsers that misbehave, which are scripts here."""

import os
import sys
from pathlib import Path

import pytest

from boggle import OutputError, sheets
from boggle.commands.sheets import browser
from tests.support import FIRST

pytestmark = pytest.mark.posix

PDF = b"%PDF-1.4\npages\n%%EOF\n"
PREFACE = f"""#!{sys.executable}
import os, signal, sys, time
print(os.path.basename(sys.argv[0]), os.getpid(), file=open("started", "a"), flush=True)
[path] = [each.partition("=")[2] for each in sys.argv if each.startswith("--print-to-pdf=")]
def write(data):
    with open(path, "ab") as file:
        file.write(data)
"""
WORKS = f"write({PDF})"
NO_SANDBOX = "sys.exit('[1:FATAL:zygote.cc] No usable sandbox!\\n#0 0x55\\n[end of stack trace]')"


@pytest.fixture
def install(monkeypatch, tmp_path):
    folder = tmp_path / "programs"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.delenv("BOGGLE_BROWSER", raising=False)
    monkeypatch.setattr(browser, "_MAC_APPS", ())

    def script(name, code):
        (folder / name).write_text(PREFACE + code)
        (folder / name).chmod(0o755)
        return folder / name

    return script


def printed():
    sheets(boards=[FIRST], output="out.pdf")
    return Path("out.pdf").read_bytes()


def started_and_gone():
    started = [line.split() for line in Path("started").read_text().splitlines()]
    for _, process in started:
        with pytest.raises(ProcessLookupError):
            os.kill(int(process), 0)
    return [name for name, _ in started]


@pytest.mark.parametrize("on_term", ["SIG_DFL", "SIG_IGN"])
def test_the_whole_pdf_is_taken_from_a_browser_that_never_ends(install, monkeypatch, on_term):
    monkeypatch.setattr(browser, "_SECONDS_TO_STOP", 0.1)
    slowly = f"write({PDF[:12]}); time.sleep(0.3); write({PDF[12:]})"
    install("chrome", f"signal.signal(signal.SIGTERM, signal.{on_term}); {slowly}; time.sleep(999)")
    assert printed() == PDF
    assert started_and_gone() == ["chrome"]


def test_the_next_browser_is_tried_when_one_fails(install):
    install("chromium", NO_SANDBOX)
    install("google-chrome", WORKS)
    install("msedge", WORKS)
    assert printed() == PDF
    assert started_and_gone() == ["chromium", "google-chrome"]


def test_when_all_fail_each_is_quoted_once_and_the_old_pdf_stays(install):
    chromium = install("chromium", NO_SANDBOX)
    chrome = install("google-chrome", f"write({PDF[:12]}); print('disk \\x1b[2Jfull')")
    chrome.with_name("google-chrome-stable").symlink_to(chrome)
    Path("out.pdf").write_text("old")
    with pytest.raises(OutputError) as raised:
        printed()
    first, second, advice = str(raised.value).split("'. ")
    assert first == (
        f"{chromium} made no PDF: it ended with status 1, "
        "after '[1:FATAL:zygote.cc] No usable sandbox!"
    )
    assert second.endswith(r"made no PDF: it ended with status 0, after 'disk \x1b[2Jfull")
    assert "Save as PDF" in advice and Path("out.pdf").read_text() == "old"


def test_a_browser_that_hangs_is_stopped(install, monkeypatch):
    monkeypatch.setattr(browser, "_LEAST_SECONDS", 0)
    monkeypatch.setattr(browser, "_SECONDS_A_MEGABYTE", 0)
    install("chromium", "time.sleep(999)")
    with pytest.raises(OutputError, match="chromium made no PDF: it was stopped at 0 seconds"):
        printed()


def test_no_other_browser_is_tried_than_the_one_that_was_named(install, monkeypatch):
    install("chromium", WORKS)
    monkeypatch.setenv("BOGGLE_BROWSER", str(install("mine", NO_SANDBOX)))
    with pytest.raises(OutputError, match="No usable sandbox"):
        printed()
    assert started_and_gone() == ["mine"]
