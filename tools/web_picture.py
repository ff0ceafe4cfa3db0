"""python -m tools.web_picture: the pictures that a real browser draws."""

import io
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

import boggle
from boggle.commands.sheets.browser import find_browsers

_WIDTH, _HEIGHT, _GAP = 375, 667, 24


def _shot(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.screenshot()))


def _game(page: Page, path: Path) -> list[Image.Image]:
    path.write_text(boggle.web(boards=["mxne/yari/wscs/hfnu", "tea/"]), "utf-8")
    page.goto(path.as_uri())
    page.wait_for_selector("#board button")
    page.keyboard.type("car cane mane scar raw way yarn rain crash marsh marine")
    playing = _shot(page)
    page.emulate_media(color_scheme="dark")
    page.click("#finish")
    page.wait_for_timeout(1000)  # the question ignores a double tap
    page.click("#give-up")
    page.locator("#lists button").nth(2).click()
    page.locator("#lists").evaluate("lists => scrollTo(0, lists.offsetTop - 328)")
    return [playing, _shot(page)]


def _solver(page: Page, path: Path) -> list[Image.Image]:
    boggle.web_solver(path, solver=boggle.BoggleSolver(game="ruzzle"))
    page.goto(f"{path.as_uri()}#board=nsiw/te(u:3l)y/(c:2l)(a:2w)tv/gsme")
    page.wait_for_selector("#meaning:not(:empty)")
    page.locator("#letters").blur()
    solved = _shot(page)
    page.emulate_media(color_scheme="dark")
    page.click("#next")
    page.locator("#board button").nth(6).click()
    return [solved, _shot(page)]


def _notebook(page: Page) -> Image.Image:
    result = boggle.BoggleSolver().result("pers/latg/sine/ters")
    page.set_content(
        '<!doctype html><body style="font:14px sans-serif;margin:0;padding:16px">'
        '<pre style="background:#f3f3f3;padding:8px">BoggleSolver().result("pers/latg/sine/ters")'
        f"</pre>{result._repr_html_()}"
    )
    return Image.open(io.BytesIO(page.locator("body").screenshot()))


def _book(folder: Path) -> list[Image.Image]:
    """A puzzle and a page of answers. This needs poppler's pdftoppm."""
    solver = boggle.BoggleSolver(game="classic", vocabulary="common")
    boards = boggle.roll(8, seed=1, min_words=35, max_words=50, clean=True, solver=solver)
    pdf = folder / "book.pdf"
    boggle.sheets(boards=boards, book=True, targets=True, solver=solver, output=pdf)
    scale = ["-scale-to-x", str(_WIDTH), "-scale-to-y", "-1"]
    subprocess.run(["pdftoppm", "-png", *scale, pdf, folder / "page"], check=True)
    pages = sorted(folder.glob("page-*.png"))
    return [Image.open(pages[5]), Image.open(pages[-3])]


def _side_by_side(shots: list[Image.Image]) -> Image.Image:
    both = Image.new("RGB", (2 * _WIDTH + 3 * _GAP, shots[0].height + 2 * _GAP), "#8b939e")
    for number, shot in enumerate(shots):
        both.paste(shot, (_GAP + number * (_WIDTH + _GAP), _GAP))
    return both.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2)


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browsers()[0])
        for name, photograph in ("web", _game), ("solver", _solver):
            page = browser.new_page(viewport={"width": _WIDTH, "height": _HEIGHT})
            shots = photograph(page, Path(folder, f"{name}.html"))
            _side_by_side(shots).save(f"docs/{name}.png", optimize=True)
        _side_by_side(_book(Path(folder))).save("docs/book.png", optimize=True)
        notebook = _notebook(browser.new_page(viewport={"width": 2 * _WIDTH, "height": _HEIGHT}))
        notebook.quantize(64).save("docs/notebook.png", optimize=True)


if __name__ == "__main__":
    main()
