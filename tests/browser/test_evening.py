"""A whole planned evening, hosted from the TV and then from a phone."""

from PIL import Image
from playwright.sync_api import expect

from tests.browser import evening_play as play
from tests.browser.tapping import button, double_tap, tap
from tests.support.games import BRIEF


def test_an_evening_from_one_tap_to_the_picture(screens, server):
    host, guests = server.party("Ana", "<i>Ben</i>", "Cy")
    host.do("make_host", player=guests[0].player)
    tv, phone = screens.host(host.token), screens.phone(host.code, guests[0].token)

    play.plan(tv)
    first, second = play.order(host)
    tap(phone, "Change the plan")
    tiles = phone.locator(".planner-order .tile")
    moving_up = tiles.nth(1).text_content()
    phone.locator(".planner-order li").first.get_by_role("button").last.click()
    host.wait_until(lambda: host.frame["room"]["game"] == second)
    expect(tiles.first).to_have_text(moving_up)
    tiles.first.click()
    phone.get_by_role("button", name="Tall Tales").last.click()
    expect(tv.locator(".interval-programme h2").first).to_have_text("Tall Tales")
    assert play.order(host) == ["tall-tales", first]

    play.make_brief(host)
    play.begin_next(tv, host)
    play.play_out(guests)
    double_tap(phone, button(phone, "On to the standings"))
    names = [line["name"] for line in host.ask("night")["players"]]
    for page in (tv, phone):
        expect(page.locator(".interval-standings .name")).to_have_text(names)
    assert play.order(host) == [first]

    play.begin_next(phone, host)
    play.play_out(guests)
    assert play.leave_result(tv)
    seen = []
    for finale in play.scenes(tv, host):
        seen.append(finale["scene"])
        if lie := finale["lie"]:
            tv.reload()
            expect(tv.locator(".quote")).to_contain_text(lie["said"])
            expect(tv.locator("#announcements")).to_contain_text(f"Fooled {lie['fooled']} of")
    assert seen[-6:] == ["lie", "third", "second", "drumroll", "first", "keepsake"]

    names = [line["name"] for line in host.ask("night")["players"]]
    for page in (tv, phone):
        expect(page.locator(".podium .name")).to_have_text(names)
    with phone.expect_download() as saving:
        tap(phone, "Save the picture")
    with Image.open(saving.value.path()) as picture:
        assert picture.height > picture.width == 1080
    expect(phone.locator(".finale-keepsake img")).to_have_js_property("naturalWidth", 1080)

    tap(phone, "One more game")
    expect(button(tv, "Plan an evening")).to_be_visible()


def test_the_lobby_leads_to_the_finale_once_the_running_order_is_spent(screens, server):
    host, guests = server.party("Ana", "Ben", "Cy")
    host.do("plan_evening", minutes=30)
    for number, game in enumerate(play.order(host)):
        host.do("start", game=game, options=BRIEF[game])
        if not number:
            play.play_out(guests)
        host.do("end_game")
    tv = screens.host(host.token)
    expect(button(tv, "One more game")).to_be_enabled()
    expect(tv.locator(".start-bar .start")).to_have_text("The finale")
    tap(tv, "The finale")
    expect(tv.locator(".finale")).to_be_visible()
