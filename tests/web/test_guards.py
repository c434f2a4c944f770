import pytest
import requests
import websocket

from companion.web.addresses import Site
from companion.web.guards import is_local, visitor

POLL = "/socket.io/?EIO=4&transport=polling"


def get(server, path, **headers):
    return requests.get(server.url + path, headers=headers, timeout=60)


def test_another_sites_page_can_do_nothing(server):
    for origin in ("http://evil.test", "null", "http://127.0.0.1:1", "http://party.test"):
        assert get(server, POLL, Origin=origin).status_code == 403
        assert get(server, "/api/decks", Origin=origin).status_code == 403
        with pytest.raises(websocket.WebSocketBadStatusException):
            server.connect(origin=origin)
    assert get(server, POLL + "&j=0").status_code == 403
    assert get(server, POLL, **{"Sec-Fetch-Site": "cross-site"}).status_code == 403

    for rebound in (f"evil.test:{server.port}", "localhost.evil.test", "[bad"):
        assert get(server, "/", Host=rebound).status_code == 403
        assert get(server, POLL, Host=rebound, Origin=f"http://{rebound}").status_code == 403

    assert get(server, POLL).ok
    assert get(server, POLL, Origin=server.url).ok
    assert get(server, POLL, Origin=server.public_url).ok


def test_a_forwarded_request_is_never_the_laptop(server):
    for how in (
        {"header": ["X-Forwarded-For: 127.0.0.1"]},
        {"header": ["Forwarded: for=127.0.0.1"]},
        {"header": ["X-Real-IP: 127.0.0.1"]},
        {"host": f"party.test:{server.port}"},
        {"origin": server.public_url},
    ):
        assert server.connect(**how).refused("create") == "forbidden"
    server.connect(origin=server.url).do("create")


def test_a_tunnels_visitor_gets_a_room_and_nothing_of_the_hosts(server):
    """A bare tunnel's connections are just like this one: from loopback, with no sign on them."""
    host, [ana] = server.party("Ana")
    rows = "statement,truth\nOur dog sings.,TRUE\nOur cat skates.,LIE\n"
    hosts = {"Authorization": f"Bearer {host.token}"}
    deck = requests.post(f"{server.url}/api/decks", rows, headers=hosts, timeout=60).json()["deck"]

    visitor = server.connect()
    for key in ({}, {"key": ""}, {"key": "a guess"}, {"key": host.token}):
        for name in ("nights", "reopen", "delete_night"):
            assert visitor.refused(name, room=host.code, **key) == "forbidden"
    theirs = {"Authorization": f"Bearer {visitor.do('create')['token']}"}
    assert visitor.refused("delete_night", room=host.code) == "forbidden"
    assert get(server, "/api/decks", **theirs).json()["decks"] == []
    assert get(server, f"/api/decks/{deck['id']}/cards", **theirs).status_code == 400
    requests.delete(f"{server.url}/api/decks/{deck['id']}", headers=theirs, timeout=60)
    assert len(get(server, "/api/decks", **hosts).json()["decks"]) == 1

    assert server.host_link.partition("/host")[2] in server.log
    pages = [get(server, path).text for path in ("/", "/host")]
    heard = [screen.catch_up().traffic for screen in (visitor, host, ana)]
    assert server.key not in str([pages, heard])


def test_a_phone_is_not_the_laptop_whatever_it_claims():
    site = Site("0.0.0.0", 8421)
    phone = {"REMOTE_ADDR": "192.0.2.7", "HTTP_HOST": "localhost:8421"}
    assert not is_local(phone, site)
    assert is_local(phone | {"REMOTE_ADDR": "127.0.0.1"}, site)
    forged = phone | {"HTTP_X_FORWARDED_FOR": "192.0.2.8, 192.0.2.9"}
    assert visitor(forged, site) == "192.0.2.7"
    assert visitor(forged, Site("127.0.0.1", 8421, is_behind_proxy=True)) == "192.0.2.9"


def test_pages_have_a_strict_policy_and_hold_no_room(server):
    host, [ana] = server.party("Anastasia")
    for path in ("/", "/host", "/join", "/tv", f"/tv/{host.code}", f"/{host.code}"):
        page = get(server, path)
        policy = page.headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "unsafe" not in policy
        assert not any(secret in page.text for secret in ("Anastasia", host.token, ana.token))
    assert "<b>x" not in get(server, "/<b>x").text.lower()
    assert host.token not in server.log
