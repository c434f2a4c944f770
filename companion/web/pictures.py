"""Pictures over HTTP, for they never travel in frames. The token is in the Authorization header."""

from flask import Blueprint, Response, request

from companion.engine import Json, Refusal
from companion.pictures import Crop, limits, prepare
from companion.rooms.change import Change
from companion.rooms.requests.asker import Asker, night_is_over
from companion.rooms.store.pictures import new_id
from companion.web import asking
from companion.web.picture_traffic import count_fetch, count_upload, holding
from companion.web.serving import elsewhere, serving

blueprint = Blueprint("pictures", __name__, url_prefix="/api")


@blueprint.get("/pictures/<picture>")
def show(picture: str) -> Response | tuple[Json, int]:
    """Somebody else's picture gets the same answer as one that never was."""
    count_fetch()
    asker = asking.asker()
    owner, is_host = asker.party.shelf.owner, asker.is_host or asker.is_host_screen
    jpeg = serving().house.store.pictures.for_room(picture, asker.room, owner, is_host)
    if not jpeg:
        refusal = Refusal("invalid", "There is no such picture.")
        return {"ok": False, "error": refusal.as_json()}, 404
    return Response(jpeg, mimetype="image/jpeg", headers={"Cache-Control": "private, no-store"})


@blueprint.post("/faces/<player_id>")
def give_face(player_id: str) -> Json:
    """The body is the file itself."""
    count_upload()
    _in_charge_of(player_id)
    jpeg = _prepared()
    asker = _in_charge_of(player_id)  # Again, because the night went on while the file was read.
    room = asker.room
    face = room.guest(player_id).face
    if serving().house.store.faces(room.code).get(face) != jpeg:
        face = new_id()
        asker.party.commit(Change(room.with_player(player_id, face=face), faces={face: jpeg}))
    return {"ok": True, "picture": face}


def uploaded() -> bytes:
    """The file in the request's body, prepared. Other requests run meanwhile."""
    count_upload()
    return _prepared()


def _prepared() -> bytes:
    if request.content_length is None:
        raise Refusal("invalid", "A picture must be sent with its Content-Length.")
    limits.check_file_size(request.content_length)
    crop = Crop.parse(request.args["crop"]) if "crop" in request.args else None
    with holding(request.content_length):
        return elsewhere(prepare, request.get_data(cache=False), crop)


def _in_charge_of(player_id: str) -> Asker:
    asker = asking.asker()
    if asker.party.is_over:
        raise night_is_over()
    asker.in_charge_of(player_id)
    return asker
