"""The scores, worked out afresh from the log so that a correction reaches every later round."""

from dataclasses import dataclass, field, replace

from companion.engine import Seat
from companion.games.fingers import scoring
from companion.games.hybrid.fingers_box.events import Arrived, Left, Reseated, Round
from companion.games.hybrid.fingers_box.state import FingersBox, Play


@dataclass(frozen=True)
class Counted:
    """What a round did to its guesser's score, and the most FINGERs that it could have had."""

    gain: int
    most_pointed: int


@dataclass
class Tally:
    rules: scoring.Rules
    length: scoring.Length
    seated: list[Seat]
    scores: list[int]
    turns: list[int]
    caught: list[int]
    guesser: Seat | None = None
    """Whose turn is next. None before the first round and after the last."""
    is_over: bool = False
    counted: dict[int, Counted] = field(default_factory=dict)
    """By id. A correction can end the game early, and later rounds are then left out."""
    skipped: dict[int, Seat] = field(default_factory=dict)
    """By id: who should have guessed just before that round, if they did not."""

    def centre(self, pointed: int = 0) -> int | None:
        left = scoring.centre(self.rules, self.length, self.scores, pointed)
        return None if left is None else max(0, left)

    @property
    def most_pointed(self) -> int:
        """One FINGER for each other seat, even one not asked to read, while the centre lasts."""
        readers, centre = len(self.seated) - 1, self.centre()
        return readers if centre is None else min(readers, centre)

    @property
    def has_room(self) -> bool:
        return not self.is_over and len(self.seated) < max(scoring.SEATS)

    def count(self, entry: int, played: Round) -> None:
        seat, centre = played.guesser, self.centre()
        # Before the first round nobody is due, but the turn would have come from the right.
        due = scoring.clockwise(self.seated, seat)[-1] if self.guesser is None else self.guesser
        if due != seat:
            self.skipped[entry] = due
        # Correcting an earlier round can leave fewer in the centre than this one took.
        right = played.right if centre is None else min(played.right, centre)
        new = scoring.score(self.rules, self.scores[seat], right, played.wrong)
        self.counted[entry] = Counted(new - self.scores[seat], self.most_pointed)
        self.scores[seat] = new
        self.caught[seat] += right
        self.turns[seat] += 1
        self._pass_turn(seat)

    def seat_latecomer(self, seat: Seat) -> None:
        """One who is back after leaving keeps the turns that they had taken."""
        self.turns[seat] = max(self.turns[seat], scoring.laps_finished(self.seated, self.turns))
        self.seated = sorted([*self.seated, seat])

    def unseat(self, seat: Seat) -> None:
        self.seated.remove(seat)
        self.scores[seat] = 0
        if len(self.seated) < 2:
            self.guesser, self.is_over = None, True
        elif seat == self.guesser:
            self._pass_turn(seat)

    def _pass_turn(self, seat: Seat) -> None:
        self.guesser = scoring.next_guesser(
            self.rules, self.length, self.seated, seat, self.scores, self.turns
        )
        self.is_over = self.guesser is None


def tally(box: FingersBox, before: int | None = None) -> Tally:
    """How things stand now, or how they stood before one line of the log."""
    seats = len(box.has_phone)
    scores = [box.rules.opening_score if seat < box.founders else 0 for seat in range(seats)]
    now = Tally(box.rules, box.length, list(range(box.founders)), scores, [0] * seats, [0] * seats)
    for entry, line in box.log.items():
        if entry == before or now.is_over:
            break
        match line:
            case Round():
                now.count(entry, line)
            case Arrived(seat) | Reseated(seat) if seat not in now.seated:
                now.seat_latecomer(seat)
            case Left(seat) if seat in now.seated:
                now.unseat(seat)
    return now


def round_in_play(box: FingersBox, now: Tally) -> Play:
    """With its guesser and readers filled in, unless the first guesser is still to be chosen."""
    guesser = now.guesser if box.play.guesser is None else box.play.guesser
    if guesser is None or box.play.readers:
        return box.play
    readers = scoring.readers(now.seated, guesser, box.most_readers)
    return replace(box.play, guesser=guesser, readers=readers)


def next_reader(play: Play, now: Tally) -> Seat | None:
    """None at the reveal. Once the centre is empty, the remaining readers do not read."""
    if now.centre(len(play.pointed)) == 0:
        return None
    return next((reader for reader in play.readers if reader not in play.is_pointed), None)
