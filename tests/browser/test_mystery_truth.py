"""A mystery's screens say only what is true: in teams, through a pause, and beside a TV."""

import re

import pytest
from playwright.sync_api import expect

from companion.games.mystery.cases.mansion import MANSION
from tests.browser import mystery_play as play
from tests.browser.mystery_play import Sofa

# The page itself notes what it has shown, in order, however slow the test is.
NOTE_ORDER = """selectors => {
  window.shown = {};
  new MutationObserver(() => {
    for (const selector of selectors) {
      if (!window.shown[selector] && document.querySelector(selector)) {
        window.shown[selector] = Date.now();
      }
    }
  }).observe(document.body, { childList: true, subtree: true });
}"""

CUT_NAMES = """() => [...document.querySelectorAll(".name, h1, h2")]
  .filter(part => part.textContent.includes("&"))
  .filter(part => getComputedStyle(part).overflow === "hidden")
  .filter(part => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 8)
  .map(part => part.textContent)"""


@pytest.fixture
def sofa(server, screens):
    return Sofa(server, screens)


def play_until(sofa, is_so):
    """Everyone believes, and passes cards whenever they can."""
    while not is_so():
        guest = next(seat for seat in sofa.seats if seat.prompts)
        prompt = guest.prompt("believe") or guest.prompts[0]
        may_pass = "pass" in prompt["fields"].get("action", [])
        sofa.act(guest, prompt["kind"], **({"action": "pass"} if may_pass else {}))


def accuser(sofa):
    return next((seat for seat in sofa.seats if seat.prompt("accuse")), None)


def accuse_wrongly(sofa):
    """Returns the envelope."""
    guest = accuser(sofa)
    hand = guest.view["hand"]
    sofa.act(
        guest,
        "accuse",
        **{k: max(cards, key=hand.__contains__) for k, cards in MANSION.kinds.items()},
    )
    return guest.view["envelope"]


def test_a_team_mate_who_only_watches_has_the_task_the_present_hand_and_what_was_chosen(sofa):
    ana = sofa.seats[0]
    mate = sofa.team_up(ana, "Di")
    sofa.start()
    phone = sofa.phone(mate)
    play_until(sofa, lambda: len(ana.view["glimpses"]) == 5 and ana.prompt("walk"))
    expect(phone.locator("[data-task=walk]")).to_be_visible()
    assert play.cards_in(phone.locator(".m-hand")) == ana.view["hand"]

    play_until(sofa, lambda: ana.prompt("pass"))
    # Or it might tap a task that the others have long since finished.
    phone.reload()
    play.choose(play.play_until([phone], "pass"), ana.view["hand"][0])
    last = phone.locator("[data-task=pass] .card-name").last.text_content()
    sofa.act(ana, "pass", card=ana.view["hand"][-1])
    expect(phone.get_by_text(re.compile(f"You are passing (the )?{last}"))).to_be_visible()
    play_until(sofa, lambda: ana.view["phase"]["type"] != "pass")
    expect(phone.locator(".m-glimpse")).to_have_count(1)
    phone.get_by_role("button", name="Table").click()
    expect(phone.locator(".m-story li").first).to_contain_text(
        re.compile(f"You gave (the )?{last}")
    )
    phone.get_by_label("Hide secrets").click()
    expect(phone.locator(".m-story")).not_to_contain_text("You ")


def test_a_pause_keeps_a_half_made_choice_and_answers_no_question(sofa):
    ana, ben, cy = sofa.seats
    sofa.start()
    sofa.act(ana, "roll")
    sofa.act(ana, "stay")
    phone = sofa.phone(ana)
    phone.locator("[data-value=plum]").click()
    sofa.host.do("configure", paused=True)
    expect(phone.get_by_role("heading", name="Your move, after the pause")).to_be_visible()
    sofa.host.do("configure", paused=False)
    expect(phone.get_by_label("Change Professor Plum")).to_be_visible()

    ana.catch_up()
    play_until(sofa, lambda: ben.prompt("believe"))
    sofa.act(cy, "believe")
    sofa.host.do("configure", paused=True)
    expect(sofa.phone(cy).get_by_role("heading", name="You believe Ana")).to_be_visible()
    phone = sofa.phone(ben)
    expect(phone.get_by_role("heading", name="Is Ana lying?")).to_be_visible()
    expect(phone.locator(".m-liar")).to_contain_text("The game is paused.")
    sofa.host.do("configure", paused=False)
    expect(phone.get_by_role("button", name="I believe you")).to_be_enabled()


def test_a_phone_waits_for_the_tv_but_not_after_a_reload(sofa):
    ana = sofa.seats[0]
    sofa.start()
    phone = sofa.phone(ana)
    phone.locator("[data-task=roll]").wait_for()
    phone.evaluate(NOTE_ORDER, [".m-look-up", ".m-glimpse"])
    envelope = accuse_wrongly(sofa)
    expect(phone.get_by_text("Wrong! This is the truth")).to_be_visible()
    assert list(phone.evaluate("shown")) == [".m-look-up", ".m-glimpse"]

    # With the phone's clock in hand, the wait is measured against the TV's script.
    phone.clock.install()
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 60"))
    sofa.act(accuser(sofa), "accuse", **envelope)
    expect(phone.get_by_role("heading", name="Ben accuses…")).to_be_visible()
    phone.clock.run_for(5400)
    expect(phone.get_by_text("Look at the TV!")).to_be_visible()
    phone.clock.resume()
    expect(phone.get_by_role("heading", name="Ben solved it!")).to_be_visible()

    phone.add_init_script(
        f"addEventListener('DOMContentLoaded', () => ({NOTE_ORDER})(['.m-look-up']))"
    )
    phone.reload()
    expect(phone.get_by_role("heading", name="Ben solved it!")).to_be_visible()
    assert phone.evaluate("shown") == {}


def test_with_no_tv_a_phone_tells_at_once(sofa):
    ana = sofa.seats[0]
    sofa.start()
    envelope = accuse_wrongly(sofa)
    sofa.host.close()
    ana.wait_until(lambda: ana.frame["room"]["displays"] == 0)
    phone = sofa.phone(ana)
    phone.locator(".m-glimpse").wait_for()
    phone.evaluate(NOTE_ORDER, [".m-look-up", ".m-ending"])
    sofa.act(accuser(sofa), "accuse", **envelope)
    phone.locator(".m-ending").wait_for()
    assert list(phone.evaluate("shown")) == [".m-ending"]


def test_the_replay_says_that_time_ran_out_and_its_key_is_drawn_as_its_bars_are(sofa):
    ana = sofa.seats[0]
    sofa.start(challenge_seconds=0.1)
    sofa.up_to_the_claim(ana)
    sofa.act(ana, "claim")
    ana.wait_until(lambda: ana.prompt("move"))
    sofa.act(ana, "move")
    play_until(sofa, lambda: accuser(sofa))
    envelope = accuse_wrongly(sofa)
    sofa.act(accuser(sofa), "accuse", **envelope)
    phone = sofa.phone(ana)
    phone.get_by_role("button", name="The truth comes out").click()
    look = "bar => ['height', 'backgroundColor'].map(p => getComputedStyle(bar, '::after')[p])"
    key = phone.locator(".replay-key li", has_text="An uncaught lie").locator("i")
    assert phone.locator(".replay-track i").nth(1).evaluate(look) == key.evaluate(look)
    phone.get_by_label("Next turn").click()
    expect(phone.locator(".replay-claim")).to_contain_text("Ana claims a Move. Time ran out.")


def test_a_searched_room_is_ticked_for_its_searcher_and_no_two_tokens_look_alike(server, screens):
    sofa = Sofa(server, screens, ("Pat", "Paul"))
    pat, paul = sofa.seats
    sofa.start(room_cards="corners")
    sofa.act(pat, "roll")
    sofa.act(pat, "stay")
    tv = screens.tv(sofa.host.code)
    expect(tv.locator("[data-room=lounge]").get_by_label("Searched by Pat")).to_be_visible()
    expect(tv.get_by_label("Searched by")).to_have_count(1)
    expect(tv.locator(".mansion-token text")).to_have_text(["Pt", "Pu"])
    for guest, ticks in ((pat, 1), (paul, 0)):
        phone = sofa.phone(guest)
        phone.get_by_role("button", name="Table").click()
        expect(phone.locator(".m-hidden-card")).to_have_count(4 - ticks)
        expect(phone.get_by_label("Searched")).to_have_count(ticks)


def test_pencil_marks_are_on_the_accuse_screen(sofa):
    ana = sofa.seats[0]
    sofa.start(help="pencil")
    held, likely, *_ = [card for card in MANSION.kinds["suspect"] if card not in ana.view["hand"]]
    ana.do("mark", cell=f"{held}/1", value="has/0")
    ana.do("mark", cell=f"{likely}/envelope", value="has/0")
    phone = sofa.phone(ana)
    phone.locator("[data-value=accuse]").click()
    expect(phone.locator(f"[data-value={held}] .pencilled")).to_have_text("No")
    expect(phone.locator(f"[data-value={likely}] .pencilled")).to_have_text("Yes")
    phone.get_by_label("Hide secrets").click()
    expect(phone.locator(".pencilled")).to_have_count(0)


def test_six_teams_are_named_whole_and_in_the_plural_at_720p(server, screens):
    captains = ("Alexandra", "Maximiliano José", "Wilhelmina", "Guadalupe Moreno", "Al", "Rosamund")
    mates = ("Christopher", "Bartholomew Wood", "Oluwadamilola", "Esmeralda Gálvez", "Bo", "Monty")
    sofa = Sofa(server, screens, captains)
    for captain, name in zip(sofa.seats, mates, strict=True):
        sofa.team_up(captain, name)
    sofa.team_up(sofa.seats[-1], "Nebuchadnezzar")
    sofa.start()
    tv = screens.tv(sofa.host.code)
    for turn, team in ((1, "Alexandra & Christopher"), (2, "Maximiliano José & Bartholomew Wood")):
        view = sofa.seats[0]
        play_until(
            sofa, lambda v=view, n=turn: v.view["turn"] == n and v.view["phase"]["type"] == "liar"
        )
        expect(tv.get_by_role("heading", name=f"Are {team} lying?")).to_be_visible()
        assert tv.evaluate(CUT_NAMES) == []
    play_until(sofa, lambda: accuser(sofa))
    envelope = accuse_wrongly(sofa)
    sofa.act(accuser(sofa), "accuse", **envelope)
    tv.get_by_role("heading", name="Esmeralda Gálvez have solved the murder!").wait_for()
    assert tv.evaluate(CUT_NAMES) == []
    tv.get_by_role("button", name="The truth comes out").click()
    expect(tv.locator(".replay-detective").last).to_contain_text("Rosamund & co")
    assert tv.evaluate(CUT_NAMES) == []
