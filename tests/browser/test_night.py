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
    const { savePicture } = await import(new URL("night/picture.js", main));
    const pens = CanvasRenderingContext2D.prototype, { fillText } = pens, written = {};
    pens.fillText = function (text, x, y) {
        written[text] = x + (this.textAlign === "left" ? this.measureText(text).width : 0);
        fillText.call(this, text, x, y);
    };
    await savePicture(night);
    return written;
}"""

ANSWER_WITH = """async page => {
    const main = document.querySelector("[type=module]").src;
    const { link } = await import(new URL("shell/app.js", main));
    link.ask = async () => ({ ok: true, page });
}"""

HEIGHTS = """chart => {
    const lines = [...chart.querySelectorAll("polyline")].reverse();
    const heights = line => [...line.points].slice(1).map(({ y }) => y * chart.clientHeight);
    return [parseFloat(getComputedStyle(lines[0]).strokeWidth), ...lines.map(heights)];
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
        expect(board).to_contain_text("A higher place earns more")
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


def test_the_fullest_scoreboard_stays_inside_its_frame_on_the_tv(screens, server):
    host, guests = server.party(*(letter * 16 for letter in "WMOQDGHNUABC"))
    host.do("add_bot", level="easy")
    host.do("start", game="fingers-party", options={})
    host.do("end_game")
    night = host.ask("night")
    night["games"] = [{"game": "fingers", "winners": []}] * 2
    tied = {"points": 2, "running": [1, 2], "guessed": 1, "ahead_on": "wins"}
    night["players"] = [each | tied for each in night["players"]]
    shared = {"players": [guest.player for guest in guests], "count": 100}
    night["awards"] = [{"award": award, **shared} for award in (*AWARDS, "applauded")]

    tv = screens.host(host.token, locale="es-ES")
    expect(button(tv, "Marcador")).to_be_visible()
    tv.evaluate(ANSWER_WITH, night)
    tap(tv, "Marcador")
    expect(tv.locator(".scores .button")).to_have_count(4)
    tv.evaluate("document.fonts.ready")
    spills = "sides => sides.map(side => side.scrollHeight - side.clientHeight)"
    # A row of buttons has a small margin outside its box.
    assert max(tv.locator(".scores-side").evaluate_all(spills)) <= 4


def box_game(host, guests, *rights):
    """A lap of You Are a Liar beside the box, with this many right for each guesser in turn."""
    number = host.frame["match"] + 1
    host.do("start", game="fingers-box", options={"length": "once"})
    host.wait_until(lambda: host.frame["match"] == number)
    for guesser, right in enumerate(rights):
        guests[0].catch_up()
        key = guests[0].view["play"]["key"]
        guests[0].enter("totals", key=key, guesser=guesser, right=right, wrong=0)
    host.wait_until(lambda: host.frame["result"])


def test_the_awards_follow_a_correction_that_changes_nobodys_points(screens, server):
    host, guests = server.party("Ana", "Ben", "Cy")
    box_game(host, guests, 2, 0, 0)
    tv = screens.host(host.token)
    tap(tv, "Scoreboard")
    expect(tv.locator(".awards")).to_contain_text("Caught 2 lies")

    before = host.ask("night")["players"]
    first = guests[0].ask("rounds")["rounds"][0]
    guests[0].enter("correct", id=first["id"], guesser=0, right=1, wrong=0)
    expect(tv.locator(".awards")).to_contain_text("Caught 1 lie")
    assert host.ask("night")["players"] == before


def test_the_chart_has_numbers_and_level_lines_run_side_by_side(screens, server):
    host, guests = server.party("Ana", "Ben", "Cy")
    box_game(host, guests, 1, 1, 0)
    box_game(host, guests, 1, 1, 1)
    lines = host.ask("night")["players"]
    for page in screens.host(host.token), screens.phone(host.code, guests[0].token, SMALL_PHONE):
        tap(page, "Scoreboard")
        expect(page.locator(".chart-up").first).to_have_text("0")
        *_, top = page.locator(".chart-up").all_inner_texts()
        assert lines[0]["points"] / 2 < int(top) < 2 * lines[0]["points"]
        expect(page.locator(".chart-along")).to_have_text(["1", "2"])
        totals = [f"{line['points']}{line['name']}" for line in lines]
        expect(page.locator(".chart-names .row")).to_have_text(totals)
        thickness, ana, ben, _ = page.locator(".chart-plot svg").evaluate(HEIGHTS)
        assert all(lower - upper >= thickness for upper, lower in zip(ana, ben, strict=True))
