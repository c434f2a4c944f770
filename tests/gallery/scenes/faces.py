"""Guests' photographs: giving one, and every frame that it may have."""

from playwright.sync_api import expect

from tests.browser.picture_play import faces_in, forgive, pick_file
from tests.gallery.playing import latecomer
from tests.pictures.made import photograph, post_face

WALLS = ("skyblue", "white", "tan", "darkgreen", "black", "pink", "grey")


def walk(gallery):
    tv, phone = gallery.tv, gallery.phone
    host, _ = gallery.party(0)
    first, *others = [latecomer(gallery, host) for _ in range(14)]
    for n, guest in enumerate(others):
        assert post_face(gallery.server, guest, photograph(WALLS[n % 7], (150, 200))).ok

    button = phone.page.locator(".choose-photo > button")
    phone.become(first).tap("Your photo")
    pick_file(phone.page, button, b"no picture")
    phone.see("refused", ".choose-photo .notice")
    forgive(gallery.screens, 400)
    pick_file(phone.page, button, photograph())
    phone.see("crop", ".crop").tap("Use this photo")
    phone.see("own", "[role=dialog] .photo")
    phone.tap("Remove the photo").see("remove", ".asking", is_far_down=True)

    expect(faces_in(tv.page)).to_have_count(14)
    tv.see("lobby", ".company .photo")
    tv.tap("Players", "Edit {name}").see("one-player", ".choose-photo")
    pick_file(tv.page, tv.page.locator(".choose-photo > button"), photograph(size=(800, 600)))
    tv.see("crop", ".crop")
    host.do("start", game="fingers", options={})
    tv.see("playing", ".kit-roll .photo")
