"""The next game: which one suits those who are here, with what options, and for how long."""

import msgspec

from companion.cards.choosing import AnyCards
from companion.cards.supply import Outlook
from companion.engine import Json, Lid, Refusal, Shelf, read
from companion.games import LIDS
from companion.rooms import told
from companion.rooms.lineup import Team, bots_wanted, seats_for, wanting_seats
from companion.rooms.room import Room


def following_the_guests(room: Room) -> Room:
    if room.is_game_chosen:
        return room
    people = len(room.people)
    suited = next((lid.id for lid in LIDS.values() if people in (lid.suits or ())), None)
    return room.with_game(suited) if suited not in (None, room.settings.game) else room


def proposed(room: Room, lid: Lid) -> Json:
    """The options that suit those who are here, where they are not the game's own defaults."""
    options = lid.propose(_likely_seats(room, lid)) if lid.propose else {}
    if not all(player.has_phone for player in room.people):
        options = {**options, **(lid.without_phones or {})}
    cards = {"language": room.settings.language, "toilet_humour": room.settings.toilet_humour}
    return {**options, **cards} if issubclass(lid.options, AnyCards) else options


def outlook(room: Room, shelf: Shelf) -> Outlook:
    """How fresh the cards of the lobby's game would be."""
    lid = LIDS[room.settings.game]
    if not issubclass(lid.options, AnyCards):
        return Outlook()
    chosen = read(lid.options, {**proposed(room, lid), **room.settings.options})
    return chosen.outlook(shelf, _likely_seats(room, lid))


def defaults(room: Room) -> Json:
    lid = LIDS[room.settings.game]
    return {**msgspec.to_builtins(lid.options()), **proposed(room, lid)}


def may_start(room: Room, player: str | None) -> list[str]:
    """Beside a real box one phone is enough, and its owner need not get up."""
    if [guest.id for guest in room.guests if guest.has_phone] != [player]:
        return []
    if room.sitting and room.is_in_mid_game and room.sitting.started_by != player:
        return []
    return [
        lid.id for lid in LIDS.values() if not lid.has_bots and len(room.people) >= lid.seats[0]
    ]


def forecast(room: Room, shelf: Shelf) -> told.Forecast:
    """Whether the lobby's choice could start, so that no refusal follows the introduction."""
    lid = LIDS[room.settings.game]
    seats: list[Team] = []
    wanting: list[Team] = []
    refusal = None
    try:
        wanting = wanting_seats(room, lid)
        seats = seats_for(room, lid)
    except Refusal as why:
        refusal = told.Refusal(**why.as_json())
    people = [team for team in wanting if not team[0].bot]
    remedies: list[told.Remedy] = ["teams"] if lid.has_teams else []
    remedies += [] if room.settings.rotation else ["rotation"]
    return told.Forecast(
        refusal,
        is_full=len(wanting) >= lid.seats[-1],
        left_out=[player.id for team in people if seats and team not in seats for player in team],
        remedies=remedies if len(people) > lid.seats[-1] else [],
        missing=bots_wanted(room, lid) if wanting else 0,
        offers=[
            told.Offer(
                each.id,
                minutes=_minutes(room, each, shelf),
                suits=len(room.people) in (each.suits or ()),
            )
            for each in LIDS.values()
        ],
    )


def _minutes(room: Room, lid: Lid, shelf: Shelf) -> int | None:
    """With the options that the host has chosen for this game tonight."""
    seats = _likely_seats(room, lid)
    try:
        return lid.lasts(seats, proposed(room, lid) | room.options_of(lid.id), shelf)
    except Refusal:  # Options that could not start a game say nothing of its length.
        return lid.usually_lasts(seats)


def _likely_seats(room: Room, lid: Lid) -> int:
    playing = (
        sum(not player.watching for player in room.guests) if lid.has_bots else len(room.people)
    )
    return min(max(playing, lid.seats[0]), lid.seats[-1])
