"""The sheets in a real browser."""

import html
import json
import random
import re
from itertools import product
from pathlib import Path

import pytest

from boggle import BoggleSolver, roll, sheets
from boggle.commands.sheets.browser import find_browsers, print_to_pdf
from tests.support import CLASSIC, FIRST, boggle, needs

pytestmark = pytest.mark.slow_when_sanitized  # the browser cannot run under the sanitizers

LONG_TITLE = "WOW Мышь 漢字 " * 40
LONG_INSTRUCTIONS = "Look for the words, and write them down.\n" * 70 + "W" * 300 + " The end."
ODD_BOARDS = [
    "cat/ore/dgs",
    FIRST,
    "steamrollers/",
    "s/t/e/a/m/r/o/l/l/e/r/s",
    f"(ing)(th)./q({'w' * 64})e/(q).(tion)",
    "мыш/ьжк/щот",
    "a/",
    "/".join("".join(random.Random(row).choices("aeeinorstlpd", k=12)) for row in range(12)),
]

# Replaces the frames by their number of puzzles, and a list of the parts that overflow.
MEASURE = """<script>onload = () => {
  const all = selector => [...document.querySelectorAll("iframe")]
    .flatMap(frame => [...frame.contentDocument.querySelectorAll(selector)]);
  const found = all(".page, .puzzle, .parts, .facts, .tasks, .bank")
    .filter(box => box.scrollHeight - box.clientHeight > 2 || box.scrollWidth - box.clientWidth > 2)
    .map(box => `${box.ownerDocument.defaultView.name}: ${box.className}`);
  document.body.textContent = JSON.stringify([all(".puzzle").length, found.slice(0, 30)]);
}</script>"""


@pytest.fixture
def read_pdf():
    needs("Chrome, Chromium or Edge", find_browsers())
    return pytest.importorskip("pypdf").PdfReader


def texts_of(pdf):
    return [" ".join(page.extract_text().split()) for page in pdf.pages]


def test_a_book_has_its_page_size_and_its_contents_lead_to_numbered_pages(read_pdf):
    Path("Easy.txt").write_text("cat/ore/dgs\n" * 5)
    Path("Hard.csv").write_text(f"id,board\nFirst,{CLASSIC}\n")
    options = ["--sections", "--page", "6x9", "--targets", "-o", "my book #1.PDF"]
    assert boggle("sheets", "Easy.txt", "Hard.csv", *options).returncode == 0
    pdf = read_pdf("my book #1.PDF")
    assert {tuple(page.mediabox) for page in pdf.pages} == {(0, 0, 6 * 72, 9 * 72)}
    contents, *pages = texts_of(pdf)
    assert re.sub(r"\s", "", contents) == "WordpuzzlesEasypuzzles1–52Hardpuzzle65Answers6"
    for part in ("worth", "Champion"):  # near the top and at the foot of each puzzle
        assert [text.count(part) for text in pages[:4]] == [2, 2, 1, 1]
    assert "Hard" in pages[3] and "Answers" in pages[4]
    assert all(str(number) in text.split() for number, text in enumerate(pages, 2))
    rich = [text for text in pages[4:] if "plaster" in text or " sat " in text]
    assert len(rich) > 1 and all("First" in text for text in rich)  # the heading goes on with it
    assert sorted(each.name for each in Path().iterdir()) == [
        "Easy.txt",
        "Hard.csv",
        "my book #1.PDF",
    ]


def test_no_odd_puzzle_is_split_and_long_instructions_are_all_there(read_pdf):
    sheets(
        boards=ODD_BOARDS[:7],
        title=LONG_TITLE,
        instructions=LONG_INSTRUCTIONS,
        page="a4",
        per_page=4,
        name_line=True,
        output="odd.pdf",
    )
    pdf = read_pdf("odd.pdf")
    assert [round(side / 72 * 25.4) for side in pdf.pages[0].mediabox[2:]] == [210, 297]
    pages = texts_of(pdf)
    assert " ".join(pages[:2]).count("write them down") == 70 and "The end." in pages[1]
    assert [text.count("worth") for text in pages[:4]] == [0, 0, 4, 3]
    assert "on page 1" in pages[2] and "Answers" in pages[4]


@pytest.mark.filterwarnings("ignore::boggle.errors.BoggleWarning")
def test_nothing_reaches_out_of_its_place_at_any_size(read_pdf):
    solver = BoggleSolver(game="letters", vocabulary="easy")
    boards = [*ODD_BOARDS, *roll(1, seed=1, size="4x4")]
    bank = sorted(solver.solve(FIRST) | {"мышь", "w" * 64, "a"})
    crowded = {"title": LONG_TITLE, "instructions": "Wow, Mum! " * 30, "sections": True}
    crowded |= {"feature": bank, "targets": True, "name_line": True, "solver": solver}
    cases = list(product([None, "6x9", "11x8.5", "3x3"], [1, 2, 4], [{}, crowded]))
    frames = []
    for page, per_page, more in cases:
        puzzles = sheets(boards=boards, page=page, per_page=per_page, **more).split("<table")[0]
        name = f"{page} {per_page} {bool(more)}"
        frames.append(f'<iframe name="{name}" srcdoc="{html.escape(puzzles)}"></iframe>')
    Path("measured.pdf").write_bytes(print_to_pdf("".join(frames) + MEASURE, find_browsers()))
    assert json.loads(texts_of(read_pdf("measured.pdf"))[0]) == [len(cases) * len(boards), []]
