"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

import boggle as package
from boggle.commands.sheets.browser import find_browsers
from tests.docs.shell import run_line
from tests.support import ROOT, boggle, needs

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(page):
    return page.read_text(encoding="utf-8")


def examples(page):
    """Each block's kind and text, after the file name, if any, that ends the sentence before it.

    `console` blocks are not run: they install things, need a terminal, or never end.
    """
    return re.findall(r"(?:as `([\w.]+)`:\n\n)?^```(\w+)\n(.*?)^```", text_of(page), re.M | re.S)


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
@pytest.mark.filterwarnings("ignore:.*--column chooses another")
def test_examples_run_in_order_in_an_empty_folder(page):
    lacks_browser = False
    for name, kind, text in examples(page):
        if name:
            Path(name).write_text(text, encoding="utf-8")
        elif kind == "boards":
            Path("boards").write_text(text, encoding="utf-8")
            assert set(package.read_boards("boards")) == {"pers/late/sind"}
        elif kind == "python":
            exec(text, {})
        elif kind == "sh":
            for line in text.splitlines():
                if ".pdf" in line and not find_browsers():
                    lacks_browser = True
                else:
                    run_line(line)
    needs("Chrome, Chromium or Edge, for the examples that make a PDF,", not lacks_browser)


@pytest.mark.skipif(not (ROOT / "boggle").exists(), reason="an installed copy is being tested")
@each_page
def test_links_lead_to_files_and_headings(page):
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target).lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_every_public_name_and_every_page_is_in_the_manual():
    api, readme = text_of(ROOT / "docs/python.md"), text_of(ROOT / "README.md")
    assert [name for name in package.__all__ if f"`{name}" not in api] == []
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_readme_opens_with_what_the_program_prints():
    command, shown = re.search(r"\$ boggle (.*?)\n(.*?)```", text_of(PAGES[0]), re.S).groups()
    assert shown and boggle(*command.split()).stdout.startswith(shown)
