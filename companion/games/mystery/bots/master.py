"""The detective who plays the odds and watches the table."""

from functools import cached_property
from math import prod, sqrt

from companion import notepad
from companion.engine import Action, Seat
from companion.games.mystery.bots import rivals
from companion.games.mystery.bots.counting import chance_of_lie
from companion.games.mystery.bots.sharp import Sharp
from companion.games.mystery.cards import Card

EFFORT = 0.02
"""Rough odds are enough to choose a move."""
PROGRESS = 0.9
"""How much of a small doubt one more turn clears up."""
LONGEST_ODDS = 0.15
"""It never gambles on less, or any bluff with a rival's own cards would finish it."""
LOVE_OF_MOVING = 0.8
"""A Move brings a second suggestion, but a liar who claimed nothing else would be easy to read."""
DOUBT_A_MOVE, DOUBT_OTHERS = 0.4, 0.6
"""The chance of a Lie above which it hits the button. A rival's Move is more worth stopping."""


class Master(Sharp):
    """Asks the most telling question, gives least away, counts cards, and gambles if pressed."""

    @cached_property
    def odds(self) -> notepad.Odds:
        return notepad.odds(self.notes, self.places, EFFORT)

    @cached_property
    def rivals(self) -> list[Seat]:
        gone = (self.sight.seat, *self.view.out)
        return [seat for seat in range(self.notes.seats) if seat not in gone]

    def accusation(self) -> tuple[Card, ...] | None:
        if certain := super().accusation():
            return certain
        best = tuple(max(cards, key=self.odds.envelope) for cards in self.case.deck)
        now = prod(map(self.odds.envelope, best))
        # Accusing takes a whole turn, so waiting wins only if no rival wins first.
        next_turn = now + (1 - now) * PROGRESS * sqrt(now)
        danger = rivals.danger(self.story, self.rivals, self.odds)
        return best if now > max(LONGEST_ODDS, (1 - danger) * next_turn) else None

    def suggestion(self) -> tuple[Card, Card]:
        suspect, weapon, _ = self._most_telling([self.here])
        return suspect, weapon

    def best_room(self, rooms: list[Card]) -> Card:
        return self._most_telling(rooms)[-1]

    def doubts_claim(self) -> bool:
        lie = chance_of_lie(self.story, self.sight.seat, self.view.active)
        is_move = self.view.claim and self.view.claim.action == "move"
        return lie > (DOUBT_A_MOVE if is_move else DOUBT_OTHERS)

    def choose(self, kind: str) -> Action:
        me = self.sight.seat
        match kind:
            case "show":
                return self._give_away(kind, [self.view.active])
            case "pass":
                return self._give_away(kind, [(me + 1) % self.notes.seats])
            case "forfeit":
                return self._give_away(kind, self.rivals)
            case "peek":
                return Action(kind, {"seat": max(self.allowed(kind, "seat"), key=self._promise)})
            case "claim" if "move" in self.allowed(kind, "action"):
                if self.chance.happens(LOVE_OF_MOVING):
                    return Action(kind, {"action": "move"})
        return super().choose(kind)

    def _most_telling(self, rooms: list[Card]) -> tuple[Card, ...]:
        return notepad.most_telling(self.notes, self.odds, self.sight.seat, rooms)

    def _give_away(self, kind: str, to: list[Seat]) -> Action:
        """The card that is news to the fewest. Rooms are the hardest to find, so they go last."""
        seen = rivals.seen_by(self.story, self.sight.seat)

        def news(card: Card) -> tuple[int, bool, int]:
            unseen = [seat for seat, cards in enumerate(seen) if card not in cards]
            return sum(seat in unseen for seat in to), card in self.case.ring, len(unseen)

        return Action(kind, {"card": min(self.allowed(kind, "card"), key=news)})

    def _promise(self, seat: Seat) -> float:
        """How much a blind look at this hand is likely to say about the envelope."""
        doubt = sum(
            self.odds.chances[card].get(seat, 0.0) * self.odds.envelope(card)
            for card in self.notes.cards
        )
        return doubt / self.view.hand_sizes[seat]
