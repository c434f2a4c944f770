"""Hosts' decks over HTTP, for a file is too big for a socket message. All need a host's token."""

from collections.abc import Sequence

from flask import Blueprint, Response, request

from companion.cards import (
    Card,
    built_in,
    built_in_by_id,
    files,
    limits,
    memory,
    pile_size,
    shelved,
    unsaved,
)
from companion.cards.told import Choices, Preview
from companion.engine import Json, Shelf, plain
from companion.rooms.limits import Rate
from companion.sizes import MEGABYTE
from companion.web import deck_editing
from companion.web.asking import hosted_shelf, shelve, spend, understood
from companion.web.serving import elsewhere

blueprint = Blueprint("decks", __name__, url_prefix="/api/decks")
blueprint.register_blueprint(deck_editing.blueprint)
blueprint.register_blueprint(deck_editing.guests)

CHANGES = Rate(per_second=5, burst=200)
LOOKS = Rate(per_second=20, burst=1000)
"""Both are for the hosts of each shelf, who look again whenever a guest adds a card."""

OURS = "ours"
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@blueprint.before_request
def only_hosts() -> None:
    if request.blueprint != "decks.guests":
        spend(LOOKS if request.method == "GET" else CHANGES, hosted_shelf().owner)


@blueprint.get("")
def listing() -> Json:
    shelf = hosted_shelf()
    retired = memory.retired(shelf)
    ours = {"truths": pile_size(built_in(), True), "lies": pile_size(built_in(), False)}
    out = [card.truth for card_id, card in built_in_by_id().items() if card_id in retired]
    decks = [_in_play(shelf, summary, retired) for summary in shelved.summaries(shelf)]
    waiting = (found := unsaved.waiting(shelf)) and {"id": found.id, "name": found.name}
    return {"ok": True, "ours": _without(ours, out), "decks": decks, "unsaved": waiting}


@blueprint.post("")
def upload() -> Json:
    """In one step, for a program. The body is the file itself, and a doubt is a refusal."""
    return _add(_uploaded(), request.args.get("name", ""), Choices())


@blueprint.post("/unsaved")
def bring() -> Json:
    """The body is the file itself, or pasted rows. It takes the place of any that was waiting."""
    file = _uploaded()
    preview = elsewhere(files.preview, file, request.args.get("name", ""), Choices())
    shelve(hosted_shelf(), unsaved.keeping(preview, file))
    return _shown(preview)


@blueprint.get("/unsaved/<preview_id>")
def look(preview_id: str) -> Json:
    return _shown(unsaved.preview(hosted_shelf(), preview_id))


@blueprint.put("/unsaved/<preview_id>")
def change(preview_id: str) -> Json:
    preview = elsewhere(files.preview, *_as_chosen(preview_id))
    shelf = hosted_shelf()
    unsaved.preview(shelf, preview_id)  # The other host screen may have added it meanwhile.
    shelve(shelf, unsaved.changing(preview))
    return _shown(preview)


@blueprint.post("/unsaved/<preview_id>")
def save(preview_id: str) -> Json:
    """With the choices that this screen shows, whatever the other has said since."""
    return _add(*_as_chosen(preview_id), preview_id)


@blueprint.delete("/unsaved/<preview_id>")
def cancel(preview_id: str) -> Json:
    shelf = hosted_shelf()
    unsaved.preview(shelf, preview_id)
    shelve(shelf, unsaved.removing())
    return {"ok": True}


@blueprint.get("/<deck_id>/retired")
def retired_cards(deck_id: str) -> Json:
    """With no answers: the screen may be mirrored, and these cards may be played again."""
    shelf = hosted_shelf()
    deck = built_in_by_id() if deck_id == OURS else shelved.on_shelf(shelf, deck_id)
    retired = memory.retired(shelf)
    found = [{"id": each, "statement": deck[each].statement} for each in deck if each in retired]
    return {"ok": True, "cards": found}


@blueprint.delete("/retired/<card_id>")
def bring_back(card_id: str) -> Json:
    shelve(hosted_shelf(), memory.bringing_back(card_id))
    return {"ok": True}


@blueprint.get("/<deck_id>/export")
def export(deck_id: str) -> Response:
    return _download([*shelved.on_shelf(hosted_shelf(), deck_id).values()])


@blueprint.get("/template")
def template() -> Response:
    return _download(files.TEMPLATE)


def _uploaded() -> bytes:
    limits.check_file_size(request.content_length or 0)
    request.max_content_length = limits.FILE_MEGABYTES * MEGABYTE + 1
    return request.get_data()


def _as_chosen(preview_id: str) -> tuple[bytes, str, Choices]:
    choices = understood(_uploaded(), Choices)
    shelf = hosted_shelf()
    name = unsaved.preview(shelf, preview_id).name
    return unsaved.file(shelf), name, choices


def _add(file: bytes, name: str, choices: Choices, preview_id: str = "") -> Json:
    summary, deck = elsewhere(files.from_file, file, name, choices)
    shelf = hosted_shelf()  # Again, because the night went on while the file was read.
    summary["id"] = shelved.unedited_id(shelf, summary["id"])
    changes = shelved.adding(shelf, summary, deck)
    if preview_id:
        unsaved.preview(shelf, preview_id)  # So it is added once, and not after it was cancelled.
        changes += unsaved.removing()
    shelve(shelf, changes)
    return {"ok": True, "deck": _in_play(shelf, summary, memory.retired(shelf))}


def _shown(preview: Preview) -> Json:
    shown = preview if "answers" in request.args else unsaved.without_answers(preview)
    return {"ok": True, "preview": plain(shown)}


def _in_play(shelf: Shelf, summary: Json, retired: set[str]) -> Json:
    return _without(summary, shelved.piles_of(shelf, summary["id"], retired))


def _without(counts: Json, retired: list[bool]) -> Json:
    """`retired` says whether each retired card is TRUE."""
    return counts | {
        "truths": counts["truths"] - retired.count(True),
        "lies": counts["lies"] - retired.count(False),
        "retired": len(retired),
    }


def _download(cards: Sequence[Card]) -> Response:
    # The screen names the file, so no host's text goes into a header.
    headers = {"Content-Disposition": "attachment; filename=deck.xlsx"}
    return Response(elsewhere(files.to_xlsx, cards), mimetype=_XLSX, headers=headers)
