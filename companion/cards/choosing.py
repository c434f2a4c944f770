"""Which cards a host wants a game to be played with."""

from typing import Annotated

import msgspec

from companion.cards import memory, ours
from companion.cards.card import Card
from companion.cards.shelved import to_play
from companion.cards.supply import Outlook, Supply
from companion.engine import Chance, Options, Refusal, Shelf

Name = Annotated[str, msgspec.Meta(max_length=100)]


class AnyCards(Options, frozen=True, kw_only=True):
    language: ours.Language = "en"
    topics: tuple[Name, ...] = ()
    """None listed means all."""
    toilet_humour: bool = True
    deck: Name | None = None
    """A host's own. Its cards are dealt first, and ours fill up."""
    mixed: bool = False
    """Those of its cards that have been seen wait behind our fresh ones."""

    def _ours(self) -> dict[str, Card]:
        """By id, seen and retired ones too."""
        if unknown := [topic for topic in self.topics if topic not in ours.topics()]:
            raise Refusal(
                "invalid",
                "There is no topic “{topic}”. The topics are: {topics}.",
                topic=unknown[0],
                topics=", ".join(ours.topics()),
            )
        said = ours.built_in_by_id(self.language)
        return {
            card_id: said[card_id]
            for topic in self.topics or ours.topics()
            for card_id, card in ours.topics()[topic].items()
            if card_id in said and (self.toilet_humour or not card.toilet)
        }

    def supply(self, shelf: Shelf, chance: Chance) -> Supply:
        own = {} if self.deck is None else to_play(shelf, self.deck)
        rest = {card_id: card for card_id, card in self._ours().items() if card_id not in own}
        seen = memory.seen(shelf)
        used = {cards[each] for cards in (own, rest) for each in seen & cards.keys()}
        if self.mixed:
            rest |= {card_id: own.pop(card_id) for card_id in seen & own.keys()}
        first, then = (memory.freshest_first(shelf, cards, chance) for cards in (own, rest))
        return Supply(first, then, used)

    def outlook(self, shelf: Shelf, seats: int) -> Outlook:
        """Each game knows how many it will use."""
        raise NotImplementedError
