"""The host's tools on the laptop and on a phone, and guests who share a seat or a phone."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.tapping import button, names, player, tap
from tests.support.screens import SMALL_PHONE, Screens, accessibility_faults

RELOAD_AS_THE_LIST_GOES = """() => {
  new MutationObserver(() => {
    if (document.querySelector(".nights")) return;
    Storage.prototype.setItem = () => {}; // Whatever is not stored by now comes too late.
    location.reload();
  }).observe(document.body, { childList: true, subtree: true });
}"""


def switch(page, name):
    page.get_by_role("switch", name=name).click()


def test_the_laptop_arranges_the_table_by_keyboard_and_hands_over_to_a_phone(screens, server):
    host, (ana, ben, _) = server.party("Ana", "Ben", "Cy")
    tv = screens.host(host.token)
    tap(tv, "Players")
    button(tv, "Move Ana down").press("Enter")
    expect(tv.locator(".seating li").nth(1)).to_contain_text("Ana")
    tv.keyboard.press("Enter")
    host.wait_until(lambda: names(host) == ["Ben", "Cy", "Ana"])

    tap(tv, "Master bot")
    tv.get_by_label("A guest with no phone").fill("Gran")
    tap(tv, "Add", "Edit Gran")
    switch(tv, "Young reader")
    switch(tv, "Sits out")
    assert not accessibility_faults(tv)
    tap(tv, "All players", "Edit Ben", "Remove")
    expect(button(tv, "Cancel")).to_be_focused()
    tap(tv, "Yes, remove", "Edit Ana")
    switch(tv, "host's tools")
    ben.wait_until(lambda: ben.closed == "removed")
    host.wait_until(lambda: host.frame["room"]["host"] == ana.player)
    assert player(host, "Gran")["young"]
    assert player(host, "Gran")["watching"]
    assert [each["bot"] for each in host.frame["room"]["players"]] == [None, None, "master", None]

    button(tv, "Close").press("Shift+Tab")
    assert tv.evaluate("Boolean(document.activeElement.closest('[role=dialog]'))")
    tv.keyboard.press("Escape")
    expect(button(tv, "Players")).to_be_focused()

    phone = screens.phone(host.code, ana.token, size=SMALL_PHONE)
    tap(phone, "Change game", "Pencil", "More", "60 s", "Room")
    switch(phone, "Lock the room")
    tap(phone, "Close", "Start", "Skip and start")
    host.wait_until(lambda: host.frame["game"])
    room = host.frame["room"]
    assert (room["options"], room["turn_seconds"], room["locked"]) == ({"help": "pencil"}, 60, True)


def test_a_game_goes_on_when_a_player_wanders_off(screens, server):
    host, guests = server.party("Ana", "Ben", "Cy")
    host.do("start", game="mystery", options={})
    [mover] = [g for g, seat in zip(guests, host.frame["seats"], strict=True) if seat["awaited"]]
    host.do("configure", bot_pace=3, turn_seconds=600)
    mover.close()
    tv = screens.host(host.token)
    expect(tv.get_by_text(f"Waiting for {mover.name}, who is away.")).to_be_visible()
    expect(tv.get_by_role("timer", name="Turn timer")).to_be_visible()
    tap(tv, "Let a bot stand in")
    expect(tv.get_by_text(f"A bot is standing in for {mover.name}.")).to_be_visible()

    tap(tv, "Menu")
    tap(tv, "Pause")
    phone = screens.phone(host.code, mover.token)
    expect(phone.get_by_role("banner")).to_contain_text("Paused")
    host.do("stand_in", player=mover.player, level="easy")
    tap(phone, "Take my seat back", "Hide secrets")
    expect(tv.get_by_text(f"{mover.name} is back.")).to_be_visible()
    tap(tv, "Carry on")
    expect(phone.get_by_role("banner")).to_contain_text("Your move")
    phone.reload()
    expect(button(phone, "Hide secrets")).to_have_attribute("aria-pressed", "true")

    server.connect().join(host.code, "Di")
    tap(tv, "Menu")
    tap(tv, "Players", f"Edit {mover.name}", "Give the seat to Di", "Yes, give the seat")
    expect(tv.get_by_text(f"Di takes over from {mover.name}.")).to_be_visible()
    expect(phone.get_by_role("banner")).to_contain_text("Watching")


def test_guests_share_a_seat_or_a_phone(screens, server):
    host, (ana, _) = server.party("Ana", "Ben")
    host.do("start", game="mystery", options={})
    captain, late = screens.phone(host.code, ana.token), screens.join(host.code, "Cy")
    tap(late, "Team up", "Ana")
    expect(late.get_by_text("Waiting for Ana to say yes.")).to_be_visible()
    tap(captain, "Let them in")
    expect(late.get_by_text("Ana and Cy share a seat")).to_be_visible()

    host.do("end_game")
    expect(late.get_by_text("You are in Ana's team.")).to_be_visible()
    tap(late, "Team up", "Leave the team")
    host.wait_until(lambda: player(host, "Cy")["team"] is None)

    tap(late, "Close", "Menu")
    expect(late.get_by_role("switch", name="Large text")).to_be_visible()
    assert not accessibility_faults(late)
    tap(late, "Share this phone")
    late.get_by_label("Their name").fill("Gran")
    tap(late, "Add")
    host.wait_until(lambda: "Gran" in names(host))
    assert player(host, "Gran")["lender"] == player(host, "Cy")["id"]
    tap(late, "Remove Gran", "Close", "Menu", "Leave the room", "Yes, leave")
    expect(late.get_by_text("You are no longer in this room.")).to_be_visible()
    host.wait_until(lambda: names(host) == ["Ana", "Ben"])


def test_a_saved_night_is_offered_and_deleted_only_when_confirmed(screens, server):
    spoilt, _ = server.party()
    with closing(sqlite3.connect(server.folder / "data/nights.sqlite3")) as store, store:
        store.execute("UPDATE rooms SET room = '{' WHERE code = ?", [spoilt.code])
    older, _ = server.party("Old", "Older")
    host, _ = server.party("Ana", "Ben")
    host.do("start", game="mystery", options={})
    tv = screens.page((1280, 720), {"host-token": older.token, "host-seen": 1})
    tv.goto(server.host_link)
    nights = tv.get_by_role("listitem")
    expect(nights).to_contain_text(["Ana and Ben", "Old and Older", f"{spoilt.code} is damaged"])
    expect(nights.first).to_contain_text("in the middle of")

    button(nights.nth(1), "Delete").click()
    tap(tv, "Cancel")
    assert not older.catch_up().closed
    button(nights.nth(1), "Delete").click()
    tap(tv, "Yes, delete")
    expect(nights).to_have_count(2)
    tv.evaluate(RELOAD_AS_THE_LIST_GOES)
    with tv.expect_event("load"):
        tap(tv, "Carry on")
    expect(tv.get_by_role("complementary", name="Join")).to_contain_text(host.code)


def test_behind_a_proxy_a_room_needs_the_host_key(browser, serve):
    server = serve("--behind-proxy")
    with closing(Screens(browser, server)) as screens:
        tv = screens.page((1280, 720))
        tv.goto(f"{server.public_url}/host")
        tv.get_by_label("Host key").fill("a guess")
        tap(tv, "Open a room")
        expect(tv.get_by_text("not the host key")).to_be_visible()
        key = (server.folder / "data/host-key").read_text("utf-8").strip()
        tv.get_by_label("Host key").fill(key)
        tap(tv, "Open a room")
        expect(tv.get_by_text("Scan to join")).to_be_visible()
        tv.evaluate("localStorage['host-seen'] = 1")
        tv.reload()  # However long the break: no list of saved nights could bring this one back.
        expect(tv.get_by_text("Scan to join")).to_be_visible()
        assert key not in tv.url + tv.evaluate("JSON.stringify(localStorage)")
    assert not screens.problems
