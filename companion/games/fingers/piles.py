"""The two piles: which cards a game takes from the shelf, and who draws which."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from companion.cards import Card, memory
from companion.cards.supply import Supply, pile
from companion.engine import Chance, Event, Seat, Shelf
from companion.games.fingers.events import Dealt, Pile, Redealt, Retired
from companion.games.fingers.options import FingersOptions
from companion.games.fingers.scoring import LAPS, Length
from companion.games.fingers.state import Fingers

MOST_IN_A_PILE = 500
LONG_GAME_ROUNDS = 150
SPARE_SEATS = 3
"""For latecomers."""


def stock_up(
    options: FingersOptions, length: Length, seats: int, chance: Chance, shelf: Shelf
) -> Supply:
    supply = options.piles(shelf, chance, seats)
    supply.check_enough(seats, needed=seats - 1)
    table = seats + SPARE_SEATS
    rounds = LONG_GAME_ROUNDS if length == "box" else LAPS[length] * table
    return supply.top(min(MOST_IN_A_PILE, rounds * table))


def draw(
    state: Fingers, choices: Mapping[Seat, Pile], held: Collection[Card] = ()
) -> dict[Seat, Card]:
    """Each takes their pile's top card that nobody holds. Young readers go first."""
    stock = [card for card in state.stock if card not in held]
    drawn: dict[Seat, Card] = {}
    for seat in sorted(choices, key=lambda seat: seat not in state.young):
        # Nobody reads or judges a card that they wrote, while the pile has others.
        cards = pile(stock, choices[seat] == "true")
        cards = [card for card in cards if not is_known(state, seat, card)] or cards
        drawn[seat] = _for_young_reader(state, seat, cards) if seat in state.young else cards[0]
        stock.remove(drawn[seat])
    return drawn


def is_known(state: Fingers, reader: Seat, card: Card) -> bool:
    return state.writers.wrote(reader, card) or state.writers.wrote(state.leader, card)


def shelve(event: Event) -> Iterable[tuple[str, Any]]:
    match event:
        case Dealt(cards, from_deck=True):
            return memory.seeing(cards)
        case Redealt(card=card):
            return memory.seeing([card])
        case Retired(card=card, for_good=True):
            return memory.retiring(card)
    return ()


def _for_young_reader(state: Fingers, seat: Seat, cards: list[Card]) -> Card:
    """The top easy card, but a hard one sooner than one whose answer the table knows."""
    had = Counter(card for reader, card in state.dealt if reader == seat)
    known = {card for _, card in state.dealt}
    return min(cards, key=lambda card: (had[card], card in known, not card.is_easy))
