"""What can break into a game."""

from tests.gallery.playing import latecomer, start


def walk(gallery):
    tv, phone = gallery.tv, gallery.phone
    host, guests = gallery.party(6)
    host.do("make_host", player=guests[1].player)
    host.do("configure", turn_seconds=600)
    start(host, guests, "mystery")
    phone.become(guests[0]).see("turn-timer", ".calling")
    phone.become(guests[1])
    guests[0].close()
    tv.let_pass(2, 7)
    tv.see("player-away")

    host.do("configure", paused=True)
    tv.see("paused", ".paused")
    phone.see("paused", ".strip")
    tv.tap("Menu").see("host-tools", ".host-tools")
    tv.tap("End the game").see("end-the-game", ".asking").tap("Close")
    phone.tap("Menu", "Host tools").see("host-tools", ".host-tools").tap("Close")
    host.do("configure", paused=False)
    phone.become(guests[2])
    host.do("stand_in", player=guests[2].player, level="easy")
    phone.see("bot-standing-in", ".strip")
    tv.see("bot-standing-in")
    latecomer(gallery, host)
    tv.tap("Menu", "Players", "Edit {name}", "Give the seat to {name}")
    tv.see("give-the-seat", ".asking", is_far_down=True).tap("Close")

    gallery.server.kill()
    for viewer in (tv, phone):
        viewer.page.locator(".reconnecting").wait_for()
        viewer.let_pass(8, 8)
        viewer.see("reconnecting", ".reconnecting")
