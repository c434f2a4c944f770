"""The notepad at each level of help, the replay, and the night's scoreboard."""

import random

from tests.gallery.gallery import RENAMED
from tests.gallery.playing import start
from tests.support.guest import play_at_random


def walk(gallery):
    tv, phone = gallery.tv, gallery.phone
    host, guests = gallery.party(6)
    dice = random.Random(2)

    def is_rash(prompt):
        return prompt["kind"] == "accuse" or (prompt["kind"] == "liar" and dice.random() < 0.8)

    for level, turns in (("pencil", 2), ("assistant", 4), ("detective", 9)):
        start(host, guests, "mystery", challenge_seconds=0, help=level, names=RENAMED)
        play_at_random(
            guests, dice, avoid=is_rash, until=lambda n=turns: guests[0].view["turn"] > n
        )
        phone.become(guests[0]).tap("[data-page=notes]").see(level, ".pad-row")
        if level == "assistant":
            phone.tap("Hide secrets").see("hidden", ".top-bar [aria-pressed=true]")
        else:
            rows = guests[0].ask("notepad")["rows"]
            card = max(rows, key=lambda card: bool(rows[card]["cleared"] and rows[card]["place"]))
            phone.tap(f"[data-card={card}] .pad-row")
            if level == "detective":
                phone.tap(".pad-opened button:has(u)")
            phone.see(f"{level}-opened", ".pad-opened")
        play_at_random(guests, dice)

    tv.let_pass(1, 5)
    phone.let_pass(1, 9)
    for viewer in (tv, phone):
        viewer.tap("The truth comes out").see("replay-deal", ".replay-hand")
        viewer.tap("Next twist").see("replay-twist", ".replay-claim")
        viewer.tap("Next turn", "Next turn", "Next turn").see("replay-later", ".replay")
        viewer.tap("Close", "Scoreboard").see("scoreboard", "polyline")
