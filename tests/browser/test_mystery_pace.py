"""A turn is quick, and there is something to do between turns."""

import pytest
from playwright.sync_api import expect

from tests.browser import mystery_play as play
from tests.browser.tapping import tap
from tests.support.screens import accessibility_faults

COUNT_TAPS = "() => { window.taps = 0; addEventListener('pointerdown', () => taps++, true) }"


@pytest.fixture
def sofa(server, screens):
    return play.Sofa(server, screens)


@pytest.mark.parametrize(("action", "taps"), [("move", 8), ("pass", 7), ("peek", 7)])
def test_a_whole_turn_takes_at_most_eight_taps(sofa, action, taps):
    ana, ben, cy = sofa.seats
    sofa.start()
    assert ana.view["investigation"] == "lie"
    phone = sofa.phone(ana)
    phone.evaluate(COUNT_TAPS)
    suspect = ben.view["hand"][0]
    choices = {"suggest": (suspect, "rope"), "claim": (action,)}
    while ana.view["turn"] == 1:
        if ana.prompts:
            task = ana.prompts[0]["kind"]
            phone.locator(f"[data-task={task}]").wait_for()
            if task == "claim":
                assert play.cards_in(phone.locator(".m-glimpse")) == [suspect]
            play.tap_through(phone, *choices.get(task, ()))
        elif ben.prompt("show"):
            sofa.act(ben, "show", card=suspect)
        else:
            other = ben if ben.prompts else cy
            sofa.act(other, other.prompts[-1]["kind"])
        for seat in sofa.seats:
            seat.catch_up()
    # The last card seen is on show, and nothing has to be tapped away.
    expect(phone.locator(".m-glimpse")).to_be_visible()
    expect(phone.locator(".m-waiting")).to_be_visible()
    assert phone.evaluate("taps") == taps


def test_a_team_keeps_one_hunch_and_is_told_how_it_did(sofa):
    ana, ben, cy = sofa.seats
    mate = sofa.team_up(ben, "Di")
    sofa.start()
    phone = sofa.phone(mate)
    tap(phone, "Make a guess")
    play.choose(phone, "plum")
    phone.reload()
    play.choose(phone, "rope", "hall")
    expect(phone.get_by_text("You have 49 changes left.")).to_be_visible()
    assert accessibility_faults(phone) == []
    tap(phone, "Change Rope")
    play.choose(phone, "pipe")
    expect(phone.get_by_text("You have 48 changes left.")).to_be_visible()
    tap(phone, "Done")
    expect(phone.locator(".m-hunch")).to_contain_text("Professor Plum, with the Lead Pipe")
    phone.get_by_label("Hide secrets").click()
    expect(phone.locator(".m-hunch")).to_have_count(0)
    phone.get_by_label("Hide secrets").click()
    ben.wait_until(lambda: ben.view["hunches_left"] == 48)

    sofa.act(ana, "accuse", suspect=ben.view["hand"][0])
    ben.enter("hunch", **ana.view["envelope"])
    sofa.act(ben, "accuse", suspect=ben.view["hand"][0])
    expect(phone.get_by_text("It can no longer be changed.")).to_be_visible()
    sofa.act(cy, "accuse", **ana.view["envelope"])
    expect(phone.get_by_text("Your hunch was right from turn 2 of 3!")).to_be_visible()
    points = {each["name"]: each["points"] for each in cy.frame["room"]["players"]}
    assert points["Ana"] < points["Ben"] == points["Di"] < points["Cy"]
    tap(phone, "The truth comes out", "Next turn")
    expect(phone.locator(".replay-hunch").get_by_role("img", name="Lead Pipe")).to_be_visible()
    tap(phone, "Next turn")
    expect(phone.locator(".replay-hunch")).to_have_text("Right hunch")
