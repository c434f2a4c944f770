"""All the rooms of one server. Only those with a screen in them are held in memory."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from companion.engine import Chance, Json, Refusal
from companion.games import LIDS
from companion.rooms import codes, limits
from companion.rooms.change import Change
from companion.rooms.clock import Clock
from companion.rooms.door import Door
from companion.rooms.limits import Allowance, Allowances
from companion.rooms.party import Party
from companion.rooms.regulars.register import Register
from companion.rooms.room import Room, Settings
from companion.rooms.screen import Screen
from companion.rooms.store import Saved, Store
from companion.rooms.store.shelf import StoredShelf
from companion.rooms.told import Frame

LAPTOPS_SHELF = "house"


class House:
    def __init__(
        self, store: Store, clock: Clock, chance: Chance, door: Door, addresses: Sequence[str]
    ) -> None:
        self.store = store
        self.clock = clock
        self.chance = chance
        self.door = door
        self.addresses = addresses
        self.parties: dict[str, Party] = {}
        self.register = Register(store)
        self.new_rooms = Allowances(limits.NEW_ROOMS)
        self._wrong_codes = Allowances(limits.WRONG_CODES)

    @property
    def has_guests(self) -> bool:
        """A phone that is left open on a night that is over is no guest."""
        tonight = (party for party in self.parties.values() if not party.is_over)
        return any(screen.player for party in tonight for screen in party.screens)

    def connect(
        self, send: Callable[[str, Json | Frame], None], visitor: str, is_local: bool
    ) -> Screen:
        return Screen(send, visitor, is_local, Allowance(limits.REQUESTS, self.clock.now()))

    def disconnect(self, screen: Screen) -> None:
        if party := self.parties.get(screen.code or ""):
            party.let_out(screen)
            party.refresh()
            self.close_if_empty(party)

    def close_if_empty(self, party: Party) -> None:
        if not (party.screens or party.claims):
            del self.parties[party.room.code]

    def move_in(self, screen: Screen, party: Party) -> None:
        """Leave any other room, and keep this one in memory."""
        if screen.code == party.room.code:
            party.let_out(screen)  # Quietly: the others must not see it go and come back.
        else:
            self.disconnect(screen)
        self.parties[party.room.code] = party
        screen.code = party.room.code

    def move_to(self, addresses: Sequence[str]) -> None:
        """The laptop has changed network."""
        self.addresses = addresses
        for party in self.parties.values():
            party.refresh()

    def party(self, code: str) -> Party:
        if code in self.parties:
            return self.parties[code]
        self._check_open_rooms(self.store.room(code).is_apart)
        return self._party(self.store.load(code))

    def party_of(self, screen: Screen) -> Party:
        party = self.parties.get(screen.code or "")
        if not party or screen not in party.screens:
            raise Refusal("forbidden", "Join a room first.")
        return party

    def find(self, screen: Screen, typed: str) -> str:
        """The code of the room that somebody means. Guessing at codes is slowed to a crawl."""
        if self._wrong_codes.is_spent(screen.visitor, self.clock.now()):
            raise Refusal("rate_limited", "Too many wrong tries. Wait a few seconds.")
        if (code := codes.as_typed(typed)) not in self.store:
            self._wrong_codes.spend(screen.visitor, self.clock.now())
            raise Refusal("no_room", "No room has that code. Check the four letters on the TV.")
        return code

    def create(self, host_token: str, is_apart: bool) -> Party:
        self._check_open_rooms(is_apart)
        if len(self.store) >= limits.SAVED_ROOMS + (0 if is_apart else limits.SPARE_ROOMS):
            raise Refusal("full", "This server holds too many saved nights. Delete some first.")
        while (code := codes.new_code(self.chance)) in self.store:
            pass
        room = Room(code, (host_token,), Settings(game=next(iter(LIDS))))
        room = replace(room, is_game_chosen=False, is_apart=is_apart)
        saved = Saved(room, played_at=self.clock.now())
        self.store.save(None, saved, Change(room), None, self.shelf(room))
        return self._party(saved)

    def leave_other_nights(self) -> None:
        """The laptop has opened a night, so the screens of those that it has left must be told."""
        since = self.clock.now() - limits.QUIET_HOURS * 3600
        for code in {*self.store.played_since(since), *self.parties}:
            with suppress(Refusal):  # A damaged night, or a full disk, must not stop this one.
                room = self.store.room(code)
                if room.is_apart or room.is_left_behind:
                    continue
                if not (party := self.party(code)).has_host_screen:
                    party.commit(Change(replace(party.room, is_left_behind=True)))

    def delete(self, code: str) -> None:
        self.register.hand_on(code)
        self.store.delete(code)
        if party := self.parties.pop(code, None):
            for screen in (*party.screens, *(claim.screen for claim in party.claims)):
                party.let_out(screen, "deleted")
            party.refresh()

    def shelf(self, room: Room) -> StoredShelf:
        """A host's decks and seen cards outlast the night, unless the host is a stranger."""
        return self.store.shelf(room.code if room.is_apart or self.door.is_open else LAPTOPS_SHELF)

    def _party(self, saved: Saved) -> Party:
        shelf = self.shelf(saved.room)
        return Party(saved, self.store, shelf, self.clock, self.chance, lambda: self.addresses)

    def _check_open_rooms(self, is_apart: bool) -> None:
        if len(self.parties) >= limits.OPEN_ROOMS + (0 if is_apart else limits.SPARE_ROOMS):
            raise Refusal("full", "This server has too many rooms open. Try again later.")
