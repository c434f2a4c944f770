"""Cluedo beside the real box."""

from tests.gallery.gallery import RENAMED
from tests.gallery.playing import catch_up, latecomer, start
from tests.hybrid.table import PASS, accusation, challenge, peek, suggestion


def walk(gallery):
    tv, phone = gallery.tv, gallery.phone
    host, guests = gallery.party(6)
    start(host, guests, "mystery-box", names=RENAMED, help="detective")
    me, other = guests[:2]
    tv.see("opening", "h1")
    phone.become(me).tap("[data-card=plum]", "[data-card=dagger]", "[data-card=hall]")
    phone.see("hand", ".box-tiles")
    phone.tap("That’s my hand").see("notepad", ".pad-row")

    phone.tap("[data-suspect=green]").see("which-weapon", ".box-tiles")
    phone.tap(".tile[data-card=rope]")
    phone.see("which-room", "[data-card=billiard].tile")
    phone.tap(".tile[data-card=billiard]").see("who-showed", ".box-crumbs .chip")
    phone.tap(".box-tiles .tile").see("which-was-shown", ".tile[data-card=rope]")
    phone.tap(".tile[data-card=rope]")
    other.enter("log", happening=suggestion(5, "plum rope kitchen", None))
    phone.see("contradiction", ".pad-row")
    phone.tap("More").see("what-happened", ".box-tiles")

    phone.tap("Back", ".big-red").see("who-was-challenged", ".box-tiles")
    tv.see("liar", ".box-spotlight")
    phone.tap(".box-tiles .tile").see("was-it-a-lie", ".pair")
    phone.tap(".pair .tile").see("which-went-face-up", ".tile[data-card=wrench]")
    phone.tap(".tile[data-card=kitchen]")
    tv.see("caught-lying", ".box-spotlight")
    tv.let_pass(4, 5)
    for card in ("pipe", "mustard", "conservatory", "candlestick"):
        other.enter("log", happening=challenge(2, 3, "lie", card))
    for happening in (peek(1, 2), accusation(4, "plum rope billiard", False), PASS):
        other.enter("log", happening=happening)
    tv.let_pass(4, 5)
    tv.see("log", ".box-log li")
    phone.tap("Log").see("log", ".box-ribbon.asking")
    phone.tap(".box-ribbon button").see("what-did-you-pass", ".box-tiles")
    phone.tap("Back", ".box-line >> nth=-1").see("correct-an-entry", ".box-answers")
    phone.tap("Remove").see("removed", ".box-removed")
    phone.tap("Undo", "More", "Peek", ".box-tiles .tile", ".box-tiles .tile")
    phone.tap(".tile[data-card=green]").see("peeked", ".box-foot .primary")
    phone.tap("Back", "Table").see("table", ".box-actions")
    phone.tap("Seats and hand sizes").see("seats", ".box-head")
    catch_up(other)
    other.enter("liar", last_hit=other.view["last_hit"])
    phone.tap("Back").see("another-hit-the-button", ".box-ribbon.alarm")

    phone.become(latecomer(gallery, host)).tap("Whodunit?").see("onlooker", ".box-tiles")
    other.enter("log", happening=accusation(0, "plum rope billiard", True))
    tv.let_pass(15, 15)
    tv.see("result", ".afterwards")
    phone.see("result", ".box-result")

    alone(gallery)


def alone(gallery):
    """One phone keeps the notes, and misses a Pass."""
    host, guests = gallery.party(1)
    phone = gallery.phone.become(guests[0]).tap("Start {game}")
    phone.see("start-alone", ".asking", is_far_down=True)
    start(host, guests, "mystery-box")
    phone.see("who-else-is-here", ".box-head")

    host.do("end_game")
    start(host, guests, "mystery-box", help="assistant", others=gallery.names[1:3])
    [me] = guests
    me.enter("hand", cards=["scarlett", "mustard", "dagger", "pipe", "kitchen", "study"])
    for entry, shower in enumerate((1, 2)):
        me.enter("log", happening=suggestion(0, "green rope hall", shower))
        me.enter("note", id=entry, cards=["rope"])
    question = gallery.translated("Did a Pass go unrecorded before this?")
    phone.become(me).tap(f".box-body button:has-text('{question}')").see(
        "missing-pass", ".box-line"
    )
