"""Estimating chances with a particle filter: many imagined games, played through the notes at once.

Each game is dealt and passed with a lean towards what later entries call for (see `steering.py`),
and carries a weight that undoes the lean. Every array here has one element for each game.
"""

from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from companion.notepad.counting import Table
from companion.notepad.dealer import Dealer
from companion.notepad.steering import TINY, Steering, Weights
from companion.notepad.timeline import Timeline, each

GAMES = 400_000
"""The games in one crowd at full effort, divided among the stretches."""
CROWDS = range(4, 25)
NOISE = 0.004
"""Crowds are added until the envelope's chances have a standard error this small."""


def estimate(timeline: Timeline, bounds: list[list[int]], effort: float) -> Table:
    """The same notes always give the same estimate."""
    steering = Steering(timeline, bounds, rounds=max(4, round(12 * min(1, effort))))
    dealer = Dealer(timeline, steering.ahead[0])
    games = max(200, round(GAMES * effort / (len(bounds) + 3)))
    found = []
    for seed in range(max(1, round(CROWDS[-1] * effort))):
        with suppress(_DiedOutError):
            crowd = _Crowd(timeline, steering, games, seed)
            crowd.deal(dealer)
            for stretch in range(1, len(bounds)):
                crowd.move(stretch)
            found.append(crowd.chances())
        if len(found) in CROWDS:
            spread = np.std([chances[timeline.envelope] for chances in found], axis=0, ddof=1)
            if spread.max() / len(found) ** 0.5 < NOISE:
                break
    table: Table = np.mean(found or [steering.chances[-1]], axis=0).T.tolist()
    return table


class _DiedOutError(Exception):
    """No imagined game fitted the notes."""


class _Crowd:
    def __init__(self, timeline: Timeline, steering: Steering, games: int, seed: int) -> None:
        self._timeline = timeline
        self._steering = steering
        self._games = games
        self._random = np.random.default_rng(seed)
        self._weights = np.ones(games)
        self._held: list[list[NDArray[np.int8]]] = []
        """For each place, an array of card numbers for each card that it holds."""

    def deal(self, dealer: Dealer) -> None:
        timeline, steering = self._timeline, self._steering
        dealt = dealer.deal(self._games, self._random)
        for place, cards in steering.shows[0]:
            self._weights *= np.any([dealt[card] == place for card in cards], axis=0)
        for places, favour in zip(dealt, steering.favour[0].T, strict=True):
            self._weights /= favour.take(places)
        for accused in timeline.wrong_accusations.values():
            self._weights *= np.any([dealt[card] != timeline.envelope for card in each(accused)], 0)
        by_place = np.argsort(np.array(dealt).T, axis=1, kind="stable").T.astype(np.int8, order="C")
        ends = np.cumsum(timeline.stretches[0].sizes)
        self._held = [list(hand) for hand in np.split(by_place, ends[:-1])]

    def move(self, now: int) -> None:
        steering, routes = self._steering, self._timeline.stretches[now].routes
        ahead, expected = steering.ahead[now], steering.before_shows[now - 1]
        expected = np.where(expected > 0, expected, 1)
        keenness = {}
        for giver, receiver in routes.items():
            # A card that must go has a tiny wish to stay, so that it can be divided by.
            stays = np.maximum(ahead[giver] / expected[giver], TINY)
            keenness[giver] = ahead[receiver] / expected[giver] / stays
            urge = np.zeros(self._games)
            for cards in self._held[giver]:
                self._weights *= stays.take(cards)
                urge += keenness[giver].take(cards)
            self._weights *= urge
        self._resample()
        gifts = {giver: self._give(self._held[giver], keenness[giver]) for giver in routes}
        for giver, gift in gifts.items():
            self._held[routes[giver]].append(gift)
        for place, hand in enumerate(self._held):
            correction = steering.allowed[now, place] / steering.favour[now, place]
            if place in routes or (steering.favour[now, place] != 1).any():
                for cards in hand:
                    self._weights *= correction.take(cards)
        for place, shown in steering.shows[now]:
            found = np.zeros(self._games, bool)
            for cards in self._held[place]:
                for card in shown:
                    found |= cards == card
            self._weights *= found

    def chances(self) -> Weights:
        weights = self._shares()
        chances: Weights = np.zeros_like(self._steering.ahead[0])
        for place, hand in enumerate(self._held):
            for cards in hand:
                chances[place] += np.bincount(cards, weights, minlength=chances.shape[1])
        return chances

    def _give(self, hand: list[NDArray[np.int8]], keenness: Weights) -> NDArray[np.int8]:
        """Take one card from the hand in every game, each as often as it is keen to go."""
        urges = [keenness.take(cards) for cards in hand]
        toss = self._random.random(self._games) * sum(urges)
        gift = last = hand.pop()
        for slot, cards in enumerate(hand):
            goes = (toss >= 0) & (toss < urges[slot])
            toss -= urges[slot]
            change = (cards ^ last) * goes
            gift, hand[slot] = gift ^ change, cards ^ change
        return gift

    def _shares(self) -> Weights:
        total = float(self._weights.sum())
        if not 0 < total < np.inf:
            raise _DiedOutError
        shares: Weights = self._weights / total
        return shares

    def _resample(self) -> None:
        """Copy each game in proportion to its weight, so that the weights are equal again."""
        marks = (np.cumsum(self._shares()) * self._games + self._random.random()).astype(np.intp)
        marks[-1] = self._games
        kept = np.repeat(np.arange(self._games), np.diff(marks.clip(max=self._games), prepend=0))
        self._held = [[cards.take(kept) for cards in hand] for hand in self._held]
        self._weights = np.ones(self._games)
