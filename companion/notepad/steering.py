"""A rough idea of each card's path, by belief propagation, to steer the sampling.

Each card is followed alone, and the rules that tie cards together become weights on its path. Poor
steering makes the estimate noisier; it does not bias it. Arrays are by place and then by card.
"""

from math import prod

import numpy as np
from numpy.typing import NDArray

from companion.notepad.timeline import Stretch, Timeline, each

Weights = NDArray[np.float64]

TINY = 1e-9
STRONGEST = 10
"""The most that one rule may favour or disfavour a place, so that no history is starved."""


class Steering:
    def __init__(self, timeline: Timeline, bounds: list[list[int]], rounds: int) -> None:
        self._timeline = timeline
        cards = np.arange(len(timeline.numbers))
        self.allowed: Weights = (np.array(bounds)[:, :, None] >> cards & 1).astype(float)
        self.shows = list(map(_open_shows, timeline.stretches, bounds))
        """By stretch: each place that holds one of some cards, where that is still in doubt."""
        self.favour = np.ones_like(self.allowed)
        """What the shows of a stretch add to a card's being in a place."""
        self.before_shows = np.ones_like(self.allowed)
        """How well all that comes after a stretch fits a card's being in a place."""
        self.ahead = np.ones_like(self.allowed)
        """The same with the stretch's own shows, scaled card by card."""
        self.chances = np.ones_like(self.allowed)
        self._dealt = np.ones_like(self.allowed[0])
        self._given = np.ones_like(self.allowed)
        self._pleas = [[[1.0] * len(cards) for _, cards in shows] for shows in self.shows]
        self._routes = [
            (np.array(list(s.routes), int), np.array(list(s.routes.values()), int))
            for s in timeline.stretches
        ]
        for _ in range(rounds):
            self._look_ahead()
            self._look_back()
            self._weigh_shows()
        self._look_ahead()

    def _look_ahead(self) -> None:
        future = np.ones_like(self._dealt)
        for now in reversed(range(len(self.allowed))):
            self.before_shows[now] = future * self.allowed[now]
            fit = self.before_shows[now] * self.favour[now]
            self.ahead[now] = fit = fit / fit.sum(axis=0)
            givers, receivers = self._routes[now]
            future = fit.copy()
            future[givers] += self._given[now, givers] * fit[receivers]

    def _look_back(self) -> None:
        self._weigh_deal()
        past = self._dealt
        for now, (givers, receivers) in enumerate(self._routes):
            ahead, past = self.ahead[now], past.copy()
            if len(givers):
                leaving = past[givers] * self._given[now, givers]
                moved = leaving * ahead[receivers]
                moved /= moved.sum(axis=0) + (past * ahead).sum(axis=0)
                # Exactly one card leaves, so each is as welcome as its rivals are unwilling.
                keen = _odds(moved) / self._given[now, givers]
                rivals = np.maximum(keen.sum(axis=1, keepdims=True) - keen, TINY)
                self._given[now, givers] = _halfway(self._given[now, givers], 1 / rivals)
                past[receivers] += past[givers] * self._given[now, givers]
            fit = past * ahead
            self.chances[now] = fit / fit.sum(axis=0)
            past *= self.allowed[now] * self.favour[now]
            past /= past.sum(axis=0)

    def _weigh_deal(self) -> None:
        """Scale each place until it is dealt as many cards as it should be, on average."""
        timeline = self._timeline
        sizes = np.array(timeline.stretches[0].sizes, float)[:, None]
        for _ in range(3):
            fit = self._dealt * self.ahead[0]
            fit /= fit.sum(axis=0)
            scale = (sizes + TINY) / (fit.sum(axis=1, keepdims=True) + TINY) * np.ones_like(fit)
            for kind in map(list, map(each, timeline.kinds)):
                scale[timeline.envelope, kind] = 1 / fit[timeline.envelope, kind].sum()
            self._dealt = self._dealt * scale

    def _weigh_shows(self) -> None:
        """A card is as needed in a hand as the others that might have been shown are unlikely."""
        self.favour.fill(1)
        odds = _odds(self.chances)
        for now, shows in enumerate(self.shows):
            for (place, cards), pleas in zip(shows, self._pleas[now], strict=True):
                absent = [
                    1 / (1 + float(odds[now, place, card]) / plea)
                    for card, plea in zip(cards, pleas, strict=True)
                ]
                nobody = prod(absent)
                for index, card in enumerate(cards):
                    needed = 1 / max(1 - nobody / absent[index], 1 / STRONGEST)
                    pleas[index] = (pleas[index] * needed) ** 0.5
                    self.favour[now, place, card] *= pleas[index]


def _open_shows(stretch: Stretch, may: list[int]) -> list[tuple[int, list[int]]]:
    shows = {(place, cards & may[place]) for _, place, cards, holds in stretch.clues if holds}
    return [
        (place, list(each(cards)))
        for place, cards in sorted(shows)
        if all(sum(allowed >> card & 1 for allowed in may) > 1 for card in each(cards))
    ]


def _odds(chances: Weights) -> Weights:
    return chances / np.maximum(1 - chances, TINY)


def _halfway(old: Weights, new: Weights) -> Weights:
    """Going the whole way at once makes the weights swing."""
    return np.sqrt(old * np.clip(new, 1 / STRONGEST, STRONGEST))
