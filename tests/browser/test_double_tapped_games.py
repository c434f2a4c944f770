"""A whole game of each kind, by a guest who taps everything twice. The rest play over sockets."""

import random

import pytest
from playwright.sync_api import Locator, expect

from tests.browser import fingers_play, hybrid_play, mystery_play, party_play, tales_play
from tests.browser.tapping import button, double_tap, tap
from tests.support.screens import SMALL_PHONE

LISTEN = r"""() => {
    window.heard = [];
    document.addEventListener("click", () => heard.push("click"), true);
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (packet) {
        if (/^\d+\["(act|enter|guess|mark)"/.test(packet)) heard.push(packet);
        send.call(this, packet);
    };
}"""
PING = """async () => {
    const main = document.querySelector("[type=module]").src;
    const { link } = await import(new URL("shell/app.js", main));
    await link.send("ping");
    await new Promise(requestAnimationFrame);
}"""
IS_STEPPER = "each => Boolean(each.parentNode.querySelector(':scope > output'))"


@pytest.fixture
def clumsy_phone(screens, monkeypatch):
    """Opens a phone on which each click is two touches, with the next question drawn between."""
    dice, click = random.Random(1), Locator.click

    def twice(control):
        page = control.page
        if control.evaluate(IS_STEPPER):
            return click(control)
        expect(control).to_be_enabled()
        first = []

        def between():
            page.wait_for_function("() => heard.length && !document.querySelector('[aria-busy]')")
            page.evaluate("new Promise(requestAnimationFrame)")
            first.extend(page.evaluate("heard.splice(0)"))

        drift = dice.randint(-20, 20), dice.randint(-20, 20)
        double_tap(page, control, drift, between=between)
        second = page.evaluate("heard.splice(0)")
        assert not second, f"The second tap on {control} counted, after {first}"
        return None

    def open_phone(host, guest, is_guarded=True):
        phone = screens.phone(host.code, guest.token, size=SMALL_PHONE)
        if not is_guarded:
            phone.route("**/shell/app.js", without_the_guard)
            phone.reload()
        phone.evaluate(LISTEN)
        return phone

    monkeypatch.setattr(Locator, "click", twice)
    return open_phone


def without_the_guard(route):
    script = route.fetch(url=route.request.url.replace("party.test", "127.0.0.1"))
    route.fulfill(response=script, body=script.text().replace("ignoreSecondTaps();", ""))


def play_out(phone, guests, task_of, do_task, choose):
    """The first guest is on the phone. The others answer the prompt that `choose` picks."""
    dice, (me, *others) = random.Random(1), guests
    while True:
        # An answer to any request comes after the frames of all that went before.
        for guest in guests:
            guest.catch_up()
        phone.evaluate(PING)
        if me.frame["result"]:
            return
        if me.prompts or task_of(phone):
            phone.locator("[data-task]").wait_for()
            do_task(task_of(phone))
        elif asked := [guest for guest in others if guest.prompts]:
            asked[0].answer(choose(asked[0].prompts), dice)


def mystery(host, guests, phone):
    """A round of turns, with one hit of the Liar button, and then everybody accuses."""
    host.do("start", game="mystery", options={"challenge_seconds": 0})
    done = []

    def do_task(task):
        if task == "roll" and "roll" in done:
            mystery_play.accuse(phone)
        elif task == "liar" and "liar" not in done:
            mystery_play.hit_liar(phone, [phone])
        else:
            mystery_play.tap_through(phone)
        done.append(task)

    def choose(prompts):
        wanted = ("accuse" if done.count("roll") > 1 else "roll", "stay", "believe")
        usual = [each for each in prompts if each["kind"] != "accuse"]
        return next((each for each in prompts if each["kind"] in wanted), (usual or prompts)[0])

    tap(phone, "Notepad", "Table", "Rules", "Play", "Menu", "Close")
    play_out(phone, guests, mystery_play.task_of, do_task, choose)
    assert {"roll", "suggest", "claim", "liar"} <= set(done)


def fingers(host, guests, phone):
    host.do("start", game="fingers", options={"length": "once"})
    play_fingers(guests, phone)


def about_us(host, guests, phone):
    host.do("start", game="fingers", options={"variant": "about_us"})
    for guest in guests[1:]:
        guest.wait_until(lambda guest=guest: guest.frame["game"])
        guest.enter("write", truth=f"I am {guest.name}", lie=f"I am not {guest.name}")
    fingers_play.write(phone, "I swim", "I fly")
    play_fingers(guests, phone)


def party_rules(host, guests, phone):
    host.do("start", game="fingers-party", options={"laps": 1, "challenge_seconds": 0})
    play_fingers(guests, phone, party_play.tap_through)


def about_us_for_everyone(host, guests, phone):
    host.do("start", game="about-us", options={"laps": 1, "challenge_seconds": 0})
    tap(phone, "Another question", "My own topic", "Ask me a question")
    fingers_play.write(phone, "I swim", "I fly")
    play_fingers(guests, phone, party_play.tap_through)


def play_fingers(guests, phone, tap_through=fingers_play.tap_through):
    def do_task(_):
        tap_through(phone)

    play_out(phone, guests, fingers_play.task_of, do_task, lambda prompts: prompts[0])


def tall_tales(host, guests, phone):
    host.do("start", game="tall-tales", options={"challenge_seconds": 0, "rounds": 2})
    tales_play.lie(phone, "seventeen kazoos")

    def do_task(_):
        tales_play.tap_through(phone)

    play_out(phone, guests, fingers_play.task_of, do_task, lambda prompts: prompts[0])


def mystery_box(host, guests, phone):
    host.do("start", game="mystery-box", options={})
    hybrid_play.enter_hand(phone, "scarlett mustard dagger pipe kitchen study")
    hybrid_play.log_suggestion(phone, "Ana", "plum rope hall", "Ben")
    hybrid_play.choose(phone, "rope")
    hybrid_play.hit_liar(phone)
    hybrid_play.choose(phone, "Cy", "Lie", "wrench")
    hybrid_play.pass_cards(phone, "dagger", "library")
    hybrid_play.log_other(phone, "Accusation", "Ben", "plum", "candlestick", "kitchen", "Wrong")
    hybrid_play.log_other(phone, "Accusation", "Ana", "plum", "candlestick", "hall", "Right")
    host.wait_until(lambda: host.frame["result"])
    assert host.frame["result"]["winners"] == [guests[0].player]


def fingers_box(host, guests, phone):
    host.do("start", game="fingers-box", options={"length": "once"})
    hybrid_play.choose(phone, "Ana")
    hybrid_play.judge(phone, "Ben", is_pointed=True)
    hybrid_play.judge(phone, "Cy", is_pointed=False)
    hybrid_play.turn_card(phone, "Ben", is_lie=True)
    for number in (2, 3):
        expect(phone.locator(".box-tabs")).to_contain_text(f"Round {number}")
        hybrid_play.enter_totals(phone, right=0, wrong=1)
    host.wait_until(lambda: host.frame["result"])
    assert host.frame["result"]["winners"] == [guests[0].player]


@pytest.mark.parametrize(
    "game",
    [
        mystery,
        fingers,
        about_us,
        party_rules,
        about_us_for_everyone,
        tall_tales,
        mystery_box,
        fingers_box,
    ],
)
def test_no_second_tap_counts_in_a_whole_game(game, server, clumsy_phone):
    host, guests = server.party("Ana", "Ben", "Cy")
    phone = clumsy_phone(host, guests[0])
    game(host, guests, phone)
    tap(phone, "Scoreboard", "Close")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(button(phone, "Scoreboard")).to_be_visible()


def test_a_second_tap_does_count_without_the_guard(server, clumsy_phone):
    host, guests = server.party("Ana", "Ben", "Cy")
    phone = clumsy_phone(host, guests[0], is_guarded=False)
    with pytest.raises(AssertionError, match="The second tap"):
        mystery_box(host, guests, phone)
