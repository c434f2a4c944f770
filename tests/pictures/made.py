"""Photographs made on the spot, and ways to tell what became of them."""

import random
from io import BytesIO

import requests
from PIL import Image, ImageColor, ImageDraw
from pillow_heif import register_heif_opener

from companion.rooms.change import Change
from companion.rooms.store.pictures import new_id

PIECE = 48
QUARTERS = ("#d02020", "#20b020", "#2020d0", "#e0e020")

register_heif_opener()


def saved(image, kind="JPEG", **how):
    file = BytesIO()
    image.save(file, kind, **how)
    return file.getvalue()


def photograph(colour="skyblue", size=(600, 800), kind="JPEG"):
    """Somebody against a grainy wall of that colour, so that no two share their bytes."""
    grain = Image.frombytes("RGB", (300, 400), random.Random(str(colour)).randbytes(360_000))
    image = Image.blend(Image.new("RGB", (600, 800), colour), grain.resize((600, 800)), 0.1)
    pen = ImageDraw.Draw(image)
    pen.ellipse((70, 520, 530, 1100), "#35406b")
    pen.ellipse((150, 130, 450, 470), "#4a2c1a")
    pen.ellipse((175, 200, 425, 540), "#e0ac86")
    for left in (235, 335):
        pen.ellipse((left, 325, left + 30, 355), "#2a1a10")
    pen.arc((240, 380, 360, 480), 20, 160, "#a03030", 12)
    return saved(image.resize(size), kind)


def quartered(width=180, height=120):
    """`QUARTERS` in reading order, which shows how it was turned and cut."""
    image = Image.new("RGB", (2, 2))
    image.putdata([ImageColor.getrgb(colour) for colour in QUARTERS])
    return image.resize((width, height), Image.Resampling.NEAREST)


def is_near(pixel, colour):
    wanted = ImageColor.getrgb(colour) if isinstance(colour, str) else colour
    return all(abs(a - b) < 32 for a, b in zip(pixel, wanted, strict=True))


def post_face(server, client, file, player=None, **query):
    address = f"{server.url}/api/faces/{player or client.player}"
    headers = {"Authorization": f"Bearer {client.token}"}
    return requests.post(address, data=file, params=query, headers=headers, timeout=60)


def give_face(party, phone, jpeg):
    """What the route does, for a party with no sockets."""
    face = new_id()
    party.live.commit(
        Change(party.live.room.with_player(phone.player, face=face), faces={face: jpeg})
    )
    return face


def add(album, jpeg):
    album.change({(picture := new_id()): jpeg})
    return picture


def traces(jpeg, folder):
    """The files that hold any of a kept picture's pixels."""
    pixels = jpeg[jpeg.index(b"\xff\xda") + 20 :]
    pieces = [pixels[at : at + PIECE] for at in range(0, len(pixels) - PIECE, 500)]
    pieces = [piece for piece in pieces if len(set(piece)) > PIECE // 2]
    assert pieces
    files = {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    return [name for name, held in files.items() if any(piece in held for piece in pieces)]
