"""Which suggestion is expected to say most about the envelope."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, product
from math import log2, prod

from companion.notepad.facts import Card, Notes
from companion.notepad.odds import Odds

WORTH_OF_HANDS = 0.1
"""What is learnt about hands helps too, but only later."""


def most_telling(notes: Notes, odds: Odds, seat: int, rooms: Iterable[Card]) -> tuple[Card, ...]:
    """The best suggestion in one of the rooms. If it can, it names a card that is still in doubt.

    It is advice, not proof: the cards are treated as if they lay independently of each other.
    """
    asked = [(seat + step) % notes.seats for step in range(1, notes.seats)]
    outlooks = {card: _Outlook(odds, card, asked) for card in notes.cards}
    worths = {
        cards: _worth([outlooks[card] for card in cards])
        for cards in product(*notes.deck[:-1], rooms)
    }
    return max(worths, key=lambda cards: (any(map(odds.is_open, cards)), worths[cards]))


class _Outlook:
    """What may become of one card as the question goes round the table."""

    def __init__(self, odds: Odds, card: Card, asked: Sequence[int]) -> None:
        self.inside = odds.envelope(card)
        self.held = [odds.chances[card].get(seat, 0.0) for seat in asked]
        self.beyond = [max(0.0, 1 - so_far) for so_far in accumulate(self.held)]
        self.doubt = self.doubt_left(1)

    def doubt_left(self, among: float) -> float:
        """The doubt about the envelope once the card's places are cut down to this much chance."""
        inside = self.inside / among if among else 0.0
        return _surprise(inside) + _surprise(1 - inside)


def _worth(cards: Sequence[_Outlook]) -> float:
    """Roughly, how many bits the suggestion should reveal."""
    nobody = prod(card.beyond[-1] for card in cards)
    doubt = nobody * sum(card.doubt_left(card.beyond[-1]) for card in cards)
    news = _surprise(nobody)
    for turn in range(len(cards[0].held)):
        for shown in cards:
            if chance := shown.held[turn]:
                # Whoever holds another of the cards as well shows that one half of the time.
                others = [(c, c.beyond[turn] + c.held[turn] / 2) for c in cards if c is not shown]
                chance *= prod(among for _, among in others)
                doubt += chance * sum(card.doubt_left(among) for card, among in others)
                news += _surprise(chance)
    return sum(card.doubt for card in cards) - doubt + WORTH_OF_HANDS * news


def _surprise(chance: float) -> float:
    return -chance * log2(chance) if 0 < chance < 1 else 0.0
