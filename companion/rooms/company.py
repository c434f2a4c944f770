"""Who is at the party and where they sit, as the screens are told it. None of it is secret."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from msgspec import UNSET
from msgspec.structs import replace

from companion.cards import shelved
from companion.engine import Seat, Shelf
from companion.games import LIDS
from companion.rooms import evening, lobby, seating, told
from companion.rooms.night import scoreboard
from companion.rooms.room import Player, Room


@dataclass(frozen=True)
class Company:
    """Most taps change none of this, so one is kept, descriptions and all, while it holds."""

    room: Room
    present: Set[str]
    holders: Mapping[Seat, str]
    """Whose phone each borrower is using."""
    addresses: Sequence[str]
    tvs: Sequence[tuple[str | None, str]]
    """The token and address of each connected display or host screen."""
    is_over: bool
    shelf: Shelf

    @cached_property
    def about_room(self) -> told.Room:
        room, addresses = self.room, self.addresses
        settings, points = room.settings, scoreboard.points(room.played)
        address = settings.address if settings.address in addresses else None
        bill = None if room.sitting else LIDS[settings.game].billing
        return told.Room(
            code=room.code,
            address=address or addresses[0],
            players=[self._player(player, points[player.id]) for player in room.guests],
            host=room.host,
            displays=len(self.tvs),
            is_over=self.is_over,
            paused=settings.paused,
            locked=settings.locked,
            code_hidden=settings.code_hidden,
            turn_seconds=settings.turn_seconds,
            bot_pace=settings.bot_pace,
            language=settings.language,
            rotation=settings.rotation,
            game=settings.game,
            options=settings.options,
            defaults={} if room.sitting else lobby.defaults(room),
            intro=settings.intro,
            started=room.started,
            notice=room.notice,
            appeal=shelved.appeal(self.shelf, room.open_deck) or UNSET,
            evening=evening.about(room, self.shelf),
            speaker=next((tv.number for tv in room.displays if tv.token in dict(self.tvs)), UNSET),
            billing=(bill and bill(settings.options, self.shelf)) or UNSET,
        )

    @cached_property
    def for_hosts(self) -> told.Room:
        room, connected = self.room, dict(self.tvs)
        return replace(
            self.about_room,
            addresses=self.addresses,
            screens=[told.Display(tv.number, connected.get(tv.token)) for tv in room.displays],
            heirs={
                player: [heir.id for heir in room.guests if seating.may_inherit(room, player, heir)]
                for chair in room.chairs
                for player in chair.players
            },
            forecast=None if room.sitting else lobby.forecast(room, self.shelf),
        )

    @cached_property
    def about_seats(self) -> list[told.Seat]:
        return [self._seat(seat) for seat in range(len(self.room.chairs))]

    @cached_property
    def about_each(self) -> dict[str | None, told.Me]:
        """By token."""
        return {token: self._me(token) for token in self.room.tokens}

    def _me(self, token: str) -> told.Me:
        room, player = self.room, self.room.tokens[token]
        seat = room.seat_of(player)
        return told.Me(
            player=player,
            seat=seat,
            host=room.is_hosts(token),
            display=next((tv.number for tv in room.displays if tv.token == token), None),
            may_start=lobby.may_start(room, player),
            may_guess=player is not None and not seating.has_seen_another_seat(room, player, seat),
        )

    def _player(self, player: Player, points: int) -> told.Player:
        return told.Player(
            id=player.id,
            name=player.name,
            character=player.character,
            bot=player.bot,
            phone=player.has_phone,
            lender=player.lender,
            away=player.has_phone and player.id not in self.present,
            young=player.young,
            watching=player.watching,
            team=player.team,
            asks=player.asks,
            points=points,
            face=player.face or UNSET,
        )

    def _seat(self, seat: Seat) -> told.Seat:
        room = self.room
        chair, sitters, bot = room.chairs[seat], room.sitters(seat), room.bots[seat]
        if room.sitting and LIDS[room.sitting.game].lends_phones and not sitters[0].has_phone:
            is_reachable = self.holders.get(seat) in self.present
        else:
            phones = [player.id for player in sitters if player.has_phone]
            is_reachable = not phones or not self.present.isdisjoint(phones)
        return told.Seat(
            players=[player.id for player in sitters],
            waiting=[player.id for player in room.guests if player.id in chair.waiting],
            is_empty=sitters[0].gone,
            name=room.seat_name(seat),
            character=sitters[0].character,
            bot=bot,
            away=not (bot or is_reachable),
        )
