"""A round, from choosing piles to the last verdict."""

from collections.abc import Mapping

from companion.cards import supply
from companion.cards.card import smaller_pile
from companion.engine import Chance, Event, Seat
from companion.games.fingers import events as did
from companion.games.fingers import piles, scoring
from companion.games.fingers.recording import after
from companion.games.fingers.state import Choosing, Fingers, Reading


def begin_round(state: Fingers, number: int, leader: Seat, chance: Chance) -> list[Event]:
    if state.is_about_us:
        card, others = chance.pick(state.written[leader]), scoring.clockwise(state.seated, leader)
        return [did.RoundBegan(number, leader, (leader,), others), did.Dealt((card,), False)]
    readers = scoring.readers(state.seated, leader, state.most_readers)
    if smaller_pile(state.stock) < len(readers):
        return [did.Ended("no_cards")]
    began = did.RoundBegan(number, leader, readers, (leader,))
    if state.is_dealt:
        state = after(state, began)
        return [began, _deal(state, readers, _at_random(state, readers, chance))]
    return [began]


def next_round(state: Fingers, chance: Chance) -> list[Event]:
    leader = state.next_leader
    if leader is None:
        return [did.Ended("played_out")]
    return begin_round(state, state.round + 1, leader, chance)


def must_lie(choosing: Choosing) -> bool:
    """At least one reader takes a LIE, so the last to choose may have no choice."""
    is_last = len(choosing.choices) == len(choosing.readers) - 1
    return is_last and "lie" not in choosing.choices.values()


def choose(state: Fingers, choosing: Choosing, seat: Seat, pile: did.Pile) -> list[Event]:
    choices = {**choosing.choices, seat: pile}
    if len(choices) < len(choosing.readers):
        return [did.Chose(seat, pile)]
    return [did.Chose(seat, pile), _deal(state, choosing.readers, choices)]


def judge(state: Fingers, guesser: Seat, points: bool) -> list[Event]:
    judged = did.Judged(guesser, points)
    return [judged, *carry_on(after(state, judged))]


def carry_on(state: Fingers, *, out_of_time: bool = False) -> list[Event]:
    """Settle the card once its verdicts are in, and go to the reveal after the last."""
    reading = state.phase
    assert isinstance(reading, Reading)
    hand = reading.current
    # With the centre empty there is nothing to point, so the remaining readers do not read.
    if hand is None or state.centre == 0:
        return [did.RevealBegan()]
    given = [seat for seat in reading.guessers if seat in reading.verdicts]
    if len(given) < len(reading.guessers) and not out_of_time:
        return []
    given = [seat for seat in given if not state.writers.wrote(seat, hand.card)]
    fingers = tuple(seat for seat in given if reading.verdicts[seat])
    trusting = tuple(seat for seat in given if not reading.verdicts[seat])
    settled = did.Settled(hand.reader, fingers, trusting)
    return [settled, *carry_on(after(state, settled))]


def go_on_without(state: Fingers, chance: Chance) -> list[Event]:
    """After a card or a guesser has dropped out of the reading."""
    reading = state.phase
    assert isinstance(reading, Reading)
    return carry_on(state) if reading.hands and reading.guessers else next_round(state, chance)


def _at_random(state: Fingers, readers: tuple[Seat, ...], chance: Chance) -> dict[Seat, did.Pile]:
    own = [card for card in state.stock if card in state.own]
    choices: dict[Seat, did.Pile] = {}
    for reader in chance.shuffled(readers):
        unknown = [card for card in own if not piles.is_known(state, reader, card)]
        truth = chance.happens(supply.odds_of_truth(unknown, len(state.seated) * len(readers)))
        choices[reader] = "true" if truth else "lie"
        if drawn := supply.pile(unknown, truth):
            own.remove(drawn[0])
    if "lie" not in choices.values():
        choices[[*choices][-1]] = "lie"
    return choices


def _deal(state: Fingers, readers: tuple[Seat, ...], choices: Mapping[Seat, did.Pile]) -> Event:
    drawn = piles.draw(state, choices)
    return did.Dealt(tuple(drawn[reader] for reader in readers))
