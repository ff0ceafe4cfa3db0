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


def starts_of(page):
    """Each piece of text, and how far from the left edge it starts, in inches."""
    found = []

    def note(text, outer, inner, *_):
        if text.strip():
            found.append((text.strip(), (outer[4] + outer[0] * inner[4]) / 72))

    page.extract_text(visitor_text=note)
    return found


def test_a_bound_book_opens_on_right_hand_pages_and_mirrors_its_margins(read_pdf):
    Path("Easy.txt").write_text("cat/ore/dgs\n" * 3)
    Path("Hard.txt").write_text(f"{CLASSIC}\n")
    options = ["--book", "--sections", "--author", "The Club", "--per-page", "1", "-o", "book.pdf"]
    assert boggle("sheets", "Easy.txt", "Hard.txt", *options).returncode == 0
    pdf = read_pdf("book.pdf")
    assert {tuple(page.mediabox) for page in pdf.pages} == {(0, 0, 6 * 72, 9 * 72)}
    texts = dict(enumerate(texts_of(pdf), 1))
    assert texts[1] == "Word puzzles The Club"
    assert [number for number, text in texts.items() if not text] == [2, 8, 10]
    assert "Easypuzzles1–35Hardpuzzle49Answers11" in texts[3].replace(" ", "")
    assert [number for number, text in texts.items() if "Find words" in text] == [4]
    assert "Easy" in texts[5] and "Hard" in texts[9] and "Answers" in texts[11]
    assert len(texts) > 11
    for number in texts.keys() - {1, 2, 7, 8, 10}:  # page 7 has no text at its left margin
        starts = starts_of(pdf.pages[number - 1])
        left, folio = (0.676, 5.35) if number % 2 else (0.551, 0.551)
        assert min(at for _, at in starts) == pytest.approx(left, abs=0.02)
        assert (str(number), pytest.approx(folio, abs=0.08)) in starts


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
    cases = list(product([None, "6x9", "11x8.5", "3x3"], [1, 2, 4], [crowded]))
    cases += [(None, 2, {}), ("6x9", 1, {}), ("11x8.5", 4, {}), ("3x3", 4, {})]
    bound = crowded | {"book": True, "author": LONG_TITLE}
    cases += [(None, None, {"book": True}), ("a4", 4, bound), ("3x3", None, bound)]
    frames = []
    for page, per_page, more in cases:
        puzzles = sheets(boards=boards, page=page, per_page=per_page, **more).split("<table")[0]
        name = f"{page} {per_page} {bool(more)}"
        frames.append(f'<iframe name="{name}" srcdoc="{html.escape(puzzles)}"></iframe>')
    Path("measured.pdf").write_bytes(print_to_pdf("".join(frames) + MEASURE, find_browsers()))
    assert json.loads(texts_of(read_pdf("measured.pdf"))[0]) == [len(cases) * len(boards), []]
