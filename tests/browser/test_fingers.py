from playwright.sync_api import expect

from tests.browser import mystery_play
from tests.browser.fingers_play import act, play_until, tap_through, write
from tests.browser.sight import is_in_the_clear
from tests.support.screens import SMALL_PHONE, accessibility_faults

TEXT_SIZE = """(text, isLarge) => {
  document.documentElement.classList.toggle("large-text", isLarge);
  return parseFloat(getComputedStyle(text).fontSize);
}"""


def room_of(screens, *names):
    """The host's connection, the guests' connections, and the host screen."""
    host, guests = screens.server.party(*names)
    return host, guests, screens.host(host.token)


def heading(page):
    return page.locator("main h1")


def hides(phone, secret):
    """The eye takes this off the screen, and brings it back."""
    phone.get_by_label("Hide secrets").click()
    expect(heading(phone)).to_have_text("Your secrets are hidden")
    expect(phone.locator(secret)).to_have_count(0)
    phone.get_by_label("Hide secrets").click()


def test_four_phones_play_a_mystery_and_then_this_game_without_rejoining(screens):
    host, guests, tv = room_of(screens, "Ana", "Ben", "Cy", "Di")
    phones = [screens.phone(host.code, guest.token) for guest in guests]
    host.do("start", game="mystery", options={"challenge_seconds": 0})
    while phone := mystery_play.play_until(phones, "roll"):
        mystery_play.accuse(phone)
    assert guests[0].catch_up().frame["result"]

    host.do("start", game="fingers", options={"length": "once"})
    expect(heading(tv)).to_have_text("Who is the most honest?")
    play_until(phones)
    expect(heading(tv)).to_have_text("4 players share the win!")
    for page in phones[0], tv:
        expect(page.get_by_role("img", name="4 FINGERs")).to_have_count(4)
        assert accessibility_faults(page) == []


def test_a_card_shows_its_pile_only_while_held_and_the_host_can_retire_it(screens):
    host, (ana, ben, cy), tv = room_of(screens, "Ana", "Ben", "Cy")
    phone = screens.phone(host.code, ben.token, SMALL_PHONE)
    host.do("start", game="fingers", options={})
    act(cy, "vote", seat=0)
    tv.get_by_role("button", name="Skip the vote").click()
    act(cy, "choose", pile="true")
    expect(phone.get_by_role("button", name="TRUE")).to_be_disabled()
    hides(phone, ".fingers-pile")
    tap_through(phone)

    card = phone.locator(".kit-statement")
    usual, large = (card.evaluate(TEXT_SIZE, is_large) for is_large in (False, True))
    assert large == 1.25 * usual
    card.evaluate(TEXT_SIZE, False)

    hold = phone.get_by_role("button", name="Hold: is it true?")
    hold.hover()
    statement = ben.catch_up().view["mine"]["statement"]
    for press, release in (
        (phone.mouse.down, phone.mouse.up),
        (lambda: phone.keyboard.down("Space"), lambda: phone.keyboard.up("Space")),
    ):
        assert "lie" not in phone.locator("main").inner_html().lower().replace(
            statement.lower(), ""
        )
        press()
        expect(heading(phone)).to_have_text("It is a LIE")
        release()
        phone.evaluate("new Promise(requestAnimationFrame)")
        assert heading(phone).inner_text() == "Read this out loud"
    assert accessibility_faults(phone) == []

    assert statement not in tv.locator("body").inner_text()
    tap_through(phone)
    expect(tv.locator(".kit-card")).to_have_text(statement)
    act(ana, "judge", verdict="finger")
    expect(tv.locator(".fingers-verdict p")).to_have_text("Ana points the FINGER at Ben!")
    act(cy, "read")
    for kind, values in ("judge", {"verdict": "trust"}), ("turn", {}), ("turn", {}):
        act(ana, kind, **values)
    expect(tv.locator(".kit-cue")).to_have_text(
        "Ana: 1 caught, 0 wrongly accused, so now 2 FINGERs."
    )
    assert accessibility_faults(tv) == []

    tv.get_by_role("button", name="Dispute a card").click()
    tv.get_by_role("button", name=statement).click()
    tv.get_by_role("button", name="Retire this card").click()
    expect(tv.locator(".kit-cue")).to_have_text(
        "Ana: 0 caught, 0 wrongly accused, so now 1 FINGER."
    )


def test_a_guest_with_no_phone_borrows_one_and_hands_it_back(screens):
    host, (ana, ben) = screens.server.party("Ana", "Ben")
    ben.do("add_guest", name="Gran")
    phones = [screens.phone(host.code, guest.token) for guest in (ana, ben)]
    lent = phones[1]
    host.do("start", game="fingers", options={"length": "once"})
    act(ben, "vote", seat=0)
    host.enter("skip")

    # Both must choose: the owner goes first, and gets the phone back for his reading.
    for title in "Take a card in secret", "Hand this to Gran", "Take a card in secret":
        expect(heading(lent)).to_have_text(title)
        tap_through(lent)
    expect(heading(lent)).to_have_text("Hand this back to Ben")
    ben.catch_up()
    bens, grans = (each["view"]["mine"]["statement"] for each in (ben.frame, *ben.frame["lent"]))
    assert bens not in lent.locator("main").inner_text()
    tap_through(lent)
    tap_through(lent)
    tap_through(phones[0])

    expect(heading(lent)).to_have_text("Hand this to Gran")
    assert grans not in lent.locator("main").inner_text()
    assert accessibility_faults(lent) == []
    lent.get_by_role("button", name="I am Gran").dblclick(delay=50)  # The second must not land.
    lent.reload()
    expect(lent.get_by_text("Lent to Gran")).to_be_visible()
    expect(lent.locator(".kit-statement")).to_have_text(grans)
    expect(heading(lent)).to_have_text("Read this out loud")

    play_until(phones)
    expect(heading(lent)).to_have_text("Ana, Ben and Gran share the win!")


def test_about_us_keeps_what_is_typed_as_text_and_lets_an_onlooker_guess(screens):
    host, (ana, ben, cy, di), tv = room_of(screens, "Ana", "Ben", "Cy", "Di")
    di.do("profile", watching=True)
    writer, guesser, onlooker = (screens.phone(host.code, each.token) for each in (ana, ben, di))
    host.do("configure", game="fingers", options={"variant": "about_us"}, intro=0)
    expect(tv.get_by_role("heading", name="One truth and one lie")).to_be_visible()
    host.do("start", game="fingers", options={"variant": "about_us"})
    write(writer, "<b>I swim</b>", "<b>I swim</b>")
    expect(writer.get_by_text("Your truth and your lie must be different.")).to_be_visible()
    assert accessibility_faults(writer) == []
    hides(writer, "textarea")
    write(writer, "<b>I swim</b>", "<b>I fly</b>")
    tap_through(guesser)
    act(cy, "pass")

    assert play_until([writer, guesser], "judge") is guesser
    expect(tv.locator(".kit-card")).to_have_text(ana.catch_up().view["mine"]["statement"])
    assert accessibility_faults(guesser) == []
    for width, height in (SMALL_PHONE, (740, 360)):
        guesser.set_viewport_size({"width": width, "height": height})
        for part in guesser.locator(".hint, .kit-statement, .kit-buttons button").all():
            assert is_in_the_clear(part)
    onlooker.get_by_role("button", name="LIE").click()
    expect(onlooker.get_by_role("button", name="LIE", pressed=True)).to_be_visible()

    winner = "Ben wins!" if ana.view["mine"]["is_lie"] else "Ana and Cy share the win!"
    outcome = "Right!" if ana.view["mine"]["is_lie"] else "Not this time."
    act(cy, "judge", verdict="trust")
    play_until([writer, guesser], "next")
    onlooker.reload()
    expect(onlooker.get_by_text(f"You guessed LIE. {outcome}")).to_be_visible()
    play_until([writer, guesser])
    expect(heading(tv)).to_have_text(winner)
