"""A birthday, from its preparation to the deletion of it all."""

import random

from playwright.sync_api import expect

from tests.browser import case_play as case
from tests.browser import deck_play as deck
from tests.browser.picture_play import PHOTO, faces_in, forgive, give_face
from tests.browser.tapping import tap
from tests.pictures.made import photograph, post_face
from tests.support.guest import play_at_random

PROMPT = "Tell us about Wilhelmina"
CARDS = {
    "Anastasia": ("Wilhelmina once kissed a walrus.", True, "gold"),
    "Benedict": ("Wilhelmina owns forty trombones.", False, "plum"),
    "Cyprian": ("Wilhelmina sleeps in a canoe.", True, "teal"),
}
A_JPEG = b"JFIF"


def test_a_birthday_is_prepared_played_after_a_restart_and_deleted_without_trace(server, screens):
    host, guests = server.party(*CARDS)
    host.do("configure", game="fingers-party")
    laptop = screens.host(host.token)
    deck.ask_the_guests(laptop, PROMPT)
    phones = [screens.phone(host.code, guest.token) for guest in guests]
    for phone, (statement, truth, colour) in zip(phones, CARDS.values(), strict=True):
        deck.bring_card(phone, statement, truth)
        give_face(phone, photograph(colour))
    for phone in phones[1:]:
        phone.close()

    case.open_setup(laptop)
    editor = case.make_case(laptop, title="Wilhelmina at ninety")
    case.name_card(editor, "room1", "Wilhelmina's shed")
    case.photograph_card(editor, "room1", photograph("salmon"))
    case.cast_guests(editor)
    case.finish(editor)

    server.restart()
    host, *guests = map(server.resume, (host, *guests))
    expect(faces_in(laptop.locator(".guests"))).to_have_count(3)
    dice = random.Random(1)

    host.do("start", game="mystery", options=host.frame["room"]["options"])
    expect(laptop.locator(f"[data-room=room1] > {PHOTO}")).to_be_attached()
    expect(laptop.locator("[data-room=room1]")).to_contain_text("Wilhelmina's shed")
    expect(laptop.locator(f"[data-piece] {PHOTO}")).to_have_count(3)
    play(host, guests, dice)

    host.do("end_game")
    host.do("configure", game="fingers-party")
    options = {**host.frame["room"]["options"], "laps": 3, "challenge_seconds": 0}
    host.do("start", game="fingers-party", options=options, as_proposed=True)
    play(host, guests, dice)
    told = str(host.catch_up().traffic)
    assert all(statement in told for statement, _, _ in CARDS.values())
    expect(faces_in(phones[0]).first).to_be_visible()

    host.do("end_game")
    assert traces(server) == {A_JPEG, b"Wilhelmina", b"walrus", b"Anastasia"}
    deck.delete_deck(laptop, PROMPT)
    case.open_setup(laptop)
    case.delete_case(case.edit_case(laptop, "Wilhelmina at ninety"))
    tap(laptop, "Room", "Delete this night", "Yes, delete")
    guests[0].wait_until(lambda: guests[0].closed == "deleted")
    assert traces(server) == set()
    screens.close()  # Or a removed picture's 404 could still be on its way.
    forgive(screens, 404)


def test_both_ways_in_are_beside_any_game_and_a_removed_photo_leaves_the_board(server, screens):
    host, guests = server.party(*CARDS)
    for guest, (*_, colour) in zip(guests, CARDS.values(), strict=True):
        post_face(server, guest, photograph(colour))
    host.do("configure", game="fingers-box")
    laptop = screens.host(host.token)
    tap(laptop, "Change game", "Ask the guests for cards")
    laptop.get_by_label("What should the guests write about?").fill(PROMPT)
    tap(laptop, "Ask the guests")
    expect(laptop.get_by_role("dialog")).to_have_count(0)
    expect(laptop.get_by_role("heading", name=PROMPT)).to_be_visible()

    tap(laptop, "Change game", "Make your own mystery")
    laptop.get_by_role("dialog", name="Make your own case").get_by_text("A quick case").click()
    editor = case.editor_of(laptop)
    case.press(editor, "Take out Kitchen")
    expect(case.row_of(editor, "room1")).to_contain_text("Add another first")
    case.photograph_card(editor, "room1", photograph("salmon"))
    case.cast_guests(editor)
    case.finish(editor)

    host.catch_up()
    host.do("start", game="mystery", options=host.frame["room"]["options"])
    pieces, room = (laptop.locator(f"{at} {PHOTO}") for at in ("[data-piece]", "[data-room=room1]"))
    expect(pieces).to_have_count(3)
    expect(room).to_be_attached()
    assert room.evaluate("photo => photo.offsetWidth === photo.offsetHeight")
    guests[0].do("profile", face=None)
    expect(pieces).to_have_count(2)
    expect(room).to_be_attached()
    screens.close()  # Or a removed picture's 404 could still be on its way.
    forgive(screens, 404)


def play(host, guests, dice):
    for guest in guests:
        guest.wait_until(lambda guest=guest: guest.frame["seq"] >= host.frame["seq"])
    play_at_random(guests, dice)


def traces(server):
    stored = b"".join(file.read_bytes() for file in (server.folder / "data").iterdir())
    return {each for each in (A_JPEG, b"Wilhelmina", b"walrus", b"Anastasia") if each in stored}
