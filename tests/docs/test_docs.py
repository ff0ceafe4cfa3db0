"""The manual's examples run, and its links lead somewhere."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import boggle as package
from boggle.files.browser import find_browser
from tests.support import ROOT, needs

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def examples(page):
    """`console` blocks are not among them: they install things, or never end."""
    return re.findall(r"^```(sh|python|boards)\n(.*?)^```", page.read_text(), re.M | re.S)


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
@pytest.mark.filterwarnings("ignore:.*--column chooses another")
def test_examples_run_in_order_in_an_empty_folder(page):
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    lacks_browser = False
    for kind, text in examples(page):
        if kind == "boards":
            Path("boards").write_text(text)
            assert set(package.read_boards("boards")) == {"pers/late/sind"}
            continue
        if ".pdf" in text and not find_browser():
            lacks_browser = True
            continue
        shell = ["bash", "-eo", "pipefail"] if kind == "sh" else [sys.executable]
        done = subprocess.run([*shell, "-c", text], env=env, capture_output=True, text=True)
        assert done.returncode == 0, f"{text}\n{done.stderr}"
    needs("Chrome, Chromium or Edge, for the examples that make a PDF,", not lacks_browser)


@each_page
def test_links_lead_to_files_and_headings(page):
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
            assert anchor.replace("-", " ") in headings


def test_every_public_name_and_every_page_is_in_the_manual():
    api, readme = (ROOT / "docs/python.md").read_text(), (ROOT / "README.md").read_text()
    assert [name for name in package.__all__ if f"`{name}" not in api] == []
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
