import random
from dataclasses import replace
from itertools import pairwise

import pytest

from companion.engine import CHARACTERS, Chance, MemoryShelf
from companion.games import LIDS, unbox
from companion.rooms import evening, lineup, lobby, planning, seating
from companion.rooms.room import Player, Room, Settings

SHELF = MemoryShelf()


def room_of(people, young=0, phones=None, bots=0):
    characters = iter(CHARACTERS)
    players = [
        Player(
            f"p{n}",
            f"Guest {n}",
            next(characters, None),
            token=f"token {n}" if phones is None or n < phones else None,
            young=n < young,
        )
        for n in range(people)
    ]
    players += [Player(f"b{n}", f"Bot {n}", bot="easy") for n in range(bots)]
    return Room("BDFH", (), Settings("mystery"), tuple(players))


def test_four_with_an_hour_get_three_different_games_and_end_on_the_murder():
    games = planning.running_order(room_of(4), 60, SHELF)
    assert (len(games), len(set(games)), games[-1]) == (3, 3, "mystery")


def test_a_crowd_gets_only_games_that_seat_everybody():
    assert set(planning.running_order(room_of(20), 120, SHELF)) == {
        "fingers-party",
        "tall-tales",
        "about-us",
    }


@pytest.mark.parametrize("needs", [{"young": 1}, {"phones": 5}])
def test_children_and_borrowed_phones_mean_less_writing(needs):
    def writing(room):
        return sum(LIDS[game].has_writing for game in planning.running_order(room, 45, SHELF))

    assert writing(room_of(6, **needs)) < writing(room_of(6))


def test_children_get_the_cake_unless_the_host_has_chosen_a_case():
    room, lid = room_of(4, young=2), LIDS["mystery"]
    assert planning.options_for(room, lid) == {"case": "cake"}
    assert planning.options_for(room.with_settings(options={"case": "quick"}), lid) == {
        "case": "quick"
    }


def test_a_games_length_follows_its_options_and_only_a_new_game_is_introduced():
    room, lid = room_of(6), LIDS["fingers-party"]
    one, three = (planning.fit(room, lid, {"laps": laps}, SHELF) for laps in (1, 3))
    assert (one.minutes, three.minutes) == (4, 11)
    assert planning.length(room, [one, three]) == 1 + 4 + 1 + 11 + 3
    assert planning.length(replace(room, started=(lid.id,)), [one, three]) == 4 + 1 + 11 + 3


def test_nothing_is_planned_for_an_empty_room_or_for_bots_alone():
    assert planning.running_order(room_of(0, bots=3), 60, SHELF) == []


@pytest.mark.parametrize("people", range(1, 33))
def test_any_plan_fits_its_time_and_each_game_starts_with_everybody_in_it(people):
    dice = random.Random(people)
    for minutes in (30, 45, 60, 90, 120, 180):
        phones = dice.choice([people, dice.randint(1, people)])
        bots = dice.choice([0, 0, min(2, 32 - people)])
        room = evening.planned(
            room_of(people, dice.choice([0, 0, 1]), phones, bots), minutes, SHELF
        )
        order, items = evening.about(room, SHELF).order, room.evening.plan.items
        assert minutes / 2 <= order.minutes <= minutes
        if len({item.game for item in items}) > 1:
            assert all(one.game != other.game for one, other in pairwise(items))
        for item in {item.game: item for item in items}.values():
            lid = LIDS[item.game]
            room = planning.with_bots(room, lineup.bots_wanted(room, lid))
            seats = lineup.seats_for(room, lid)
            assert sum(not player.bot for seat in seats for player in seat) == people
            options = lobby.proposed(room, lid) | item.options
            guests = [seating.as_guest(seat) for seat in seats]
            assert unbox(lid.id).begin(guests, options, Chance(1), MemoryShelf())
