"""What may be known now."""

from msgspec import UNSET

from companion.engine import Seat
from companion.games.mystery import hunches, phases, told
from companion.games.mystery.cases import built_in_id
from companion.games.mystery.rules.acting import yet_to_pass
from companion.games.mystery.state import Detective, Mystery


def on_the_table(state: Mystery) -> told.View:
    turn, asked, in_order = state.turn, state.turn.suggestion, state.case.in_order
    return told.View(
        case=built_in_id(state.case),
        options=state.options,
        characters=[each.character for each in state.detectives],
        hand_sizes=[len(each.hand) for each in state.detectives],
        out=[seat for seat in state.seats if _is_out(state, seat)],
        tokens=dict(state.tokens),
        weapons=dict(state.weapons),
        face_up=list(state.face_up),
        rooms_with_cards=list(in_order(state.room_cards)),
        searched=[list(in_order(each.rooms_searched)) for each in state.detectives],
        pile=len(state.pile),
        discards=len(state.discards),
        turn=turn.number,
        active=turn.seat,
        die=turn.die,
        suggestion=told.Suggestion(*asked.cards, list(asked.passed), asked.shower)
        if asked
        else None,
        claim=turn.claim,
        phase=_phase(state),
        envelope=told.Trio(*state.envelope) if isinstance(state.phase, phases.Over) else UNSET,
    )


def _is_out(state: Mystery, seat: Seat) -> bool:
    return state.detectives[seat].has_accused and state.phase != phases.Over(winner=seat)


def _phase(state: Mystery) -> told.Phase:
    match state.phase:
        case phases.Walking():
            return told.Walking()
        case phases.Showing(shower):
            return told.Showing(shower)
        case phases.LiarWindow(_, doubters, believers):
            return told.LiarWindow(list(doubters), list(believers))
        case phases.Passing() as passing:
            return told.Passing(list(yet_to_pass(state, passing)))
    return state.phase


def hunch_of(detective: Detective) -> told.Hunch | None:
    held = detective.hunch
    return told.Hunch(*held.cards, held.turn) if held else None


def in_private(state: Mystery, seat: Seat) -> told.Secrets:
    me, phase = state.detectives[seat], state.phase
    return told.Secrets(
        hand=list(me.hand),
        investigation=me.investigation,
        room_cards={
            room: state.room_cards[room] for room in state.case.in_order(me.rooms_searched)
        },
        seen_by=[list(me.seen_by.get(other, ())) for other in state.seats],
        glimpses=list(me.glimpses),
        acted_after=me.acted_after,
        hunch=hunch_of(me),
        hunches_left=hunches.left(state, seat),
        envelope=told.Trio(*state.envelope) if me.has_accused else UNSET,
        passing=dict(phase.chosen).get(seat) if isinstance(phase, phases.Passing) else UNSET,
    )
