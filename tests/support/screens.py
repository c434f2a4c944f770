"""Phones and TVs in Chromium. Guests come from `party.test`, which is not a secure origin."""

import json
import os
import shutil
from io import BytesIO
from urllib.parse import urlsplit

import zxingcpp
from PIL import Image

from tests.support.server import ROOT

TV, SMALL_TV = (1920, 1080), (1280, 720)
PHONE, SMALL_PHONE = (390, 844), (320, 568)
OUTAGE = (
    *("net::ERR_", "WebSocket connection to"),
    *("Failed to fetch dynamically imported module", "Failed to fetch stylesheet"),
)
"""Logged while the network or the server is down. A file that is missing logs its 404 as well."""


def launch(playwright):
    """The Chromium named by $CHROMIUM, or the one on PATH, or else Playwright's own."""
    found = os.environ.get("CHROMIUM") or shutil.which("chromium")
    flags = ["--host-resolver-rules=MAP party.test 127.0.0.1, MAP *.test 127.0.0.1"]
    return playwright.chromium.launch(executable_path=found, args=[*flags, "--disable-gpu"])


class Screens:
    """Opens pages, each with storage of its own, and notes errors and requests to other hosts."""

    def __init__(self, browser, server):
        self.browser = browser
        self.server = server
        self.problems = []
        self._contexts = []

    def page(self, size, storage=None, **options):
        """A blank page. `storage` is put in localStorage unless it is there already.

        The narrator runs, but unless asked for he has no captions, which come and go by the clock.
        """
        options.setdefault("reduced_motion", "reduce")
        viewport = {"width": size[0], "height": size[1]}
        context = self.browser.new_context(viewport=viewport, **options)
        context.set_default_timeout(30_000)
        self._contexts.append(context)
        origins = [self.server.url, self.server.public_url]
        for key, value in ({"captions": False} | (storage or {})).items():
            name, text = json.dumps(key), json.dumps(json.dumps(value))
            context.add_init_script(
                f"if ({json.dumps(origins)}.includes(location.origin) && !localStorage[{name}])"
                f"localStorage[{name}] = {text}"
            )
        context.on("console", self._on_console)
        context.on("weberror", lambda error: self.problems.append(str(error.error.stack)))
        context.on("request", lambda request: self._on_request(request.url))
        page = context.new_page()
        page.on("websocket", lambda socket: self._on_request(socket.url))
        return page

    def host(self, token=None, size=SMALL_TV, **options):
        """The laptop's screen: a new room, or the one that `token` hosts."""
        page = self.page(size, token and {"host-token": token}, **options)
        page.goto(self.server.host_link)
        return page

    def tv(self, code, size=SMALL_TV, **options):
        page = self.page(size, **options)
        page.goto(f"{self.server.public_url}/tv/{code}")
        return page

    def phone(self, code, token=None, size=PHONE, **options):
        """A phone at the room's address: the join page, or the seat that `token` opens."""
        storage = token and {f"token/{code}": token}
        page = self.page(size, storage, is_mobile=True, has_touch=True, **options)
        page.goto(f"{self.server.public_url}/{code}")
        return page

    def join(self, code, name, **options):
        """A phone that has joined as a guest would."""
        page = self.phone(code, **options)
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Join", exact=True).click()
        page.get_by_label("Your name").wait_for(state="detached")
        return page

    def close(self):
        for context in self._contexts:
            context.close()

    def _on_console(self, message):
        is_outage = any(words in message.text for words in OUTAGE)
        if message.type == "error" and not is_outage:
            self.problems.append(f"{message.text} ({message.location.get('url')})")

    def _on_request(self, url):
        parts = urlsplit(url)
        is_ours = parts.hostname in ("127.0.0.1", "party.test") and parts.port == self.server.port
        if parts.scheme not in ("blob", "data") and not is_ours:
            self.problems.append(f"Request to another host: {url}")


def scan(page):
    """What a camera would read from the screen."""
    return [code.text for code in zxingcpp.read_barcodes(Image.open(BytesIO(page.screenshot())))]


def accessibility_faults(page):
    """axe-core's violations of WCAG 2.2 AA."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8") + "; null")
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    how = {"runOnly": tags, "preload": False, "resultTypes": ["violations"]}
    found = page.evaluate("how => axe.run(how).then(all => all.violations)", how)
    return [f"{fault['id']}: {node['html']}" for fault in found for node in fault["nodes"]]
