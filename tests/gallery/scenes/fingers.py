"""You Are a Liar at a full table, with a borrowed phone and an onlooker."""

import random

from tests.gallery.playing import act, all_act, asked, catch_up, latecomer, start


def walk(gallery):
    tv, phone = gallery.tv, gallery.phone
    host, guests = gallery.party(12)
    onlooker = latecomer(gallery, host)
    onlooker.do("profile", watching=True)
    guesser, reader = guests[:2]
    host.do("configure", turn_seconds=600)
    host.do("make_host", player=guesser.player)
    start(host, guests, "fingers", length="once", challenge_seconds=600)

    tv.let_pass(7, 7)
    phone.become(guesser).see("vote", "[data-task=vote]")
    act(guests, "vote", reader, seat=0)
    tv.see("vote", ".kit-tv")
    phone.become(reader).see("voted")
    host.enter("skip")
    catch_up(*guests)
    phone.see("choose", "[data-task=choose]")
    for guest in guests[1:-1]:
        act(guests, "choose", guest, pile="true")
    tv.see("choosing")
    phone.become(guests[-1]).see("must-lie", ".fingers-pile:disabled")
    phone.become(guesser).see("look-away")
    act(guests, "choose", guests[-1], pile="lie")
    phone.see("listen")
    tv.see("reading")
    phone.become(guests[2]).see("wait-to-read")
    phone.become(reader).see("read", "[data-task=read]")
    phone.page.locator(".kit-buttons button:not(.primary)").first.focus()
    phone.page.keyboard.down("Space")
    phone.see("card-held")
    phone.page.keyboard.up("Space")
    act(guests, "read")
    phone.become(onlooker).tap(".segmented button").see("onlooker", ".segmented")
    phone.become(guesser).see("judge", "[data-task=judge]")
    tv.see("judging", ".kit-card")
    phone.tap(".kit-point").see("pointing", ".kit-point.held").tap("Undo")
    act(guests, "judge", verdict="finger")
    tv.see("finger", ".fingers-verdict")
    while asked(guests, "read"):
        last = act(guests, "read") is guests[-1]
        act(guests, "judge", verdict="finger" if last else "trust")
    reveal(gallery, guests)

    play_out(guests, random.Random(1))
    tv.see("result", ".afterwards")
    phone.see("result", ".afterwards")
    for viewer in (tv, phone):
        viewer.tap("Scoreboard").see("scoreboard", "tbody")
    borrowed_phone(gallery)


def reveal(gallery, guests):
    tv, phone = gallery.tv, gallery.phone
    tv.see("moment-of-truth")
    phone.see("moment-of-truth", "[data-task=turn]")
    act(guests, "turn")
    tv.see("wrongly-accused")
    phone.see("card-turned")
    act(guests, "turn")
    tv.see("second-card")
    all_act(guests, "turn")
    tv.see("scored")
    phone.see("scored", "[data-task=next]")
    for viewer in (tv, phone):
        viewer.tap("Dispute a card", ".tile").see("dispute", ".kit-dispute").tap("Close")
    tv.tap("Dispute a card", ".kit-choices .tile:last-child", "Retire this card")
    for viewer in (tv, phone):
        viewer.see("retired", ".toast").let_pass(6, 6)


def play_out(guests, dice):
    """Nobody waits to hear of a move that is not theirs, for twelve rounds are many moves."""
    while not guests[0].frame["result"]:
        for guest in guests:
            if guest.prompts:
                guest.answer(guest.prompts[0], dice)
        if not any(guest.prompts for guest in guests):
            catch_up(*guests)


def borrowed_phone(gallery):
    host, guests = gallery.party(2)
    guests[1].do("add_guest", name=gallery.names[2])
    start(host, guests, "fingers")
    act(guests, "vote", guests[1], seat=0)
    host.enter("skip")
    catch_up(*guests)
    act(guests, "choose", pile="lie")
    phone = gallery.phone.become(guests[1]).see("hand-over", "[data-task=hand_over]")
    phone.tap(".primary").see("borrowed", ".chip.brass")
    gallery.tv.see("three-players", ".fingers-centre")
    phone.become(latecomer(gallery, host)).see("latecomer", ".kit-phone")
