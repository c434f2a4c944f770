"""What a careful player would tick with a pencil: what was seen, and who passed. No solver."""

from typing import Literal

from companion.notepad.facts import (
    Card,
    FaceUp,
    Fact,
    Has,
    Lacks,
    Notes,
    Pass,
    Place,
    RoomCard,
    Suggestion,
    sizes_after,
)

Tick = Literal["has", "lacks", "had", "lacked", ""]
"""`has` and `lacks` are true now. `had` and `lacked` were, until cards moved unseen."""


class Ticks:
    """Where entries disagree the later one wins, so the ticks outlive a mistake."""

    def __init__(self, notes: Notes, seat: int) -> None:
        self.cells: dict[Card, list[Tick]] = {card: [""] * notes.seats for card in notes.cards}
        self.sizes = notes.hand_sizes
        self.out_of_play: dict[Card, Place] = {}
        self.seen: set[Card] = set()
        """Cards that are not in the envelope, wherever they have gone since."""
        self.once_held: set[Card] = set()
        """Those of them that have been in the seat's own hand."""
        self.shown_to: dict[Card, set[int]] = {card: set() for card in notes.cards}
        self._seat = seat
        for fact in notes.log:
            self._note(fact)
            self.sizes = sizes_after(self.sizes, fact)
        self._close_own_hand()

    def place(self, card: Card) -> Place | None:
        row = self.cells[card]
        return row.index("has") if "has" in row else self.out_of_play.get(card)

    def _note(self, fact: Fact) -> None:
        match fact:
            case Has():
                self._put(fact.card, fact.player)
            case Lacks():
                self.cells[fact.card][fact.player] = "lacks"
            case RoomCard():
                self._put(fact.card, "rooms")
            case Suggestion():
                for passer in fact.passers(len(self.sizes)):
                    for card in fact.cards:
                        self.cells[card][passer] = "lacks"
                if fact.card and fact.shown_by is not None:
                    self._put(fact.card, fact.shown_by)
                    if fact.shown_by == self._seat:
                        self.shown_to[fact.card].add(fact.player)
            case FaceUp(card=str(card)):
                self._put(card, "table")
            case FaceUp():
                for row in self.cells.values():
                    if row[fact.player] == "has":
                        row[fact.player] = "had"
            case Pass():
                self._close_own_hand()
                self._pass(fact)

    def _put(self, card: Card, place: Place) -> None:
        self.cells[card] = ["has" if seat == place else "lacks" for seat in range(len(self.sizes))]
        self.seen.add(card)
        if place == self._seat:
            self.once_held.add(card)
        self.out_of_play.pop(card, None)
        if isinstance(place, str):
            self.out_of_play[card] = place

    def _close_own_hand(self) -> None:
        rows, me = self.cells.values(), self._seat
        if sum(row[me] == "has" for row in rows) >= self.sizes[me]:
            for row in rows:
                row[me] = "has" if row[me] == "has" else "lacks"

    def _pass(self, fact: Pass) -> None:
        seats = len(self.sizes)
        unseen = [seat for seat in range(seats) if self.sizes[seat] and seat not in fact.cards]
        for row in self.cells.values():
            for giver in [giver for giver in unseen if row[giver] != "lacks"]:
                if row[giver] == "has":
                    row[giver] = "had"
                if row[(giver + 1) % seats] == "lacks":
                    row[(giver + 1) % seats] = "lacked"
        for giver, card in fact.cards.items():
            self._put(card, (giver + 1) % seats)
            if giver == self._seat:
                self.once_held.add(card)
