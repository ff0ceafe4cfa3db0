import re
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

from boggle.commands.sheets.browser import find_browsers
from tests.support import needs

PATIENCE = 60_000  # milliseconds
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
# The first three start a process for each window, which costs as much as a short test. The last is
# from Playwright's own list, which this one replaces: with it on, a new page drops its first keys.
UNWANTED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,PaintHolding"


@pytest.fixture(scope="module")
def browser():
    needs("Chromium, Chrome or Edge", find_browsers())
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        options = [f"--disable-features={UNWANTED}"]
        yield playwright.chromium.launch(executable_path=find_browsers()[0], args=options)


class Site(ThreadingHTTPServer):
    """A web host on this machine."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(self.server.pages[self.path].encode())

        def log_message(self, *_):
            pass

    def __init__(self):
        super().__init__(("127.0.0.1", 0), self.Handler)
        self.pages = {}

    def publish(self, html, path):
        self.pages[path] = html
        return f"http://127.0.0.1:{self.server_port}{path}"


@pytest.fixture(scope="module")
def site():
    with Site() as site:
        Thread(target=site.serve_forever, args=[0.05]).start()
        yield site
        site.shutdown()


class Tab:
    """It notes each request, and each script that fails."""

    def __init__(self, context):
        self.context, self.requests, self.faults = context, [], []
        context.set_default_timeout(PATIENCE)
        context.on("request", lambda request: self.requests.append(request.url))
        self.page = context.new_page()
        self.page.on("pageerror", self.faults.append)
        self.page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{name}"))


class Player(Tab):
    """At a page in a real browser, whose clock and calendar the test sets."""

    def __init__(self, context, html, now, site):
        Path("game.html").write_text(html, "utf-8")
        self.url = site.publish(html, "/") if site else Path("game.html").resolve().as_uri()
        self.site, self.visited = site, {self.url}
        context.clock.install(time=datetime.fromisoformat(now))
        super().__init__(context)
        self.touch = context.new_cdp_session(self.page)
        self.page.goto(self.url)
        self.page.locator("#open-help").wait_for()

    def open(self, now=None, address=None):
        if now:
            self.context.clock.set_system_time(datetime.fromisoformat(now))
        if address is not None:
            self.page.evaluate("url => history.replaceState(null, '', url)", self.url + address)
        self.page.reload()
        self.page.locator("#open-help").wait_for()

    def visit(self, html, path="/", now=None):
        """The site's owner publishes a page, and the player comes to it afresh."""
        self.url = self.site.publish(html, path)
        self.visited.add(self.url)
        self.page.evaluate("history.replaceState(null, '', '#away')")
        if now:
            self.context.clock.set_system_time(datetime.fromisoformat(now))
        self.page.goto(self.url)
        self.page.locator("#open-help").wait_for()

    def text(self, name):
        return self.page.evaluate("name => document.getElementById(name).innerText", name)

    def finish(self):
        self.button("Finish").click()
        self.page.clock.fast_forward(1000)  # past a double tap
        self.button("Show the words").click()

    def type(self, text):
        self.page.keyboard.type(text)

    @property
    def lit(self):
        tiles = self.page.locator("#board button").evaluate_all(
            "all => all.map(b => b.ariaPressed)"
        )
        return [cell for cell, pressed in enumerate(tiles) if pressed == "true"]

    def drag(self, *places, lift=True):
        """By rows and columns, which need not be whole."""
        first = self.box("[role=gridcell]")
        for number, (row, column) in enumerate(places):
            point = {"x": first["x"] + (column + 0.5) * first["width"]}
            point["y"] = first["y"] + (row + 0.5) * first["height"]
            kind = "touchMove" if number else "touchStart"
            self.touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        if lift:
            self.lift()

    def lift(self):
        self.touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def box(self, selector):
        script = "selector => document.querySelector(selector).getBoundingClientRect().toJSON()"
        return self.page.evaluate(script, selector)

    def shows(self, **texts):
        """Waits for them, since a touch reaches the page some time after it is sent."""
        from playwright.sync_api import expect

        for name, text in texts.items():
            check = expect(self.page.locator(f"#{name}"))
            (check.to_have_value if name == "word" else check.to_have_text)(text, timeout=PATIENCE)

    @property
    def fits(self):
        return self.page.evaluate("document.documentElement.scrollWidth <= screen.width")


@pytest.fixture
def player(browser):
    """Whatever a test does, no request may leave the page and no script may fail."""
    players = []

    def start(html, now="2027-01-03T12:00Z", phone=False, before="", site=None, **options):
        options = {"locale": "en-GB", "timezone_id": "UTC"} | (PHONE if phone else {}) | options
        context = browser.new_context(**options)
        context.add_init_script(before)
        players.append(Player(context, html, now, site))
        return players[-1]

    yield start
    for each in players:
        each.context.close()
        assert {url.partition("#")[0] for url in each.requests} == each.visited
        assert each.faults == []
