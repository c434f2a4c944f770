"""A night can always be found again, as it was."""

from companion.rooms.night import worth
from tests.rooms.steps import play_out


def test_every_night_is_listed_however_old_and_though_everyone_has_left(party_of):
    party = party_of("Ana", "Ben")
    for phone in party.phones:
        phone.do("remove", player=phone.player)
    laptop = party.connect(is_laptop=True)
    for _ in range(35):
        laptop.do("create")
    first, second = laptop.do("nights"), laptop.do("nights", skip=30)
    assert (first["has_more"], second["has_more"]) == (True, False)
    assert len({each["room"] for each in first["nights"] + second["nights"]}) == 36
    assert second["nights"][-1]["names"] == ["Ana", "Ben"]


def test_a_night_keeps_the_day_that_it_was_played(party_of):
    party = party_of("Ana", "Ben")
    party.start("mystery")
    [then] = party.host.do("nights")["nights"]
    party.host.close()
    party.wait(1e6)
    laptop = party.connect(is_laptop=True)
    laptop.do("reopen", room=party.code)
    laptop.do("configure", code_hidden=True)
    party.connect().do("watch", room=party.code)
    assert laptop.do("nights")["nights"] == [then]
    party.phones[0].act("roll")
    assert laptop.do("nights")["nights"][0]["saved"] > then["saved"] + 1e6


def test_each_games_options_are_kept(party_of):
    party = party_of("Ana", "Ben", "Cy")
    party.host.do("configure", options={"challenge_seconds": 7})
    party.host.do("configure", game="fingers")
    assert party.host.frame["room"]["options"] == {}
    party.start("fingers-box", challenge_seconds=3)
    party.restart()
    for game, seconds in (("mystery", 7), ("mystery", 7), ("fingers-box", 3)):
        party.host.do("configure", game=game)
        assert party.host.frame["room"]["options"] == {"challenge_seconds": seconds}


def test_points_keep_the_formula_that_they_were_won_by(party_of, monkeypatch):
    party = party_of("Ana", "Ben")
    party.start("mystery")
    play_out(party)
    then = party.tv.ask("night")["players"]
    monkeypatch.setattr(worth, "PLAYING", 50)
    party.restart()
    assert party.tv.ask("night")["players"] == then
    party.start("mystery")
    play_out(party)
    assert party.tv.ask("night")["players"][-1]["points"] > 500
