"""What the host screen can do in place of a terminal. It all needs the host key."""

import platform
import re
from typing import Annotated

import click
import msgspec
from flask import Blueprint, Response, request

from companion.engine import Json, read
from companion.rooms.requests.asker import hosts_only
from companion.web import guards, qr
from companion.web.asking import bearer
from companion.web.serving import serving

STOPPING_SECONDS = 0.2
"""Time for the answer to leave."""

blueprint = Blueprint("laptop", __name__, url_prefix="/api/laptop")


class WiFi(msgspec.Struct):
    name: Annotated[str, msgspec.Meta(min_length=1, max_length=32)]
    password: Annotated[str, msgspec.Meta(max_length=64)]


@blueprint.before_app_request
def note_a_visit() -> None:
    if not guards.is_local(request.environ, serving().site):
        serving().is_reached = True


@blueprint.before_request
def check_the_key() -> None:
    door = serving().house.door
    if door.is_shared or not door.opens_to(bearer()):
        raise hosts_only()
    request.max_content_length = 2000


@blueprint.get("")
def about() -> Json:
    return {
        "ok": True,
        "system": platform.system(),
        "folder": str(serving().folder.resolve()),  # The Microsoft Store's Python redirects it.
        "is_reached": serving().is_reached,
    }


@blueprint.post("/folder")
def show_the_folder() -> Json:
    click.launch(str(serving().folder.resolve()))
    return {"ok": True}


@blueprint.post("/stop")
def stop() -> Json:
    serving().loop.after(STOPPING_SECONDS, serving().loop.stop)
    return {"ok": True}


@blueprint.post("/wi-fi")
def wifi_code() -> Response:
    """The password stays in the host's browser. It passes through here only to be drawn."""
    wifi = read(WiFi, request.get_json(silent=True))
    name, password = (re.sub(r'([\\;,:"])', r"\\\1", each) for each in (wifi.name, wifi.password))
    lock = f"T:WPA;P:{password}" if password else "T:nopass"
    return Response(qr.as_svg(f"WIFI:S:{name};{lock};;"), mimetype="image/svg+xml")
