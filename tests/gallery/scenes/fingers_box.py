"""You Are a Liar beside the real box."""

from tests.gallery.playing import catch_up, start


def walk(gallery):
    tv, phone = gallery.tv, gallery.phone
    host, guests = gallery.party(12)
    start(host, guests, "fingers-box", length="once")
    guesser = guests[0]

    def enter(kind, **values):
        catch_up(guesser)
        guesser.enter(kind, key=guesser.view["play"]["key"], **values)
        catch_up(guesser)

    tv.see("who-guesses", ".kit-roll")
    phone.become(guesser).see("who-guesses", ".box-tiles")
    enter("guesser", seat=0)
    phone.see("judge", ".big-red")
    for reader in range(1, 12):
        enter("verdict", reader=reader, is_pointed=reader != 3)
        if reader == 4:
            tv.see("reading")
            phone.become(guests[5]).see("read")
    enter("card", reader=1, is_lie=True)
    enter("card", reader=2, is_lie=False)
    tv.see("turn-the-cards")
    phone.see("turn-the-cards")
    phone.tap("Enter totals").see("totals", ".box-head").tap("Back")

    while play := guesser.view["play"]:
        enter("totals", guesser=play["guesser"], right=play["guesser"] % 3, wrong=1)
        if guesser.view["rounds"] == 3:
            tv.see("next-round")
            phone.tap("Scores").see("scores", ".box-row")
            phone.tap("[class~=box-row]:is(button)").see("correct-a-round", ".box-head").tap("Back")
    tv.see("result", ".afterwards")
    phone.see("result", ".afterwards")

    start(host, guests, "fingers-box", length="once", few_readers=True)
    enter("guesser", seat=0)
    tv.see("few-readers", ".kit-status .chip")
    phone.become(guesser).see("few-readers", ".box-pointing .notice")
