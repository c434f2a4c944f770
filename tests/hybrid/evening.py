"""A whole game of the app's own mystery, standing in for the real box on the table."""

from dataclasses import dataclass, field

from companion.engine import CHARACTERS, Chance, Guest, Match, MemoryShelf
from companion.games import unbox
from companion.games.mystery import events
from tests.hybrid.table import PASS, accusation, challenge, peek, suggestion


@dataclass
class Moment:
    happening: dict
    notes: dict = field(default_factory=dict)
    """What each seat would privately add."""


def played(seed, seats, turns=14):
    """The real game after some turns, in which at most the first seat has accused."""
    game, chance = unbox("mystery"), Chance(seed)
    guests = [Guest(character) for character in CHARACTERS[:seats]]
    match = Match.replay(game, game.begin(guests, {"peek_cards": 2}, chance, MemoryShelf()))
    while match.state.turn.number <= turns and match.result is None:
        may_accuse = match.state.turn.number > turns - seats and match.state.turn.seat == 0
        seat, prompt = chance.pick(
            [
                (seat, prompt)
                for seat in range(seats)
                for prompt in match.prompts(seat)
                if may_accuse or prompt.kind != "accuse"
            ]
        )
        match = match.after(match.decide(seat, prompt.at_random(chance), chance))
    return match


def moments(match):
    """The game as a careful table would write it down."""
    log = []
    for event in match.events:
        match event:
            case events.Moved(seat, found=str(card)):
                log.append(Moment({"type": "room_card", "seat": seat}, {seat: {"cards": [card]}}))
            case events.Suggested(seat, cards, _, shower):
                log.append(Moment(suggestion(seat, " ".join(cards), shower)))
            case events.Shown(seat, to, card):
                log[-1].notes = {each: {"cards": [card]} for each in (seat, to)}
            case events.Challenged(seat, claimer, card):
                log.append(Moment(challenge(seat, claimer, "lie" if card == "lie" else "truth")))
            case events.Forfeited(_, card):
                log[-1].happening["card"] = card
            case events.Peeked(seat, holder, cards, reason):
                if reason == "peek":
                    log.append(Moment(peek(seat, holder)))
                log[-1].notes = {each: {"cards": list(cards)} for each in (seat, holder)}
            case events.CardsPassed(handovers):
                log.append(Moment(PASS))
                for each in handovers:
                    log[-1].notes.setdefault(each.giver, {})["gave"] = each.card
                    log[-1].notes.setdefault(each.receiver, {})["got"] = each.card
            case events.Accused(seat, cards, _, is_right):
                log.append(Moment(accusation(seat, " ".join(cards), is_right)))
    return log


def deal(table, match):
    hands = match.events[0].hands
    table.enter(0, "seating", dealt=[len(hand) for hand in hands])
    for seat, hand in enumerate(hands):
        table.enter(seat, "hand", cards=list(hand))


def write_down(table, moment, **place):
    entry = table.logs(0, moment.happening, recent=table.view()["next_id"], **place)
    add_notes(table, entry, moment)
    return entry


def add_notes(table, entry, moment):
    for seat, note in moment.notes.items():
        table.enter(seat, "note", id=entry, **note)
