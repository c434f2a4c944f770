"""What the host may choose before a game."""

from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from companion.cards.card import smaller_pile
from companion.cards.choosing import AnyCards
from companion.cards.supply import Outlook, Supply
from companion.engine import Chance, Shelf
from companion.games.fingers.length import ABOUT_US_MINUTES, cards_read, default_length, minutes
from companion.games.fingers.scoring import Length

Variant = Literal["cards", "about_us"]


class FingersOptions(AnyCards, frozen=True, kw_only=True):
    variant: Variant = "cards"
    length: Length | None = None
    """None takes the box's rule at a small table, and once round at a big one."""
    dealt: bool = False
    """The app chooses the piles."""
    few_readers: bool = False
    """At a big table, only some read in each round."""
    # Long enough to cross-examine the reader in "About us".
    challenge_seconds: Annotated[float, msgspec.Meta(ge=0, le=600)] = 30

    def length_at(self, seats: int) -> Length:
        return "once" if self.variant == "about_us" else self.length or default_length(seats)

    def minutes_at(self, seats: int) -> int:
        if self.variant == "about_us":
            return ABOUT_US_MINUTES
        return minutes(self.length_at(seats), seats, self.few_readers)

    def piles(self, shelf: Shelf, chance: Chance, seats: int) -> Supply:
        """Used cards go under their piles, so a deck with a round's worth needs none of ours."""
        supply = self.supply(shelf, chance)
        is_alone = not self.mixed and smaller_pile(supply.own) >= seats - 1
        return Supply(supply.own, (), supply.seen) if is_alone else supply

    def outlook(self, shelf: Shelf, seats: int) -> Outlook:
        if self.variant == "about_us":
            return Outlook()
        supply = self.piles(shelf, Chance(0), seats)
        dealt = cards_read(self.length_at(seats), seats, self.few_readers)
        outlook = supply.outlook(dealt)
        return replace(outlook, may_repeat=True) if smaller_pile(supply.cards) < dealt else outlook
