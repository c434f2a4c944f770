"""What each seat may do in each phase, and which rule answers it."""

from companion.engine import Action, Chance, Event, Prompt, Seat
from companion.games.mystery import phases
from companion.games.mystery.cards import trio_of
from companion.games.mystery.rules import accusing, acting, claiming, moving, suggesting
from companion.games.mystery.state import Mystery


def prompts(state: Mystery, seat: Seat) -> list[Prompt]:
    match state.phase:
        case phases.Showing(shower, cards) if seat == shower:
            return [Prompt("show", {"card": suggesting.matches(state, seat, cards)})]
        case phases.LiarWindow(doubters=doubters) if seat in doubters:
            return [Prompt("liar"), Prompt("believe")]
        case phases.Passing() as passing if seat in acting.yet_to_pass(state, passing):
            return [Prompt("pass", {"card": state.hand(seat)})]
    return _own_turn(state) if seat == state.turn.seat else []


def _own_turn(state: Mystery) -> list[Prompt]:
    kinds = state.case.kinds
    match state.phase:
        case phases.Rolling():
            return [Prompt("roll"), Prompt("accuse", kinds)]
        case phases.Walking(die):
            return [*moving.ways_to_go(state, die), Prompt("accuse", kinds)]
        case phases.Suggesting():
            return [Prompt("suggest", {"suspect": kinds["suspect"], "weapon": kinds["weapon"]})]
        case phases.Claiming():
            return [Prompt("claim", {"action": claiming.claimable(state)})]
        case phases.Forfeiting():
            return [Prompt("forfeit", {"card": state.active.hand})]
        case phases.PickingBlind() as picking:
            return [acting.backs(state, picking)]
        case phases.ChoosingRoom():
            return [Prompt("move", {"room": tuple(r for r in kinds["room"] if r != state.here)})]
        case phases.ChoosingTarget():
            return [Prompt("peek", {"seat": acting.peek_targets(state)})]
    return []


def decide(state: Mystery, seat: Seat, action: Action, chance: Chance) -> list[Event]:
    values = action.values
    match action.kind, state.phase:
        case "roll", _:
            return moving.roll(state, chance)
        case "walk", _:
            return moving.walk(state, values["room"])
        case "passage", _:
            return moving.take_passage(state)
        case "stay", _:
            return moving.stay(state)
        case "accuse", _:
            return accusing.accuse(state, trio_of(values))
        case "suggest", _:
            return suggesting.suggest(state, values["suspect"], values["weapon"], chance)
        case "show", _:
            return suggesting.show(state, seat, values["card"], chance)
        case "claim", _:
            return claiming.claim(state, values["action"], chance)
        case "believe", phases.LiarWindow() as window:
            return claiming.believe(state, window, seat, chance)
        case "liar", _:
            return claiming.hit_liar_button(state, seat)
        case "forfeit", _:
            return claiming.forfeit(state, values["card"], chance)
        case "move", _:
            return acting.move(state, values["room"], chance)
        case "pass", phases.Passing() as passing:
            return acting.choose_to_pass(state, passing, seat, values["card"], chance)
        case "peek", _:
            return acting.peek(state, values["seat"])
        case "pick", phases.PickingBlind() as picking:
            picks = [values[name] for name in acting.PICKS[: picking.count]]
            return acting.pick_blind(state, picking, picks, chance)
    raise ValueError(f"no rule for {action.kind} during {type(state.phase).__name__}")
