"""python -m tools.web_picture: the web game on a phone, from a real browser."""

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


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder, "game.html")
        path.write_text(boggle.web(boards=["mxne/yari/wscs/hfnu", "tea/"]), "utf-8")
        browser = playwright.chromium.launch(executable_path=find_browsers()[0])
        page = browser.new_page(viewport={"width": _WIDTH, "height": _HEIGHT})
        page.goto(path.as_uri())
        page.wait_for_selector("#board button")
        page.keyboard.type("car cane mane scar raw way yarn rain crash marsh marine")
        shots = [_shot(page)]
        page.emulate_media(color_scheme="dark")
        page.click("#finish")
        page.click("#give-up")
        page.locator("#lists button").nth(2).click()
        page.locator("#lists").evaluate("lists => scrollTo(0, lists.offsetTop - 328)")
        shots.append(_shot(page))
    both = Image.new("RGB", (2 * _WIDTH + 3 * _GAP, _HEIGHT + 2 * _GAP), "#8b939e")
    for number, shot in enumerate(shots):
        both.paste(shot, (_GAP + number * (_WIDTH + _GAP), _GAP))
    both.quantize(128).save("docs/web.png", optimize=True)


if __name__ == "__main__":
    main()
