"""Whatever happens to a phone, the network or the laptop, the screens come back with no tap."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.flaky_wifi import Wifi
from tests.browser.tapping import button, names, player, tap
from tests.support.guest import play_at_random
from tests.support.screens import SMALL_TV

# Preact runs effects after the next paint, so holding the paint lets a module arrive in between.
ASK_TWICE = """async () => {
    const load = path => import(new URL(`../${path}`, document.querySelector("[type=module]").src));
    const { html, render } = await load("shared/html.js");
    const { useScreen } = await load("shared/screen.js");
    await load("shared/hint.js");
    const draw = () => new Promise(resolve => {
        const Part = () => { if (useScreen("js/shared/hint.js")) resolve("drawn") };
        render(html`<${Part} />`, document.createElement("div"));
    });
    const paints = [];
    window.requestAnimationFrame = paint => paints.push(paint);
    const early = draw();
    paints.splice(0).forEach(paint => paint());
    await new Promise(resolve => setTimeout(resolve));
    const late = draw();
    await early;
    return Promise.race([late, new Promise(resolve => setTimeout(resolve, 5000, "blank"))]);
}"""


def expect_live(page, host, guest, name):
    """A page is live if it shows a change that was made elsewhere."""
    host.do("profile", player=guest.player, name=name)
    expect(page.get_by_role("banner")).to_contain_text(name)
    expect(page.get_by_text("Reconnecting…")).to_have_count(0)


def test_a_phone_says_when_it_is_offline_and_loses_no_tap(screens, server):
    host, (ana,) = server.party("Ana")
    with Wifi(server) as wifi:
        phone = screens.phone(host.code, ana.token, proxy=wifi.proxy)
        tap(phone, "Change character")
        expect(button(phone, "Cook")).to_be_visible()
        wifi.cut()
        expect(phone.get_by_text("Reconnecting…")).to_be_visible()
        tap(phone, "Cook")
        phone.wait_for_timeout(2500)  # Long enough to lose every connection a browser allows.
        wifi.come_back()
        expect(button(phone, "Cook")).to_have_attribute("aria-pressed", "true", timeout=20_000)
        assert player(host.catch_up(), "Ana")["character"] == "cook"

        # A phone that slept wakes with a connection that looks open, and is not.
        wifi.fall_silent()
        phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(phone.get_by_text("Reconnecting…")).to_be_visible(timeout=5000)
        wifi.come_back()
        expect_live(phone, host, ana, "Awake")
        phone.close()


def test_quick_tries_do_not_keep_a_slow_link_from_connecting(screens, server):
    host, (ana,) = server.party("Ana")
    with Wifi(server) as wifi:
        phone = screens.phone(host.code, ana.token, proxy=wifi.proxy)
        expect_live(phone, host, ana, "Near")
        wifi.cut()
        wifi.round_trip_seconds = 0.5
        wifi.come_back()
        expect_live(phone, host, ana, "Far away")
        phone.close()


def test_a_screen_that_arrives_just_after_it_was_asked_for_is_drawn(screens):
    """The introduction fetches the game, and the host may start it at that very moment."""
    assert screens.phone("join").evaluate(ASK_TWICE) == "drawn"


def test_a_burst_of_taps_gets_through_where_websockets_are_blocked(screens, server):
    host, (ana,) = server.party("Ana")
    host.do("make_host", player=ana.player)
    with Wifi(server, has_websockets=False) as wifi:
        phone = screens.phone(host.code, ana.token, proxy=wifi.proxy)
        tap(phone, "Players")
        button(phone, "Move Ana up").evaluate("up => { for (let n = 0; n < 25; n++) up.click() }")
        tap(phone, "Easy bot", "Close", "Start", "Skip and start")
        expect(button(phone, "Hide secrets")).to_be_visible()
        assert len(names(host.catch_up())) == 2
        assert wifi.websockets_refused
        phone.close()


@pytest.mark.parametrize("game", ["mystery", "fingers"])
def test_a_reload_in_each_phase_finds_the_same_screen(screens, server, game):
    host, guests = server.party("Ana", "Ben", "Cy")
    ana, dice, met = guests[0], random.Random(1), set()
    phone = screens.phone(host.code, ana.token)

    def phase():
        return frozenset(prompt["kind"] for prompt in ana.prompts), bool(ana.frame["result"])

    host.do("start", game=game, options={"challenge_seconds": 0})
    for guest in guests:
        guest.wait_until(lambda guest=guest: guest.frame["game"])
    while not ana.frame["result"]:
        play_at_random(
            guests,
            dice,
            avoid=lambda prompt: prompt["kind"] == "accuse" and ana.frame["seq"] < 70,
            until=lambda: phase() not in met,
        )
        met.add(phase())
        expect_live(phone, host, ana, f"Phase {len(met)}")
        expect(phone.get_by_text("Look at the TV!")).to_be_hidden()
        heading = phone.get_by_role("main").get_by_role("heading").first
        before = heading.text_content()
        phone.reload()
        expect(heading).to_have_text(before)
    assert len(met) >= 5, met


def test_a_second_tab_shares_the_seat_and_lost_storage_needs_the_host(screens, server):
    host, _ = server.party()
    tv, first = screens.host(host.token), screens.phone(host.code)
    opened_early = first.context.new_page()
    opened_early.goto(first.url)
    expect(opened_early.get_by_label("Your name")).to_be_visible()
    for tab, name in ((first, "Ana"), (opened_early, "Ana again")):
        tab.get_by_label("Your name").fill(name)
        tap(tab, "Join")
        expect(tab.get_by_text("You're in!")).to_be_visible()
    opened_early.close()
    first.goto(f"{server.public_url}/join")
    first.go_back()
    expect(first.get_by_text("You're in!")).to_be_visible()
    assert names(host.catch_up()) == ["Ana"]

    borrowed = screens.phone(host.code)
    borrowed.get_by_label("Your name").fill("ana")
    tap(borrowed, "Join", "That's me")
    expect(tv.get_by_text("who is still connected")).to_be_visible()
    tap(tv, "No")
    expect(borrowed.get_by_text("The host said no.")).to_be_visible()
    tap(borrowed, "Join", "That's me")
    tap(tv, "Let them in")
    expect(borrowed.get_by_role("banner")).to_contain_text("Ana")
    expect(first.get_by_text("Your seat has moved to another phone.")).to_be_visible()
    expect(tv.get_by_text("Ana is back, on another phone.")).to_be_visible()
    assert names(host.catch_up()) == ["Ana"]


def test_open_pages_outlive_a_power_cut(screens, server):
    host, (ana, _) = server.party("Ana", "Ben")
    host.do("start", game="mystery", options={})
    phone = screens.phone(host.code, ana.token)
    pages = [screens.host(host.token), screens.tv(host.code), phone]
    for page in pages:
        expect(page.get_by_role("main").get_by_role("heading").first).to_be_visible()
    server.kill()
    for page in pages:
        expect(page.get_by_text("Reconnecting…")).to_be_visible()

    server.start()
    token, host = host.token, server.connect()
    host.do("resume", token=token)
    expect_live(phone, host, ana, "Restarted")
    for page in pages[:2]:
        expect(page.get_by_role("main")).to_contain_text("Restarted")
        expect(page.get_by_text("Reconnecting…")).to_have_count(0)


@pytest.mark.parametrize("file", ["**/games/mystery/tv.js", "**/games/mystery/**/*.css"])
def test_a_screen_whose_files_were_cut_off_comes_back(screens, server, file):
    host, _ = server.party("Ana", "Ben")
    host.do("start", game="mystery", options={})
    tv = screens.page(SMALL_TV)
    tv.route(file, lambda route: route.abort(), times=1)
    with tv.expect_event("requestfailed"):
        tv.goto(f"{server.public_url}/tv/{host.code}")
    expect(tv.get_by_text("Roll the die!")).to_be_visible()


def test_sound_can_be_turned_on_while_the_laptop_is_out_of_reach(screens, server):
    host, _ = server.party("Ana")
    tv = screens.tv(host.code)
    expect(button(tv, "Turn on sound")).to_be_visible()
    server.kill()
    tap(tv, "Turn on sound")
    expect(button(tv, "Turn on sound")).to_have_count(0)
