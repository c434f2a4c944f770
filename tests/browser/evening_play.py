"""Taking a planned evening from the lobby to the picture, on a host's screen."""

import random

from playwright.sync_api import expect

from tests.browser.tapping import button, tap
from tests.support.games import BRIEF
from tests.support.guest import play_at_random


def evening(screen):
    """As the server now has it. `screen` is a connection, not a page."""
    screen.catch_up()
    return screen.frame["room"]["evening"]


def order(screen):
    return [each["game"] for each in evening(screen)["order"]["games"]]


def go_on(host, to="next"):
    host.do("go_on", step=(evening(host) or {"step": 0})["step"], to=to)


def make_brief(host):
    """Every planned game becomes as short as it can be, with no timers."""
    for each in evening(host)["order"]["games"]:
        host.do("plan_game", item=each["item"], options=BRIEF[each["game"]])


def play_out(guests, seed=1):
    """The game in play, by socket and at random."""
    for guest in guests:
        guest.catch_up()
    play_at_random(guests, random.Random(seed))


def plan(page, length="30 min"):
    """From the lobby to the programme."""
    tap(page, "Plan an evening", length)
    expect(page.get_by_role("heading", name="Tonight's programme")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)


def begin_next(page, host):
    """From the programme or the standings into the next game, past any introduction."""
    match, is_new = host.frame["match"], order(host)[0] not in host.frame["room"]["started"]
    page.locator(".interval .start").click()
    if is_new:
        tap(page, "Skip and start")
    host.wait_until(lambda: host.frame["match"] > match)


def leave_result(page):
    """To the standings, or after the last game to the finale. Returns whether it was the last."""
    standings, finale = button(page, "On to the standings"), button(page, "On to the finale")
    standings.or_(finale).click()
    page.locator(".interval, .finale").wait_for()
    return page.locator(".finale").count() > 0


def scenes(page, host):
    """Hold the finale, and yield each scene once `page` shows it. Next is tapped in between."""
    host.do("hold_finale", is_held=True)
    expect(button(page, "Carry on")).to_be_visible()
    while True:
        finale = evening(host)["finale"]
        expect(page.locator(".finale")).to_have_attribute("data-scene", finale["scene"])
        yield finale
        if finale["scene"] == "keepsake":
            return
        title = page.locator(".finale h1").inner_text()
        tap(page, "Next")
        host.wait_until(lambda at=finale["at"]: host.frame["room"]["evening"]["finale"]["at"] > at)
        if finale["scene"] != "first":
            expect(page.locator(".finale h1")).not_to_have_text(title)
