from dataclasses import replace

import pytest

from companion.engine import Feats, Result
from companion.games import LIDS
from companion.rooms.night import worth
from companion.rooms.night.scoreboard import scoreboard
from companion.rooms.room import Played, Player, Room, Settings
from companion.rooms.told import Award
from tests.rooms.steps import listed, play_out, play_until


def solution(party):
    return dict(zip(("suspect", "weapon", "room"), party.live.match.state.envelope, strict=True))


def guess(phone, kind, **values):
    key = next(offer["key"] for offer in phone.frame["guesses"] if offer["kind"] == kind)
    return phone.do("guess", key=key, values=values)


def points(party):
    return {line["name"]: line["points"] for line in party.tv.ask("night")["players"]}


def whole(party):
    return worth.whole(LIDS["mystery"], Result(()), 2)


def test_a_finished_game_pays_everybody_and_the_winner_five_times_as_much(party_of):
    party = party_of("Ana", "Ben")
    for _ in range(2):
        party.start("mystery")
        party.phones[0].act("accuse", **solution(party))
    party.start("mystery")
    party.host.do("end_game")
    party.restart()
    win = whole(party)
    assert points(party) == {"Ana": 2 * win, "Ben": 2 * win / 5}
    assert party.tv.ask("night")["players"][0]["running"] == [win, 2 * win]
    assert listed(party, party.phones[0])["points"] == 2 * win


@pytest.mark.parametrize("seats", [3, 10, 32])
def test_each_place_beats_the_next_and_a_tie_shares(seats):
    result = Result((seats - 1,), scores=tuple(range(seats)))
    lid = replace(LIDS["fingers"], minutes=lambda seats: 15)
    paid = [round(worth.whole(lid, result, seats) * worth.share(result, s)) for s in range(seats)]
    assert paid == sorted(set(paid))
    tied = Result((2,), scores=(5, 5, 9))
    assert worth.PLAYING < worth.share(tied, 0) == worth.share(tied, 1) < worth.share(tied, 2)


def test_a_game_twice_as_long_is_worth_twice_as_much_and_no_merit_is_worth_a_win():
    short, long = (worth.whole(LIDS["mystery"], Result((), minutes=m), 4) for m in (12, 24))
    assert long == 2 * short
    hunches = Result((0,), merits=(0, 1, 0.5, 0))
    assert [worth.share(hunches, seat) for seat in range(4)] == pytest.approx([1, 0.7, 0.45, 0.2])


def test_an_onlookers_guess_is_hidden_until_the_end_and_then_scores(party_of):
    party = party_of("Ana", "Ben")
    party.start("mystery")
    right, wrong = party.join("Cy"), party.join("Dee")
    heard = [len(screen.traffic) for screen in (party.tv, wrong, *party.phones[:2])]
    guess(right, "whodunit", **solution(party))
    assert [len(screen.traffic) for screen in (party.tv, wrong, *party.phones[:2])] == heard
    assert points(party)["Cy"] == 0
    other_room = "hall" if solution(party)["room"] != "hall" else "study"
    guess(wrong, "whodunit", **solution(party) | {"room": other_room})
    party.restart()
    key = wrong.frame["guesses"][0]["key"]
    party.phones[0].act("accuse", **solution(party))
    win = whole(party)
    assert points(party) == {"Ana": win, "Ben": win / 5, "Cy": win / 10, "Dee": 0}
    assert wrong.refused("guess", key=key, values=solution(party)) == "stale"


def test_guessing_cannot_pay_better_than_winning(party_of):
    party = party_of("Ana", "Ben")
    party.start("mystery")
    onlooker = party.join("Cy")
    for _ in range(5):
        doubter = play_until(party, "believe")
        is_lie = party.live.match.state.active.investigation == "lie"
        guess(onlooker, "verdict", **{"is": "lie" if is_lie else "truth"})
        doubter.act("believe")
    play_out(party)
    [line] = [line for line in party.tv.ask("night")["players"] if line["name"] == "Cy"]
    assert (line["guessed"], line["points"]) == (5, round(0.3 * whole(party)))


def test_awards_are_earned_and_outlast_a_leaver(party_of):
    party = party_of("Ana", "Ben", "Cy")
    assert party.tv.ask("night")["awards"] == []
    party.start("fingers", length="twice")
    play_out(party)
    feats = party.live.match.game.feats(party.live.match.events)
    best = max(feats, key=lambda seat: feats[seat].fooled)
    party.host.do("remove", player=party.phones[best].player)
    night = party.tv.ask("night")
    assert night["awards"][0]["count"] == feats[best].fooled
    assert party.phones[best].player in night["awards"][0]["players"]
    assert len(night["players"]) == 3


def test_an_award_that_everybody_would_share_is_not_given():
    feats = {"ana": Feats(fooled=1, caught=1), "ben": Feats(fooled=1)}
    played = Played(1, "fingers", tuple(feats), (), {}, feats)
    room = Room("BDFH", (), Settings("fingers"), played=(played,))
    assert scoreboard(room).awards == [Award("caught", ["ana"], 1)]


def test_a_bot_takes_no_award_from_a_person():
    feats = {"ana": Feats(fooled=1), "ben": Feats(), "bot": Feats(fooled=9, caught=9)}
    played = Played(1, "fingers", tuple(feats), (), {}, feats)
    bot = Player("bot", "Cogsby", bot="easy")
    room = Room("BDFH", (), Settings("fingers"), (bot,), played=(played,))
    assert scoreboard(room).awards == [Award("fooled", ["ana"], 1)]
