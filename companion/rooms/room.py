"""A room as it is saved: everything about a night except the games' own events."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from companion.engine import Feats, Json, Level, Refusal, Seat
from companion.rooms.evening_saved import BestLie, Evening


@dataclass(frozen=True)
class Player:
    """A guest for the whole night. A seat belongs to one game."""

    id: str
    name: str
    character: str | None = None
    token: str | None = None
    """Hashed. None for a bot, and for a guest with no phone."""
    bot: Level | None = None
    lender: str | None = None
    young: bool = False
    watching: bool = False
    team: str | None = None
    asks: str | None = None
    last_seated: int = 0
    """The number of the latest game that they began in a seat."""
    gone: bool = False
    """Has left. Whoever comes back by this name is the same guest."""
    face: str | None = None
    """The id of their photograph."""
    pen: str = ""
    """Marks the cards that they write. It outlasts a change of phone, but not leaving."""

    @property
    def has_phone(self) -> bool:
        return self.token is not None

    @property
    def captain(self) -> str:
        return self.team or self.id


@dataclass(frozen=True)
class Chair:
    """Who is in a seat."""

    players: tuple[str, ...]
    stand_in: Level | None = None
    former: tuple[str, ...] = ()
    """They have seen this seat's secrets, so they may take no other and may not guess."""
    former_phones: tuple[str, ...] = ()
    """Dead tokens that saw them too, so that a phone cannot forget by taking a new name."""
    waiting: tuple[str, ...] = ()
    """Players who left and came back. A name opens no seat, so a host must hand it to them."""


@dataclass(frozen=True)
class Display:
    """A TV that has been let in, whether or not it is connected now."""

    number: int
    token: str


@dataclass(frozen=True)
class Sitting:
    """The game on the table."""

    game: str
    chairs: tuple[Chair, ...]
    started_by: str | None = None
    """The player whose phone started it, if one did."""


@dataclass(frozen=True)
class Played:
    """A finished game, as the scoreboard needs it."""

    number: int
    game: str
    players: tuple[str, ...]
    winners: tuple[str, ...]
    guessed: Mapping[str, int]
    feats: Mapping[str, Feats]
    points: Mapping[str, int] | None = None
    """None in a save from before they were written down."""
    best_lie: BestLie | None = None


NoticeType = Literal[
    "reclaimed", "seat_given", "stand_in", "returned", "teamed", "removed", "new_host"
]


@dataclass(frozen=True)
class Notice:
    """Something for the TV to announce. `n` differs from one to the next."""

    n: int
    type: NoticeType
    name: str
    seat_of: str | None = None


@dataclass(frozen=True)
class Settings:
    game: str
    options: Json = field(default_factory=dict)
    intro: int | None = None
    paused: bool = False
    locked: bool = False
    code_hidden: bool = False
    turn_seconds: float = 0
    bot_pace: float = 1
    address: str | None = None
    language: str = "en"
    """The host screen's, in which the lobby proposes cards."""
    toilet_humour: bool = True
    """One choice for all the night's card games."""
    rotation: bool = False
    """When there are too few seats, whoever has sat out longest plays."""


@dataclass(frozen=True)
class Room:
    code: str
    host_tokens: tuple[str, ...]
    """Hashed: one for each time that the laptop has opened this room."""
    settings: Settings
    players: tuple[Player, ...] = ()
    arrivals: int = 0
    host: str | None = None
    match: int = 0
    """The number of the latest game."""
    sitting: Sitting | None = None
    started: tuple[str, ...] = ()
    """The games that have been begun tonight, and so need no introduction."""
    played: tuple[Played, ...] = ()
    notice: Notice | None = None
    displays: tuple[Display, ...] = ()
    other_options: Mapping[str, Json] = field(default_factory=dict)
    """By game, the options that the lobby had when another game was chosen."""
    is_game_chosen: bool = True
    """Until a host chooses, the lobby's game follows the number of guests."""
    is_apart: bool = False
    """Made without the host key, so it sees nothing of the laptop's decks."""
    is_left_behind: bool = False
    """Its host has moved on to another night."""
    open_deck: str | None = None
    """The deck to which guests may add cards."""
    evening: Evening = field(default_factory=Evening)

    @property
    def guests(self) -> list[Player]:
        return [player for player in self.players if not player.gone]

    @property
    def people(self) -> list[Player]:
        """Those who mean to play, without the bots."""
        return [player for player in self.guests if not (player.bot or player.watching)]

    @property
    def faces(self) -> set[str]:
        return {player.face for player in self.players if player.face}

    @property
    def is_in_mid_game(self) -> bool:
        return bool(self.sitting) and not (self.played and self.played[-1].number == self.match)

    @property
    def chairs(self) -> tuple[Chair, ...]:
        return self.sitting.chairs if self.sitting else ()

    @cached_property
    def tokens(self) -> dict[str, str | None]:
        """Whose each token is. A host screen's is nobody's, and so is a display's."""
        screens = (*self.host_tokens, *(display.token for display in self.displays))
        players = {player.token: player.id for player in self.players if player.token}
        return {**dict.fromkeys(screens), **players}

    def is_hosts(self, token: str | None) -> bool:
        """Whether a token is a host screen's, or that of the phone with the host's tools."""
        is_phone = self.host is not None and self.tokens.get(token or "") == self.host
        return is_phone or token in self.host_tokens

    def guest(self, player_id: str) -> Player:
        for player in self.players:
            if player.id == player_id and not player.gone:
                return player
        raise Refusal("invalid", "That player is not in this room.")

    def seat_of(self, player_id: str | None) -> Seat | None:
        return self._seats.get(player_id)

    @cached_property
    def _seats(self) -> dict[str | None, Seat]:
        return {
            player: seat
            for seat, chair in enumerate(self.chairs)
            for player in chair.players
            if player not in chair.waiting
        }

    def sitters(self, seat: Seat) -> list[Player]:
        """The seat's players, or those who last had it if all have left."""
        chair, by_id = self.chairs[seat], {player.id: player for player in self.players}
        everyone = [
            replace(by_id[each], gone=True, token=None) if each in chair.waiting else by_id[each]
            for each in chair.players
        ]
        return [player for player in everyone if not player.gone] or everyone

    def seat_name(self, seat: Seat) -> str:
        return " & ".join(player.name for player in self.sitters(seat))

    @cached_property
    def bots(self) -> tuple[Level | None, ...]:
        """By seat, the level of the bot that is playing it, if one is."""
        return tuple(c.stand_in or self.sitters(seat)[0].bot for seat, c in enumerate(self.chairs))

    def with_player(self, player_id: str, **changes: Any) -> "Room":
        players = (replace(p, **changes) if p.id == player_id else p for p in self.players)
        return replace(self, players=tuple(players))

    def with_chair(self, seat: Seat, chair: Chair) -> "Room":
        """Change who is in a seat, or add the next seat."""
        assert self.sitting
        chairs = (*self.chairs[:seat], chair, *self.chairs[seat + 1 :])
        return replace(self, sitting=replace(self.sitting, chairs=chairs))

    def with_seat(self, seat: Seat, **changes: Any) -> "Room":
        return self.with_chair(seat, replace(self.chairs[seat], **changes))

    def options_of(self, game: str) -> Json:
        """What the host has chosen for it tonight."""
        is_chosen = game == self.settings.game
        return self.settings.options if is_chosen else self.other_options.get(game, {})

    def with_game(self, game: str) -> "Room":
        """Make a game the lobby's choice, with the options that it last had."""
        kept = {**self.other_options, self.settings.game: self.settings.options}
        room = self.with_settings(game=game, options=kept.pop(game, {}))
        return replace(room, other_options=kept)

    def with_every_choice(self, games: Collection[str], change: Callable[[Json], Json]) -> "Room":
        """Change these games' options wherever they are: in the lobby, put by, or in the plan."""
        kept = {**self.other_options, self.settings.game: self.settings.options}
        kept |= {game: change(kept.get(game, {})) for game in games}
        room = replace(self.with_settings(options=kept.pop(self.settings.game)), other_options=kept)
        if plan := self.evening.plan:
            items = tuple(
                replace(item, options=change(item.options)) if item.game in games else item
                for item in plan.items
            )
            room = replace(room, evening=replace(self.evening, plan=replace(plan, items=items)))
        return room

    def without_choice(self, option: str, value: str) -> "Room":
        """With that option back at its default, in every game that has this value for it."""
        planned = self.evening.plan.items if self.evening.plan else ()
        return self.with_every_choice(
            {self.settings.game, *self.other_options, *(item.game for item in planned)},
            lambda options: {k: v for k, v in options.items() if (k, v) != (option, value)},
        )

    def with_settings(self, **changes: Any) -> "Room":
        return replace(self, settings=replace(self.settings, **changes))

    def announcing(self, kind: NoticeType, name: str, seat_of: str | None = None) -> "Room":
        n = self.notice.n + 1 if self.notice else 0
        return replace(self, notice=Notice(n, kind, name, seat_of))
