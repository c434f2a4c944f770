"""One turn of a real mystery, ending in a caught lie, on a TV with a phone on each side."""

import base64
import tempfile
import time
from bisect import bisect
from collections.abc import Callable
from contextlib import closing
from io import BytesIO
from typing import Any

from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright

from tests.browser import mystery_play as play
from tests.support.guest import Guest
from tests.support.screens import PHONE, SMALL_TV, Screens, launch
from tests.support.server import ROOT, Server

FRAMES_A_SECOND = 10
HEIGHT, MARGIN = 450, 14
NAMES = ("Ana", "Ben", "Cy", "Dee")


class Camera:
    """Keeps every picture that a page paints, with its time."""

    def __init__(self, page: Page) -> None:
        self.times: list[float] = []
        self.pictures: list[bytes] = []
        self._browser = page.context.new_cdp_session(page)
        self._browser.on("Page.screencastFrame", self._keep)
        self._browser.send("Page.startScreencast", {"format": "jpeg", "quality": 92})

    def at(self, moment: float) -> Image.Image:
        picture = Image.open(BytesIO(self.pictures[max(0, bisect(self.times, moment) - 1)]))
        return picture.resize(
            (picture.width * HEIGHT // picture.height, HEIGHT), Image.Resampling.LANCZOS
        )

    def _keep(self, frame: Any) -> None:
        self.times.append(frame["metadata"]["timestamp"])
        self.pictures.append(base64.b64decode(frame["data"]))
        self._browser.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})


def deal_a_lie(host: Guest, first: Guest) -> None:
    """Deal again until the first to play holds a Lie card."""
    while first.view.get("investigation") != "lie":
        host.do("end_game")
        host.do("start", game="mystery", options={})
        first.catch_up()


def play_the_turn(liar: Page, accuser: Page, others: list[Guest]) -> None:
    def after(seconds: float, step: Callable[..., object], *args: object) -> None:
        liar.wait_for_timeout(seconds * 1000)
        step(*args)

    after(1.0, play.tap_through, liar)
    after(1.5, play.tap_through, liar)
    after(1.0, play.choose, liar, "plum")
    after(0.9, play.tap_through, liar, "candlestick")
    liar.wait_for_timeout(1600)
    for guest in others:
        if show := guest.catch_up().prompt("show"):
            guest.act("show", card=show["fields"]["card"][0])
    liar.locator("[data-task]").wait_for()
    after(2.6, play.tap_through, liar, "peek")
    after(2.0, play.hit_liar, accuser, [])
    after(4.0, play.choose, liar)
    after(0.6, play.tap_through, liar)
    liar.wait_for_timeout(2200)


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width = sum(picture.width + MARGIN for picture in pictures) + MARGIN
    frame, left = Image.new("RGB", (width, HEIGHT + 2 * MARGIN), "#0b0b0b"), MARGIN
    for picture in pictures:
        corners = Image.new("L", picture.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *picture.size), 14, fill=255)
        frame.paste(picture, (left, MARGIN), corners)
        left += picture.width + MARGIN
    return frame


def film(screens: Screens) -> list[Image.Image]:
    host, guests = screens.server.party(*NAMES)
    deal_a_lie(host, guests[0])
    moving = {"reduced_motion": "no-preference"}
    liar, accuser = (screens.phone(host.code, g.token, PHONE, **moving) for g in guests[:2])
    tv = screens.tv(host.code, SMALL_TV, storage={"captions": True}, **moving)
    tv.get_by_role("button", name="Turn on sound").click()
    cameras = [Camera(page) for page in (liar, tv, accuser)]
    tv.wait_for_timeout(2000)
    began = time.time()
    play_the_turn(liar, accuser, guests[1:])
    moments = range(int((time.time() - began) * FRAMES_A_SECOND))
    return [side_by_side([c.at(began + n / FRAMES_A_SECOND) for c in cameras]) for n in moments]


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Server(folder, seed=1)) as server,
        sync_playwright() as playwright,
    ):
        first, *rest = film(Screens(launch(playwright), server))
    first.save(
        ROOT / "docs/round.webp",
        save_all=True,
        append_images=rest,
        duration=1000 // FRAMES_A_SECOND,
        quality=70,
    )
