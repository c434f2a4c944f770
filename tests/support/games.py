"""Playing any game on the shelf to its end, from what its screens are shown."""

from companion.games.mystery.cases.mansion import MANSION
from tests.hybrid.table import PASS, accusation, challenge, suggestion
from tests.support.guest import play_at_random

UNTIMED = {"challenge_seconds": 0}
BRIEF = {
    "fingers-party": {**UNTIMED, "laps": 1},
    "about-us": {**UNTIMED, "laps": 1},
    "tall-tales": {**UNTIMED, "rounds": 1},
    "fingers": {**UNTIMED, "length": "once"},
    "fingers-box": {"length": "once"},
    "mystery": {**UNTIMED, "case": "quick"},
}
"""The options that make a game as short as it can be."""
LINES_BEFORE_ACCUSING = 15


def _keep_notes(views, dice):
    table, seats = views[0], range(len(views))
    for seat, view in enumerate(views):
        if view["dealt"] is None:
            return seat, "hand", {"cards": dice.sample(MANSION.cards, 3)}
        if asked := view["asked"]:
            cards = [asked["happening"]["weapon"]] if "weapon" in asked["happening"] else []
            return seat, "note", {"id": asked["id"], "cards": cards}
    turn, writer = table["turn"], dice.choice(seats)
    if hit := table["open_hit"]:
        challenger = hit["happening"]["seat"]
        settled = challenge(challenger, seats[challenger - 1], dice.choice(["lie", "truth"]))
        return writer, "correct", {"id": hit["id"], "happening": settled}
    if dice.random() < 0.2:
        return writer, "liar", {"last_hit": table["last_hit"]}
    trio = " ".join(dice.choice(cards) for cards in MANSION.deck)
    if table["entries"] >= LINES_BEFORE_ACCUSING:
        happening = accusation(turn, trio, is_right=True)
    else:
        happening = PASS if dice.random() < 0.1 else suggestion(turn, trio, seats[turn - 1])
    now = table["next_id"]
    return writer, "log", {"happening": happening, "begun": now, "recent": now}


def _keep_score(views, dice):
    play, writer = views[0]["play"], dice.randrange(len(views))
    key, guesser = {"key": play["key"]}, play["guesser"]
    if guesser is None:
        return writer, "guesser", {**key, "seat": writer}
    if dice.random() < 0.05:
        return writer, "totals", {**key, "guesser": guesser, "right": 1, "wrong": 0}
    is_so = dice.random() < 0.7
    if play["reader"] is not None:
        return guesser, "verdict", {**key, "reader": play["reader"], "is_pointed": is_so}
    unturned = [each for each in play["readers"] if each["is_pointed"] and each["is_lie"] is None]
    return writer, "card", {**key, "reader": unturned[0]["seat"], "is_lie": is_so}


NEXT_ENTRY = {"mystery-box": _keep_notes, "fingers-box": _keep_score}
"""For the games that prompt nobody: from each seat's view, who writes what (seat, kind, values)."""


def play_to_the_end(game, phones, dice):
    if game not in NEXT_ENTRY:
        play_at_random(phones, dice)
    while not phones[0].frame["result"]:
        seat, kind, values = NEXT_ENTRY[game]([phone.view for phone in phones], dice)
        phones[seat].enter(kind, **values)
        for phone in phones:
            phone.do("ping")
