"""A table of named players, who play through the real prompts."""

from companion.cards import Card, shelved
from companion.engine import Chance, Guest, MemoryShelf
from companion.games import unbox
from tests.support.table import CardPlayer, CardTable

GAME = unbox("fingers")


def deck(truths=30, lies=30):
    return [
        *([f"Truth number {n} is extraordinary.", True, f"Yes {n}."] for n in range(truths)),
        *([f"Lie number {n} is extraordinary.", False, f"No {n}."] for n in range(lies)),
    ]


def shelf_with(rows):
    shelf = MemoryShelf()
    cards = shelved.in_columns([Card(*row) for row in rows])
    for label, value in shelved.adding(shelf, {"id": "test"}, cards):
        shelf.put(label, value)
    return shelf


class Table(CardTable):
    def __init__(self, players=3, *, shelf=None, young=(), seed=0, **options):
        shelf, chance = shelf or shelf_with(deck()), Chance(seed)
        guests = [Guest(is_young=seat in young) for seat in range(players)]
        opening = GAME.begin(guests, {"deck": "test", **options}, chance, shelf)
        super().__init__(GAME, opening, chance, shelf)
        self.players = [Player(self, seat) for seat in range(players)]

    @property
    def leader(self):
        return self.players[self.tv["leader"]]

    @property
    def asked(self):
        return [player for player in self.players if player.prompt]

    def elect(self, winner):
        for player in self.players:
            other = self.players[winner.seat - 1]
            player.does("vote", seat=(other if player is winner else winner).seat)
        return self

    def choose(self, piles):
        """Readers choose from the guesser's left: "T" for TRUE and "L" for LIE."""
        for seat, pile in zip(self.tv["readers"], piles, strict=True):
            reader = self.players[seat]
            reader.does(reader.prompt.kind, pile={"T": "true", "L": "lie"}[pile])

    def judge(self, verdicts):
        """Each reads in turn, and the guesser points (">") or lets it go (".")."""
        for verdict in verdicts:
            self.players[self.tv["reader"]].does("read")
            self.leader.does("judge", verdict={">": "finger", ".": "trust"}[verdict])

    def reveal(self):
        while self.tv["phase"] == "reveal":
            self.asked[0].does("turn")

    def play(self, piles, verdicts):
        """A whole round, up to its scores."""
        if self.tv["phase"] == "scored":
            self.go_on()
        self.choose(piles)
        self.judge(verdicts)
        self.reveal()

    def go_on(self):
        self.asked[0].does("next")

    def retire(self, reader):
        card = next(card for card in self.tv["disputable"] if card["reader"] == reader.seat)
        self.host_enters("retire", round=card["round"], reader=reader.seat)
        return card["statement"]

    def let_in(self, **guest):
        """The latecomer, or None if they have to watch."""
        if not self.arrives(**guest):
            return None
        self.players.append(Player(self, len(self.players)))
        return self.players[-1]


class Player(CardPlayer):
    @property
    def statement(self):
        return self.view["mine"]["statement"]


def started(players=3, **options):
    """A table at which the first seat is about to guess."""
    table = Table(players, **options)
    return table.elect(table.players[0])
