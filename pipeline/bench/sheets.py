"""python -m pipeline.bench.sheets: how long the sheets for 1,000 boards take, as HTML."""

from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline.timing.commands import BOGGLE, best_in_turn, output_of
from pipeline.timing.cpu import cpu_name
from pipeline.timing.tables import against_limit, table

BOARDS = 1000
REPEATS = 5
MOST_SECONDS = 3
WORDS = "because friend school people Monday enough caught laugh island answer of busy"


def _row(name: str, options: list[object], folder: Path) -> list[str]:
    page = folder / "sheets.html"
    command = [BOGGLE, "sheets", folder / "boards.txt", "--quiet", "-o", page, *options]
    (best,) = best_in_turn(REPEATS, command)
    if page.read_text(encoding="utf-8").count('class="puzzle"') != BOARDS:
        raise SystemExit(f"{name}: the page does not have {BOARDS:,} puzzles")
    figures = (best.cpu_seconds, best.seconds, page.stat().st_size / 1e6)
    return [name, *(f"{each:.1f}" for each in figures), against_limit(best.seconds, MOST_SECONDS)]


def main() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        words = folder / "words.txt"
        words.write_text("\n".join(WORDS.split()))
        boards = output_of([BOGGLE, "roll", "-n", BOARDS, "--seed", 1])
        (folder / "boards.txt").write_text(boards)
        worksheet = ["--feature", words, "--targets", "--vocabulary", "easy", "--per-page", 1]
        rows = [_row("the defaults", [], folder), _row("worksheets", worksheet, folder)]
    print(f"{BOARDS:,} 5x5 boards, the best of {REPEATS} whole runs, on {cpu_name()}\n")
    print(table(["sheets", "CPU seconds", "seconds", "MB", "limit in seconds"], rows))


if __name__ == "__main__":
    main()
