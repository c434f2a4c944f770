"""A planned evening in a room."""

import pytest

from tests.browser.evening_play import evening, go_on, make_brief, order, play_out
from tests.support.games import BRIEF

FOUR = ("Ana", "Ben", "Cy", "Dee")


@pytest.fixture
def party(party_of):
    party = party_of(*FOUR)
    party.host.do("plan_evening", minutes=60)
    return party


def items(party):
    return [each["item"] for each in evening(party.tv)["order"]["games"]]


def begin(party):
    """As the host's screen would, past any introduction."""
    go_on(party.host)
    if not party.host.frame["game"]:
        room = party.host.frame["room"]
        assert room["intro"] == 0
        party.host.do("start", game=room["game"], options=room["options"], as_proposed=True)


def test_the_games_follow_one_another_through_restarts_to_the_finale(party):
    make_brief(party.host)
    planned = order(party.tv)
    for game in planned:
        assert evening(party.tv)["stage"] == "interval"
        begin(party)
        party.restart()
        assert party.tv.frame["game"] == game
        play_out(party.phones)
        go_on(party.host)
        party.restart()
    assert evening(party.tv)["finale"]["scene"] == "opening"
    assert [each["game"] for each in party.tv.ask("night")["games"]] == planned


def test_two_taps_on_one_screenful_take_one_step(party):
    make_brief(party.host)
    party.host.do("plan_game", item=items(party)[1], game=order(party.tv)[0])
    begin(party)
    play_out(party.phones)
    for stage, games in (("interval", 2), (None, 1)):
        step = evening(party.host)["step"]
        party.host.do("go_on", step=step)
        assert party.host.refused("go_on", step=step) == "stale"
        assert (evening(party.tv)["stage"], len(order(party.tv))) == (stage, games)
    assert party.tv.frame["match"] == 2, "A game that is known tonight needs no introduction."
    assert party.host.refused("go_on", step=step + 1) == "invalid"


def test_the_host_moves_swaps_drops_adds_and_sets_options_even_in_mid_game(party):
    begin(party)
    second, third = items(party)
    party.host.do("plan_game", item=third, place=0, options={"case": "cake"})
    party.host.do("plan_game", item=second, game="fingers")
    party.host.do("plan_game", game="about-us")
    assert order(party.tv) == ["mystery", "fingers", "about-us"]
    party.host.do("drop_game", item=second)
    assert party.host.refused("drop_game", item=second) == "stale"
    assert party.host.refused("plan_game", item=third, options={"laps": 1}) == "invalid"
    assert party.host.refused("plan_game", game="chess") == "invalid"

    party.host.do("end_game")
    room = party.tv.frame["room"]
    assert (room["game"], room["options"]) == ("mystery", {"case": "cake"})
    party.host.do("configure", options={"case": "quick"})
    assert party.host.ask("planner")["items"][0]["options"] == {"case": "quick"}


def test_only_a_host_steers_the_evening(party):
    for screen in (party.tv, party.phones[1]):
        for name, body in {
            "plan_evening": {"minutes": 30},
            "plan_game": {"game": "mystery"},
            "drop_game": {"item": items(party)[0]},
            "go_on": {"step": 1},
            "hold_finale": {"is_held": True},
            "ask": {"id": "a question", "kind": "planner"},
        }.items():
            assert screen.refused(name, **body) == "forbidden"


def test_a_plan_made_in_an_empty_room_follows_the_guests_in(party_of):
    party = party_of()
    party.host.do("plan_evening", minutes=60)
    assert (order(party.tv), evening(party.tv)["stage"]) == ([], None)
    for name in FOUR:
        party.join(name)
    assert "mystery" in order(party.tv)
    for number in range(4):
        party.join(f"Guest {number}")
    assert "mystery" not in order(party.tv)
    assert party.tv.frame["room"]["game"] == order(party.tv)[0]


def test_once_begun_the_order_stands_until_a_game_in_it_cannot_start(party):
    begin(party)
    before = order(party.tv)
    party.join("Eve")
    assert order(party.tv) == before
    party.join("Fay")
    party.join("Gus")
    assert order(party.tv)
    assert "mystery" not in order(party.tv)


def test_the_hosts_own_order_is_kept_and_a_game_that_cannot_start_is_passed_over(party):
    party.host.do("plan_game", item=items(party)[-1], place=0)
    for name in ("Eve", "Fay", "Gus"):
        party.join(name)
    blocked, second, _ = evening(party.tv)["order"]["games"]
    assert blocked["obstacle"]["key"] == "This game has only {most} seats."
    begin(party)
    assert party.tv.frame["game"] == second["game"]


def test_bots_make_up_the_numbers_when_guests_leave(party):
    make_brief(party.host)
    game = order(party.tv)[0]
    for phone in party.phones[2:]:
        party.host.do("remove", player=phone.player)
    assert evening(party.tv)["order"]["next"]["bots"] == 1
    begin(party)
    assert party.tv.frame["game"] == game
    assert [seat["bot"] for seat in party.tv.frame["seats"]] == [None, None, "easy"]


def test_a_game_outside_the_plan_leaves_it_be_and_one_out_of_turn_is_crossed_off(party):
    planned = order(party.tv)
    party.host.do("configure", game="fingers")
    assert evening(party.tv)["stage"] is None
    party.start("fingers", **BRIEF["fingers"])
    play_out(party.phones)
    assert order(party.tv) == planned
    party.start(planned[-1])
    assert order(party.tv) == planned[:-1]
