"""The host's tools. None of them shows the host a secret."""

from dataclasses import fields, replace
from typing import Annotated

import msgspec
from msgspec import UNSET, UnsetType

from companion.cards.ours import Language
from companion.engine import Json, Refusal
from companion.games import LIDS, lid_of, unbox
from companion.rooms import appeals, limits, lineup, lobby, seating
from companion.rooms.change import Change
from companion.rooms.requests.asker import Asker, ForOneGame, Label, Sent
from companion.rooms.room import Chair, Settings, Sitting


class Start(ForOneGame, frozen=True):
    game: Label
    options: Json = msgspec.field(default_factory=dict)
    as_proposed: bool = False
    """The options are laid over those that the lobby proposes."""


class Configure(ForOneGame, frozen=True):
    game: Label | UnsetType = UNSET
    options: Json | UnsetType = UNSET
    intro: Annotated[int, msgspec.Meta(ge=0, le=99)] | UnsetType | None = UNSET
    paused: bool | UnsetType = UNSET
    locked: bool | UnsetType = UNSET
    code_hidden: bool | UnsetType = UNSET
    turn_seconds: Annotated[float, msgspec.Meta(ge=0, le=3600)] | UnsetType = UNSET
    bot_pace: Annotated[float, msgspec.Meta(ge=0, le=3)] | UnsetType = UNSET
    address: Label | UnsetType = UNSET
    language: Language | UnsetType = UNSET
    toilet_humour: bool | UnsetType = UNSET
    rotation: bool | UnsetType = UNSET


class MakeHost(Sent, frozen=True):
    player: Label | None


def start(asker: Asker, sent: Start) -> Change:
    _must_be_able_to_start(asker, sent.game)
    party, room, lid = asker.party, asker.room, lid_of(sent.game)
    if party.is_playing:
        raise Refusal("invalid", "A game is being played. End it first.")
    if room.match >= limits.GAMES_PER_NIGHT:
        raise Refusal("full", "This night has had all the games it can hold. Start a new night.")
    seats = lineup.seats_for(room, lid)
    guests = [seating.as_guest(sitters) for sitters in seats]
    options = {**lobby.proposed(room, lid), **sent.options} if sent.as_proposed else sent.options
    appeals.sign_cards(party, options.get("deck"))
    events = unbox(lid.id).begin(guests, options, party.chance, party.shelf)
    chairs = tuple(Chair(tuple(player.id for player in team)) for team in seats)
    room = replace(
        room.with_game(lid.id).with_settings(options=sent.options, intro=None, paused=False),
        match=room.match + 1,
        sitting=Sitting(lid.id, chairs, started_by=asker.screen.player),
        started=tuple(dict.fromkeys((*room.started, lid.id))),
        is_game_chosen=True,
    )
    return Change(lineup.seated(room, seats), events)


def end_game(asker: Asker, sent: ForOneGame) -> Change:
    sitting = asker.room.sitting
    _must_be_able_to_start(asker, sitting.game if sitting else "")
    return Change(replace(asker.room.with_settings(paused=False, intro=None), sitting=None))


def configure(asker: Asker, sent: Configure) -> Change:
    asker.must_be_host()
    settings = {setting.name: getattr(sent, setting.name) for setting in fields(Settings)}
    changes = {name: value for name, value in settings.items() if value is not UNSET}
    room = asker.room if sent.game is UNSET else asker.room.with_game(lid_of(sent.game).id)
    if sent.address is not UNSET and sent.address not in asker.party.addresses():
        raise Refusal("invalid", "The laptop has no such address.")
    if changes.keys() & {"game", "options", "intro"}:
        room = replace(room, is_game_chosen=True)
    return Change(room.with_settings(**changes))


def make_teams(asker: Asker, sent: ForOneGame) -> Change:
    asker.must_be_host()
    if asker.party.is_playing or not LIDS[asker.room.settings.game].has_teams:
        raise Refusal("invalid", "Teams are made in the lobby, for a game that has them.")
    return Change(replace(lineup.in_teams(asker.room), is_game_chosen=True))


def make_host(asker: Asker, sent: MakeHost) -> Change:
    asker.must_be_host()
    if sent.player is None:
        return Change(replace(asker.room, host=None))
    player = asker.room.guest(sent.player)
    if not player.has_phone:
        raise Refusal("invalid", "Only somebody with a phone can be the host.")
    return Change(replace(asker.room, host=player.id).announcing("new_host", player.name))


def _must_be_able_to_start(asker: Asker, game: str) -> None:
    if game not in lobby.may_start(asker.room, asker.screen.player):
        asker.must_be_host()
