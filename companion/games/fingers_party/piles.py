"""The two piles: which cards a game takes from the shelf, and which is dealt."""

from companion.cards import Card
from companion.cards.card import smaller_pile
from companion.cards.supply import Supply, odds_of_truth, pile
from companion.engine import Chance, Seat, Shelf
from companion.games.fingers_party.length import SEATS
from companion.games.fingers_party.options import PartyOptions
from companion.games.fingers_party.state import Party

LONGEST_ODDS = 0.25


def stock_up(options: PartyOptions, seats: int, laps: int, chance: Chance, shelf: Shelf) -> Supply:
    supply = options.supply(shelf, chance)
    supply.check_enough(seats, needed=seats)
    # The coin may fall the same way every time, and latecomers may fill the last lap.
    return supply.top(seats * laps + SEATS[-1])


def toss(state: Party, reader: Seat, chance: Chance) -> bool | None:
    """Whether the next card is TRUE. None if an empty pile of ours would give that away."""
    own, stock = _for(state, reader)
    if not (own or smaller_pile(stock)):
        return None
    to_come = state.cards - state.turned
    odds = odds_of_truth(own, to_come)
    # Own cards that are nearly all of one pile must not fill a game: ours make the other.
    is_lopsided = min(odds, 1 - odds) < LONGEST_ODDS and 2 * len(own) > to_come
    return chance.happens(0.5 if is_lopsided and smaller_pile(stock) else odds)


def draw(state: Party, reader: Seat, truth: bool) -> Card:
    """The top card, or for a young reader the top easy one."""
    own, stock = _for(state, reader)
    cards = pile(own, truth) or pile(stock, truth)
    return min(cards, key=lambda card: not card.is_easy) if reader in state.young else cards[0]


def _for(state: Party, reader: Seat) -> tuple[list[Card], list[Card]]:
    """The host's cards, and all the stock. Nobody reads one that they wrote."""
    stock = [card for card in state.stock if not state.writers.wrote(reader, card)]
    return [card for card in stock if card in state.own], stock
