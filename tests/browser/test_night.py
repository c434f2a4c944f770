"""The night's scoreboard, on the TV and on a phone."""

import random

from PIL import Image
from playwright.sync_api import expect

from tests.browser.tapping import button, tap
from tests.support.guest import play_at_random
from tests.support.screens import SMALL_PHONE, accessibility_faults

AWARDS = {"fooled": "Best liar", "caught": "Human lie detector", "trusted": "Most trusting"}

LETTERING = """async night => {
    const main = document.querySelector("[type=module]").src;
    const { savePicture } = await import(new URL("night/keepsake.js", main));
    const pens = CanvasRenderingContext2D.prototype, { fillText } = pens, written = {};
    pens.fillText = function (text, x, y) {
        written[text] = x + (this.textAlign === "left" ? this.measureText(text).width : 0);
        fillText.call(this, text, x, y);
    };
    await savePicture(night);
    return written;
}"""


def test_the_scoreboard_shows_the_night_and_saves_a_picture_of_it(screens, server):
    host, guests = server.party("Ana", "<i>Ben</i>", "Cy")
    host.do("start", game="fingers", options={})
    for guest in guests:
        guest.wait_until(lambda guest=guest: guest.frame["game"])
    play_at_random(guests, random.Random(1))
    night = host.ask("night")
    assert night["awards"]

    tv = screens.host(host.token)
    phone = screens.phone(host.code, guests[0].token, size=SMALL_PHONE)
    for page in (tv, phone):
        tap(page, "Scoreboard")
        board = page.get_by_role("dialog")
        expect(board.locator("tbody .name")).to_have_text([p["name"] for p in night["players"]])
        expect(board.locator(".points")).to_have_text([str(p["points"]) for p in night["players"]])
        expect(board).to_contain_text(f"{night['formula']['win']} more for a win")
        expect(board.locator("h3")).to_have_text([AWARDS[a["award"]] for a in night["awards"]])
        expect(board.locator("polyline")).to_have_count(3)
        assert not accessibility_faults(page)

    with phone.expect_download() as saving:
        tap(phone, "Save a picture")
    with Image.open(saving.value.path()) as picture:
        assert (picture.format, picture.width) == ("PNG", 1080)
        assert picture.getcolors(1000) is None, "Portraits and lettering make many colours."

    for number in range(10):
        host.do("add_guest", name=f"Guest {number}")
    tap(tv, "More players")
    expect(tv.locator("tbody .name")).to_have_text(["Guest 9"])

    for extra in host.frame["room"]["players"][3:]:
        host.do("remove", player=extra["id"])
    expect(button(phone, "Play again")).to_have_count(0)
    tap(tv, "Close", "Play again")
    host.wait_until(lambda: host.frame["match"] == 2 and host.frame["game"] == "fingers")
    expect(phone.get_by_role("dialog")).to_have_count(0)


def test_the_picture_has_room_for_long_names_and_an_award_that_many_share(screens, server):
    host, guests = server.party(*(letter * 16 for letter in "WMOQD"))
    night = host.ask("night")
    night["games"] = [{"game": "fingers", "winners": []}] * 2
    night["players"] = [each | {"points": 2, "running": [1, 2]} for each in night["players"]]
    night["awards"] = [{"award": "caught", "players": [g.player for g in guests], "count": 1}]

    right_edges = screens.phone(host.code).evaluate(LETTERING, night)
    assert f"{'W' * 16}, {'M' * 16} and 3 others" in right_edges
    assert "Points, game by game" in right_edges
    assert max(right_edges.values()) < 1000
