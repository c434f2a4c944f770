"""What each screen is shown. Every frame, live or resumed, is made here and nowhere else."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.engine import Json, Match, Seat
from companion.rooms import seating, told
from companion.rooms.company import Company
from companion.rooms.night import outcome
from companion.rooms.room import Room
from companion.rooms.screen import Claim, Screen
from companion.rooms.store import Saved


def prompt_key(room: Room, match: Match, seat: Seat, kind: str) -> str:
    return f"{room.match}.{match.decision}.{seat}.{kind}"


def is_same_decision(key: str, other: str) -> bool:
    """Whether two prompts were put to one seat at one moment."""
    return key.split(".")[:3] == other.split(".")[:3]


def guess_key(room: Room, name: str) -> str:
    return f"{room.match}.{name}"


def marks_owner(seat: Seat) -> str:
    return f"seat {seat}"


class Frames:
    """The frames of one moment. What they share is worked out once."""

    def __init__(
        self,
        saved: Saved,
        company: Company,
        claims: Sequence[Claim],
        countdown: told.Countdown | None,
    ) -> None:
        self._saved = saved
        self._company = company
        self._claims = [told.Claim(claim.id, claim.player) for claim in claims]
        self._countdown = countdown
        match = saved.match
        self._result = _result(saved.room, match) if match else None
        self._seats = [
            replace(about, awaited=True) if match and match.is_awaited(seat) else about
            for seat, about in enumerate(company.about_seats)
        ]

    def frame(self, screen: Screen) -> told.Frame:
        room, match, player = self._saved.room, self._saved.match, screen.player
        me = self._company.about_each[screen.token]
        seat = me.seat
        return told.Frame(
            seq=self._saved.seq,
            game=room.sitting.game if room.sitting else None,
            match=room.match,
            me=me,
            room=self._room(player, me.host),
            seats=self._seats,
            view=match.view(seat) if match else {},
            story=match.story(seat) if match else [],
            prompts=self._prompts(match, seat) if match and seat is not None else [],
            guesses=self._guesses(match, player) if match and player else [],
            guessed=self._guessed(player) if player and self._result else None,
            lent=self._lent(match, player) if match else [],
            countdown=self._countdown,
            result=self._result,
        )

    def _room(self, player: str | None, is_host: bool) -> told.Room:
        if is_host:
            return replace(self._company.for_hosts, claims=self._claims)
        about = self._company.about_room
        return replace(about, code=None) if about.code_hidden and not player else about

    def _prompts(self, match: Match, seat: Seat) -> list[told.Prompt]:
        room = self._saved.room
        return [
            told.Prompt(prompt_key(room, match, seat, prompt.kind), prompt.kind, prompt.fields)
            for prompt in ([] if room.settings.paused else match.prompts(seat))
        ]

    def _guesses(self, match: Match, player: str) -> list[told.GuessPrompt]:
        room, made = self._saved.room, self._saved.jottings.get(player, {})
        return [
            told.GuessPrompt(guess_key(room, name), prompt.kind, prompt.fields, made.get(name))
            for name, prompt in seating.guesses(room, match, player).items()
        ]

    def _guessed(self, player: str) -> told.Guessed | None:
        room, made = self._saved.room, self._saved.jottings.get(player)
        return told.Guessed(len(made), room.played[-1].guessed.get(player, 0)) if made else None

    def _lent(self, match: Match, player: str | None) -> list[told.Lent]:
        sitters = self._saved.room.sitters
        return [
            told.Lent(sitters(seat)[0].id, seat, match.view(seat), self._prompts(match, seat))
            for seat, holder in self._company.holders.items()
            if holder == player
        ]


def _result(room: Room, match: Match) -> Json | None:
    if not (result := match.result):
        return None
    scores = {"scores": result.scores} if result.scores else {}
    return {
        **result.details,
        **scores,
        "winners": outcome.winners(room, result),
        "seats": result.winners,
    }
