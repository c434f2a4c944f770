"""A seat's notepad, from what it was told and nothing else."""

import msgspec
from msgspec.structs import replace

from companion import notepad
from companion.engine import Json, Question, Seat, Told
from companion.games.mystery import phases, told
from companion.games.mystery.cards import Card
from companion.games.mystery.case import Case
from companion.games.mystery.notepad_pages import detective, page
from companion.games.mystery.story import Story
from companion.notepad.told import Answer


def answer(question: Question) -> Told | Json:
    seat, story = detective(question.seat), Story(question.history)
    view = msgspec.convert(question.view, told.View)
    rooms = () if question.afterwards else rooms_within_reach(story.case, view, seat)
    found = page(question, notes_of(story, seat), view.options.help, rooms=rooms)
    return replace(found, refs_are_turns=True) if isinstance(found, Answer) else found


def notes_of(story: Story, seat: Seat) -> notepad.Notes:
    """Each fact's `ref` is the turn on which it was learnt, or 0 for the deal."""
    turn, found = 0, set()
    log: list[notepad.Fact] = [notepad.Has(seat, card, ref=turn) for card in story.dealt.hand or ()]
    for line in story.since:
        match line:
            case told.TurnBegan():
                turn = line.turn
            case told.Moved(card=str(card)) if card not in found:
                found.add(card)
                log.append(notepad.RoomCard(card, ref=turn))
            case told.Suggested():
                log.append(notepad.Suggestion(line.seat, line.cards, line.shower, ref=turn))
            case told.Shown(card=str(card)) if isinstance(log[-1], notepad.Suggestion):
                log[-1] = replace(log[-1], card=card)
            case told.Forfeited():
                log.append(notepad.FaceUp(line.seat, line.card, ref=turn))
            case told.Peeked(cards=list(cards)) if line.seat == seat:
                log += [notepad.Has(line.holder, card, ref=turn) for card in cards]
            case told.Passed():
                known = {seat: line.gave, (seat - 1) % story.seats: line.got}
                log.append(notepad.Pass({who: c for who, c in known.items() if c}, ref=turn))
            case told.Accused(is_right=False):
                log.append(notepad.WrongAccusation(line.seat, line.cards, ref=turn))
    return notepad.Notes(story.case.deck, tuple(story.dealt.hand_sizes), tuple(log))


def rooms_within_reach(case: Case, view: told.View, seat: Seat) -> tuple[Card, ...]:
    """Where the seat's next suggestion can be made. Before the roll: whatever the die says."""
    here, roll = view.tokens[view.characters[seat]], 1
    may_move = view.options.move_suggests and view.claim and view.claim.action == "move"
    match view.phase if seat == view.active else None:
        case phases.Suggesting():
            return (here,)
        case phases.ChoosingRoom() | phases.PickingBlind() if may_move:
            return tuple(room for room in case.ring if room != here)
        case told.Walking():
            roll = view.die or roll
    reach = {here, case.passages.get(here, here), *case.within_reach(here, roll)}
    return () if seat in view.out else case.in_order(reach)
