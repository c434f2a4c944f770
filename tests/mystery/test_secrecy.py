"""Two games that differ in one secret must send the same to every screen that may not know it."""

from dataclasses import dataclass, replace

import pytest

from companion.engine import plain
from companion.games.mystery import story, view
from companion.games.mystery.cards import by_kind
from companion.games.mystery.events import Shown
from tests.mystery.table import ENVELOPE, GAME, LoadedChance, deal

EVERYONE = {"Ana", "Ana's team-mate", "Ben", "Cy", "onlooker", "TV", "host"}
ANA = {"Ana", "Ana's team-mate"}


@dataclass(frozen=True)
class ThreeSeats:
    """A game through every step. Each field is something that one test changes."""

    hands: tuple = (
        "scarlett candlestick kitchen ballroom billiard library",
        "mustard plum dagger rope study hall",
        "orchid green pipe revolver lounge dining",
    )
    envelope: str = ENVELOPE
    holding: str = "lie pass lie"
    pile: str = "move lie lie lie lie move pass peek peek"
    pencilled: str = "has"
    hunches: tuple = ()
    shown: str = "rope"
    peeked: int = 0
    passed: str = "ballroom"
    forfeited: str = "green"

    def deal(self):
        return deal(self.hands, envelope=self.envelope, holding=self.holding, pile=self.pile)

    def play(self, ana, ben, cy):
        ana.do("mark", cell="rope/1", value=self.pencilled)
        stays_and_suggests(ana, "plum", "rope")
        ben.act("show", card=self.shown)
        ana.act("claim", action="peek")
        for hunch in self.hunches:
            ana.enter("hunch", **by_kind(hunch.split()))
        ben.act("believe")
        cy.act("believe")
        ana.act("peek", seat=1)
        ana.act("pick", back=self.peeked)

        stays_and_suggests(ben, "peacock", "wrench")
        cy.act("show", card="dining")
        ben.act("claim", action="pass")
        cy.act("liar")
        ben.act("pick", back=0)
        ana.act("pass", card=self.passed)
        ben.act("pass", card="hall")
        cy.act("pass", card="pipe")

        stays_and_suggests(cy, "scarlett", "wrench")
        ana.act("show", card="scarlett")
        cy.act("claim", action="move")
        ana.act("liar")
        cy.act("forfeit", card=self.forfeited)

        stays_and_suggests(ana, "peacock", "wrench")
        ana.act("claim", action="move")
        ana.party.wait(11)
        ana.act("move", room="hall")


@dataclass(frozen=True)
class TwoSeats:
    """Cards in the rooms, a wrong accusation, and a notepad that works out all it can."""

    envelope: str = ENVELOPE
    in_lounge: str = "billiard"
    in_study: str = "library"
    in_hall: str = "green"

    def deal(self):
        hands = (
            "scarlett plum candlestick pipe kitchen ballroom hall",
            "mustard dagger revolver rope study lounge dining",
        )
        rooms = {"lounge": self.in_lounge, "study": self.in_study, "hall": self.in_hall}
        rooms["library"] = "orchid"
        return deal(hands, envelope=self.envelope, in_rooms=rooms, help="detective")

    def play(self, ana, ben):
        stays_and_suggests(ana, "plum", "rope")
        ben.act("show", card="rope")
        ana.act("claim", action="move")
        ben.act("liar")
        ana.act("forfeit", card="pipe")
        ben.act("accuse", suspect="peacock", weapon="wrench", room="hall")
        ana.act("roll")


def stays_and_suggests(phone, suspect, weapon):
    phone.act("roll")
    phone.act("stay")
    phone.act("suggest", suspect=suspect, weapon=weapon)


def swapped(game, one, other):
    """The same game with two cards in each other's places."""

    def swap(cards):
        return " ".join({one: other, other: one}.get(card, card) for card in cards.split())

    return replace(game, hands=tuple(map(swap, game.hands)), envelope=swap(game.envelope))


@pytest.fixture
def who_can_tell(party_of, monkeypatch):
    """The screens whose frames, acknowledgements or pages differ between two games."""

    def traffic(game):
        events = game.deal()
        names = ["Ana", "Ben", "Cy"][: len(events[0].hands)]
        party = party_of(*names, chance=LoadedChance(0))
        seated = list(party.phones)
        mate = party.join("Di")
        mate.do("team", **{"with": seated[0].player})
        seated[0].do("admit", player=mate.player, yes=True)
        with monkeypatch.context() as rigged:
            rigged.setattr(type(GAME), "begin", lambda *_: events)
            party.start("mystery")
        screens = dict(zip(names, seated, strict=True)) | {"Ana's team-mate": mate}
        screens |= {"onlooker": party.join("Ed"), "TV": party.tv, "host": party.host}
        game.play(*seated)
        for screen in screens.values():
            party.reconnect(screen)
            pry(screen)
        return {name: screen.traffic for name, screen in screens.items()}

    def compare(one, other):
        first, second = traffic(one), traffic(other)
        return {name for name in first if first[name] != second[name]}

    return compare


def pry(screen):
    """Ask for every page, allowed or not: a refusal must not differ either."""
    for kind in ("history", "notepad", "cleared", "notes", "why", "replay", "night"):
        values = {"card": "library", "place": "envelope"} if kind == "why" else {}
        screen.send("ask", id=kind, kind=kind, values=values)
        screen.party.wait(0)


GAME_OF_THREE, GAME_OF_TWO = ThreeSeats(), TwoSeats()
WITH_A_TRUTH = ThreeSeats(holding="peek pass lie", pile="move lie lie lie lie move pass peek lie")

SECRETS = {
    "a hand": (GAME_OF_THREE, swapped(GAME_OF_THREE, "library", "conservatory"), ANA),
    "having one match or two": (
        GAME_OF_THREE,
        swapped(GAME_OF_THREE, "plum", "candlestick"),
        {*ANA, "Ben"},
    ),
    "an Investigation card, held unplayed": (
        GAME_OF_THREE,
        ThreeSeats(pile="move peek lie lie lie move pass peek lie"),
        {"Ben"},
    ),
    "a notepad": (GAME_OF_THREE, ThreeSeats(pencilled="lacks"), ANA),
    "having a hunch, and changing it": (
        GAME_OF_THREE,
        ThreeSeats(hunches=("plum rope hall", ENVELOPE)),
        ANA,
    ),
    "a card shown": (GAME_OF_THREE, ThreeSeats(shown="plum"), {*ANA, "Ben"}),
    "a card peeked at": (GAME_OF_THREE, ThreeSeats(peeked=1), {*ANA, "Ben"}),
    "a card passed": (GAME_OF_THREE, ThreeSeats(passed="library"), {*ANA, "Ben"}),
    "a room's card": (GAME_OF_TWO, TwoSeats(in_lounge="library", in_study="billiard"), ANA),
    "a room's card that nobody saw": (
        GAME_OF_TWO,
        TwoSeats(in_study="green", in_hall="library"),
        set(),
    ),
    "the envelope, and how nearly right an accusation was": (
        GAME_OF_TWO,
        TwoSeats(envelope="green wrench library", in_study="conservatory", in_hall="peacock"),
        {"Ben"},
    ),
    "an unchallenged discard": (GAME_OF_THREE, WITH_A_TRUTH, ANA),
    "the draw pile": (
        GAME_OF_THREE,
        ThreeSeats(pile="move lie lie peek peek pass move lie lie"),
        set(),
    ),
    "a face-up card, which is no secret": (GAME_OF_THREE, ThreeSeats(forfeited="orchid"), EVERYONE),
}


@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_reaches_those_who_may_know_it_and_nobody_else(secret, who_can_tell):
    one, other, insiders = SECRETS[secret]
    assert who_can_tell(one, other) == insiders


def test_the_comparison_catches_a_leak_planted_in_the_view(who_can_tell, monkeypatch):
    honest = view.on_the_table

    def leaky(state):
        return plain(honest(state)) | {"lies_left": state.pile.count("lie")}

    monkeypatch.setattr(view, "on_the_table", leaky)
    assert who_can_tell(GAME_OF_THREE, WITH_A_TRUTH) == EVERYONE


def test_the_comparison_catches_a_leak_planted_in_the_story(who_can_tell, monkeypatch):
    honest = story.tell

    def leaky(event, seat):
        return honest(event, event.to if isinstance(event, Shown) and seat == 2 else seat)

    monkeypatch.setattr(story, "tell", leaky)
    assert who_can_tell(GAME_OF_THREE, ThreeSeats(shown="plum")) == {*ANA, "Ben", "Cy"}
