"""All the rooms of one server. Only those with a screen in them are held in memory."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from companion.engine import Chance, Json, Refusal
from companion.games import LIDS
from companion.rooms import codes, limits
from companion.rooms.change import Change
from companion.rooms.clock import Clock
from companion.rooms.limits import Allowance, Allowances
from companion.rooms.party import Party
from companion.rooms.room import Room, Settings
from companion.rooms.screen import Screen
from companion.rooms.shelf import StoredShelf
from companion.rooms.store import Saved, Store


@dataclass(frozen=True)
class Door:
    """Who, besides the laptop itself, may make a room."""

    host_key: str | None = None
    is_open: bool = False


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
        self.new_rooms = Allowances(limits.NEW_ROOMS)
        self._wrong_codes = Allowances(limits.WRONG_CODES)

    def connect(self, send: Callable[[str, Json], None], visitor: str, is_laptop: bool) -> Screen:
        return Screen(send, visitor, is_laptop, Allowance(limits.REQUESTS, self.clock.now()))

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
        self._check_open_rooms()
        return self._party(self.store.load(code))

    def find(self, screen: Screen, typed: str) -> str:
        """The code of the room that somebody means. Guessing at codes is slowed to a crawl."""
        self.check_guessing(screen)
        if (code := codes.as_typed(typed)) not in self.store:
            self.count_wrong_guess(screen)
            raise Refusal("no_room", "No room has that code. Check the four letters on the TV.")
        return code

    def check_guessing(self, screen: Screen) -> None:
        if self._wrong_codes.is_spent(screen.visitor, self.clock.now()):
            raise Refusal("rate_limited", "Too many wrong tries. Wait a few seconds.")

    def count_wrong_guess(self, screen: Screen) -> None:
        self._wrong_codes.spend(screen.visitor, self.clock.now())

    def create(self, host_token: str) -> Party:
        self._check_open_rooms()
        if len(self.store) >= limits.SAVED_ROOMS:
            raise Refusal("full", "This server holds too many saved nights. Delete some first.")
        while (code := codes.new_code(self.chance)) in self.store:
            pass
        saved = Saved(Room(code, (host_token,), Settings(game=next(iter(LIDS)))))
        self.store.save(None, saved, Change(saved.room), None, self.shelf(code), self.clock.now())
        return self._party(saved)

    def delete(self, code: str) -> None:
        self.store.delete(code)
        if party := self.parties.pop(code, None):
            for screen in (*party.screens, *(claim.screen for claim in party.claims)):
                party.let_out(screen, "deleted")
            party.refresh()

    def shelf(self, code: str) -> StoredShelf:
        """A host's decks and seen cards outlast the night, unless hosts are strangers."""
        return self.store.shelf(code if self.door.is_open else "house")

    def _party(self, saved: Saved) -> Party:
        shelf = self.shelf(saved.room.code)
        return Party(saved, self.store, shelf, self.clock, self.chance, lambda: self.addresses)

    def _check_open_rooms(self) -> None:
        if len(self.parties) >= limits.OPEN_ROOMS:
            raise Refusal("full", "This server has too many rooms open. Try again later.")
