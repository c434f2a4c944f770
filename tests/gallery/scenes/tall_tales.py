"""Tall Tales, at a small table and at the fullest."""

from tests.gallery.playing import act, catch_up, start

LIES = ("Seventeen extremely apologetic bagpipers", "W" * 40, "a kazoo", "Gordon's other wig")


def walk(gallery):
    gallery.typed_names.append(LIES[1])  # Like a name, it may break where it must.
    for size, name in (6, "few"), (32, "crowd"):
        host, guests = gallery.party(size)
        start(host, guests, "tall-tales", challenge_seconds=600)
        gallery.tv.see(f"{name}-clock", ".tales-clock")
        # With timers, the reveal would not wait to be photographed.
        options = {"rounds": 2, "challenge_seconds": 0, "language": gallery.language}
        host.do("end_game")
        start(host, guests, "tall-tales", **options)
        _play(gallery, host, guests, name)


def _play(gallery, host, guests, name):
    tv, phone = gallery.tv, gallery.phone
    me, *others = guests

    def skip():
        host.catch_up()
        host.enter("skip", step=host.view["step"])
        catch_up(*guests)

    phone.become(me)
    if name == "few":
        phone.see("write", "[data-task=borrow]")
        phone.tap("Stuck? Borrow a lie").see("borrow", ".tales-offers")
    for number, guest in enumerate(guests[:-1]):
        guest.enter("lie", text=LIES[number] if number < len(LIES) else f"{number} tiny hats")
    tv.see(f"{name}-writing", ".tales-card")
    act(guests, "borrow", by=guests[-1])
    phone.tap(".tales-answers .tile").see(f"{name}-pick", "[data-task=pick]")
    tv.tap("Hide a rude lie").see(f"{name}-strike", ".tales-strike").tap("Done")
    longest = next(each["id"] for each in me.view["answers"] if "BAGPIPERS" in each["text"])
    act(guests, "pick", by=me)
    phone.tap(".tales-applaudable .tile").see(f"{name}-picked", ".tales-applaudable")
    tv.see(f"{name}-picking", ".tales-card")
    for guest in others:
        guest.enter("applaud", answer=longest)
        is_offered = longest in guest.view["mine"]["ballot"]
        act(guests, "pick", by=guest, **({"answer": longest} if is_offered else {}))
    while (me.view["unmasked"] or {"id": longest})["id"] != longest:
        skip()
    tv.see(f"{name}-lie", ".kit-stamp.lie")
    phone.see(f"{name}-own-lie", ".kit-stamp.lie")
    phone.become(others[0]).see(f"{name}-lie", ".tales-applaud")
    while me.view["phase"] == "unmasking":
        skip()
    tv.see(f"{name}-truth", ".kit-stamp.truth")
    phone.see(f"{name}-truth", ".kit-stamp.truth")
    skip()
    others[0].enter("lie", text=LIES[3])
    tv.see(f"{name}-second-round", ".tales-cue")
    phone.see(f"{name}-written", ".tales-applaudable")
    while not me.frame["result"]:
        skip()
    tv.see(f"{name}-over", ".tales-best")
    phone.see(f"{name}-over", ".tales-best")
