import pytest

from companion import notepad
from companion.engine import Refusal
from companion.games.mystery.cases.mansion import MANSION
from tests.hybrid.table import ANA, BEN, CY, PASS, MysteryTable, accusation, peek, suggestion

HAND = ["scarlett", "mustard", "dagger", "pipe", "kitchen", "study"]


@pytest.mark.parametrize(
    ("seats", "dealt"), [(2, [7, 7]), (3, [6] * 3), (4, [5, 5, 4, 4]), (5, [4, 4, 4, 3, 3])]
)
def test_hand_sizes_are_proposed(seats, dealt):
    assert MysteryTable(seats).column("cards") == dealt


def test_hand_sizes_can_be_changed_but_must_add_up():
    table = MysteryTable(4)
    table.enter(BEN, "seating", dealt=[4, 5, 5, 4])
    assert table.page(ANA, "notepad")["hand_sizes"] == [4, 5, 5, 4]
    with pytest.raises(Refusal, match="add up to 18"):
        table.enter(BEN, "seating", dealt=[5, 5, 5, 4])


def test_pencil_is_proposed_when_anyone_has_no_phone():
    assert MysteryTable().view()["help"] == "assistant"
    for table in (MysteryTable(pencils=[CY]), MysteryTable(others=["Gran"]), MysteryTable(1)):
        assert table.view()["help"] == "pencil"
    assert MysteryTable(pencils=[CY], help="detective").view()["help"] == "detective"


def test_only_the_host_changes_the_help_unless_there_is_one_notepad():
    with pytest.raises(Refusal, match="host chooses"):
        MysteryTable().enter(ANA, "help", help="detective")
    for table, by_host in ((MysteryTable(), True), (MysteryTable(1, others=["Gran"]), False)):
        table.enter(ANA, "help", by_host=by_host, help="detective")
        assert table.page(ANA, "notepad")["level"] == "detective"


def test_one_person_alone_names_the_others_and_keeps_a_notepad():
    table = MysteryTable(1, help="assistant")
    with pytest.raises(Refusal, match="other players first"):
        table.page(ANA, "notepad")
    table.enter(ANA, "seating", others=[" Gran ", "Jo"])
    table.names = ["Jo"]  # Ana has since changed her name.
    table.enter(
        ANA, "note", id=table.logs(ANA, suggestion(ANA, "plum rope hall", 2)), cards=["rope"]
    )
    assert table.where(ANA, "rope") == 2
    assert notepad.read_notes(table.page(ANA, "notes"), MANSION.deck)[1] == ["Jo", "Gran", "Jo*"]
    with pytest.raises(Refusal, match="Nobody can leave"):
        table.enter(ANA, "seating", others=["Gran"])
    table.logs(ANA, accusation(1, "plum pipe hall", True))
    assert (table.match.result.winners, table.match.result.details["winner"]) == ((), 1)


def test_somebody_with_no_phone_may_have_a_name_spelt_with_joiners():
    others = ["گل\u200cرخ", "👩\u200d🍳"]
    assert MysteryTable(others=others).view()["seating"]["others"] == others


@pytest.mark.parametrize(
    "others", [[""], ["\u3164"], ["\u200d"], ["a" * 17], ["\0"], ["Jo", "JO"], list("abcd")]
)
def test_unusable_names_are_refused(others):
    with pytest.raises(Refusal, match=r"name|at most 6"):
        MysteryTable(3, others=others)


def test_a_corrected_seating_changes_who_passed():
    table = MysteryTable()
    table.logs(ANA, suggestion(ANA, "plum rope hall", BEN))
    assert table.page(ANA, "notepad")["rows"]["rope"]["cells"] == ["", "", ""]
    table.enter(CY, "seating", order=[ANA, CY, BEN])
    assert table.page(ANA, "notepad")["rows"]["rope"]["cells"] == ["", "lacks", ""]
    assert table.page(BEN, "notepad")["seat"] == 2


def test_a_pass_moves_what_was_given_and_got_and_fades_the_rest():
    table = MysteryTable()
    table.enter(ANA, "hand", cards=HAND)
    table.enter(ANA, "note", id=table.logs(ANA, peek(ANA, BEN)), cards=["rope"])
    table.enter(ANA, "note", id=table.logs(CY, PASS), gave="dagger", got="hall")
    assert table.view(ANA)["hand"] == ["scarlett", "mustard", "pipe", "kitchen", "study", "hall"]
    rows = table.page(ANA, "notepad")["rows"]
    assert rows["dagger"]["cells"] == ["lacks", "has", "lacks"]
    assert rows["rope"]["cells"] == ["lacks", "had", "lacked"]


def test_two_seats_have_room_cards():
    table = MysteryTable(2)
    looked = table.logs(BEN, {"type": "room_card", "seat": ANA})
    table.enter(ANA, "note", id=looked, cards=["rope"])
    assert [table.where(seat, "rope") for seat in (ANA, BEN)] == ["rooms", None]


def test_a_note_that_a_correction_has_left_behind_is_asked_for_again():
    table = MysteryTable()
    asked = table.logs(ANA, suggestion(ANA, "plum rope hall", BEN))
    table.enter(ANA, "note", id=asked, cards=["rope"])
    table.enter(CY, "correct", id=asked, happening=suggestion(ANA, "plum pipe hall", BEN))
    assert table.view(ANA)["latest"][-1]["note"] is None
    assert table.where(ANA, "rope") is None


@pytest.mark.parametrize(
    ("seat", "note"),
    [
        (CY, {"cards": ["rope"]}),
        (ANA, {"cards": ["pipe"]}),
        (ANA, {"cards": ["rope", "hall"]}),
        (ANA, {"gave": "rope"}),
    ],
)
def test_a_note_must_fit_its_entry(seat, note):
    table = MysteryTable()
    asked = table.logs(ANA, suggestion(ANA, "plum rope hall", BEN))
    with pytest.raises(Refusal, match="does not fit"):
        table.enter(seat, "note", id=asked, **note)


def test_a_contradiction_offers_the_entries_and_an_unrecorded_pass():
    table = MysteryTable()
    first = table.logs(ANA, suggestion(ANA, "plum rope hall", CY))
    second = table.logs(ANA, suggestion(ANA, "green rope lounge", BEN))
    table.enter(ANA, "note", id=second, cards=["rope"])
    doubts = [
        (each["kind"], each["entry"]["fact"]["ref"])
        for each in table.page(ANA, "notepad")["doubts"]
    ]
    assert doubts == [("entry", second), ("entry", first), ("missing_pass", second)]
    assert table.where(ANA, "rope") == BEN
    assert not table.page(CY, "notepad")["contradiction"]
    table.logs(ANA, PASS, before=second)
    assert not table.page(ANA, "notepad")["contradiction"]


@pytest.mark.parametrize("page", ["notepad", "cleared", "why"])
def test_no_tap_waits_for_a_page_that_needs_the_solver(page):
    table = MysteryTable(help="detective")
    assert table.game.is_slow(table.match.question(page, {}, ANA, table.names))


@pytest.mark.parametrize("name", ["cy", " CY ", "\uff23y", "gran"])
def test_a_name_that_reads_like_another_at_the_table_is_refused(name):
    table = MysteryTable(others=["Gran"])
    for is_trial in (True, False):
        with pytest.raises(Refusal, match=r"already called (Cy|Gran)") as refused:
            table.enter(ANA, "seating", others=["Gran", name], is_trial=is_trial)
        assert refused.value.code == "name_taken"
    assert not table.enter(ANA, "seating", others=["Gran", "Cy B"], is_trial=True)


def test_a_seat_is_asked_about_an_entry_wherever_it_is_put():
    table = MysteryTable()
    first, *_ = [table.logs(ANA, peek(ANA, BEN), recent=10**6) for _ in range(9)]
    assert table.view(CY)["asked"] is None
    passed = table.logs(ANA, PASS, before=first)
    for seat in (ANA, BEN, CY):
        asked = table.view(seat)["asked"]
        assert (asked["id"], asked["next"]) == (passed, peek(ANA, BEN))
    table.enter(CY, "note", id=passed)
    table.enter(ANA, "correct", id=first, happening=peek(ANA, CY))
    assert table.view(CY)["asked"]["id"] == first


def test_half_an_answer_counts_and_the_other_half_is_still_asked_for():
    table = MysteryTable()
    table.enter(ANA, "hand", cards=["rope", "hall"])
    passed = table.logs(ANA, PASS)
    table.enter(ANA, "note", id=passed, gave="rope", is_half=True)
    assert (table.view(ANA)["hand"], table.view(ANA)["asked"]["id"]) == (["hall"], passed)
    table.enter(ANA, "note", id=passed, gave="rope")
    assert table.view(ANA)["asked"] is None
