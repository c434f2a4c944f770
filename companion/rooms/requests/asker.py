"""Who is asking, and what every request has in common."""

import logging
from dataclasses import dataclass
from typing import Annotated

import msgspec

from companion.engine import Refusal
from companion.rooms.party import Party
from companion.rooms.room import Player, Room
from companion.rooms.screen import Screen

Label = Annotated[str, msgspec.Meta(min_length=1, max_length=128)]
Typed = Annotated[str, msgspec.Meta(max_length=2000)]
Token = Annotated[str, msgspec.Meta(min_length=22, max_length=128)]


class Sent(msgspec.Struct, frozen=True, kw_only=True):
    id: Label | None = None


class ForOneGame(Sent, frozen=True, kw_only=True):
    """A request that would do harm if it arrived once another game had begun."""

    match: int | None = None


@dataclass(frozen=True)
class Asker:
    party: Party
    screen: Screen

    @property
    def room(self) -> Room:
        return self.party.room

    @property
    def is_host(self) -> bool:
        return self.room.is_hosts(self.screen.token) and not self.party.is_over

    @property
    def is_host_screen(self) -> bool:
        return self.screen.token in self.room.host_tokens

    @property
    def player(self) -> Player:
        if not self.screen.player:
            raise Refusal("forbidden", "Only a player can do that.")
        return self.room.guest(self.screen.player)

    def must_be_host(self) -> None:
        if not self.is_host:
            raise hosts_only()

    def in_charge_of(self, player_id: str | None) -> Player:
        """Oneself, a guest borrowing one's phone, or anyone at all for a host."""
        if player_id is None:
            return self.player
        player = self.room.guest(player_id)
        if self.screen.player not in {player.id, player.lender or player.id}:
            self.must_be_host()
        return player


def hosts_only() -> Refusal:
    return Refusal("forbidden", "Only the host can do that.")


def night_is_over() -> Refusal:
    return Refusal("forbidden", "That night is over. Ask the host for tonight's code.")


def too_fast() -> Refusal:
    return Refusal("rate_limited", "Too many requests at once. Try again in a moment.")


def reported(fault: BaseException) -> Refusal:
    """A fault of ours: the details go to the terminal, and never to a screen."""
    logging.getLogger(__name__).error("A request failed.", exc_info=fault)
    return Refusal("fault", "Something went wrong on the laptop. The game is safe.")
