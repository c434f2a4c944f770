"""Each slide of each game's introduction."""

from companion.games import LIDS


def walk(gallery):
    host, guests = gallery.party(3)
    host.do("make_host", player=guests[0].player)
    gallery.tv.let_pass(7, 7)
    gallery.phone.become(guests[0])
    intros = {game: (game, {}) for game in LIDS}
    intros["fingers-about-us"] = ("fingers", {"variant": "about_us"})
    for name, (game, options) in intros.items():
        host.do("configure", game=game, options=options, intro=0)
        gallery.tv.settle()
        steps = gallery.tv.page.locator(".intro-steps > *")
        steps.first.wait_for()
        for slide in range(steps.count()):
            host.do("configure", intro=slide)
            for viewer in (gallery.tv, gallery.phone):
                viewer.see(f"{name}-{slide + 1}", ".intro")
        host.do("configure", intro=None)
