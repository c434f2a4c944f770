"""A table with the real You Are a Liar box."""

import pytest
from playwright.sync_api import expect

from tests.browser import hybrid_play as play
from tests.gallery.gallery import NAMES
from tests.support.screens import SMALL_PHONE, accessibility_faults


def expect_scores(tv, **scores):
    for name, score in scores.items():
        line = tv.locator("main li").filter(has=tv.get_by_text(name, exact=True))
        expect(line.locator(".kit-points .kit-score")).to_have_text(str(score))


def test_a_game_is_scored_through_a_restart(server, screens):
    host, guests = server.party("Ana", "Ben", "Cy", "Dee")
    guests[1].do("add_guest", name="Gran")
    host.do("start", game="fingers-box", options={})
    tv = screens.tv(host.code)
    ana = screens.phone(host.code, guests[0].token, size=SMALL_PHONE)
    ben = screens.phone(host.code, guests[1].token)

    play.choose(ben, "Ana")
    expect(ben.locator(".big-red")).to_have_count(0)
    # The second tap of a double tap must not point at Cy.
    ana.get_by_role("button", name="Liar!", exact=True).dblclick(delay=50)
    play.judge(ana, "Cy", is_pointed=False)
    expect(tv.get_by_text("18 FINGERs in the centre")).to_be_visible()
    server.restart()
    play.judge(ana, "Dee", is_pointed=True)
    play.judge(ana, "Gran", is_pointed=True)
    play.turn_card(ben, "Ben", is_lie=True)
    assert not accessibility_faults(ana) + accessibility_faults(tv)
    play.turn_card(ana, "Dee", is_lie=True)
    play.turn_card(ben, "Gran", is_lie=False)
    expect_scores(tv, Ana=2, Ben=1)

    for number, right in enumerate((3, 4, 4, 4), start=2):
        expect(ana.locator(".box-tabs")).to_contain_text(f"Round {number}")
        play.enter_totals(ana, right)
    expect_scores(tv, Ana=2, Ben=4, Cy=5, Dee=5, Gran=5)

    # Ben had caught four, not three.
    play.open_tab(ben, "Scores")
    ben.get_by_role("button", name="Ben: 3 right").click()
    play.count_up(ben, right=1)
    expect(tv.get_by_text("2 FINGERs in the centre")).to_be_visible()

    play.judge(ana, "Ben", is_pointed=True)
    play.judge(ana, "Cy", is_pointed=True)
    for reader in ("Ben", "Cy"):
        play.turn_card(ana, reader, is_lie=True)
    expect_scores(tv, Ana=4, Ben=5)
    for page in (tv, ana, ben):
        expect(page.get_by_role("heading", name="4 players share the win!")).to_be_visible()


def test_a_reload_comes_back_to_the_same_screen_in_each_phase(server, screens):
    host, (guest, _, _) = server.party("Ana", "Ben", "Cy")
    host.do("start", game="fingers-box", options={"length": "once"})
    ana = screens.phone(host.code, guest.token, size=SMALL_PHONE)
    play.survives_reload(ana, "Who is the most honest?")
    play.choose(ana, "Ana")
    play.judge(ana, "Ben", is_pointed=True)
    play.survives_reload(ana, "Is Cy lying?")
    play.judge(ana, "Cy", is_pointed=False)
    play.survives_reload(ana, "Turn the cards over!")
    play.turn_card(ana, "Ben", is_lie=True)
    expect(ana.locator(".box-tabs")).to_contain_text("Round 2")
    play.open_tab(ana, "Scores")
    play.survives_reload(ana, "Ana: 1 right")
    play.open_tab(ana, "Round 2")
    play.tap(ana, "Change guesser")
    play.survives_reload(ana, "Who is guessing?")

    # The round is scored on another phone, and the choice is not asked again for the next.
    guest.catch_up()
    guest.enter("totals", key=guest.view["play"]["key"], guesser=1, right=0, wrong=0)
    play.tap(ana, "Enter totals")
    play.tap(ana.get_by_role("group", name="Wrong"), "One more")
    play.survives_reload(ana, "How did the round go?")
    play.count_up(ana)
    play.survives_reload(ana, "Ana wins!", "Scoreboard")


def test_slips_are_undone_and_a_missed_round_goes_to_whoever_was_skipped(server, screens):
    host, (guest, ben, _) = server.party("Ana", "Ben", "Cy")
    host.do("start", game="fingers-box", options={})
    ana = screens.phone(host.code, guest.token, size=SMALL_PHONE)
    play.choose(ana, "Ana")
    play.judge(ana, "Ben", is_pointed=True)
    expect(ana.get_by_role("heading", name="Is Cy lying?")).to_be_visible()
    play.tap(ana, "Undo")
    play.judge(ana, "Ben", is_pointed=False)
    play.judge(ana, "Cy", is_pointed=False)
    ben.wait_until(lambda: ben.frame["game"] and ben.view["rounds"] == 1)
    ben.enter("totals", key=ben.view["play"]["key"], guesser=2, right=2, wrong=0)

    cys = ana.get_by_role("button", name="Cy: 2 right")
    cys.click()
    play.tap(ana, "Remove")
    play.survives_reload(ana, "Removed")
    assert not accessibility_faults(ana)
    play.tap(ana, "Undo")
    cys.click()
    play.tap(ana, "Add one before")
    play.count_up(ana, right=1)
    play.open_tab(ana, "Scores")
    rounds = ["Cy: 2 right", "Ben: 1 right", "Ana: 0 right"]
    expect(ana.locator(".box-list .box-row")).to_contain_text(rounds)

    # Nobody was skipped before this one, so it asks.
    cys.click()
    play.tap(ana, "Add one before")
    play.expect_question(ana, "Who guessed?")


def test_the_only_phone_starts_and_plays_again_with_no_host(server, screens):
    host, (guest,) = server.party("Ana")
    for name in ("Gran", "Jo"):
        guest.do("add_guest", name=name)
    host.close()
    ana = screens.phone(host.code, guest.token, size=SMALL_PHONE)
    play.tap(ana, "Start You Are a Liar, with your box")
    play.tap(ana, "Start")
    play.choose(ana, "Gran")
    play.judge(ana, "Jo", is_pointed=False)
    guest.catch_up()
    while due := guest.view["play"]:
        right = due["most_pointed"]
        guest.enter("totals", key=due["key"], guesser=due["guesser"], right=right, wrong=0)
    play.tap(ana, "Play again")
    expect(ana.get_by_role("heading", name="Who is the most honest?")).to_be_visible()


def test_an_onlooker_is_promised_nothing(server, screens):
    host, guests = server.party("Ana", "Ben", "Cy", "Dee")
    guests[3].do("profile", watching=True)
    host.do("start", game="fingers-box", options={})
    dee = screens.phone(host.code, guests[3].token)
    expect(dee.get_by_text("nothing to guess on your phone")).to_be_visible()
    expect(dee.locator(".box-body button")).to_have_count(0)


@pytest.mark.parametrize("seats", [5, 12])
def test_the_longest_names_are_whole_at_720p(server, screens, seats):
    host, guests = server.party(*NAMES[:seats])
    host.do("start", game="fingers-box", options={})
    guests[0].enter("totals", key=0, guesser=1, right=2, wrong=0)
    tv = screens.tv(host.code)
    for last in (".kit-rulings p", ".kit-roll li >> nth=-1"):
        expect(tv.locator(last)).to_be_in_viewport(ratio=1)
    assert not play.cut_names(tv)
