"""The options of Party rules, with fewer laps, and questions in place of cards."""

from companion.cards.supply import Outlook
from companion.engine import Shelf
from companion.games.about_us import questions
from companion.games.fingers_party.length import laps_for
from companion.games.fingers_party.options import PartyOptions

FEWEST_CARDS = 14
"""Fewer than in Party rules, since each lap begins with writing."""


def laps(seats: int) -> int:
    return laps_for(seats, FEWEST_CARDS)


class AboutUsOptions(PartyOptions, frozen=True, kw_only=True):
    def laps_at(self, seats: int) -> int:
        return self.laps or laps(seats)

    def outlook(self, shelf: Shelf, seats: int) -> Outlook:
        fresh = questions.count_fresh(self.language, shelf)
        return Outlook("questions", fresh, may_repeat=fresh < seats * self.laps_at(seats))
