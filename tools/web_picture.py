"""python -m tools.web_picture: the web game and the solver page on a phone, from a real browser."""

import io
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


def _side_by_side(shots: list[Image.Image]) -> Image.Image:
    both = Image.new("RGB", (2 * _WIDTH + 3 * _GAP, _HEIGHT + 2 * _GAP), "#8b939e")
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


if __name__ == "__main__":
    main()
