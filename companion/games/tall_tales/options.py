"""What the host may choose, and what the lobby proposes. docs/tall-tales.md has the reasons."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated

import msgspec
from msgspec.structs import replace

from companion.cards import Card, ours
from companion.cards.choosing import AnyCards
from companion.cards.supply import Outlook, Supply
from companion.engine import Chance, Json, Shelf

SEATS = range(3, 33)

# Up to this many seats: the rounds that fill ten minutes, and a simulated round's seconds.
_PACES = ((3, 9, 69), (4, 9, 74), (5, 8, 80), (7, 8, 87), (9, 7, 94), (32, 7, 102))


class TalesOptions(AnyCards, frozen=True, kw_only=True):
    rounds: Annotated[int, msgspec.Meta(ge=1, le=12)] = 7
    challenge_seconds: Annotated[float, msgspec.Meta(ge=0, le=600)] = 45
    """To write a lie. The time to pick keeps in proportion, and 0 turns every timer off."""

    def stories(self, shelf: Shelf, chance: Chance) -> Supply:
        return self.supply(shelf, chance).only(lambda card: card.gap or self.wording(card))

    def wording(self, card: Card) -> ours.Wording | None:
        """For one of ours that has a gap."""
        return _gapped(self.language).get(card)

    def outlook(self, shelf: Shelf, seats: int) -> Outlook:
        return replace(self.stories(shelf, Chance(0)).outlook(self.rounds), of="stories")


@cache
def _gapped(language: ours.Language) -> Mapping[Card, ours.Wording]:
    cards = ours.built_in_by_id(language)
    return {cards[card_id]: said for card_id, said in ours.wordings(language).items() if said.gap}


def propose(seats: int) -> Json:
    return {"rounds": _pace(seats)[0]}


def minutes(seats: int, rounds: int | None = None) -> float:
    proposed, seconds = _pace(seats)
    return (rounds or proposed) * seconds / 60


def _pace(seats: int) -> tuple[int, int]:
    return next((rounds, seconds) for most, rounds, seconds in _PACES if seats <= most)
