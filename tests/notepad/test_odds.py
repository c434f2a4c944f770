import pytest

from companion.notepad import Has, Odds, most_telling, odds, places
from companion.notepad.counting import count
from companion.notepad.deduction import tight_bounds
from companion.notepad.particles import estimate
from companion.notepad.timeline import Timeline
from tests.notepad import brute_force
from tests.notepad.imagined import full_game, small_game
from tests.notepad.shorthand import ANA, BEN, holds, notes


def test_on_small_decks_counting_equals_brute_force():
    for seed in range(100):
        written = small_game(seed).notes
        found = odds(written, places(written))
        assert found.is_exact
        for card, truth in brute_force.chances(written).items():
            assert found.chances[card] == pytest.approx(truth), seed


@pytest.mark.parametrize("bounds_of", [tight_bounds, Timeline.bounds])
def test_on_small_decks_the_estimate_is_near_brute_force(bounds_of):
    for seed in range(24):
        written = small_game(seed).notes
        timeline, truth = Timeline(written), brute_force.chances(written)
        for card, row in zip(
            written.cards, estimate(timeline, bounds_of(timeline), 0.1), strict=True
        ):
            expected = [truth[card].get(place, 0) for place in written.places]
            assert row == pytest.approx(expected, abs=0.03), seed


# In the last two, no chain of two-card swaps leads from one possible envelope to another.
@pytest.mark.parametrize("shape", [(2, 3, 12, 4), (0, 4, 16, 4), (8, 4, 24, 7)])
def test_with_the_whole_deck_the_estimate_is_within_two_points(shape):
    timeline = Timeline(full_game(*shape).notes)
    bounds = tight_bounds(timeline)
    exact, estimated = count(timeline, bounds, 10**6), estimate(timeline, bounds, 1)
    for truth, row in zip(exact, estimated, strict=True):
        assert row[timeline.envelope] == pytest.approx(truth[timeline.envelope], abs=0.02)


def test_an_estimate_is_the_same_every_time_and_keeps_to_the_possible_places():
    written = full_game(1, seats=6, turns=20, passes=6).notes
    possible = places(written)
    found = odds(written, possible, effort=0.001)
    assert not found.is_exact
    assert found == odds(written, possible, effort=0.001)
    for card, chances in found.chances.items():
        assert tuple(chances) == possible[card]
        assert min(chances.values()) > 0


def test_only_a_proof_prints_nought_or_a_hundred():
    chances = {
        "plum": {"envelope": 0.9999, BEN: 0.0001},
        "green": {"envelope": 0.0001, BEN: 0.9999},
        "rope": {"envelope": 1.0},
        "hall": {ANA: 0.5, BEN: 0.5},
    }
    assert [Odds(chances, is_exact=False).percent(card) for card in chances] == [99, 1, 100, 0]


def test_the_most_telling_suggestion_hides_one_open_card_behind_two_of_your_own():
    written = notes(
        "9 9",
        holds(ANA, "scarlett mustard orchid green peacock dagger pipe kitchen ballroom"),
        holds(BEN, "candlestick revolver conservatory billiard library study hall lounge"),
    )
    chances = odds(written, places(written))
    suspect, weapon, room = most_telling(written, chances, ANA, ["hall", "kitchen"])
    assert Has(BEN, suspect) not in written.log
    assert (weapon in ("rope", "wrench"), room) == (True, "kitchen")
    assert most_telling(written, chances, ANA, written.deck[2][-3:-2])[2] == "hall"
