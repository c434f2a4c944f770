"""A room of players, who play Party rules or About us through the real prompts."""

from companion.engine import Chance, Guest
from companion.games import unbox
from tests.fingers.table import deck, shelf_with
from tests.support.table import CardTable

GAMES = ("fingers-party", "about-us")
CALLS = {
    ">": ("call", "finger"),
    ".": ("call", "trust"),
    "!": ("sure", "finger"),
    "=": ("sure", "trust"),
}


class Coin(Chance):
    """Seats read in order, and the coin falls as told ("T" or "L") for as long as it is told."""

    def __init__(self, falls="", seed=0):
        super().__init__(seed)
        self.falls = list(falls)

    def shuffled(self, items):
        return tuple(items) if isinstance(items, range) else super().shuffled(items)

    def happens(self, odds):
        return self.falls.pop(0) == "T" if self.falls else super().happens(odds)


class Table(CardTable):
    def __init__(self, seats=3, coin="", *, game=GAMES[0], shelf=None, young=(), seed=0, **options):
        rules, chance, shelf = unbox(game), Coin(coin, seed), shelf or shelf_with(deck(80, 80))
        guests = [Guest(is_young=seat in young) for seat in range(seats)]
        opening = rules.begin(guests, {"deck": "test", **options}, chance, shelf)
        super().__init__(rules, opening, chance, shelf)

    @property
    def asked(self):
        return [seat for seat in range(len(self.scores)) if self.match.prompts(seat)]

    def phone(self, seat):
        return self.match.view(seat)

    def may(self, seat):
        return [prompt.kind for prompt in self.match.prompts(seat)]

    def writes(self, *seats):
        for seat in seats:
            self.enters(seat, "write", truth=f"Truth of {seat}", lie=f"Lie of {seat}")

    def play(self, calls):
        """One card. Each seat points (">"), trusts ("."), is dead sure ("!", "=") or is silent."""
        if self.tv["phase"] == "turned":
            self.does(self.asked[0], "next")
        self.does(self.tv["reader"], "read")
        for seat, mark in enumerate(calls):
            if mark in CALLS:
                self.does(seat, CALLS[mark][0], verdict=CALLS[mark][1])

    def play_on(self, until=lambda: False):
        while not (self.match.result or until()):
            self.answers(self.chance.pick(self.asked))

    def answers(self, seat):
        action = self.chance.pick(self.match.prompts(seat)).at_random(self.chance)
        self.does(seat, action.kind, **action.values)

    def lines(self, kind):
        return [line for line in self.match.history(None) if line["type"] == kind]
