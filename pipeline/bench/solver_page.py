"""python -m pipeline.bench.solver_page: the solver page's size, and the wait for its first answer.

Chromium slows a page's own thread but not its workers. So the worker times its own work, and
the last figure adds three times as much to the slowed page's wait.
"""

import gzip
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

import boggle
from boggle.commands.sheets.browser import find_browsers
from pipeline.timing.cpu import cpu_name
from pipeline.timing.tables import against_limit, table

BOARD = "p(e:2l)rs/la(t:3w)g/sine/ters"
REPEATS = 7
SLOWDOWN = 4
MOST_KB, MOST_SECONDS = 550, 1

_SETTLING = 700  # milliseconds, for the tab's process to start
_STOPWATCH = """
const inWorker = `{ const start = performance.now(), post = postMessage;
  self.postMessage = (answer) => post({ ...answer, busy: performance.now() - start }); }`;
window.times = new Promise((resolve) => {
  window.Blob = class extends Blob {
    constructor(parts) { super(typeof parts[0] === "string" ? [inWorker, ...parts] : parts); }
  };
  window.Worker = class extends Worker {
    constructor(source) {
      super(source);
      this.addEventListener("message", ({ data }) => {
        const afterPaint = () => resolve([performance.now() / 1000, data.busy / 1000]);
        requestAnimationFrame(() => setTimeout(afterPaint));
      });
    }
  };
});
"""


def _seconds(browser: Browser, file: Path, slowdown: int, best_word: str) -> list[float]:
    """From opening the link until its words are painted; and the worker's part of that."""
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        context.add_init_script(_STOPWATCH)
        page = context.new_page()
        page.wait_for_timeout(_SETTLING)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.goto(f"{file.as_uri()}#board={BOARD}", wait_until="commit")
        times: list[float] = page.evaluate("times")
        if page.text_content("#word") != best_word:
            raise SystemExit(f"the page does not show the best word, {best_word}")
    return times


def _row(browser: Browser, file: Path, dictionary: str) -> list[str]:
    solver = boggle.BoggleSolver(dictionary, game="ruzzle")
    boggle.web_solver(file, solver=solver)
    kilobytes = len(gzip.compress(file.read_bytes(), 6)) / 1000
    points = solver.result(BOARD).points
    best_word = min(points, key=lambda word: (-points[word], -len(word), word))
    usual, page_slowed, slowed = [], [], []
    for _ in range(REPEATS):
        usual.append(_seconds(browser, file, 1, best_word)[0])
        whole, worker = _seconds(browser, file, SLOWDOWN, best_word)
        page_slowed.append(whole)
        slowed.append(whole + (SLOWDOWN - 1) * worker)
    size = [f"{kilobytes:.0f}", against_limit(kilobytes, MOST_KB)]
    seconds = [f"{median(each):.2f}" for each in (usual, page_slowed, slowed)]
    return [dictionary, *size, *seconds, against_limit(median(slowed), MOST_SECONDS)]


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browsers()[0])
        names = "enable", "american-english"
        rows = [_row(browser, Path(folder, f"{name}.html"), name) for name in names]
    print(f"The median of {REPEATS} first visits, on {cpu_name()}\n")
    waits = ["seconds", f"page slowed {SLOWDOWN} times", "its worker too"]
    header = ["words", "kB gzipped", "limit", *waits, "limit"]
    print(table(header, rows))


if __name__ == "__main__":
    main()
