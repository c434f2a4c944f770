"""A timeline as a SAT problem: one variable for each card, place and stretch of time."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Self

from companion.notepad.timeline import Stretch, Timeline, each

NEVER = 1
"""The variable that is always false."""

Grid = list[list[int]]
"""The variables of one stretch, by place and then by card."""


class Puzzle:
    """Use it in a `with` block, which frees the solver.

    A `doubting` puzzle believes an entry only while its literal in `trusted` is assumed, so that
    the solver can say which entries an answer rests on. It is larger and slower.
    """

    def __init__(self, timeline: Timeline, *, doubting: bool = False) -> None:
        from pysat.solvers import Gluecard4  # Here, so that the server starts without it.

        self.timeline = timeline
        self.grids: list[Grid] = []
        self.trusted: dict[int, int] = {}
        self.happened: dict[int, int] = {}
        """By entry, the literal that makes a Pass or forfeit move cards, whichever they were."""
        self.gifts: dict[int, list[int]] = {}
        """By entry, a variable for each card that it may have moved from each hand."""
        self._doubting = doubting
        self._solver = Gluecard4()
        self._fresh = count(NEVER + 1)
        self._solver.add_clause([-NEVER])
        bounds = timeline.unbounded() if doubting else timeline.bounds()
        for stretch, may in zip(timeline.stretches, bounds, strict=True):
            self._lay_out(stretch, may)
            self._believe(stretch)
        envelope = self.grids[0][timeline.envelope]
        for kind in timeline.kinds:
            self._exactly(1, [envelope[card] for card in each(kind)])
        for entry, cards in timeline.wrong_accusations.items():
            self._require(self.trusted, entry, [-envelope[card] for card in each(cards)])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._solver.delete()

    @property
    def now(self) -> Grid:
        return self.grids[-1]

    def allows(self, assumptions: Sequence[int] = ()) -> bool:
        return bool(self._solver.solve(assumptions))

    def example(self) -> list[int]:
        """After a yes: every variable's value, positive for true, at its own number."""
        return [0, *self._solver.get_model()]

    def objections(self) -> set[int]:
        """After a no: assumptions that are enough to cause it."""
        return set(self._solver.get_core() or ())

    def lean(self, literals: Sequence[int]) -> None:
        """Have the next search try these first."""
        self._solver.set_phases(literals)

    def any_of(self, literals: Iterable[int]) -> int:
        """A literal that, when assumed, makes one of these true."""
        switch = next(self._fresh)
        self._solver.add_clause([-switch, *literals])
        return switch

    def _lay_out(self, stretch: Stretch, may: list[int]) -> None:
        cards, fresh = range(len(self.timeline.numbers)), self._fresh
        moved = {*stretch.routes, *stretch.routes.values()}
        grid = list(self.now) if self.grids else [[] for _ in may]
        for place in sorted(moved) if self.grids else range(len(may)):
            grid[place] = [next(fresh) if may[place] >> card & 1 else NEVER for card in cards]
            # After the deal the sizes follow from the moves, but saying so saves much searching.
            self._exactly(stretch.sizes[place], grid[place])
        for column in zip(*grid, strict=True):
            self._exactly(1, column)
        if self.grids:
            self._link(stretch, self.now, grid)
        self.grids.append(grid)

    def _link(self, stretch: Stretch, before: Grid, after: Grid) -> None:
        add, fresh = self._solver.add_clause, self._fresh
        nothing = [NEVER] * len(self.timeline.numbers)
        sent: dict[int, list[int]] = {}
        received: dict[int, list[int]] = {}
        every_gift = self.gifts[stretch.entry] = []
        for giver, receiver in stretch.routes.items():
            row = sent[giver] = received[receiver] = list(nothing)
            for card, (had, gets) in enumerate(zip(before[giver], after[receiver], strict=True)):
                if had != NEVER and gets != NEVER:
                    gift = row[card] = next(fresh)
                    add((-gift, had))
                    add((-gift, gets))
            gifts = [gift for gift in row if gift != NEVER]
            self._at_most(1, gifts)
            self._require(self.happened, stretch.entry, gifts)
            every_gift += gifts
        for place in sorted({*sent, *received}):
            leaving, arriving = sent.get(place, nothing), received.get(place, nothing)
            for was, now, left, came in zip(
                before[place], after[place], leaving, arriving, strict=True
            ):
                if was != NEVER:
                    add((-was, now, left))
                if now != NEVER:
                    add((-now, was, came))

    def _believe(self, stretch: Stretch) -> None:
        for entry, place, cards, holds in stretch.clues:
            literals = [self.now[place][card] for card in each(cards)]
            if holds:
                self._require(self.trusted, entry, literals)
                continue
            for literal in literals:
                if literal != NEVER:
                    self._require(self.trusted, entry, [-literal])

    def _require(self, switches: dict[int, int], entry: int, clause: list[int]) -> None:
        if self._doubting and entry not in switches:
            switches[entry] = next(self._fresh)
        self._solver.add_clause([*clause, -switches[entry] if self._doubting else NEVER])

    def _exactly(self, number: int, variables: Iterable[int]) -> None:
        live = [variable for variable in variables if variable != NEVER]
        self._at_most(number, live)
        if number == 1:
            self._solver.add_clause([*live, NEVER])
        else:
            self._at_most(len(live) - number, [-variable for variable in live])

    def _at_most(self, number: int, literals: list[int]) -> None:
        if number < 0:
            self._solver.add_clause([NEVER])
        elif number < len(literals):
            self._solver.add_atmost(literals, number)
