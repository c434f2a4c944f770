"""The pages. Each is an empty shell, so none can hold a secret: frames fill it."""

import gzip

from flask import Blueprint, Response, abort, render_template, request

from companion.engine import CHARACTERS
from companion.games import LIDS
from companion.rooms import codes
from companion.web import assets, guards, qr
from companion.web.serving import serving

blueprint = Blueprint("pages", __name__)


@blueprint.get("/")
def front_door() -> Response:
    return _page("host" if guards.is_laptop(request.environ, serving().site) else "phone")


@blueprint.get("/host")
def host_screen() -> Response:
    return _page("host")


@blueprint.get("/tv")
@blueprint.get("/tv/<string(length=4):code>")
def display(code: str = "") -> Response:
    return _page("display", code)


@blueprint.get("/join")
@blueprint.get("/<string(length=4):code>")
def phone(code: str = "") -> Response:
    return _page("phone", code)


@blueprint.get("/health")
def health() -> Response:
    return Response("ok", mimetype="text/plain")


@blueprint.get("/qr.svg")
def qr_code() -> Response:
    url = request.args.get("url", "")
    address, _, code = url.rpartition("/")
    if address not in serving().house.addresses or len(code) != 4:
        abort(404)
    return Response(qr.as_svg(url), mimetype="image/svg+xml")


def _page(role: str, code: str = "") -> Response:
    door = serving().house.door
    screen = "phone" if role == "phone" else "tv"
    facts = {
        "role": role,
        "room": codes.as_typed(code) or None,
        "is_laptop": guards.is_laptop(request.environ, serving().site),
        "needs_key": door.host_key is not None and not door.is_open,
        "characters": CHARACTERS,
        "games": [
            {
                "id": lid.id,
                "title": lid.title,
                "pitch": lid.pitch,
                "fewest": lid.seats[0],
                "most": lid.seats[-1],
                "has_teams": lid.has_teams,
                "has_bots": lid.has_bots,
            }
            for lid in LIDS.values()
        ],
    }
    modules = assets.imported_by(f"js/{screen}.js")
    page = render_template(
        "page.html", screen=screen, static=assets.prefix(), modules=modules, facts=facts
    ).encode()
    return assets.compressed(page, gzip.compress(page), "text/html")
