"""Random deals that fill every place exactly, with each card drawn to the places that suit it."""

import numpy as np
from numpy.typing import NDArray

from companion.notepad.steering import Weights
from companion.notepad.timeline import Timeline


class Dealer:
    """Deals card by card, each deal as often as the product of its cards' `fit` to their places.

    The room left in all the places is packed into one number, with a digit for each place. Working
    back from the last card gives, for every such number, the weight of all the ways to finish.
    """

    def __init__(self, timeline: Timeline, fit: Weights) -> None:
        is_open = np.count_nonzero(fit, axis=0) > 1
        # The envelope is a place for each kind. Cards whose place is known need no room kept.
        digits = np.arange(len(fit))[:, None].repeat(fit.shape[1], axis=1)
        for index, kind in enumerate(timeline.kinds):
            digits[timeline.envelope, kind >> np.arange(fit.shape[1]) & 1 > 0] = len(fit) + index
        sizes = np.array([*timeline.stretches[0].sizes, *(1 for _ in timeline.kinds)])
        sizes[timeline.envelope] = 0
        sizes -= np.bincount(digits[(fit > 0) & ~is_open], minlength=len(sizes))
        strides = np.cumprod([1, *(sizes + 1)])
        rooms = np.arange(strides[-1])
        has_room = rooms // strides[:-1, None] % (sizes[:, None] + 1) > 0

        self._room = len(rooms) - 1
        self._steps: list[tuple[NDArray[np.int8], NDArray[np.intp], NDArray[np.float32]]] = []
        ways = (rooms == 0).astype(float)
        for card in reversed(range(fit.shape[1])):
            places = np.flatnonzero(fit[:, card])
            taken = strides[digits[places, card]] * is_open[card]
            running = np.ones((1, 1))
            if is_open[card]:
                after = ways.take(rooms - taken[:, None], mode="clip")
                after *= has_room[digits[places, card]] * fit[places, card, None]
                running = np.cumsum(after, axis=0)
                ways = running[-1] / running[-1].max()
            thresholds = running[:-1] / np.where(running[-1] > 0, running[-1], 1)
            self._steps.insert(0, (places.astype(np.int8), taken, thresholds.astype(np.float32)))

    def deal(self, games: int, random: np.random.Generator) -> list[NDArray[np.int8]]:
        """For each card, its place in each game."""
        room, dealt = np.full(games, self._room), []
        for places, taken, thresholds in self._steps:
            toss, choice = random.random(games), np.zeros(games, np.intp)
            for threshold in thresholds:
                choice += toss >= threshold.take(room)
            room -= taken.take(choice)
            dealt.append(places.take(choice))
        return dealt
