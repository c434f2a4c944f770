import pytest

from companion.engine import Refusal
from companion.games.about_us.questions import in_language
from tests.fingers.table import deck, shelf_with
from tests.party.table import Table


def about_us(*args, **options):
    return Table(*args, game="about-us", **options)


def question(table, seat):
    return table.phone(seat)["sheet"]["question"]


@pytest.mark.parametrize("language", ["en", "es"])
def test_there_are_150_different_questions_and_each_is_a_sentence_to_finish(language):
    texts = [each.text for each in in_language(language)]
    assert len(set(texts)) == len(texts) >= 150
    assert all(text.endswith("…") and len(text) <= 70 for text in texts)
    assert question(about_us(language=language), 0) in texts


def test_no_question_repeats_until_all_have_been_asked_in_either_language():
    ids = {each.text: each.id for language in ("en", "es") for each in in_language(language)}
    shelf, asked = shelf_with(deck(40, 40)), []
    for game in range(7):
        table = about_us(32, shelf=shelf, seed=game, language="es" if game % 2 else "en")
        asked += [ids[question(table, seat)] for seat in range(32)]
    count = len(in_language("en"))
    assert len(set(asked[:count])) == count
    assert asked[count:] == asked[: len(asked) - count]


def test_swaps_never_give_two_guests_one_question_and_a_double_tap_swaps_once():
    table = about_us(32)
    for _ in range(5):
        for seat in range(32):
            old = question(table, seat)
            table.enters(seat, "swap", question=old)
            assert len({old, *(question(table, each) for each in range(32))}) == 33
    with pytest.raises(Refusal, match="moved on"):
        table.enters(31, "swap", question=old)
    with pytest.raises(Refusal, match="last swap"):
        table.enters(0, "swap", question=question(table, 0))


def test_everyone_writes_and_the_coin_picks_the_answer_to_read():
    table = about_us(3, "LT")
    asked = question(table, 0)
    table.writes(0, 2)
    table.enters(1, "write", truth="I swim.", lie="I fly.", question="")
    assert table.phone(0)["mine"] == {"statement": "Lie of 0", "question": asked, "is_lie": True}
    table.play("R>.")
    assert (table.tv["turned"]["blurb"], table.scores) == ("Truth of 0", [150, 100, 0])
    table.play("   ")
    assert table.tv["heard"] == {"statement": "I swim.", "question": ""}


def test_each_lap_has_new_questions():
    table = about_us(3)
    first = {question(table, seat) for seat in range(3)}
    table.play_on(until=lambda: len(table.lines("lap")) == 2)
    assert table.tv["phase"] == "writing"
    assert not first & {question(table, seat) for seat in range(3)}


def test_a_slow_writer_reads_last_and_may_write_until_then_or_else_gets_a_card():
    table = about_us(3, "TTT")
    assert not table.timer.is_shown
    table.writes(2)
    assert table.timer.is_shown
    table.run_out_of_time()
    table.play(">>R")
    table.writes(1)
    table.play(">R>")
    table.play("R>>")
    read = [(line["reader"], line["statement"][:8]) for line in table.lines("read")]
    assert read == [(2, "Truth of"), (1, "Truth of"), (0, "Truth nu")]
    with pytest.raises(Refusal, match="moved on"):
        table.writes(0)


def test_a_latecomer_is_asked_a_question_too():
    table = about_us(3)
    table.writes(0, 1, 2)
    table.arrives()
    table.writes(3)
    table.play_on(until=lambda: table.tv["reader"] == 3)
    assert table.phone(3)["mine"]["statement"].endswith("of 3")


def test_what_a_guest_wrote_stays_off_the_shelf_even_when_disputed():
    table = about_us(3)
    table.writes(0, 1, 2)
    table.play("R>>")
    table.enters(None, "retire", number=1)
    assert table.shelf.labels("fingers/") == []


def test_text_is_kept_as_typed_but_on_one_line():
    table = about_us(3, "T")
    table.enters(0, "write", truth=" <b>Peas</b>\n\u202e& chips ", lie="é" * 100)
    table.writes(1, 2)
    assert table.phone(0)["mine"]["statement"] == "<b>Peas</b> & chips"


def test_accents_cannot_be_piled_over_the_question():
    table = about_us(3, "T")
    table.enters(0, "write", truth="x" + "\u0301" * 90, lie="y")
    table.writes(1, 2)
    assert table.phone(0)["mine"]["statement"] == "x" + "\u0301" * 3


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"truth": "x" * 101, "lie": "y"}, "100 characters"),
        ({"truth": " \u200b", "lie": "y"}, "Write both"),
        ({"truth": "\u3164", "lie": "y"}, "Write both"),
        ({"truth": "Peas.", "lie": "peas"}, "must be different"),
        ({"truth": 1, "lie": "y"}, "could not be understood"),
        ({"truth": "x", "lie": "y", "question": "Mine"}, "question has changed"),
    ],
)
def test_unusable_answers(typed, cause):
    with pytest.raises(Refusal, match=cause):
        about_us().enters(0, "write", **typed)
