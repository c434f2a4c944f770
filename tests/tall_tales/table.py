"""A table of players, who play through the real prompts and entries."""

from dataclasses import replace

from companion.cards import Card
from companion.engine import Chance, Guest, MemoryShelf
from companion.games import unbox
from companion.games.tall_tales.events import Tale
from tests.support.table import CardPlayer, CardTable

GAME = unbox("tall-tales")
READY_MADE = ("speeding", "bad parking", "loud music", "scaring sheep")


def tale(gap="littering", ready_made=READY_MADE):
    card = Card(f"An Australian town gave NASA a ticket for {gap}.", True, "It was paid late.")
    return Tale(card, gap, ("dropping rubbish",), tuple(ready_made))


def own_lie(seat):
    return f"fib number {seat}"


class Table(CardTable):
    """Every round is about `about`, so that editing a built-in card changes no test."""

    def __init__(self, players=4, *, about=None, guests=None, seed=0, **options):
        guests, chance, shelf = guests or [Guest()] * players, Chance(seed), MemoryShelf()
        began, *rest = GAME.begin(guests, options, chance, shelf)
        began = replace(began, tales=(about or tale(),) * len(began.tales))
        super().__init__(GAME, [began, *rest], chance, shelf)
        self.players = [Player(self, seat) for seat in range(len(guests))]

    @property
    def phase(self):
        return self.tv["phase"]

    def id_of(self, text):
        return next(each["id"] for each in self.tv["answers"] if each["text"] == text.upper())

    def write(self, *lies):
        """In seat order. With none given, everybody writes their own."""
        for player, lie in zip(self.players, lies or map(own_lie, range(99)), strict=False):
            player.lies(lie)
        return self

    def pick(self, *answers):
        for player, answer in zip(self.players, answers, strict=False):
            player.picks(answer)
        return self

    def reveal(self):
        """Up to the truth. Returns the lies that the TV showed."""
        shown = []
        while self.phase == "unmasking":
            shown.append(self.tv["unmasked"]["said"])
            self.go_on()
        return shown

    def go_on(self):
        self.run_out_of_time()

    def strike(self, text, **more):
        self.host_enters("strike", answer=self.id_of(text), **more)

    def let_in(self, **guest):
        """The latecomer, or None if they have to watch."""
        if not self.arrives(**guest):
            return None
        self.players.append(Player(self, len(self.players)))
        return self.players[-1]


class Player(CardPlayer):
    @property
    def mine(self):
        return self.view["mine"]

    @property
    def ballot(self):
        answers = self.table.tv["answers"]
        return [answers[n]["text"] for n in self.prompt.fields["answer"]]

    def lies(self, text):
        self.enters("lie", text=text)

    def picks(self, text):
        self.does("pick", answer=self.table.id_of(text))

    def applauds(self, text):
        self.enters("applaud", answer=self.table.id_of(text))
