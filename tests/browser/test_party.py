import re

import requests
from playwright.sync_api import expect

from tests.browser.fingers_play import act, next_task, write
from tests.browser.party_play import play_out, tap_through
from tests.browser.tapping import button, tap
from tests.browser.test_fingers_tv import SPILLS, filler
from tests.support.screens import SMALL_PHONE, accessibility_faults


def heading(page):
    return page.locator("main h1")


def test_party_rules_to_the_end_with_a_dispute_and_a_borrowed_phone(screens):
    host, guests = screens.server.party("Ana", "Ben")
    guests[0].do("add_guest", name="Gran")
    tv = screens.host(host.token)
    phones = [screens.phone(host.code, guest.token, SMALL_PHONE) for guest in guests]
    host.do("start", game="fingers-party", options={"laps": 1, "challenge_seconds": 0})
    while (asked := next_task(phones))[1] != "read":
        tap_through(asked[0])
    secret = asked[0].locator(".party-secret")
    is_lie = "a lie" in secret.inner_text()
    asked[0].get_by_label("Hide secrets").click()
    expect(secret).to_have_count(0)
    asked[0].get_by_label("Hide secrets").click()

    while (asked := next_task(phones))[1] != "next":
        if asked[1] == "call":
            expect(asked[0].get_by_role("banner")).to_contain_text("Your move")
            asked[0].get_by_role("switch").click()
            asked[0].reload()
            expect(asked[0].get_by_role("switch")).to_be_checked()
        tap_through(asked[0])
    expect(tv.get_by_role("img", name="Liar!")).to_have_count(2)
    expect(tv.locator(".kit-stamp")).to_have_text("LIE" if is_lie else "TRUE")
    expect(tv.locator(".kit-cue")).to_contain_text("and right" if is_lie else "dead wrong")
    assert accessibility_faults(tv) == []

    tap(tv, "Last card wrong?")
    tv.locator(".kit-dispute .tile").click()
    tap(tv, "Retire this card")
    expect(tv.locator(".party-tv .kit-score")).to_have_text(["0"] * 3)
    play_out(phones)
    expect(heading(tv)).to_contain_text("win")
    assert accessibility_faults(phones[0]) == []


def test_about_us_to_the_end_with_a_swap_a_reload_and_a_slow_writer(screens):
    host, guests = screens.server.party("Ana", "Ben", "Cy")
    tv = screens.host(host.token)
    ana, ben, cy = phones = [screens.phone(host.code, guest.token) for guest in guests]
    host.do("start", game="about-us", options={"laps": 1, "challenge_seconds": 0})
    question = ana.locator(".about-us-question")
    first = question.inner_text()
    tap(ana, "Another question")
    expect(question).not_to_have_text(first)
    asked = question.inner_text()
    ana.get_by_label("A true answer").fill("<b>peas</b>")
    ana.reload()
    expect(ana.get_by_label("A true answer")).to_have_value("<b>peas</b>")
    write(ana, "<b>peas</b>", "<b>beans</b>")
    expect(heading(ana)).to_have_text("You are ready")

    tap(ben, "My own topic")
    ben.get_by_label("A true answer").fill("I sw")
    tap(tv, "Start without the rest")
    tap(ana, "I have read it out")
    expect(tv.locator(".kit-card")).to_contain_text(f"{asked} <b>")
    expect(button(ben, "I believe it")).to_be_enabled()
    expect(ben.get_by_label("A true answer")).to_be_focused()
    expect(ben.get_by_role("banner")).to_contain_text("Your move")
    tap(ben, "I believe it")
    expect(ben.get_by_role("banner")).not_to_contain_text("Your move")
    write(ben, "I swim.", "I fly.")
    act(guests[2], "call", verdict="finger")
    for answer in "<b>peas</b>", "<b>beans</b>":
        expect(tv.locator(".kit-card")).to_contain_text(answer)
    assert accessibility_faults(cy) == []
    expect(tv.locator(".kit-cue")).to_have_text("Ana: tap “Next card”.")
    tap(ana, "Next card")
    expect(ben.locator(".kit-statement")).to_have_text(re.compile(r"^I (swim|fly)\.$"))
    play_out(phones)
    expect(heading(tv)).to_contain_text("win")


def test_the_longest_cards_fit_a_720p_tv_above_32_guests(screens):
    host, guests = screens.server.party(*(f"Wilhelmina No {n}" for n in range(32)))
    cards = [
        {"statement": filler(f"Card {n}", 400), "truth": n < 32, "blurb": filler("So", blurb)}
        for n, blurb in enumerate([1000] * 32 + [300] * 32)
    ]
    added = requests.post(
        f"{screens.server.url}/api/decks?name=long.json",
        json=cards,
        headers={"Authorization": f"Bearer {host.token}"},
        timeout=60,
    )
    tv = screens.tv(host.code)
    options = {"deck": added.json()["deck"]["id"], "challenge_seconds": 0}
    host.do("start", game="fingers-party", options=options)
    seen = set()
    while len(seen) < 2:
        for showing in ".kit-card", ".kit-stamp", ".party-leaders":
            host.catch_up()
            host.enter("skip", number=host.view["number"], phase=host.view["phase"])
            tv.locator(showing).wait_for()
            assert tv.evaluate(SPILLS) == []
            seen |= set(tv.locator(".kit-stamp").all_inner_texts())
    expect(tv.locator(".party-crowd .name")).to_have_count(len(guests) - 1)
