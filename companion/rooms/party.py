"""A room with screens in it. `commit` is the one door for taps, timers and bots alike."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from companion.engine import Chance, Json, Match, Refusal, Seat
from companion.rooms import limits, seating
from companion.rooms.applying import applied
from companion.rooms.change import Change, Receipt, Tap
from companion.rooms.clock import Alarm, Clock
from companion.rooms.company import Company
from companion.rooms.frames import Frames, marks_owner
from companion.rooms.pacing import Pacer
from companion.rooms.room import Room
from companion.rooms.screen import Claim, Screen
from companion.rooms.store import Saved, Store
from companion.rooms.store.shelf import StoredShelf

TEAM_TAPS = 20
"""Enough to tell any slower team-mate who was quicker."""
CROWD = 14
REST, LONGEST_REST = 10, 0.15
"""After telling a crowd, rest for this many times as long as it took, within this many seconds."""


class Party:
    def __init__(
        self,
        saved: Saved,
        store: Store,
        shelf: StoredShelf,
        clock: Clock,
        chance: Chance,
        addresses: Callable[[], Sequence[str]],
    ) -> None:
        self.saved = saved
        self.shelf = shelf
        self.clock = clock
        self.chance = chance
        self.addresses = addresses
        self.screens: list[Screen] = []
        self.claims: list[Claim] = []
        self.team_taps: deque[Tap] = deque(maxlen=TEAM_TAPS)
        self._store = store
        self._batch: Alarm | None = None
        self._rests_until = 0.0
        self._company: Company | None = None
        self._pacer = Pacer(clock, chance, self.commit, self.refresh)

    @property
    def room(self) -> Room:
        return self.saved.room

    @property
    def match(self) -> Match:
        if not self.saved.match:
            raise Refusal("stale", "No game is being played.")
        return self.saved.match

    @property
    def is_playing(self) -> bool:
        return self.saved.match is not None and self.saved.match.result is None

    @property
    def has_host_screen(self) -> bool:
        return any(screen.token in self.room.host_tokens for screen in self.screens)

    @property
    def is_over(self) -> bool:
        """Then it takes nobody new, and nothing moves by itself, until a host screen opens it."""
        is_quiet = self.clock.now() - self.saved.played_at > limits.QUIET_HOURS * 3600
        return (is_quiet or self.room.is_left_behind) and not self.has_host_screen

    def company(self) -> Company:
        """A player is present while any of their connections is."""
        room, match = self.saved.room, self.saved.match
        present = {screen.player for screen in self.screens if screen.player}
        tvs = tuple((screen.token, screen.visitor) for screen in self.screens if not screen.player)
        holders = seating.holders(room, match, present) if match else {}
        company = Company(room, present, holders, self.addresses(), tvs, self.is_over, self.shelf)
        if self._company is None or self._company != company:
            self._company = company
        return self._company

    def restock(self) -> None:
        """The shelf has changed, and so may what the lobby shows of it."""
        self._company = None
        self.refresh()

    def unchoose(self, option: str, value: str) -> None:
        """A deck or a case has been deleted, so no game may start with it."""
        room = self.room.without_choice(option, value)
        room = replace(room, open_deck=None) if room.open_deck == value else room
        if room != self.room:
            with suppress(Refusal):  # Deleting works on a full disk, where this may not.
                self.commit(Change(room))

    def seat_names(self) -> list[str]:
        return [self.room.seat_name(seat) for seat in range(len(self.room.chairs))]

    def marks(self, seat: Seat) -> Json:
        return self.saved.jottings.get(marks_owner(seat), {})

    def commit(self, change: Change, receipt: Receipt | None = None) -> Json:
        """Apply a change, save it, adopt it and tell the screens, in that order.

        So what cannot be applied is never saved, and what is not saved is never seen. Nothing here
        yields to the event loop, which is why a room needs no lock.
        """
        after = applied(self.saved, change, self.shelf)
        if (change.events or after.room.arrivals != self.room.arrivals) and not self.is_over:
            after = replace(after, played_at=self.clock.now())
        change = replace(change, answer={**change.answer, "seq": after.seq})
        self._store.save(self.room, after, change, receipt, self.shelf)
        before, self.saved = self.room, after
        if after.room is not before:
            self._honour_tokens()
        self.refresh(may_batch=bool(receipt and change.events))
        return change.answer

    def let_in(self, screen: Screen, token: str) -> None:
        screen.code, screen.token = self.room.code, token
        screen.player = self.room.tokens[token]
        self.screens.append(screen)
        self.refresh()

    def let_out(self, screen: Screen, reason: str | None = None) -> None:
        """With a reason, the screen is told; without one, it has gone of its own accord."""
        self.screens = [other for other in self.screens if other is not screen]
        self.claims = [claim for claim in self.claims if claim.screen is not screen]
        screen.forget_room()
        if reason:
            screen.send("closed", {"reason": reason})

    def refresh(self, may_batch: bool = False) -> None:
        """Bring timers, bots and every screen up to date. An unchanged screen is sent nothing.

        When a crowd answers at once, its screens hear in batches.
        """
        company, now = self.company(), self.clock.now()
        is_watched = bool(self.screens) and not company.is_over
        self._pacer.follow(self.saved, company.present, is_watched)
        if may_batch and len(self.screens) > CROWD and 0 < self._rests_until - now < LONGEST_REST:
            self._batch = self._batch or self.clock.after(self._rests_until - now, self.refresh)
            return
        if self._batch:
            self._batch.cancel()
        self._send(company, self.screens)
        took = self.clock.now() - now
        self._batch, self._rests_until = None, now + took + min(REST * took, LONGEST_REST / 2)

    def catch_up(self, screen: Screen) -> None:
        """An acknowledgement never overtakes a frame, even one that is waiting for its batch."""
        if self._batch and screen in self.screens:
            self._send(self.company(), [screen])

    def _send(self, company: Company, screens: Sequence[Screen]) -> None:
        frames = Frames(self.saved, company, self.claims, self._pacer.countdown)
        for screen in screens:
            frame = frames.frame(screen)
            seat = frame.me.seat
            marks = {} if seat is None else self.marks(seat)
            if marks != screen.marks:
                screen.marks = marks
                screen.send("marks", {"marks": marks})
            if (frame, self._pacer.ends) != screen.frame:
                screen.frame = (frame, self._pacer.ends)
                screen.send("frame", self._pacer.stamped(frame))

    def _honour_tokens(self) -> None:
        """Show out the screens whose tokens have died, and let in those newly approved."""
        tokens, guests = self.room.tokens, {player.id for player in self.room.guests}
        for screen in self.screens:
            if screen.token not in tokens:
                self.let_out(screen, "replaced" if screen.player in guests else "removed")
        for claim in self.claims:
            if claim.player and claim.player not in guests:
                self.let_out(claim.screen, "denied")
            elif claim.token in tokens and tokens[claim.token] == claim.player:
                self.let_out(claim.screen)
                self.let_in(claim.screen, claim.token)
