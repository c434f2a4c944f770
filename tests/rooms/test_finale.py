"""The ranking, the best lie, and the finale that shows them."""

import json
from dataclasses import replace

import pytest

from companion.engine import Chance, Feats
from companion.rooms.evening_saved import BestLie
from companion.rooms.night import finale, scoreboard
from companion.rooms.night.ranking import ranking
from companion.rooms.room import Played, Player, Room, Settings
from tests.browser.evening_play import evening, go_on, play_out
from tests.support.games import BRIEF


def night_of(points, winners=(), feats=None):
    players = tuple(Player(name, name, bot="easy" if name == "bot" else None) for name in points)
    played = Played(1, "fingers", tuple(points), winners, {}, feats or {}, points)
    return Room("BDFH", (), Settings("fingers"), players, played=(played,))


def places(room):
    return {rank.player.id: rank.place for rank in ranking(room)}


def test_level_points_go_by_wins_then_lies_got_away_with_then_lies_caught():
    feats = {"cy": Feats(fooled=1), "ben": Feats(caught=9)}
    room = night_of(dict.fromkeys(("ana", "ben", "cy", "dee"), 50), ("dee",), feats)
    assert [(each.id, each.tie.rule, each.tie.over) for each in finale.podium(room)] == [
        ("dee", "wins", "cy"),
        ("cy", "fooled", "ben"),
        ("ben", "caught", "ana"),
    ]


def test_a_bot_never_stands_on_the_podium_and_nor_does_a_guest_who_never_played():
    room = night_of({"bot": 90, "ana": 10}, ("bot",))
    room = replace(room, players=(*room.players, Player("late", "late")))
    assert list(places(room).items()) == [("ana", 1), ("late", 2), ("bot", None)]
    assert [each.id for each in finale.podium(room)] == ["ana"]
    assert finale.scenes(room) == ["opening", "drumroll", "first", "keepsake"]


def test_a_draw_settles_only_the_podium_and_is_made_once():
    room = night_of(dict.fromkeys("abcde", 50))
    assert set(places(room).values()) == {1}
    winners = set()
    for seed in range(40):
        drawn = finale.begun(room, Chance(seed))
        assert list(places(drawn).values()) == [1, 2, 3, 4, 4]
        assert {each.tie.rule for each in finale.podium(drawn)} == {"draw"}
        assert places(finale.begun(drawn, Chance(seed + 1))) == places(drawn)
        assert set(places(finale.as_shown(drawn)).values()) == {1}
        winners.add(finale.podium(drawn)[0].id)
    assert winners == set("abcde")


def test_the_standings_say_where_each_was_a_game_ago():
    room = night_of({"ana": 30, "ben": 20})
    second = replace(room.played[0], number=2, points={"ana": 5, "ben": 40})
    lines = scoreboard.scoreboard(replace(room, played=(*room.played, second))).players
    assert [(line.id, line.was, line.place) for line in lines] == [("ben", 2, 1), ("ana", 1, 2)]


def test_a_lie_of_ones_own_counts_double():
    room = night_of({"ana": 1})
    lies = [BestLie(("ana",), "read", 5, 9), BestLie(("ana",), "made up", 3, 9, is_own=True)]
    played = tuple(replace(room.played[0], best_lie=lie) for lie in lies)
    assert scoreboard.best_lie(replace(room, played=played)).said == "made up"


@pytest.mark.parametrize("game", ["fingers", "fingers-party", "about-us", "tall-tales"])
def test_the_best_lie_is_one_that_the_tv_was_shown(party_of, game):
    party = party_of("Ana", "Ben", "Cy", "Dee", "Eve")
    party.start(game, **BRIEF[game])
    play_out(party.phones)
    party.restart()
    lie = scoreboard.best_lie(party.live.room)
    assert json.dumps(lie.said) in json.dumps(party.tv.traffic)
    assert 0 < lie.fooled <= lie.of < 5


def tale_told(party_of, *onlookers):
    """Ana's lie fools two, and Ben's one. Nobody picks Cy's or Dee's."""
    party = party_of("Ana", "Ben", "Cy", "Dee")
    for name in onlookers:
        party.join(name).do("profile", watching=True)
    party.onlookers = party.phones[4:]
    del party.phones[4:]
    party.start("tall-tales", **BRIEF["tall-tales"])
    for phone, lie in zip(party.phones, ("quince", "zebra", "xylophone", "yacht"), strict=True):
        phone.enter("lie", text=lie)
    said = [answer.said for answer in party.live.match.state.round.answers]
    for phone, lie in zip(party.phones, ("zebra", "quince", "quince", None), strict=True):
        [prompt] = phone.prompts
        [field] = prompt["fields"]
        answer = said.index(lie) if lie else party.live.match.state.round.truth
        phone.act(prompt["kind"], **{field: answer})
    return party, said


def test_a_struck_lie_is_never_quoted(party_of):
    party, said = tale_told(party_of)
    play_out(party.phones)
    lie = scoreboard.best_lie(party.live.room)
    assert (lie.tellers, lie.said, lie.fooled, lie.of) == (("p1",), "quince", 2, 3)
    party.host.enter("strike", answer=said.index("quince"))
    assert scoreboard.best_lie(party.live.room).said == "zebra"
    party.host.enter("strike", answer=said.index("zebra"))
    assert scoreboard.best_lie(party.live.room) is None


def test_nobody_is_quoted_for_a_seat_that_changed_hands(party_of):
    party, _ = tale_told(party_of, "Eve")
    [heir] = party.onlookers
    party.host.do("give_seat", player="p1", to=heir.player)
    play_out([heir, *party.phones[1:]])
    assert scoreboard.best_lie(party.live.room).said == "zebra"


def test_what_a_guest_wrote_about_themselves_and_never_read_out_is_not_quoted(party_of):
    party = party_of("Ana", "Ben", "Cy", "Dee", "Eve")
    party.start("about-us", **BRIEF["about-us"])
    for phone in party.phones:
        phone.enter("write", truth=f"{phone.name} truly", lie=f"{phone.name} falsely")
    play_out(party.phones)
    match = party.live.match
    lines = match.history(None)
    read = {line["statement"] for line in lines if "statement" in line}
    lies = {lie.said for lie in match.game.lies(match.events)}
    assert lies == {said for said in read if "falsely" in said}
    assert 0 < len(lies) < 5


def test_no_screen_is_ahead_of_the_finale_and_a_restart_keeps_its_place(party_of):
    party, _ = tale_told(party_of)
    play_out(party.phones)
    go_on(party.host, "finale")
    phone, seen = party.phones[0], []
    while (show := evening(phone)["finale"])["scene"] != "keepsake":
        seen.append((show["scene"], [each["place"] for each in show["podium"]]))
        assert ("quince" in json.dumps([phone.frame, phone.ask("night")])) == bool(show["lie"])
        party.restart()
        assert evening(party.tv)["finale"] == show
        go_on(party.host)
    assert seen[-5:] == [
        *(("lie", []), ("third", [3]), ("second", [2, 3])),
        *(("drumroll", [2, 3]), ("first", [1, 2, 3])),
    ]
    board = phone.ask("night")
    assert [each["id"] for each in show["podium"]] == [line["id"] for line in board["players"][:3]]
    assert board["best_lie"]["said"] == "quince"


def test_the_host_skips_ahead_and_then_has_one_more_game(party_of):
    party = party_of("Ana", "Ben")
    assert party.host.refused("go_on", step=0, to="finale") == "invalid"
    for games in (1, 2):
        party.start("mystery")
        play_out(party.phones)
        go_on(party.host, "finale")
        go_on(party.host, "keepsake")
        show = evening(party.tv)["finale"]
        assert (show["scene"], show["games"], len(show["podium"])) == ("keepsake", games, 2)
        go_on(party.host)
        assert evening(party.tv)["stage"] is None


def test_a_pause_outruns_a_screen_that_was_about_to_turn_the_scene(party_of):
    party, _ = tale_told(party_of)
    play_out(party.phones)
    go_on(party.host, "finale")
    step = evening(party.host)["step"]
    party.host.do("hold_finale", is_held=True)
    assert party.host.refused("go_on", step=step) == "stale"


def test_the_opening_knows_what_there_is_to_explain_and_to_promise():
    def opening(*args, **kwargs):
        shown = finale.on_show(finale.begun(night_of(*args, **kwargs), Chance(1)))
        return shown.has_awards, shown.has_ties, shown.has_bots

    assert opening({"ana": 20, "ben": 10}) == (False, False, False)
    assert opening({"ana": 20, "ben": 10}, feats={"ana": Feats(fooled=3)}) == (True, False, False)
    assert opening({"ana": 20, "ben": 20}) == (False, True, False)
    assert opening({"ana": 20, "bot": 10}) == (False, False, True)
