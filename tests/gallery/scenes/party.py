"""Party rules and About us: a few friends, a dozen, and a room of 32."""

from tests.gallery.playing import act, asked, catch_up, skip_to_the_end, start
from tests.gallery.scenes.about_us import LIE, TRUTH


def walk(gallery):
    in_the_lobby(gallery)
    few_friends(gallery)
    a_dozen(gallery)
    full_room(gallery)


def in_the_lobby(gallery):
    tv, phone = gallery.tv, gallery.phone
    host, guests = gallery.party(8)
    phone.become(guests[0])
    for game in "fingers-party", "about-us":
        host.do("configure", game=game)
        tv.tap("Change game", "More").see(f"{game}-setup", ".game-options").tap("Done")
    start(host, guests, "about-us", language=gallery.language)
    guests[1].enter("write", truth=TRUTH, lie=LIE)
    for viewer in tv, phone:
        viewer.see("last-call", "[role=timer]")


def call(guests, silent=0):
    """One in three points, and the first two are dead sure."""
    callers = [guest for guest in guests if guest.prompt("call")]
    for at, guest in enumerate(callers[silent:]):
        kind = "sure" if at < 2 and guest.prompt("sure") else "call"
        guest.act(kind, verdict="trust" if at % 3 else "finger")
    catch_up(*guests)


def see_it_turn(gallery, name, *viewers):
    for viewer in viewers:
        viewer.see(f"{name}-fingers")
        viewer.let_pass(2, 3)
        viewer.see(f"{name}-turned", ".kit-stamp")


def few_friends(gallery):
    tv, phone = gallery.tv, gallery.phone
    host, guests = gallery.party(5)
    start(host, guests, "fingers-party", challenge_seconds=0, language=gallery.language)
    tv.see("few-reading", ".party-tv")
    phone.become(asked(guests, "read")).see("read", "[data-task=read]")
    phone.become(next(guest for guest in guests if not guest.prompts)).see("listen", ".kit-point")
    act(guests, "read")
    tv.see("few-calling", ".kit-card")
    phone.tap(".switch").see("call", "[data-task=call]")
    phone.tap("I believe it").see("called")
    catch_up(*guests)
    call(guests)
    see_it_turn(gallery, "few", tv, phone)
    tv.tap("Last card wrong?").see("dispute", ".kit-dispute").tap("Close")
    phone.become(asked(guests, "next")).see("next", "[data-task=next]")
    act(guests, "next")
    tv.see("few-leaders", ".kit-ranking")


def a_dozen(gallery):
    tv, phone = gallery.tv, gallery.phone
    host, (*guests, slow) = gallery.party(12)
    start(host, [*guests, slow], "about-us", challenge_seconds=0, language=gallery.language)
    phone.become(slow).see("write", ".kit-form")
    for guest in guests:
        guest.enter("write", truth=TRUTH, lie=LIE)
    tv.see("writing", ".kit-roll")
    tv.tap("Start without the rest").settle()
    catch_up(*guests)
    act(guests, "read")
    phone.see("write-and-call", ".kit-point").tap("I believe it").settle()
    call(guests)
    see_it_turn(gallery, "dozen", tv)


def full_room(gallery):
    tv = gallery.tv
    host, guests = gallery.party(32)
    start(host, guests, "fingers-party", challenge_seconds=0, language=gallery.language)
    act(guests, "read")
    call(guests, silent=1)
    tv.tap("Reveal without the rest")
    see_it_turn(gallery, "full", tv)
    catch_up(*guests)
    act(guests, "next")
    act(guests, "read")
    tv.see("full-calling", ".kit-card")
    skip_to_the_end(host)
    tv.see("full-over", ".kit-over")
    gallery.phone.become(guests[0]).see("over", ".kit-ranking")
