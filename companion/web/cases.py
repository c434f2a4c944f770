"""Hosts' own cases over HTTP. All need a host's token, and each is safe to send twice."""

from collections.abc import Mapping

import msgspec
from flask import Blueprint, Response, request
from msgspec.structs import replace

from companion.engine import Json, Refusal, plain, read
from companion.games.mystery import length
from companion.games.mystery.case import SEATS, Face
from companion.games.mystery.naming import Naming, Written
from companion.games.mystery.own import casting, editing, file, shelved
from companion.games.mystery.own.drawings import DRAWINGS
from companion.games.mystery.own.laying_out import laid_out
from companion.games.mystery.own.outline import Catalogue, Outline
from companion.rooms.limits import Rate
from companion.rooms.store.pictures import new_id
from companion.sizes import MEGABYTE
from companion.web.asking import ERASURES, askers_room, hosted_shelf, sent, spend
from companion.web.assets import words_in
from companion.web.pictures import uploaded
from companion.web.serving import elsewhere, serving

REQUESTS = Rate(per_second=5, burst=200)
FILES = Rate(per_second=0.2, burst=20)
"""Both are for each shelf."""

blueprint = Blueprint("cases", __name__, url_prefix="/api/cases")


class Model(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    like: str = "mansion"
    """A built-in case, or one of the host's own to copy."""
    title: Written = ""
    names: Json = msgspec.field(default_factory=dict)
    """For a built-in case, as in the option `names`."""


@blueprint.before_request
def only_hosts() -> None:
    spend(REQUESTS, hosted_shelf().owner)


@blueprint.get("")
def listing() -> Json:
    from companion.games.mystery.told import Casebook  # Here, since it loads the game's events.

    outlines = shelved.outlines(hosted_shelf())
    cases = list(map(laid_out, outlines))
    minutes = [{case.id: length.minutes(case, seats) for case in cases} for seats in SEATS]
    drawings: dict[str, list[Face]] = {kind: [*faces.values()] for kind, faces in DRAWINGS.items()}
    return {"ok": True, **plain(Casebook(outlines, minutes, drawings))}


@blueprint.put("/<case_id>")
def make(case_id: str) -> Json:
    model, shelf = sent(Model), hosted_shelf()
    if shelved.has(shelf, case_id):
        return _shown(shelved.on_shelf(shelf, case_id))
    photos = {}
    if shelved.is_own(model.like):
        outline = replace(shelved.on_shelf(shelf, model.like), id=case_id)
        kept = _photos(model.like)
        photos = {part.id: kept[part.photo] for part in outline.parts if part.photo}
    else:
        case = shelved.case_called(shelf, model.like)
        outline = editing.modelled_on(case, case_id, read(Naming, {"names": model.names}).names)
    return _save(editing.retitled(outline, model.title), photos)


@blueprint.patch("/<case_id>")
def edit(case_id: str) -> Json:
    change: editing.Edit = sent(editing.Edit)  # type: ignore[arg-type]
    return _save(editing.edited(shelved.on_shelf(hosted_shelf(), case_id), change, _catalogue()))


@blueprint.post("/<case_id>/photos/<card>")
def photograph(case_id: str, card: str) -> Json:
    """The body is the file itself."""
    photo = uploaded()
    return _save(shelved.on_shelf(hosted_shelf(), case_id), {card: photo})


@blueprint.post("/<case_id>/cast")
def cast(case_id: str) -> Json:
    """Those who mean to play come first. Portraits are copied, so the case outlasts the night."""
    store, room = serving().house.store, askers_room()
    guests = sorted((each for each in room.guests if not each.bot), key=lambda g: g.watching)
    if not guests:
        raise Refusal("invalid", "Nobody has joined yet. Cast your guests once they are here.")
    actors = [casting.Actor(each.name, each.character, each.face or "") for each in guests]
    outline = shelved.on_shelf(hosted_shelf(), case_id)
    outline, left_out = casting.cast(outline, actors, _catalogue())
    faces = store.faces(room.code)
    portraits = {part.id: jpeg for part in outline.parts if (jpeg := faces.get(part.photo))}
    return _save(outline, portraits) | {"left_out": left_out}


@blueprint.get("/<case_id>/file")
def export(case_id: str) -> Response:
    spend(FILES, hosted_shelf().owner)
    whole = file.written(shelved.on_shelf(hosted_shelf(), case_id), _photos(case_id))
    # The screen names the file, so no host's text goes into a header.
    headers = {"Content-Disposition": "attachment; filename=case.json"}
    return Response(whole, mimetype="application/json", headers=headers)


@blueprint.put("/<case_id>/file")
def bring(case_id: str) -> Json:
    """The body is the file itself."""
    spend(FILES, hosted_shelf().owner)
    shelved.check_room_for(hosted_shelf(), case_id)
    if (request.content_length or 0) > file.MEGABYTES * MEGABYTE:
        raise Refusal("invalid", "A case file can be up to {most} MB.", most=file.MEGABYTES)
    request.max_content_length = file.MEGABYTES * MEGABYTE
    outline, photos = elsewhere(file.opened, request.get_data(), case_id)
    if shelved.has(shelf := hosted_shelf(), case_id):
        return _shown(shelved.on_shelf(shelf, case_id))
    return _save(outline, photos)


@blueprint.delete("/<case_id>")
def delete(case_id: str) -> Json:
    shelf = hosted_shelf()
    spend(ERASURES, shelf.owner)
    if shelved.has(shelf, case_id):
        shelf.album(case_id).change(keep=(), also=lambda: shelf.write(shelved.removing(case_id)))
        _forget(case_id)
    return {"ok": True}


def _save(outline: Outline, photos: Mapping[str, bytes] | None = None) -> Json:
    """All or nothing. `photos` are new ones, by card."""
    shelf, added = hosted_shelf(), {}
    shelved.check_room_for(shelf, outline.id)
    for card, jpeg in (photos or {}).items():
        added[photo := new_id()] = jpeg
        outline = editing.changed(outline, card, photo=photo)
    outline.check({})
    album = shelf.album(outline.id)
    keep = outline.photos if album.ids() - outline.photos else None
    if keep is not None:
        spend(ERASURES, shelf.owner)
    album.change(added, keep, also=lambda: shelf.write(shelved.keeping(outline)))
    _tell_lobbies(shelf.owner)
    return _shown(outline)


def _forget(case_id: str) -> None:
    for party in list(serving().house.parties.values()):
        party.unchoose("case", case_id)


def _tell_lobbies(owner: str) -> None:
    """A case's size shows in the lobby, and in the length of any evening that has it."""
    for party in list(serving().house.parties.values()):
        if party.shelf.owner == owner:
            party.restock()


def _shown(outline: Outline) -> Json:
    return {"ok": True, "case": plain(outline)}


def _photos(case_id: str) -> dict[str, bytes]:
    album = hosted_shelf().album(case_id)
    return {photo: jpeg for photo in album.ids() if (jpeg := album.get(photo))}


def _catalogue() -> Catalogue:
    return words_in(request.args.get("language", "en"))[1]
