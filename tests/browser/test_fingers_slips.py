"""Slips, pauses and disputes in You Are a Liar."""

from playwright.sync_api import expect

from tests.browser.fingers_play import act, next_task, tap_through
from tests.browser.tapping import button, tap
from tests.gallery.viewer import HERE


def heading(page):
    return page.locator("main h1")


def anas_phone(screens, **options):
    """Its long timers wait for `let_pass`, so no test races them."""
    host, guests = screens.server.party("Ana", "Ben", "Cy")
    host.do("start", game="fingers", options=options)
    phone = screens.phone(host.code, guests[0].token)
    phone.add_init_script(path=HERE / "stillness.js")
    phone.reload()
    return host, guests, phone


def let_pass(phone, seconds):
    phone.evaluate("seconds => settled().then(() => letPass(seconds, seconds))", seconds)
    phone.evaluate("settled()")


def press(phone, name):
    button(phone, name).press("Enter")


def test_a_slip_on_liar_is_undone_before_the_table_knows_and_a_meant_one_survives(screens):
    host, (_, ben, _), phone = anas_phone(screens, dealt=True)
    act(ben, "vote", seat=0)
    host.enter("skip")
    act(ben, "read")
    press(phone, "Liar! Point the FINGER")
    expect(heading(phone)).to_have_text("Pointing at Ben…")
    press(phone, "Undo")
    let_pass(phone, 3)
    expect(heading(phone)).to_have_text("Is Ben lying?")

    press(phone, "Liar! Point the FINGER")
    host.do("configure", paused=True)
    phone.reload()
    let_pass(phone, 3)
    expect(heading(phone)).to_have_text("Pointing at Ben…")
    assert host.catch_up().view["cards"][0]["fingers"] is None
    host.do("configure", paused=False)
    let_pass(phone, 3)
    host.wait_until(lambda: host.view["cards"][0]["fingers"] == [0])


def test_i_will_only_guess_is_undone_with_the_text_kept_even_for_the_last_to_answer(screens):
    host, (_, ben, cy), phone = anas_phone(screens, variant="about_us")
    truth = phone.get_by_label("Something true")
    truth.fill("I swim.")
    press(phone, "I will only guess")
    let_pass(phone, 5)
    host.wait_until(lambda: host.view["done"] == [0])
    press(phone, "Undo")
    expect(truth).to_have_value("I swim.")

    ben.enter("write", truth="I row.", lie="I ski.")
    act(cy, "pass")
    press(phone, "I will only guess")
    press(phone, "Undo")
    let_pass(phone, 5)
    host.do("configure", paused=True)
    expect(button(phone, "I will only guess")).to_be_disabled()
    expect(truth).to_have_value("I swim.")


def test_a_pause_leaves_every_question_on_its_phone(screens):
    host, guests = screens.server.party("Ana", "Ben", "Cy")
    host.do("start", game="fingers", options={})
    phones = [screens.phone(host.code, guest.token) for guest in guests]
    controls = ".kit-phone button:not(.hint button)"
    kinds = set()
    while "next" not in kinds:
        phone, kind = next_task(phones)
        if kind not in kinds:
            title, count = heading(phone).inner_text(), phone.locator(controls).count()
            host.do("configure", paused=True)
            expect(phone.locator(".kit-phone[data-task]")).to_have_count(0)
            assert (heading(phone).inner_text(), phone.locator(controls).count()) == (title, count)
            host.do("configure", paused=False)
        kinds.add(kind)
        tap_through(phone)
    assert kinds == {"vote", "choose", "read", "judge", "turn", "next"}


def test_a_dispute_left_open_does_not_come_back_and_a_retirement_is_announced(screens):
    host, guests = screens.server.party("Ana", "Ben", "Cy")
    host.do("start", game="fingers", options={"dealt": True})
    tv, phone = screens.host(host.token), screens.phone(host.code, guests[2].token)
    act(guests[1], "vote", seat=0)
    host.enter("skip")

    def play_round(guesser, *readers):
        for reader in readers:
            act(reader, "read")
            act(guesser, "judge", verdict="trust")
        for _ in readers:
            act(guesser, "turn")
        expect(tv.locator(".kit-cue")).to_contain_text("0 caught")

    ana, ben, cy = guests
    play_round(ana, ben, cy)
    tap(tv, "Dispute a card")
    act(ana, "next")
    play_round(ben, cy, ana)
    expect(tv.locator(".kit-cue")).to_contain_text("Ben: 0 caught")
    expect(tv.get_by_role("dialog")).to_have_count(0)

    act(ben, "next")
    for page in tv, phone:
        page.evaluate((HERE / "stillness.js").read_text())
    tap(tv, "Dispute a card")
    tv.locator(".kit-dispute .tile").first.press("Enter")
    press(tv, "Retire this card")
    for page in tv, phone:
        expect(page.locator(".toast")).to_have_text("The host retired the card that Ana read.")
    expect(tv.get_by_role("dialog")).to_have_count(0)
