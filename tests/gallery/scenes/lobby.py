"""The lobby, the menus and the host's tools."""

from companion.games import LIDS
from tests.gallery.playing import latecomer


def walk(gallery):
    tv, phone = gallery.tv, gallery.phone
    host, _ = gallery.party(0)
    tv.see("empty", ".qr")
    tv.let_pass(45, 45)
    tv.see("nobody-can-get-in", ".help")
    guests = [latecomer(gallery, host) for _ in range(6)]
    tv.see("six", ".company li")

    # A game's stylesheets stay after it ends, so all that follows is seen with them.
    phone.become(guests[0])
    for game in reversed(LIDS):
        host.do("start", game=game, options={})
        for viewer in (tv, phone):
            viewer.settle()
        host.do("end_game")
    tv.see("between-games", ".company li")

    phone.see("guest", ".waiting-room")
    phone.tap("Change character").see("character", ".characters")
    phone.tap("Close", "Team up").see("team-up", ".tile.person")
    phone.tap(".tile.person").see("team-asked", "[role=dialog] [role=status]")
    phone.become(guests[1]).see("team-request", ".knock")
    phone.tap("Let them in", "Menu").see("menu", ".menu-items")
    phone.tap("Leave the room").see("leave", ".asking", is_far_down=True)
    guests[1].do("add_guest", name=gallery.names[6])
    phone.tap("Share this phone").see("share-this-phone", ".name-form")
    phone.tap("Close", "Menu", "How to play").see("how-to-play", "[role=dialog] h3")
    phone.tap("Close", "Menu", "Scoreboard").see("scoreboard-empty", "[role=dialog]")

    host.do("configure", game="fingers")
    for level in ("easy", "master"):
        host.do("add_bot", level=level)
    host.do("configure", game="mystery")
    guests += [latecomer(gallery, host) for _ in range(23)]
    host.do("make_host", player=guests[0].player)
    tv.let_pass(7, 7)
    tv.see("full", ".company li")
    phone.become(guests[0]).see("host", ".start-bar")

    for viewer in (tv, phone):
        viewer.tap("Change game")
        for game in LIDS:
            host.do("configure", game=game)
            viewer.see(f"set-up-{game}", ".game-options > *")
        host.do("configure", game="mystery")
        viewer.tap("More", "Rename the cards")
        viewer.see("rename-cards", ".host-tools input", is_far_down=True)
        viewer.tap("Players").see("players", ".seating")
        viewer.tap("Edit {name}").see("one-player", ".characters")
        viewer.tap("Remove").see("remove-a-player", ".asking", is_far_down=True)
        viewer.tap("Room").see("room", ".help")
    for _ in range(2):
        gallery.server.connect().do("watch", room=host.code)
    tv.let_pass(7, 7)
    tv.tap("Delete this night").see("delete-this-night", ".asking", is_far_down=True)
    tv.tap("Screen").see("screen", ".slider")
    tv.tap("Laptop").page.locator("[role=dialog] input").first.fill(gallery.names[0])
    tv.see("laptop", ".data-folder")
    tv.tap("Stop Liars Night").see("stop", ".asking", is_far_down=True)
    tv.tap("Close").see("wi-fi", ".wi-fi-code .qr")
    host.do("configure", code_hidden=True, locked=True)
    tv.see("locked")
    tv.page.evaluate("delete localStorage['host-key']")
    tv.tap("Menu", "Start a new night").see("start-afresh", ".asking", is_far_down=True)
