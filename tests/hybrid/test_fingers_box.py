import random

import pytest

from companion.engine import Refusal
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


def test_there_is_no_taking_back_and_no_marking_before_the_reveal():
    table = begun()
    table.judges("point")
    with pytest.raises(Refusal, match="not waiting"):
        table.plays(ANA, "verdict", reader=BEN, is_pointed=False)
    with pytest.raises(Refusal, match="at the reveal"):
        table.plays(BEN, "card", reader=BEN, is_lie=True)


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
