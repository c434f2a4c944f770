"""A secret guess at the envelope. `test_secrecy.py` shows that no other screen can tell."""

import pytest

from companion.engine import Entry, Refusal
from companion.games.mystery.cards import by_kind
from companion.games.mystery.hunches import MOST_HUNCHES
from tests.mystery.table import ENVELOPE, GAME, mystery

WRONG, NEARLY = "plum rope hall", "peacock wrench hall"


def enter(table, seat, values):
    entry = Entry("hunch", values, seat)
    table.match = table.match.after(GAME.enter(table.match.state, entry, table.chance))


def hunch(player, cards):
    enter(player.table, player.seat, by_kind(cards.split()))


def four_seats():
    return mystery(Ana="rope", Ben="plum", Cy="hall", Di="pipe")


def test_a_hunch_earns_by_the_share_of_turns_since_it_last_settled_on_the_truth():
    table, ana, ben, cy, di = four_seats()
    for player in (ana, ben, cy, di):
        hunch(player, ENVELOPE)
    ana.accuses_wrongly()
    hunch(ben, NEARLY)
    hunch(cy, WRONG)
    ben.accuses_wrongly()
    hunch(cy, ENVELOPE)
    hunch(di, ENVELOPE)
    cy.accuses_wrongly()
    di.accuses(ENVELOPE)
    assert table.match.result.merits == (1, 0, 0.5, 1)

    turns = GAME.answer(table.match.question("replay", {}, None, [])).turns
    assert [turn.hunches[cy.seat] and turn.hunches[cy.seat].suspect for turn in turns] == [
        *(None, "peacock", "plum", "peacock", "peacock")
    ]


def test_nobody_who_has_seen_the_envelope_can_have_a_new_hunch():
    table, ana, ben, cy, _ = four_seats()
    ana.accuses_wrongly()
    with pytest.raises(Refusal, match="seen the envelope"):
        hunch(ana, ENVELOPE)
    ben.accuses(ENVELOPE)
    with pytest.raises(Refusal, match="seen the envelope"):
        hunch(cy, ENVELOPE)
    assert table.match.result.merits == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("seat", "values", "cause"),
    [
        (None, by_kind(ENVELOPE.split()), "no seat"),
        (0, {"suspect": "plum"}, "exactly these values"),
        (0, by_kind(["rope", "rope", "hall"]), "suspect"),
        (0, by_kind(["plum", "rope", ["hall"]]), "room"),
    ],
)
def test_a_hunch_is_a_detectives_and_names_one_card_of_each_kind(seat, values, cause):
    with pytest.raises(Refusal, match=cause):
        enter(four_seats()[0], seat, values)


def test_each_seat_has_only_so_many_and_the_last_stands():
    _, ana, ben, *_ = four_seats()
    for left in reversed(range(MOST_HUNCHES)):
        hunch(ana, WRONG if left % 2 else NEARLY)
        assert ana.view["hunches_left"] == left
    with pytest.raises(Refusal, match=str(MOST_HUNCHES)):
        hunch(ana, ENVELOPE)
    assert ana.view["hunch"] == by_kind(NEARLY.split()) | {"turn": 1}
    hunch(ben, ENVELOPE)


def test_a_hunch_outlasts_a_restart(party_of):
    party = party_of("Ana", "Ben")
    party.start("mystery")
    ben = party.phones[1]
    ben.enter("hunch", **by_kind(WRONG.split()))
    party.restart()
    assert ben.view["hunch"] == by_kind(WRONG.split()) | {"turn": 1}
    assert ben.view["hunches_left"] == MOST_HUNCHES - 1
