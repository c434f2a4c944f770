"""Hosts' cases through the real server."""

import random
from io import BytesIO

from PIL import Image

from companion.games.mystery.own import file, shelved
from companion.sizes import MEGABYTE
from tests.cases.calling import Casebook
from tests.cases.test_files import with_photo
from tests.pictures.made import is_near, photograph, post_face, traces
from tests.support.guest import play_at_random

ROUTES = (
    *("GET ", "PUT /own-2", "PATCH /own-1", "DELETE /own-1", "POST /own-1/cast"),
    *("POST /own-1/photos/victim", "GET /own-1/file", "PUT /own-2/file"),
)


def photos_of(case):
    return {part["id"]: part["photo"] for part in case["parts"] if part["photo"]}


def as_written(case):
    return [
        case["title"],
        case["crime"],
        *({**p, "photo": bool(p["photo"])} for p in case["parts"]),
    ]


def on_disk(server):
    return b"".join(path.read_bytes() for path in (server.folder / "data").iterdir())


def test_a_case_from_making_to_another_laptop_and_deletion(server, serve):
    host, (ana, ben) = server.party("Ana", "Ben")
    book, guest = Casebook(server, host.token), Casebook(server, ana.token)
    assert post_face(server, ben, photograph("gold")).ok
    for _ in range(2):
        book.do("PUT", "/own-1", like="cake", title="Zebedee is 80", names={"dog": "Quenby"})
        book.do("PATCH", "/own-1", type="add", card="room5")
        book.do("POST", "/own-1/photos/room5", photograph("teal"))
        case = book.do("POST", "/own-1/cast")["case"]
    assert book.cases() == [case]
    assert [p["name"] for p in case["parts"] if p["name"]] == ["Ana", "Quenby", "Ben"]
    for route in ROUTES:
        for stranger in (guest, Casebook(server, "")):
            assert stranger.call(*route.split(" "), like="cake").status_code == 403, route

    room, portrait = (photos_of(case)[card] for card in ("room5", "suspect3"))
    assert guest.photo(room) is None
    host.do("configure", game="mystery", options={"case": "own-1"})
    assert guest.photo(room)
    book.do("PATCH", "/own-1", type="rename", card="room5", name="The Xanadu wing")
    ana.wait_until(lambda: "Xanadu" in str(ana.frame["room"].get("billing")))

    (case,) = book.cases()
    elsewhere = serve()
    theirs = Casebook(elsewhere, elsewhere.party()[0].token)
    for _ in range(2):
        brought = theirs.do("PUT", "/own-9/file", book.call("GET", "/own-1/file").content)["case"]
    assert theirs.cases() == [brought]
    assert as_written(brought) == as_written(case)
    wall = Image.open(BytesIO(theirs.photo(photos_of(brought)["suspect3"]))).getpixel((9, 9))
    assert is_near(wall, "gold")

    copy = book.do("PUT", "/own-2", like="own-1", title="Zebedee is 80")["case"]
    assert as_written(copy) == as_written(case)
    kept = [book.photo(room), book.photo(portrait)]
    host.do("start", game="mystery", options={"case": "own-1", "challenge_seconds": 0})
    book.do("PATCH", "/own-1", type="remove", card="room5")
    for _ in range(2):
        book.do("DELETE", "/own-1")
    assert book.photo(photos_of(copy)["room5"])
    book.do("DELETE", "/own-2")

    server.restart()
    host, ana, ben = (again(server, client) for client in (host, ana, ben))
    assert ana.ask("case")["rooms"][-1]["printed"] == "The Xanadu wing"
    assert (ana.view["characters"], guest.photo(room)) == (["suspect1", "suspect3"], None)
    play_at_random([ana, ben], random.Random(1))
    host.do("end_game")
    gone = host.send("start", game="mystery", options={"case": "own-1"})
    assert "no longer here" in gone["error"]["message"]
    laptop = server.connect()
    laptop.key = server.key
    laptop.do("delete_night", room=ana.frame["room"]["code"])
    assert not [word for word in (b"Zebedee", b"Quenby", b"Xanadu") if word in on_disk(server)]
    assert not [jpeg for jpeg in kept if traces(jpeg, server.folder / "data")]


def again(server, client):
    back = server.connect()
    back.do("resume", token=client.token)
    return back


def test_what_is_refused_saves_nothing(server):
    host, _ = server.party()
    book = Casebook(server, host.token)
    case = book.do("PUT", "/own-1", like="quick")["case"]
    for request, cause in [
        (("PUT", "/own-2/file", with_photo(photograph()[:2000])), "broken or too big"),
        (("PUT", "/own-2/file", b" " * (file.MEGABYTES * MEGABYTE + 1)), "up to 10 MB"),
        (("PUT", "/mansion", b"{}"), "“own-”"),
        (("PUT", "/own-2", b'{"like": "farm"}'), "mansion, quick, cake, own-1"),
        (("PATCH", "/own-1", b'{"type": "add", "card": "envelope"}'), "could not be understood"),
        (("PATCH", "/own-1", b" " * 20_000), "too big"),
        (("POST", "/own-1/photos/room9", photograph()), "taken out"),
        (("POST", "/own-1/cast"), "Nobody has joined"),
        (("GET", "/own-2/file"), "no longer here"),
    ]:
        assert cause in book.refusal(*request)
    assert book.cases() == [case]

    made = [book.call("PUT", f"/own-{n}", like="cake").status_code for n in range(2, 22)]
    assert made == [200] * (shelved.MOST - 1) + [409]
    assert book.do("PATCH", "/own-1", type="retitle", title="Ours")


def test_a_cast_portrait_follows_its_guests_photo_but_outlasts_their_leaving(server):
    host, (ana, ben) = server.party("Ana", "Ben")
    book = Casebook(server, host.token)
    post_face(server, ana, photograph("gold"))
    post_face(server, ben, photograph("teal"))
    book.do("PUT", "/own-1", like="quick")
    book.do("POST", "/own-1/cast")
    book.do("PUT", "/own-2", like="own-1")

    def portraits(name):
        parts = [part for case in book.cases() for part in case["parts"] if part["name"] == name]
        return [book.photo(part["photo"]) if part["photo"] else None for part in parts]

    (first, _), bens = portraits("Ana"), portraits("Ben")
    second = book.photo(post_face(server, ana, photograph("plum")).json()["picture"])
    assert portraits("Ana") == [second, second]
    assert traces(second, server.folder)
    host.do("configure", game="mystery", options={"case": "own-1"})
    host.do("profile", player=ana.player, face=None)
    assert portraits("Ana") == [None, None]
    assert not traces(first, server.folder) + traces(second, server.folder)
    billed = host.frame["room"]["billing"]["suspects"]
    assert [each["printed"] for each in billed if each.get("photo")] == ["Ben"]

    host.do("remove", player=ben.player)
    assert all(bens)
    assert portraits("Ben") == bens


def test_the_lobby_and_the_evening_give_the_minutes_of_the_options_that_are_chosen(server):
    host, _ = server.party("Ana", "Ben", "Cy")
    Casebook(server, host.token).do("PUT", "/own-1", like="quick")

    def minutes(game, **options):
        host.do("configure", game=game, options=options)
        host.do("configure", game="fingers")
        offers = host.frame["room"]["forecast"]["offers"]
        [offered] = [offer["minutes"] for offer in offers if offer["game"] == game]
        [planned] = [fit["minutes"] for fit in host.ask("planner")["offers"] if fit["game"] == game]
        assert planned == offered
        return offered

    assert [minutes("mystery", case=case) for case in ("mansion", "quick", "own-1")] == [18, 8, 8]
    assert minutes("fingers-party", laps=6) > 4 * minutes("fingers-party", laps=1)
