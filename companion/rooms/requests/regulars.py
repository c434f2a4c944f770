"""Asking about other nights, which only the laptop owner's own open room may do."""

from companion.engine import Json, Refusal, plain
from companion.rooms.house import House
from companion.rooms.party import Party
from companion.rooms.requests.asker import Asker, Sent, Typed, night_is_over
from companion.rooms.screen import Screen


class SeparateName(Sent, frozen=True, kw_only=True):
    name: Typed


class MergeNames(SeparateName, frozen=True):
    into: Typed


def greetings(house: House, screen: Screen, sent: Sent) -> Json:
    party = house.party_of(screen)
    if party.is_over or not _keeps_a_season(house, party):
        return {"page": []}
    found = house.register.history(party.room.code).greetings(party.room)
    return {"page": [plain(greeting) for greeting in found]}


def season(house: House, screen: Screen, sent: Sent) -> Json:
    party = house.party_of(screen)
    if party.is_over:
        raise night_is_over()
    if not _keeps_a_season(house, party):
        return {"page": False}
    history = house.register.history(party.room.code)
    is_host = Asker(party, screen).is_host
    return {"page": plain(history.season if is_host else history.season_of(party.room))}


def spellings(house: House, screen: Screen, sent: Sent) -> Json:
    found = house.register.history(_hosted(house, screen).room.code).spellings
    return {"page": [plain(each) for each in found]}


def merge_names(house: House, screen: Screen, sent: MergeNames) -> Json:
    _hosted(house, screen)
    house.register.merge(sent.name, sent.into)
    return {}


def separate_name(house: House, screen: Screen, sent: SeparateName) -> Json:
    _hosted(house, screen)
    house.register.separate(sent.name)
    return {}


def _hosted(house: House, screen: Screen) -> Party:
    party = house.party_of(screen)
    Asker(party, screen).must_be_host()
    if not _keeps_a_season(house, party):
        raise Refusal("forbidden", "This room knows nothing of other nights, so it has no season.")
    return party


def _keeps_a_season(house: House, party: Party) -> bool:
    return not (party.room.is_apart or house.door.is_shared or house.door.is_open)
