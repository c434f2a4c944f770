import random
from dataclasses import replace

import pytest

from companion.engine import Match, Refusal
from companion.engine.saving import read_events
from companion.games.fingers import scoring
from tests.hybrid.table import ANA, BEN, CY, DEE, TV, FingersTable


def begun(seats=4, **options):
    table = FingersTable(seats, **options)
    table.plays(BEN, "guesser", seat=ANA)
    return table


def test_a_round_finger_by_finger():
    table = begun()
    table.judges("point", "let go", "point")
    assert (table.play["reader"], table.view()["centre"]) == (None, 18)
    table.plays(CY, "card", reader=BEN, is_lie=False)
    table.plays(CY, "card", reader=BEN, is_lie=True)
    assert table.scores == [1, 1, 1, 1]
    table.plays(BEN, "card", reader=DEE, is_lie=True)
    assert (table.scores, table.view()["centre"], table.play["guesser"]) == ([3, 1, 1, 1], 18, BEN)


def test_a_round_with_no_finger_pointed_scores_itself():
    table = begun()
    table.judges("let go", "let go", "let go")
    assert (table.scores, table.play["guesser"]) == ([1, 1, 1, 1], BEN)


def test_there_is_no_second_verdict_and_no_marking_before_the_reveal():
    table = begun()
    table.judges("point")
    with pytest.raises(Refusal, match="not waiting"):
        table.plays(ANA, "verdict", reader=BEN, is_pointed=False)
    with pytest.raises(Refusal, match="at the reveal"):
        table.plays(BEN, "card", reader=BEN, is_lie=True)


def test_the_guesser_undoes_the_latest_verdict_and_no_other():
    table = begun()
    table.judges("point")
    before = table.view()
    table.judges("point")
    with pytest.raises(Refusal, match="Only the guesser"):
        table.plays(BEN, "undo_verdict", reader=CY)
    table.plays(ANA, "undo_verdict", reader=CY)
    assert table.view() == {**before, "just_judged": None}
    with pytest.raises(Refusal, match="too late"):
        table.plays(ANA, "undo_verdict", reader=BEN)


def test_the_last_verdict_can_be_undone_until_a_card_is_turned():
    table = begun()
    table.judges("point", "let go", "point")
    table.plays(ANA, "undo_verdict", reader=DEE)
    table.judges("point")
    table.plays(CY, "card", reader=BEN, is_lie=True)
    with pytest.raises(Refusal, match="too late"):
        table.plays(ANA, "undo_verdict", reader=DEE)


def test_only_the_guesser_points_unless_they_have_no_phone():
    with pytest.raises(Refusal, match="Only the guesser"):
        begun().plays(CY, "verdict", reader=BEN, is_pointed=True)
    assert begun(pencils=[ANA]).plays(CY, "verdict", reader=BEN, is_pointed=True)


def test_totals_finish_a_round_that_its_guesser_has_walked_away_from():
    table = begun()
    table.judges("point")
    table.plays(TV, "totals", by_host=True, guesser=ANA, right=0, wrong=3)
    assert (table.scores, table.view()["centre"], table.play["guesser"]) == ([0, 1, 1, 1], 21, BEN)


def test_two_people_entering_one_round_score_it_once():
    table = begun()
    key = table.play["key"]
    table.enter(BEN, "totals", key=key, guesser=ANA, right=2, wrong=0)
    with pytest.raises(Refusal, match="round is over"):
        table.enter(CY, "totals", key=key, guesser=ANA, right=2, wrong=0)
    assert table.scores == [3, 1, 1, 1]


def nearly_over():
    table = begun()
    rounds = [table.totals(seat % 4, right=3) for seat in range(6)]
    assert table.view()["centre"] == 2
    return table, rounds


def test_the_last_readers_do_not_read_once_the_centre_is_empty():
    table, _ = nearly_over()
    table.judges("point", "point")
    assert table.play["reader"] is None
    for reader in (DEE, ANA):
        table.plays(ANA, "card", reader=reader, is_lie=True)
    assert table.match.result.winners == (ANA, BEN)
    assert table.game.feats(table.match.events)[CY].caught == 5


def test_no_more_can_be_pointed_than_there_are_readers_or_fingers():
    with pytest.raises(Refusal, match="At most 3"):
        begun().totals(ANA, right=2, wrong=2)
    with pytest.raises(Refusal, match="At most 2"):
        nearly_over()[0].totals(CY, right=3)


def test_a_correction_can_reopen_the_game_or_end_it_sooner():
    table, rounds = nearly_over()
    table.totals(CY, right=2)
    table.enter(BEN, "correct", id=rounds[0], guesser=ANA, right=1, wrong=0)
    assert (table.match.result, table.play["guesser"]) == (None, DEE)
    table.totals(DEE, right=1)
    table.enter(BEN, "correct", id=rounds[0], guesser=ANA, right=3, wrong=0)
    assert (table.scores, table.match.result.winners) == ([7, 7, 6, 4], (ANA, BEN))
    assert table.page(TV, "rounds")["rounds"][-1]["counted"] is None


def test_a_big_table_goes_once_round_and_the_centre_never_runs_out():
    table = begun(6)
    for seat in range(6):
        assert table.view()["centre"] is None
        table.totals(seat, right=5, wrong=0)
    assert table.match.result.winners == tuple(range(6))


@pytest.mark.parametrize("seats", range(9, 13))
def test_a_crowd_is_proposed_half_an_hour_in_which_all_guess_and_read_equally_often(seats):
    lid = FingersTable.game.lid
    table, read = begun(seats, **lid.propose(seats)), []
    for guesser in range(seats):
        assert table.play["guesser"] == guesser
        read += [reader["seat"] for reader in table.play["readers"]]
        table.judges(*["let go"] * 5)
    assert sorted(read) == sorted([*range(seats)] * 5)
    assert table.match.result.minutes == lid.minutes(seats) <= 30


def test_a_table_at_which_everybody_read_after_all_can_enter_its_totals():
    table = begun(12, few_readers=True)
    table.totals(ANA, right=11)
    assert table.scores[ANA] == 12


def test_a_latecomer_joins_the_next_round_and_a_leaver_pays_the_centre():
    table = begun(3)
    table.judges("let go")
    table.arrives()
    table.judges("let go")
    assert [reader["seat"] for reader in table.play["readers"]] == [CY, DEE, ANA]
    table.judges("point")
    table.leaves(BEN)
    assert (table.scores, table.view()["centre"], table.play["guesser"]) == ([1, 0, 1, 0], 22, CY)
    for seat in (CY, DEE, ANA):
        table.leaves(seat)
    assert table.match.result.winners == (ANA,)


def test_a_latecomer_guesses_once_in_each_lap_that_is_not_finished():
    table = begun(3, length="twice")
    for guesser in (ANA, BEN, CY, ANA):
        table.totals(guesser, right=0)
    table.arrives()
    guessers = []
    while table.play:
        guessers.append(table.play["guesser"])
        table.totals(guessers[-1], right=0)
    assert guessers == [BEN, CY, DEE]


def test_one_who_left_comes_back_to_their_seat_and_guesses_no_extra_turn():
    table = begun(length="once")
    table.totals(ANA, right=2)
    for seat in (ANA, CY):
        table.leaves(seat)
        assert table.returns(seat)
        assert not table.returns(seat)
    assert (table.view()["seated"], table.scores) == ([ANA, BEN, CY, DEE], [0, 1, 0, 1])
    for guesser in (BEN, CY, DEE):
        assert table.play["guesser"] == guesser
        table.totals(guesser, right=0)
    assert table.match.result


def test_nobody_comes_back_to_a_full_table_or_a_finished_game():
    full, over = begun(12), begun(3)
    full.leaves(BEN)
    full.arrives()
    over.leaves(BEN)
    over.leaves(CY)
    assert not full.returns(BEN) + over.returns(BEN)


def test_a_guesser_who_gains_a_phone_points_for_themselves():
    table = begun(pencils=[ANA])
    table.returns(ANA, has_phone=True)
    assert (table.play["anyone_points"], table.scores) == (False, [1, 1, 1, 1])


def test_a_missed_round_is_put_down_to_whoever_was_skipped():
    table = begun()
    for guesser in (ANA, CY, DEE):
        table.totals(guesser, right=1)
    assert [each["skipped"] for each in table.page(TV, "rounds")["rounds"]] == [DEE, BEN, None]


def test_a_removed_round_comes_back_in_its_place():
    table = begun()
    rounds = [table.totals(ANA, right=0, wrong=3), table.totals(ANA, right=2)]
    was = table.view()
    table.enter(BEN, "remove", id=rounds[0])
    assert table.scores[ANA] == 3
    table.enter(BEN, "restore", id=rounds[0])
    assert table.view() == was


@pytest.mark.parametrize("rule", [{"fingers": 30}, {"opening_score": 2}, {"penalty": 2}])
def test_a_saved_game_keeps_the_rules_that_it_was_played_by(rule, monkeypatch):
    def played():
        table = begun()
        table.totals(ANA, right=2, wrong=1)
        return table

    table = played()
    view, rounds = table.view(), table.page(TV, "rounds")
    monkeypatch.setattr(scoring, "RULES", replace(scoring.RULES, **rule))
    assert played().view() != view
    table.match = table.reloaded()
    assert (table.view(), table.page(TV, "rounds")) == (view, rounds)


def test_a_save_that_names_no_rules_has_the_first_ones(monkeypatch):
    monkeypatch.setattr(scoring, "RULES", scoring.Rules(30, 2, 2))
    saved = """[["Opened", {"length": "box", "has_phone": [true, true, true]}],
        ["Scored", {"round": {"guesser": 0, "right": 1, "wrong": 1}}]]"""
    view = Match.replay(FingersTable.game, read_events(FingersTable.game, saved)).view(TV)
    assert (view["scores"], view["centre"]) == ([1, 1, 1], 21)


@pytest.mark.parametrize("seed", range(25))
def test_a_corrected_game_scores_like_one_entered_right(seed):
    luck = random.Random(seed)
    seats, length = luck.randint(3, 6), luck.choice(["box", "twice"])
    right, careless = begun(seats, length=length), begun(seats, length=length)
    played = []
    while right.match.result is None:
        guesser, most = right.play["guesser"], right.play["most_pointed"]
        won = luck.randint(0, most)
        played.append({"guesser": guesser, "right": won, "wrong": luck.randint(0, most - won) // 2})
        right.totals(**played[-1])
        assert length != "box" or sum(right.scores) + right.view()["centre"] == 24

    missed = luck.randrange(len(played) - 1)
    spare = careless.totals(ANA, right=0)
    careless.enter(CY, "remove", id=spare)
    ids = {n: careless.totals(each["guesser"], 0) for n, each in enumerate(played) if n != missed}
    for n, each in enumerate(played):
        if n == missed:
            for writer in (BEN, CY):
                careless.enter(writer, "insert", id=ids[n + 1], **each)
        else:
            careless.enter(BEN, "correct", id=ids[n], **each)
    assert (careless.scores, careless.match.result) == (right.scores, right.match.result)
    assert careless.reloaded().state == careless.match.state
