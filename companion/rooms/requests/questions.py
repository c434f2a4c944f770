"""Pages too big for a frame. They are answered apart, so that no tap waits behind one."""

from concurrent.futures import Future
from functools import partial

import msgspec

from companion.cards.supply import Outlook
from companion.engine import Json, Refusal, Told, moved_on, plain
from companion.rooms import evening, limits, lobby
from companion.rooms.night import finale, scoreboard
from companion.rooms.requests.asker import Asker, Label, Sent, reported, too_fast


class Ask(Sent, frozen=True, kw_only=True):
    id: Label
    kind: Label
    values: Json = msgspec.field(default_factory=dict)


def ask(asker: Asker, sent: Ask) -> None:
    party, screen = asker.party, asker.screen
    seat = asker.room.seat_of(screen.player)

    def answer(page: Told | Json) -> None:
        screen.send("answer", {"id": sent.id, "ok": True, "page": plain(page)})

    if sent.kind == "night":
        return answer(scoreboard.scoreboard(finale.as_shown(asker.room)))
    if sent.kind == "planner":
        asker.must_be_host()
        return answer(evening.planner(asker.room, party.shelf))
    if sent.kind == "outlook":
        asker.must_be_host()
        return answer(Outlook() if party.is_playing else lobby.outlook(asker.room, party.shelf))
    if sent.kind == "history":
        return answer({"lines": party.match.history(seat)})
    game = party.match.game
    question = party.match.question(sent.kind, sent.values, seat, party.seat_names())
    if not game.is_slow(question):
        return answer(game.answer(question))
    if screen.questions >= limits.QUESTIONS_AT_ONCE:
        raise too_fast()

    def then(thought: Future[Told | Json]) -> None:
        screen.questions -= 1
        fault = thought.exception()
        if (screen.token, party.room.seat_of(screen.player)) != asked_as:
            fault = moved_on()
        if not fault:
            return answer(thought.result())
        if not isinstance(fault, Refusal):
            fault = reported(fault)
        return screen.send("answer", {"id": sent.id, "ok": False, "error": fault.as_json()})

    asked_as = (screen.token, seat)
    screen.questions += 1
    return party.clock.elsewhere(partial(game.answer, question), then)
