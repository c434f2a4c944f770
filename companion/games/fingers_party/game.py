"""Party rules, as the engine sees it: every card comes from the deck."""

from collections.abc import Sequence

from companion.engine import Chance, Event, Guest, Json, Shelf, read
from companion.games.fingers_party import LID, recording
from companion.games.fingers_party.events import IN_PLAY, Began
from companion.games.fingers_party.options import PartyOptions
from companion.games.fingers_party.rules import EverybodyCalls, set_up
from companion.games.fingers_party.state import Party


class PartyRules(EverybodyCalls[Party]):
    lid = LID
    events = (Began, *IN_PLAY)

    def begin(
        self, guests: Sequence[Guest], options: Json, chance: Chance, shelf: Shelf
    ) -> list[Event]:
        began = set_up(guests, read(PartyOptions, options), chance, shelf)
        return self.open_with(began, guests, chance)

    def opening(self, event: Event) -> Party:
        if not isinstance(event, Began):
            raise ValueError(f"a game cannot open with {type(event).__name__}")
        return recording.opening(event)


GAME = PartyRules()
