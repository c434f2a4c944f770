"""What he finds worth remarking on."""

import json

from tests.hybrid.table import ANA, BEN, CY, MysteryTable, challenge
from tests.words.test_in_javascript import node


def moments(*calls):
    """The moment that each call prefers, and whom it names."""
    script = f"""
        import {{ overtaking, streak, verdict }} from "./static/js/shared/remarks.js";
        import {{ moments as box }} from "./static/js/games/mystery-box/moments.js";
        const first = (remarks) => [remarks].flat().find(Boolean);
        const made = [{", ".join(calls)}].map(first);
        console.log(JSON.stringify(made.map((each) => each && [each.moment, each.seat])));
    """
    return node("--input-type=module", given=script)


def test_the_third_of_a_kind_is_a_streak_and_the_fourth_is_not():
    runs = ("", "LL", "LLL", "TLLL", "LLLL", "LTLL", "LTTT")
    found = moments(*(f"streak({json.dumps([card == 'L' for card in run])})" for run in runs))
    lies, truths = ["third_lie", None], ["third_truth", None]
    assert found == [None, None, lies, lies, None, None, truths]


def test_a_comeback_is_from_the_lower_half_to_the_sole_lead():
    gains = ([0, 0, 0, 9], [0, 9, 0, 0], [9, 0, 0, 0], [0, 0, 0, 3])
    calls = []
    for gained in gains:
        scores = [old + more for old, more in zip((4, 3, 2, 1), gained, strict=True)]
        calls.append(f"overtaking({{ seated: [0, 1, 2, 3], scores: {scores} }}, {gained})")
    assert moments(*calls) == [["comeback", 3], ["new_leader", 1], None, None]


def test_a_room_is_at_least_three():
    calls = (([], [1, 2, 3]), ([], [1, 2]), ([4], [1, 2, 3]), ([1, 2], [3, 4]), ([], []))
    card = "verdict({{ reader: 0, isLie: true, pointing: {}, trusting: {} }})"
    assert moments(*(card.format(*each) for each in calls)) == [
        ["room_fooled", 0],
        ["lie_passed", 0],
        ["lone_right", 4],
        ["room_split", None],
        None,
    ]


def test_beside_the_box_again_is_said_of_a_liar_and_not_of_one_who_has_caught_others():
    table, calls = MysteryTable(), []
    for by, liar, card in (ANA, BEN, "rope"), (ANA, CY, "hall"), (CY, ANA, "plum"), (CY, BEN, None):
        table.logs(by, challenge(by, liar, "lie", card))
        calls.append(f"box.scene({{ view: {json.dumps(table.view())} }}).remarks")
    assert moments(*calls) == [
        ["lie_caught", BEN],
        ["lie_caught", CY],
        ["lie_caught", ANA],
        ["caught_again", BEN],
    ]
