import pytest

from companion.engine import Chance, Guest, Match, MemoryShelf, Refusal
from companion.games.mystery.cards import INVESTIGATION
from companion.games.mystery.cases.mansion import MANSION
from tests.mystery.table import GAME


def begun(*characters, seed=0, **options):
    guests = [Guest(character) for character in characters]
    return Match.replay(GAME, GAME.begin(guests, options, Chance(seed), MemoryShelf()))


def test_all_six_tokens_start_on_the_board_played_or_not():
    assert begun("plum", "green").view(None)["tokens"] == {
        "scarlett": "lounge",
        "mustard": "dining",
        "orchid": "kitchen",
        "green": "ballroom",
        "peacock": "conservatory",
        "plum": "study",
    }


def test_the_weapons_go_to_six_different_random_rooms():
    layouts = [begun(None, None, seed=seed).view(None)["weapons"] for seed in range(20)]
    assert all(len(set(layout.values())) == 6 for layout in layouts)
    assert {room for layout in layouts for room in layout.values()} == set(MANSION.ring)


def test_any_suspect_weapon_and_room_can_be_in_the_envelope():
    envelopes = [begun(None, None, None, seed=seed).state.envelope for seed in range(80)]
    by_kind = [set(cards) for cards in zip(*envelopes, strict=True)]
    assert by_kind == list(map(set, MANSION.deck))


@pytest.mark.parametrize(
    "sizes", [[7, 7], [6, 6, 6], [5, 5, 4, 4], [4, 4, 4, 3, 3], [3, 3, 3, 3, 3, 3]]
)
def test_every_card_is_dealt_and_hand_sizes_are_public(sizes):
    assert begun(*[None] * len(sizes)).view(None)["hand_sizes"] == sizes


def test_each_seat_gets_one_of_six_lies_and_six_truths_and_the_rest_are_the_pile():
    assert sorted(INVESTIGATION) == ["lie"] * 6 + ["move"] * 2 + ["pass"] * 2 + ["peek"] * 2
    match = begun(None, None, None, None)
    assert all(match.view(seat)["investigation"] in INVESTIGATION for seat in range(4))
    assert match.view(None)["pile"] == 8


@pytest.mark.parametrize(
    ("characters", "first"),
    [
        ("plum scarlett mustard", "scarlett"),
        ("plum orchid mustard", "mustard"),
        ("plum peacock green", "green"),
        ("plum peacock", "peacock"),
    ],
)
def test_scarlett_begins_or_else_the_next_character_clockwise(characters, first):
    tv = begun(*characters.split()).view(None)
    assert tv["characters"][tv["active"]] == first


def test_a_guest_who_is_no_suspect_is_given_one_that_nobody_chose():
    characters = begun("butler", "scarlett", None, "mustard", "mustard").view(None)["characters"]
    assert characters == ["orchid", "scarlett", "green", "mustard", "peacock"]


def test_only_two_seats_put_four_cards_in_rooms():
    hidden = [begun(None, None, seed=seed).view(None)["rooms_with_cards"] for seed in range(20)]
    assert all(len(set(rooms)) == 4 for rooms in hidden)
    assert {room for rooms in hidden for room in rooms} == set(MANSION.ring)
    assert begun(None, None, None).view(None)["rooms_with_cards"] == []


def test_the_faster_game_puts_them_in_the_corners():
    rooms = begun(None, None, room_cards="corners").view(None)["rooms_with_cards"]
    assert rooms == ["kitchen", "conservatory", "study", "lounge"]


def test_a_seats_first_line_is_enough_to_start_a_notepad():
    match = begun("plum", "green", "orchid", help="detective")
    first, view = match.history(1)[0], match.view(1)
    for fact in ("options", "characters", "hand_sizes", "hand", "investigation"):
        assert first[fact] == view[fact]


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("  Aunt \n\t Jo ", {"plum": "Aunt Jo"}),
        ("\u202eJo\x00\ud800", {"plum": "Jo"}),
        ("Zoe\u0308", {"plum": "Zoë"}),
        ("<b>Jo</b>", {"plum": "<b>Jo</b>"}),
        *((name, {"plum": name}) for name in ("گل\u200cرخ", "👩\u200d🍳", "Jo ❤\ufe0f")),
        (" \u200b\u200d ", {}),
    ],
)
def test_a_new_name_is_tidied(written, kept):
    assert begun(None, None, names={"plum": written}).view(None)["options"]["names"] == kept


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"names": {"spoon": "Jo"}}, "no card “spoon”"),
        ({"names": {"plum": "x" * 21}}, "The most is 20"),
        ({"names": {"plum": "Jo", "green": "JO"}}, "both be called"),
        ({"names": {"plum": "Jo", "green": "\uff2a\u200do"}}, "both be called"),
        ({"names": {str(n): "" for n in range(41)}}, "names"),
        ({"names": {"plum": 3}}, "names"),
        ({"edition": "fr"}, "edition"),
        ({"peek_cards": 3}, "peek_cards"),
        ({"challenge_seconds": -1}, "challenge_seconds"),
        ({"dice": 6}, "dice"),
    ],
)
def test_unusable_options_are_refused_with_the_cause(options, cause):
    with pytest.raises(Refusal, match=cause):
        begun(None, None, **options)
