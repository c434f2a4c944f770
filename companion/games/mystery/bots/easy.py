"""The plainest detective, whose habits the others start from."""

from collections.abc import Collection
from functools import cached_property
from typing import Any

import msgspec

from companion import notepad
from companion.engine import Action, Chance, Sight
from companion.games.mystery import told
from companion.games.mystery.cards import KINDS, Card, by_kind
from companion.games.mystery.notes import notes_of
from companion.games.mystery.story import Story

SUSPICION = 0.2
"""How often a bot that counts no cards hits the Liar button."""


class Easy:
    """Ticks the cards it has seen, suggests unticked ones, and accuses when one of each is left.

    A card once seen is not in the envelope wherever it goes next, so it is never wrong. It uses
    no solver, because it runs between taps.
    """

    def __init__(self, sight: Sight, chance: Chance) -> None:
        self.sight, self.chance, self.story = sight, chance, Story(sight.history)
        self.view = msgspec.convert(sight.view, told.View)
        self.secrets = msgspec.convert(sight.view, told.Secrets)
        self.case, self.here = self.story.case, self.view.tokens[self.view.characters[sight.seat]]
        self.prompts = {prompt.kind: prompt for prompt in sight.prompts}

    def act(self) -> Action:
        prompts = self.prompts
        if "roll" in prompts or "stay" in prompts:
            if cards := self.accusation():
                return Action("accuse", by_kind(cards))
            return Action("roll") if "roll" in prompts else self._go()
        if "move" in prompts:
            return Action("move", {"room": self._destination(self.allowed("move", "room"))})
        if "suggest" in prompts:
            suspect, weapon = self.suggestion()
            return Action("suggest", {"suspect": suspect, "weapon": weapon})
        if "liar" in prompts:
            return Action("liar" if self.doubts_claim() else "believe")
        return self.choose(self.sight.prompts[0].kind)

    def allowed(self, kind: str, field: str) -> list[Any]:
        return list(self.prompts[kind].fields[field]) if kind in self.prompts else []

    @cached_property
    def notes(self) -> notepad.Notes:
        return notes_of(self.story, self.sight.seat)

    @cached_property
    def open_cards(self) -> Collection[Card]:
        """What may be in the envelope, for all this bot can tell."""
        return set(self.case.cards) - notepad.Ticks(self.notes, self.sight.seat).seen

    def open_among(self, cards: Collection[Card]) -> list[Card]:
        return [card for card in cards if card in self.open_cards]

    def accusation(self) -> tuple[Card, ...] | None:
        left = self.open_among(self.case.cards)
        return tuple(left) if len(left) == len(KINDS) else None

    def suggestion(self) -> tuple[Card, Card]:
        suspects, weapons, _ = map(self.open_among, self.case.deck)
        return self.chance.pick(suspects), self.chance.pick(weapons)

    def best_room(self, rooms: list[Card]) -> Card:
        """An open room; or one that nobody can show; or the nearest to an open one."""
        unshowable = [*self.secrets.hand, *self.view.face_up]
        if good := self.open_among(rooms) or [room for room in rooms if room in unshowable]:
            return self.chance.pick(good)
        goals = self.open_among(self.case.ring)
        return min(rooms, key=lambda room: min(len(self.case.route(room, to)) for to in goals))

    def doubts_claim(self) -> bool:
        return self.chance.happens(SUSPICION)

    def choose(self, kind: str) -> Action:
        """What to show, claim, pass, forfeit or peek at."""
        return self.prompts[kind].at_random(self.chance)

    def _go(self) -> Action:
        ways = {room: Action("walk", {"room": room}) for room in self.allowed("walk", "room")}
        if "passage" in self.prompts:
            ways[self.case.passages[self.here]] = Action("passage")
        ways[self.here] = Action("stay")
        return ways[self._destination(list(ways))]

    def _destination(self, rooms: list[Card]) -> Card:
        # With two seats some cards lie in rooms, and no suggestion would ever turn them up.
        unsearched = set(self.view.rooms_with_cards) - set(self.secrets.room_cards)
        return self.best_room([room for room in rooms if room in unsearched] or rooms)
