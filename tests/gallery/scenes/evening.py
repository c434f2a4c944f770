"""A planned evening: the planner, the programme, the standings and the finale."""

from tests.browser.evening_play import evening, go_on, make_brief, play_out
from tests.gallery.playing import catch_up, latecomer
from tests.support.games import BRIEF

TV_LAG, OPENING = (2, 2), (8, 8)


def walk(gallery):
    tv, phone = gallery.tv, gallery.phone
    host, guests = gallery.party(3)
    host.do("make_host", player=guests[0].player)
    tv.let_pass(7, 7)
    phone.become(guests[0]).tap("Plan an evening").see("how-long", ".planner-lengths")
    phone.tap("{hours} h").see("programme", ".interval-programme")
    tv.see("programme", ".posters")
    for viewer in (tv, phone):
        viewer.tap("Change the plan").see("planner", ".planner-order")
        viewer.tap(".planner-order .tile").see("planned-game", ".planner-offers")
        viewer.tap("Done", "Add a game").see("add-a-game", ".planner-offers").tap("Close")
        viewer.tap("Give up the plan").see("give-up", ".asking", is_far_down=True).tap("Done")

    make_brief(host)
    for game in ("fingers-party", "about-us"):
        host.do("start", game=game, options=BRIEF[game])
        play_out(guests, seed=2)
    go_on(host)
    for viewer in (tv, phone):
        viewer.see("standings", ".interval-standings")
    for each in evening(host)["order"]["games"]:
        host.do("drop_game", item=each["item"])
    go_on(host, "lobby")
    for viewer in (tv, phone):
        viewer.see("spent", ".start-bar")
    go_on(host, "finale")
    _see_finale(gallery, host, "", {"opening", "third"})

    go_on(host)
    guests += [latecomer(gallery, host) for _ in range(29)]
    host.do("plan_evening", minutes=180)
    tv.see("long-programme", ".listed")
    host.do("start", game="tall-tales", options=BRIEF["tall-tales"])
    catch_up(*guests)
    for number, guest in enumerate(guests):
        guest.enter("lie", text=f"a marmalade sandwich or {number % 3 + 2}")
    play_out(guests)
    go_on(host)
    for viewer in (tv, phone):
        viewer.see("crowded-standings", ".interval-standings")
    go_on(host, "finale")
    tv.page.locator("[data-scene=opening]").wait_for()
    tv.let_pass(*OPENING)
    tv.page.locator("[data-scene=award]").wait_for()
    _see_finale(gallery, host, "crowded-", {"award", "lie", "first", "keepsake"})
    go_on(host)
    tv.see("one-more", ".guests").tap("Scoreboard").see("scoreboard", ".standings")


def _see_finale(gallery, host, prefix, wanted):
    while True:
        scene = evening(host)["finale"]["scene"]
        if scene in wanted:
            wanted = wanted - {scene}
            gallery.phone.let_pass(*TV_LAG)
            showing = f"[data-scene={scene}]"
            gallery.tv.see(prefix + scene, showing)
            is_last = scene == "keepsake"
            gallery.phone.see(prefix + scene, ".finale-keepsake img" if is_last else showing)
        if scene == "keepsake":
            assert not wanted
            return
        go_on(host)
