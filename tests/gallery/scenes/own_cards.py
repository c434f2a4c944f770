"""Choosing topics, and a guest's own card."""

from tests.cards.decks import own, upload
from tests.gallery.playing import act, all_act, asked, catch_up, start


def walk(gallery):
    tv, phone = gallery.tv, gallery.phone
    host, guests = gallery.party(9)
    host.do("configure", game="fingers", options={"topics": ["sea"]}, toilet_humour=False)
    tv.see("repeats", ".start-bar > p:not(:empty)")
    tv.tap("Change game").see("few-readers", ".game-options .notice")
    tv.tap("Choose topics").see("topics", ".topic-list").tap("Done", "Done")
    host.do("make_host", player=guests[0].player)
    phone.become(guests[0]).tap("Change game", "Choose topics").see("topics", ".topic-list")
    tv.let_pass(7, 7)

    writer = guests[1]
    options = {"deck": upload(gallery.server, host, own("T", writer.name)), "challenge_seconds": 0}
    start(host, guests, "fingers-party", **options)
    if writer.prompt("read"):
        writer.act("read")
        host.enter("skip", number=1, phase="calling")
        host.enter("skip", number=1, phase="turned")
        catch_up(*guests)
    asked(guests, "read").enter("speak", number=writer.view["number"])
    catch_up(*guests)
    tv.see("no-voice", ".toast").let_pass(6, 6)
    phone.become(writer).see("own-card", ".kit-step .notice")
    all_act(guests, "call")
    phone.let_pass(2, 3)
    phone.see("own-card-turned", ".kit-stamp")

    host.do("end_game")
    start(host, guests, "tall-tales", **options)
    phone.see("own-story", ".kit-step .notice")
    all_act(guests, "borrow")
    phone.see("own-story-ballot", ".tales-answers")
    all_act(guests, "pick")
    while writer.view["phase"] != "truth":
        act(guests, "next")
    tv.let_pass(0.9, 1.1)
    tv.let_pass(0.9, 1.1)
    tv.see("own-story-truth", ".tales-blurb")
