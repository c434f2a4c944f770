"""Getting into a room, and getting back in."""

from contextlib import suppress
from dataclasses import replace

from companion.engine import Json, Refusal
from companion.rooms import codes, limits, names
from companion.rooms.change import Change
from companion.rooms.house import House
from companion.rooms.party import Party
from companion.rooms.requests.asker import Asker, Label, Sent, Token, Typed
from companion.rooms.requests.guests import arrival
from companion.rooms.requests.handing_over import taken_back
from companion.rooms.screen import Claim, Screen


class Watch(Sent, frozen=True):
    room: Typed


class Join(Sent, frozen=True):
    room: Typed
    name: Typed
    token: Token | None = None


class Resume(Sent, frozen=True):
    token: Typed


class Reclaim(Sent, frozen=True):
    room: Typed
    name: Typed
    token: Token


class Approve(Sent, frozen=True):
    claim: Label
    yes: bool


def ping(house: House, screen: Screen, sent: Sent) -> Json:
    return {}


def watch(house: House, screen: Screen, sent: Watch) -> Json:
    come_in(house, screen, house.party(house.find(screen, sent.room)), token=None)
    return {}


def join(house: House, screen: Screen, sent: Join) -> Json:
    party = house.party(house.find(screen, sent.room))
    token = sent.token or codes.new_token()
    hashed = codes.hashed(token)
    if not party.room.tokens.get(hashed):
        _check_newcomer(house, party, hashed)
        party.commit(arrival(party, sent.name, token=hashed))
    come_in(house, screen, party, hashed)
    return {"room": party.room.code, "player": screen.player, "token": token}


def resume(house: House, screen: Screen, sent: Resume) -> Json:
    hashed = codes.hashed(sent.token)
    code = house.store.code_for(hashed)
    if not code:
        raise Refusal("forbidden", "That seat is no longer yours. Join again.")
    party = house.party(code)
    come_in(house, screen, party, hashed)
    return {"room": code, "player": screen.player}


def reclaim(house: House, screen: Screen, sent: Reclaim) -> Json:
    party = house.party(house.find(screen, sent.room))
    hashed = codes.hashed(sent.token)
    if party.room.tokens.get(hashed):  # It was approved while this phone was out of touch.
        come_in(house, screen, party, hashed)
        return {}
    _check_newcomer(house, party, hashed)
    player = names.called(party.room, names.tidy(sent.name))
    if not player or player.bot:
        raise Refusal("invalid", "Nobody in this room has that name.")
    if len(party.claims) >= limits.CLAIMS:
        raise Refusal("full", "Too many people are waiting for the host. Try again shortly.")
    house.move_in(screen, party)
    party.claims.append(Claim(codes.new_token(), player.id, hashed, screen))
    party.refresh()
    return {}


def approve(asker: Asker, sent: Approve) -> Change:
    asker.must_be_host()
    party = asker.party
    claim = next((claim for claim in party.claims if claim.id == sent.claim), None)
    if not claim:
        raise Refusal("stale", "That phone is no longer waiting.")
    if not sent.yes:
        party.let_out(claim.screen, "denied")
        return Change(party.room)
    if claim.token in party.room.tokens:
        raise Refusal("stale", "That phone is no longer waiting.")
    room = party.room.with_player(claim.player, token=claim.token, lender=None)
    seat = room.seat_of(claim.player)
    if seat is not None:
        room = room.with_chair(seat, replace(room.chairs[seat], stand_in=None))
    return Change(room.announcing("reclaimed", room.guest(claim.player).name))


def _check_newcomer(house: House, party: Party, token: str) -> None:
    check_unused(house, token)
    if party.room.settings.locked:
        raise Refusal("forbidden", "The host has locked this room. Ask them to let you in.")


def check_unused(house: House, token: str) -> None:
    if house.store.code_for(token):
        raise Refusal("invalid", "That token is already in use. Make a new one.")


def come_in(house: House, screen: Screen, party: Party, token: str | None) -> None:
    alike = sum(other.token == token and other is not screen for other in party.screens)
    if alike >= (limits.SCREENS_PER_TOKEN if token else limits.DISPLAYS):
        raise Refusal("full", "Too many screens are open for that. Close some, and try again.")
    was_here = party.company().present
    house.move_in(screen, party)
    party.let_in(screen, token)
    seat = party.room.seat_of(screen.player)
    if screen.player not in was_here and seat is not None and party.room.chairs[seat].stand_in:
        # With a full disk they are still let in, and the bot plays on.
        with suppress(Refusal):
            party.commit(Change(taken_back(party.room, seat)))
